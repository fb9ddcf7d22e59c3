// A line of play: positions with arrows between them.

#include "ui/answers/layout.h"

#include <algorithm>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Kind = Item::Kind;

bool hasMove(const Cells& cells, qsizetype row) {
    for (qsizetype column = 0; column < std::ssize(cells.row(row)); ++column) {
        if (cells.at({row, column}).is(Kind::Arrow) &&
            !cells.at({row, column + 1}).is(Kind::Answer) &&
            !cells.at({row, column - 1}).is(Kind::Text) &&
            cells.sheet.at({row, column + 1}) != u'?') {
            return true;
        }
    }
    return false;
}

// A table may have arrows among its notes.
bool hasTableRow(const Cells& cells) {
    for (qsizetype row = 0; row < cells.rowCount(); ++row) {
        if (cells.firstIn(row).isPosition() && cells.count(row, Kind::Answer) > 0 &&
            cells.count(row, Kind::Arrow) == 0) {
            return true;
        }
    }
    return false;
}

/// Joins the positions of a line of play across rows.
class PlayReader {
public:
    explicit PlayReader(const Cells& cells) : cells_(cells) {}

    void readRow(Layout& layout, qsizetype row) {
        bool startsRow = true;
        for (CellRef cell{row, 0}; cell.column < std::ssize(cells_.row(row)); ++cell.column) {
            const Item& item = cells_.at(cell);
            if (item.is(Kind::Arrow) && !layout.places.empty()) {
                afterArrow_ = true;
            } else if (item.isPosition() && !item.leads) {
                addPosition(layout.places, cell, std::exchange(startsRow, false));
            } else if (item.is(Kind::BadNumber) ||
                       (afterArrow_ && !startsRow && !item.is(Kind::Blank))) {
                cells_.fail(Cause::BrokenLine, cell);
            } else if (!item.is(Kind::Blank)) {
                layout.ignore(cell);
            }
        }
    }

private:
    void addPosition(std::vector<Slot>& line, CellRef cell, bool startsRow) {
        const Slot slot = cells_.slotAt(cell, cell);
        if (line.empty() || std::exchange(afterArrow_, false)) {
            line.push_back(slot);
        } else if (!startsRow && cells_.at(cell).is(Kind::Number) &&
                   cells_.at({cell.row, cell.column - 1}).is(Kind::Number)) {
            line.back().heaps.push_back(slot.heaps.front());
        } else if (!startsRow || !std::ranges::is_permutation(slot.heaps, line.back().heaps)) {
            // A row may start by repeating where the last one ended, and with nothing else.
            cells_.fail(Cause::BrokenLine, cell);
        }
    }

    const Cells& cells_;
    bool afterArrow_ = false;
};

} // namespace

std::optional<Layout> findPlay(const Cells& cells) {
    qsizetype row = 0;
    while (row < cells.rowCount() && !hasMove(cells, row)) {
        ++row;
    }
    if (row == cells.rowCount() || cells.options.kind || hasTableRow(cells)) {
        return std::nullopt;
    }
    Layout layout{Layout::Form::Play};
    PlayReader reader(cells);
    for (row = 0; row < cells.rowCount(); ++row) {
        if (cells.count(row, Kind::Arrow) > 0 || cells.firstIn(row).isPosition()) {
            reader.readRow(layout, row);
        } else if (!cells.isEmptyRow(row)) {
            layout.skippedRows.push_back(row);
        }
    }
    return layout;
}

} // namespace lastmove
