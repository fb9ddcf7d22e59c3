#include "ui/views/charts/chart_export.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/games/words.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/plot.h"
#include "ui/views/charts/qt_chart.h"

namespace lastmove::charts {
namespace {

void drawLegend(QPainter& painter, QRectF line, const Colours& colours, bool dots, bool dense) {
    const QFont font = fontOf(TextRole::Small);
    const auto say = [&](const QString& text) {
        drawFitted(painter, line, text, font, colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
        line.setLeft(line.left() + QFontMetricsF(font).horizontalAdvance(text) + scaled(20));
    };
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss}) {
        const bool wins = outcome == Outcome::Win;
        const QRectF swatch(line.topLeft(), QSizeF(line.height(), line.height()));
        if (dots) {
            const double inset = swatch.height() / 4;
            drawBox(painter, swatch.adjusted(inset, inset, -inset, -inset), wins ? inset : 0,
                    colours.of(outcome).solid);
        } else {
            drawBox(painter, swatch, 3, wins ? colours.win.soft : colours.loss.solid);
            drawFitted(painter, swatch, letterOf(outcome), fontOf(TextRole::Caption),
                       wins ? colours.win.ink : colours.onSolid);
        }
        line.setLeft(swatch.right() + scaled(6));
        say(wins ? Tr::tr("the player about to move wins")
                 : Tr::tr("the player about to move loses"));
    }
    if (dense) {
        say(Tr::tr("A stronger colour means more of them."));
    }
}

void drawPage(QPainter& painter, QSize page, const std::shared_ptr<const ChartData>& data,
              const QString& game, bool hideAnswers) {
    const Colours& colours = coloursOf(Theme::Light);
    const ChartText text = data->text();

    const double margin = scaled(24);
    const double width = page.width() - 2 * margin;
    const auto line = [&](double top, double height) {
        return QRectF(margin, top, width, scaled(height));
    };
    drawFitted(painter, line(margin, 30), joinTitles(game, hideAnswers ? text.title : text.finding),
               fontOf(TextRole::Headline), colours.text, Qt::AlignLeft);
    drawFitted(painter, line(margin + scaled(32), 22), hideAnswers ? text.plainDetail : text.detail,
               fontOf(TextRole::Body), colours.muted, Qt::AlignLeft);

    const QRectF legend = line(page.height() - margin - scaled(18), 18);
    const QRectF area(QPointF(margin, margin + scaled(62)), legend.topRight() - QPointF(0, 6));
    const bool dense = drawChart(painter, area, data, colours);
    if (data->shape == ChartData::Shape::Map || data->shape == ChartData::Shape::Dots) {
        drawLegend(painter, legend, colours, data->shape == ChartData::Shape::Dots, dense);
    }
}

} // namespace

bool drawChart(QPainter& painter, const QRectF& area, const std::shared_ptr<const ChartData>& data,
               const Colours& colours) {
    QtChart chart(data, colours);
    const Plot plot(data, chart.layOut(area.size()).translated(area.topLeft()));
    chart.render(&painter, area);
    plot.draw(painter, colours);
    return plot.isDense();
}

std::optional<QString> exportPicture(const std::shared_ptr<const ChartData>& data,
                                     const QString& game, bool hideAnswers, const QString& format,
                                     const QString& path) {
    const QSize page(scaled(960), scaled(620));
    const auto draw = [&](QPainter& painter, const QRectF& /*part*/) {
        drawPage(painter, page, data, game, hideAnswers);
    };
    return savePicture({data->text().title, page, draw}, format, path);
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

} // namespace lastmove::charts
