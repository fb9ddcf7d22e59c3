#include "ui/views/charts/chart_export.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/games/words.h"
#include "ui/model/scene/scene_store.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/chart_view.h"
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

void drawWithLegend(QPainter& painter, const QRectF& area, const Colours& colours,
                    const std::shared_ptr<const ChartData>& data) {
    const QRectF legend(area.left() + scaled(12), area.bottom() - scaled(18),
                        area.width() - scaled(12), scaled(18));
    const bool dense =
        drawChart(painter, {area.topLeft(), legend.topRight() - QPointF(0, 6)}, data, colours);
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

Picture pictureOf(const std::shared_ptr<const ChartData>& data, const QString& game,
                  bool hideAnswers) {
    const ChartText text = data->text();
    Picture picture = lastmove::pictureOf(
        joinTitles(game, hideAnswers ? text.title : text.finding), scaledSize(940, 520).toSize(),
        [data](QPainter& painter, const QRectF& area, const Colours& colours) {
            drawWithLegend(painter, area, colours, data);
        });
    picture.detail = hideAnswers ? text.plainDetail : text.detail;
    return picture;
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

ExportButton::Source exportSourceOf(const ChartView& view, const SceneStore& store,
                                    const QString& name) {
    return {[&store, name] { return fileNameFor(store.scene().game) + u'-' + name; },
            [&view, &store] {
                return pictureOf(view.chart(), store.problem().statement().title,
                                 store.scene().hideAnswers);
            }};
}

QWidget* exportButtonFor(ChartView& view, const SceneStore& store, const FileChooser& files,
                         const QString& name) {
    auto* button = new ExportButton(files, exportSourceOf(view, store, name));
    button->setEnabled(view.chart() != nullptr);
    QObject::connect(&view, &ChartView::chartChanged, button,
                     [&view, button] { button->setEnabled(view.chart() != nullptr); });
    return button;
}

} // namespace lastmove::charts
