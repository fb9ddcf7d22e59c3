// Answers alone, in order: "LWLWW".

#include "ui/answers/layout.h"

#include <algorithm>

namespace lastmove {
namespace {

using Kind = Item::Kind;
using Sense = Item::Sense;

bool isValue(const Item& item) {
    return item.is(Kind::Answer) || (item.is(Kind::Number) && !item.leads);
}

/// Where a row's run of answers starts, past any label; nothing for a title.
std::optional<qsizetype> runStart(const Cells& cells, qsizetype row, Kind kind) {
    const std::span<const Item> items = cells.row(row);
    qsizetype start = 0;
    for (qsizetype column = 0; column < std::ssize(items); ++column) {
        start = cells.at({row, column}).leads && !cells.at({row, column}).isPosition() ? column + 1
                                                                                       : start;
    }
    const qsizetype count = std::count_if(items.begin() + start, items.end(),
                                          [&](const Item& item) { return item.is(kind); });
    // "Name: Ada" has a label too, but is no run of answers.
    if (count > (kind == Kind::Answer ? 1 : 2) || (count > 0 && start == 0)) {
        // Empty columns on the left are a margin, but "?" holds a place.
        start += cells.at({row, start}).is(Kind::Turn) ? 1 : 0;
        while (start < std::ssize(items) && cells.sheet.at({row, start}).isEmpty()) {
            ++start;
        }
        const Item& first = cells.at({row, start});
        const bool labelled = !first.is(kind) && !first.is(Kind::Blank) && count > 2 &&
                              cells.headingAt({row, start}) != Sense::None;
        if (labelled || first.is(kind) || first.is(Kind::Blank)) {
            return start + (labelled ? 1 : 0);
        }
    }
    return std::nullopt;
}

/// The kind of cell that a sheet of answers without positions is made of.
std::optional<Kind> unnumberedKind(const Cells& cells) {
    qsizetype wordRows = 0;
    qsizetype numberRows = 0;
    qsizetype numbers = 0;
    bool onlyBits = true;
    for (qsizetype row = 0; row < cells.rowCount(); ++row) {
        const std::span<const Item> items = cells.row(row);
        const auto position = std::ranges::find_if(items, &Item::isPosition);
        const bool numeric = runStart(cells, row, Kind::Number).has_value();
        if (position != items.end() &&
            (cells.hasAnswerAfterPosition(row) || position->is(Kind::List) ||
             (position->leads && position + 1 != items.end() && isValue(position[1])))) {
            return std::nullopt;
        }
        if (numeric) {
            ++numberRows;
            numbers += cells.count(row, Kind::Number);
            onlyBits = onlyBits && std::ranges::all_of(items, [](const Item& item) {
                           return item.numbers.isEmpty() || item.numbers[0] <= 1;
                       });
        } else if (runStart(cells, row, Kind::Answer)) {
            ++wordRows;
        }
    }
    if (numberRows == 0 || wordRows > numberRows) {
        return wordRows > 0 ? std::optional(Kind::Answer) : std::nullopt;
    }
    // Rows of two to four numbers are a position and its value.
    const bool wide =
        numbers >= 5 * numberRows &&
        (numberRows == 1 || onlyBits || cells.game.domain.shape == Domain::Shape::OneHeap);
    return numbers == numberRows || wide || (numberRows == 1 && numbers > 2)
               ? std::optional(Kind::Number)
               : std::nullopt;
}

// "win" above a column of letters is its heading, not its first answer.
bool headsColumn(const Cells& cells, qsizetype row) {
    const CellRef cell{row, cells.firstFilled(row)};
    const Item& below = cells.at({row + 1, cell.column});
    if (cells.count(row, Kind::Answer) != 1 || !below.is(Kind::Answer) ||
        cells.at(cell).saidTwice) {
        return false;
    }
    const QString next = cells.sheet.at({row + 1, cell.column}).toLower();
    return (cells.headingAt(cell) == Sense::OutcomeHeading &&
            (below.sense == Sense::Letter || QStringList{"true", "false"}.contains(next))) ||
           (cells.at(cell).namesPlayer() && !below.namesPlayer());
}

void addRun(Layout& layout, const Cells& cells, CellRef cell, qsizetype rowsRead, Count& placed) {
    const ReadingOptions& options = cells.options;
    const Count first = options.from.value_or(cells.game.limits.smallestHeap);
    qsizetype end = std::ssize(cells.row(cell.row));
    while (end > cell.column && cells.sheet.at({cell.row, end - 1}).isEmpty()) {
        --end;
    }
    for (Count across = 0; cell.column < end; ++cell.column, ++across) {
        Slot slot{cell, {first + placed++}, std::nullopt, cell};
        if (const Item& head = cells.at({cell.row, 0}); head.is(Kind::Turn)) {
            slot.heaps = {first + across};
            slot.turn = head.numbers[0];
        } else if (cells.game.turnMatters && options.rowsAreTurns) {
            const auto down = static_cast<Count>(rowsRead);
            slot.heaps = {first + (*options.rowsAreTurns ? across : down)};
            slot.turn =
                (*options.rowsAreTurns ? down : across) + (options.turnsFromZero == true ? 0 : 1);
        }
        layout.places.push_back(std::move(slot));
    }
}

} // namespace

std::optional<Layout> findUnnumbered(const Cells& cells) {
    const std::optional<Kind> kind = unnumberedKind(cells);
    if (!kind) {
        return std::nullopt;
    }
    Layout layout{Layout::Form::Unnumbered};
    layout.rowsAreTurns = cells.options.rowsAreTurns == true;
    Count placed = 0;
    for (qsizetype row = 0, rowsRead = 0; row < cells.rowCount(); ++row) {
        if (cells.turnHeadedBy(row)) {
            placed = 0;
            continue;
        }
        std::optional<qsizetype> start = runStart(cells, row, *kind);
        const bool begun = !layout.places.empty();
        const CellRef first{row, cells.firstFilled(row)};
        layout.grundyNamed = layout.grundyNamed || (kind == Kind::Number && !begun &&
                                                    cells.headingAt(first) == Sense::GrundyHeading);
        // Once the answers have begun, a lone "?" or a lone stray word holds a place.
        if (!start && begun && cells.sheet.rows[row].size() == 1 &&
            !cells.sheet.at({row, 0}).isEmpty() && !cells.sheet.at({row, 0}).contains(u' ')) {
            start = 0;
        }
        const bool title =
            !begun && (cells.count(row, Kind::Text) >=
                           cells.count(row, *kind) +
                               (cells.headingAt(first) == Sense::PositionHeading ? 0 : 1) ||
                       headsColumn(cells, row));
        if (start && !title) {
            addRun(layout, cells, {row, *start}, rowsRead++, placed);
        } else {
            cells.skipRow(layout, row);
        }
    }
    return layout;
}

} // namespace lastmove
