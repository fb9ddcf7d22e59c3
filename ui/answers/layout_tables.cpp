// The two forms that are headed by a row of numbers: answers below it, or a grid.

#include "ui/answers/layout.h"

#include <algorithm>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Kind = Item::Kind;
using Sense = Item::Sense;

/// The columns of a row of positions, which only labels precede and only remarks follow.
struct Ruler {
    qsizetype row = 0;
    qsizetype first = 0;
    qsizetype end = 0;
    bool rising = true;
};

bool isNumbered(const Item& item) {
    return (item.isPosition() && !item.leads) || item.is(Kind::Turn);
}

std::optional<Ruler> rulerIn(const Cells& cells, qsizetype row) {
    const std::span<const Item> items = cells.row(row);
    const auto first = std::ranges::find_if(items, isNumbered);
    const auto end = std::find_if_not(first, items.end(), isNumbered);
    const auto isRemark = [](const Item& item) {
        return item.is(Kind::Blank) || item.is(Kind::Text);
    };
    if (first == end || cells.turnHeadedBy(row) || !std::all_of(end, items.end(), isRemark) ||
        std::any_of(items.begin(), first, [](const Item& item) { return item.isPosition(); })) {
        return std::nullopt;
    }
    const bool rising = std::adjacent_find(first, end, [](const Item& a, const Item& b) {
                            return a.numbers >= b.numbers;
                        }) == end;
    return Ruler{row, first - items.begin(), end - items.begin(), rising};
}

struct Beneath {
    qsizetype words = 0;
    qsizetype numbers = 0;
    qsizetype others = 0;
};

Beneath beneath(const Cells& cells, const Ruler& ruler, qsizetype row) {
    Beneath counts;
    for (qsizetype column = ruler.first; column < ruler.end; ++column) {
        const Item& item = cells.at({row, column});
        if (item.is(Kind::Answer)) {
            ++counts.words;
        } else if (item.is(Kind::Number)) {
            ++counts.numbers;
        } else if (!item.is(Kind::Blank)) {
            ++counts.others;
        }
    }
    return counts;
}

/// The row below, or the one after a blank row of spacing.
qsizetype rowBelow(const Cells& cells, qsizetype row) {
    return cells.isEmptyRow(row + 1) &&
                   cells.count(row + 2, Kind::Answer) > cells.positionsIn(row + 2)
               ? row + 2
               : row + 1;
}

Sense labelOf(const Cells& cells, qsizetype row, const Ruler& ruler) {
    return cells.firstFilled(row) < ruler.first ? cells.headingAt({row, cells.firstFilled(row)})
                                                : Sense::None;
}

bool headsAnswers(const Cells& cells, const Ruler& ruler) {
    const qsizetype row = rowBelow(cells, ruler.row);
    const qsizetype width = ruler.end - ruler.first;
    const Beneath below = beneath(cells, ruler, row);
    if (row >= cells.rowCount() || cells.positionsIn(row) > below.numbers) {
        return false;
    }
    const bool labelled = labelOf(cells, ruler.row, ruler) == Sense::PositionHeading;
    if (below.numbers == 0) {
        return below.words == 0 ? labelled && below.others == 0
                                : (labelled || width > 1) && below.words >= below.others;
    }
    // Numbers below numbers could also be lists of wins and losses, or rows of a position and its
    // value.
    if (!labelled && cells.count(ruler.row, Kind::Answer) > 0) {
        return false;
    }
    const bool relabelled = labelOf(cells, row, ruler) != Sense::PositionHeading;
    return ruler.rising &&
           (labelled ? relabelled
                     : width > 2 && below.words == 0 &&
                           cells.at({ruler.row, ruler.first}).numbers.size() == 1 &&
                           !cells.at({ruler.row - 1, ruler.first}).is(Kind::Number));
}

void addRow(Layout& layout, const Cells& cells, const Ruler& ruler, qsizetype row,
            const std::function<Slot(CellRef)>& slotFor) {
    for (qsizetype column = ruler.first; column < ruler.end; ++column) {
        layout.places.push_back(slotFor({row, column}));
    }
    for (CellRef cell{row, ruler.end}; cell.column < std::ssize(cells.row(row)); ++cell.column) {
        if (cells.at(cell).is(Kind::Blank)) {
            continue;
        }
        if (!cells.at(cell).is(Kind::Text) && cells.at({ruler.row, cell.column}).is(Kind::Blank)) {
            cells.fail(Cause::NoPosition, cell);
        }
        layout.ignore(cell);
    }
}

// Several rows can share a ruler, such as outcomes and Grundy values.
qsizetype endOfRowsUnder(const Cells& cells, const Ruler& ruler) {
    qsizetype end = rowBelow(cells, ruler.row) + 1;
    while (labelOf(cells, end, ruler) == Sense::GrundyHeading ||
           labelOf(cells, end, ruler) == Sense::OutcomeHeading) {
        ++end;
    }
    return end;
}

