#pragma once

#include "ui/model/games/charts/chart_data.h"

#include <memory>

class QPainter;
class QRectF;

namespace lastmove {
struct Colours;
}

namespace lastmove::charts {

/// A chart's axes and marks. Returns whether those were too many to draw singly.
bool drawChart(QPainter& painter, const QRectF& area, const std::shared_ptr<const ChartData>& data,
               const Colours& colours);

// Both return a message if the file could not be written.

/// With the game's title, its own and its legend, in the light theme, which prints well. For the
/// window's thread.
std::optional<QString> exportPicture(const std::shared_ptr<const ChartData>& data,
                                     const QString& game, bool hideAnswers, const QString& format,
                                     const QString& path);

std::optional<QString> exportCsv(const ChartData& data, const QString& path,
                                 const Control& control);

} // namespace lastmove::charts
