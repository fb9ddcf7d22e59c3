#pragma once

#include "solvers/steps/table.h"

#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

/// One move that splits a heap or has a gain. No single cell holds its value, so a card shows what
/// it leaves, and works that out.
struct MoveCard {
    std::size_t option = 0;
    QRectF box;
    QString move;
    /// "g(1) ⊕ g(7)", or "4 − v(1, 6)"
    QString parts;
    /// The same in numbers: "0 ⊕ 2 = ". Empty where that would only repeat the value.
    QString working;
    /// Empty until the move has been tried.
    std::optional<Score> value;
};

/// The cards that fit. Where not all do, a step that takes the mex keeps one for each value.
std::vector<MoveCard> layOutMoveCards(const Step& step, const QRectF& area);
void paintMoveCards(QPainter& painter, const std::vector<MoveCard>& cards, const Step& step,
                    const Colours& colours);

} // namespace lastmove::steps
