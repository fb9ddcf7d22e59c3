#pragma once

class QPainter;
class QRectF;

namespace lastmove {
struct Colours;
struct Problem;
} // namespace lastmove

namespace lastmove::check {

/// A drawing of how a class's sheet is laid out, for the page to show until it has one.
void paintClassSketch(QPainter& painter, const QRectF& area, const Problem& problem,
                      const Colours& colours);

} // namespace lastmove::check
