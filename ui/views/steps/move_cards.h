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

/// One move in a game that splits heaps. No single cell holds its value, so a card shows the parts
/// that it leaves, and their XOR.
struct MoveCard {
    std::size_t option = 0;
    QRectF box;
    QString move;
    /// "g(1) ⊕ g(7)"
    QString parts;
    /// The value of each part.
    std::vector<Count> operands;
    /// Empty until the move has been tried.
    std::optional<Count> value;
};

/// The cards that fit. Where not all do, a step that takes the mex keeps one for each value.
std::vector<MoveCard> layOutMoveCards(const Step& step, const QRectF& area);
void paintMoveCards(QPainter& painter, const std::vector<MoveCard>& cards, const Step& step,
                    const Colours& colours);

} // namespace lastmove::steps
