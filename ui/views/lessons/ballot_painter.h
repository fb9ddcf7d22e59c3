#pragma once

#include <QRectF>

#include <vector>

class QPainter;

namespace lastmove {

struct Ballot;
struct Colours;

/// A button for each option or, with none, one that asks for the answer to be typed.
std::vector<QRectF> buttonsOf(const Ballot& ballot, const QRectF& strip);
void paintBallot(QPainter& painter, const QRectF& strip, const Ballot& ballot,
                 const Colours& colours);

} // namespace lastmove