/// Of those, the one to mark: the last of the kind that was asked for, or else the first.
qsizetype chooseRow(const Cells& cells, const Ruler& ruler, qsizetype first, qsizetype end) {
    for (qsizetype row = end - 1; row > first; --row) {
        const bool grundy = labelOf(cells, row, ruler) == Sense::GrundyHeading;
        if (cells.options.kind == (grundy ? AnswerKind::Grundy : AnswerKind::Outcomes)) {
            return row;
        }
    }
    return first;
}

qsizetype headColumn(const Cells& cells, qsizetype row, const Ruler& ruler) {
    qsizetype column = ruler.first - 1;
    while (column >= 0 && !cells.at({row, column}).is(Kind::Number) &&
           !cells.at({row, column}).is(Kind::Turn)) {
        --column;
    }
    return column;
}

std::optional<Ruler> gridRuler(const Cells& cells) {
    for (qsizetype row = 0; row < cells.rowCount() && row < mostRowsSearched; ++row) {
        const std::optional<Ruler> ruler = rulerIn(cells, row);
        const qsizetype next = rowBelow(cells, row);
        if (ruler && ruler->end - ruler->first > 1 && headColumn(cells, next, *ruler) >= 0 &&
            beneath(cells, *ruler, next).others <= 1 &&
            (cells.game.turnMatters || (ruler->rising && beneath(cells, *ruler, next).words > 1))) {
            return ruler;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Layout> findGrid(const Cells& cells) {
    // Without turns, the two axes are two heaps.
    const bool byTurn = cells.game.turnMatters;
    const std::optional<Ruler> ruler =
        byTurn || cells.game.domain.shape == Domain::Shape::SetsOfHeaps ? gridRuler(cells)
                                                                        : std::nullopt;
    if (!ruler) {
        return std::nullopt;
    }
    // A corner of "turn\chips" names the rows first; a lone "turn" names the numbers beside it.
    const qsizetype firstRow = rowBelow(cells, ruler->row);
    const QString corner = cells.sheet.at({ruler->row, cells.firstFilled(ruler->row)});
    const bool cornerNamesRows = corner.contains(u'\\') || corner.contains(u'/');
    Layout layout{Layout::Form::Grid};
    layout.rowsAreTurns = cells.options.rowsAreTurns.value_or(
        cells.at({firstRow, headColumn(cells, firstRow, *ruler)}).is(Kind::Turn) ||
        (cornerNamesRows && labelOf(cells, ruler->row, *ruler) == Sense::TurnHeading));
    for (qsizetype row = 0; row < cells.rowCount(); ++row) {
        const CellRef head{row, row > ruler->row ? headColumn(cells, row, *ruler) : -1};
        if (head.column >= 0) {
            addRow(layout, cells, *ruler, row, [&](CellRef cell) {
                const CellRef top{ruler->row, cell.column};
                Slot slot = cells.slotAt(cell, layout.rowsAreTurns ? top : head);
                const Count other = cells.at(layout.rowsAreTurns ? head : top).numbers.front();
                if (byTurn) {
                    slot.turn = other;
                } else {
                    slot.heaps.push_back(other);
                }
                return slot;
            });
        } else if (row != ruler->row) {
            cells.skipRow(layout, row);
        }
    }
    return layout;
}

std::optional<Layout> findAcross(const Cells& cells) {
    // The first row of positions decides; a title with a number in it is not one.
    qsizetype start = 0;
    for (; start < cells.rowCount() && start < mostRowsSearched; ++start) {
        const std::optional<Ruler> ruler = rulerIn(cells, start);
        if (ruler && headsAnswers(cells, *ruler)) {
            break;
        }
        if (cells.firstIn(start).isPosition()) {
            return std::nullopt;
        }
    }
    if (start == cells.rowCount() || start == mostRowsSearched) {
        return std::nullopt;
    }
    Layout layout{Layout::Form::Across};
    for (qsizetype row = 0; row < cells.rowCount();) {
        const std::optional<Ruler> ruler = row >= start ? rulerIn(cells, row) : std::nullopt;
        const bool titled = ruler && cells.firstIn(row).is(Kind::Text) &&
                            labelOf(cells, row, *ruler) != Sense::PositionHeading &&
                            !headsAnswers(cells, *ruler);
        if (!ruler || titled) {
            cells.skipRow(layout, row++);
            continue;
        }
        const qsizetype below = rowBelow(cells, row);
        row = endOfRowsUnder(cells, *ruler);
        const qsizetype answers = chooseRow(cells, *ruler, below, row);
        for (qsizetype other = below; other < row; ++other) {
            if (other != answers) {
                layout.skippedRows.push_back(other);
            }
        }
        layout.grundyNamed =
            layout.grundyNamed || labelOf(cells, answers, *ruler) == Sense::GrundyHeading;
        addRow(layout, cells, *ruler, answers,
               [&](CellRef cell) { return cells.slotAt(cell, {ruler->row, cell.column}); });
    }
    return layout;
}

} // namespace lastmove
