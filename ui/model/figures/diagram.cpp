#include "ui/model/figures/diagram.h"

#include "ui/model/games/words.h"

namespace lastmove::course {

void Diagram::addCell(const QRectF& box, std::optional<Outcome> outcome) {
    pieces.push_back({box, Shape::Cell, outcome ? inkOf(*outcome) : Ink::Plain,
                      outcome ? letterOf(*outcome) : QString()});
}

void Diagram::addAskedCell(const QRectF& box, std::optional<Outcome> outcome) {
    addCell(box, outcome);
    pieces.back().outlined = true;
    if (!outcome) {
        pieces.back().text = "?";
    }
}

void Diagram::addLabelBelow(const QRectF& box, const QString& text) {
    notes.push_back({{box.left() - 0.2, box.bottom(), box.width() + 0.4, 0.6}, text});
}

void Diagram::addRowName(double x, double y, const QString& text, Ink ink) {
    notes.push_back({{bounds.left(), y, x - bounds.left() - 0.2, 1},
                     text,
                     ink,
                     Qt::AlignRight | Qt::AlignVCenter});
}

} // namespace lastmove::course
