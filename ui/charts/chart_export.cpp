#include "ui/charts/chart_export.h"

#include "ui/charts/plot.h"
#include "ui/charts/qt_chart.h"
#include "ui/games/words.h"
#include "ui/text/files.h"
#include "ui/text/tr.h"
#include "ui/theme/drawing.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace lastmove {
namespace {

constexpr int dotsPerInch = 96;

void drawLegend(QPainter& painter, QRectF line, const Colours& colours, bool dense) {
    const QFont font = fontOf(TextRole::Small);
    const auto say = [&](const QString& text) {
        drawFitted(painter, line, text, font, colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
        line.setLeft(line.left() + QFontMetricsF(font).horizontalAdvance(text) + scaled(20));
    };
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss}) {
        const bool wins = outcome == Outcome::Win;
        const QRectF swatch(line.topLeft(), QSizeF(line.height(), line.height()));
        drawBox(painter, swatch, 3, wins ? colours.win.soft : colours.loss.solid);
        drawFitted(painter, swatch, letterOf(outcome), fontOf(TextRole::Caption),
                   wins ? colours.win.ink : colours.onSolid);
        line.setLeft(swatch.right() + scaled(6));
        say(wins ? Tr::tr("the player about to move wins")
                 : Tr::tr("the player about to move loses"));
    }
    if (dense) {
        say(Tr::tr("A stronger colour means more of them."));
    }
}

void drawPage(QPaintDevice& device, QSize page, const std::shared_ptr<const ChartData>& data,
              bool hideAnswers) {
    const Colours& colours = coloursOf(Theme::Light);
    const ChartText text = data->text();
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, page), colours.card);
    const double margin = scaled(24);
    const double width = page.width() - 2 * margin;
    const auto line = [&](double top, double height) {
        return QRectF(margin, top, width, scaled(height));
    };
    drawFitted(painter, line(margin, 30), hideAnswers ? text.title : text.finding,
               fontOf(TextRole::Headline), colours.text, Qt::AlignLeft);
    drawFitted(painter, line(margin + scaled(32), 22), hideAnswers ? text.plainDetail : text.detail,
               fontOf(TextRole::Body), colours.muted, Qt::AlignLeft);

    const QRectF legend = line(page.height() - margin - scaled(18), 18);
    const QRectF area(QPointF(margin, margin + scaled(62)), legend.topRight() - QPointF(0, 6));
    QtChart chart(data, colours);
    const Plot plot(data, chart.layOut(area.size()).translated(area.topLeft()));
    chart.render(&painter, area);
    plot.draw(painter, colours);
    if (data->shape == ChartData::Shape::Map || data->shape == ChartData::Shape::Dots) {
        drawLegend(painter, legend, colours, plot.isDense());
    }
}

// Rendered in memory first: Qt's writers only warn on the console when a file fails.
QByteArray render(const std::shared_ptr<const ChartData>& data, bool hideAnswers,
                  const QString& format) {
    const QSize page(scaled(960), scaled(620));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(page);
        svg.setViewBox(QRect({}, page));
        svg.setTitle(data->text().title.toHtmlEscaped());
        drawPage(svg, page, data, hideAnswers);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(page * 72 / dotsPerInch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(data->text().title);
        drawPage(pdf, page, data, hideAnswers);
    } else {
        QImage image(page * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        drawPage(image, page, data, hideAnswers);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace

QStringList pictureFormats() {
    return {"png", "svg", "pdf"};
}

std::optional<QString> exportPicture(const std::shared_ptr<const ChartData>& data, bool hideAnswers,
                                     const QString& format, const QString& path) {
    return saveFile(path, [&](QIODevice& file) { file.write(render(data, hideAnswers, format)); });
}

std::optional<QString> exportCsv(const ChartData& data, const QString& path,
                                 const Control& control) {
    return saveFile(path, [&](QIODevice& file) {
        file.write(data.csvHeader + '\n');
        for (Count index = 0; index < data.size; ++index) {
            control.tick(index, data.size);
            file.write(data.csvRow(index) + '\n');
        }
    });
}

} // namespace lastmove
