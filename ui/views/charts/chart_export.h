#pragma once

#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/games/charts/chart_data.h"

#include <memory>

class QPainter;
class QRectF;
class QWidget;

namespace lastmove {
class SceneStore;
struct Colours;
} // namespace lastmove

namespace lastmove::charts {

class ChartView;

/// A chart's axes and marks. Returns whether those were too many to draw singly.
bool drawChart(QPainter& painter, const QRectF& area, const std::shared_ptr<const ChartData>& data,
               const Colours& colours);

/// With its legend. It can be drawn only on the window's thread.
Picture pictureOf(const std::shared_ptr<const ChartData>& data, const QString& game,
                  bool hideAnswers);

/// `name` follows the game's in the name of the file.
ExportButton::Source exportSourceOf(const ChartView& view, const SceneStore& store,
                                    const QString& name);
/// For a chart with no card of its own.
QWidget* exportButtonFor(ChartView& view, const SceneStore& store, const FileChooser& files,
                         const QString& name);

/// Returns a message if the file could not be written.
std::optional<QString> exportCsv(const ChartData& data, const QString& path,
                                 const Control& control);

} // namespace lastmove::charts
