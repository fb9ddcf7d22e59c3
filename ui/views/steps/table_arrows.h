#pragma once

#include "ui/views/steps/table_layout.h"

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

/// From the cell being filled to a cell that one of its options reads.
struct Arrow {
    enum class State { Untried, Tried, Current };

    /// Owned by the layout.
    const TableLayout::PlacedCell* target;
    State state;
    QString label;
};

/// The option being tried, or the one that settles the cell, if one does.
std::optional<std::size_t> decidingOption(const Step& step);

/// Those whose targets are in view, in the order of drawing, so that the current one lies on top.
std::vector<Arrow> arrowsOf(const Step& step, const TableLayout& layout);

void paintArrows(QPainter& painter, const std::vector<Arrow>& arrows, const Step& step,
                 const TableLayout& layout, const Colours& colours);

} // namespace lastmove::steps
