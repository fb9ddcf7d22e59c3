// The forms that are one run of things: a line of play, a list of losses, or answers alone.

#include "ui/answers/layout.h"

#include <algorithm>
#include <set>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Kind = Item::Kind;
using Sense = Item::Sense;

bool hasMove(const Cells& cells, qsizetype row) {
    for (qsizetype column = 1; column < std::ssize(cells.row(row)); ++column) {
        if (cells.at({row, column}).is(Kind::Arrow) &&
            !cells.at({row, column + 1}).is(Kind::Answer) &&
            !cells.at({row, column - 1}).is(Kind::Text) &&
            cells.sheet.at({row, column + 1}) != u'?') {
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
                layout.firstIgnored = layout.firstIgnored.value_or(cell);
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

/// The cell that makes a row a list: "losses:", "W", "The losing positions are".
std::optional<CellRef> listLabel(const Cells& cells, qsizetype row) {
    const std::span<const Item> items = cells.row(row);
    const auto label = std::ranges::find(items, Kind::Answer, &Item::kind);
    if (cells.count(row, Kind::Answer) != 1 ||
        std::any_of(items.begin(), label, [](const Item& item) { return item.isPosition(); })) {
        return std::nullopt;
    }
    return CellRef{row, label - items.begin()};
}

void addListed(Layout& layout, const Cells& cells, CellRef from, CellRef label) {
    // In "losses up to 30: 0, 2, 5" the list starts after the colon.
    for (CellRef cell = from; cell.column < std::ssize(cells.row(from.row)); ++cell.column) {
        from.column = cells.at(cell).leads ? cell.column + 1 : from.column;
    }
    for (CellRef cell = from; cell.column < std::ssize(cells.row(from.row)); ++cell.column) {
        const Item& item = cells.at(cell);
        if (item.is(Kind::BadNumber)) {
            cells.fail(Cause::NoPosition, cell);
        }
        // Where positions have several heaps, several brackets are one position each.
        const bool whole =
            item.is(Kind::List) && cells.game.domain.shape == Domain::Shape::SetsOfHeaps;
        if (whole) {
            layout.places.push_back(cells.slotAt(cell, cell));
        } else if (item.isPosition()) {
            for (const Count heap : item.numbers) {
                layout.places.push_back({cell, {heap}, std::nullopt, cell});
            }
        } else if (item.is(Kind::Text)) {
            layout.firstIgnored = layout.firstIgnored.value_or(cell);
        }
        layout.labels.resize(layout.places.size(), label);
    }
}

/// Whether the numbers after "win:" or "g:" are positions, and not a run of values.
bool listsPositions(const Cells& cells, const Layout& layout) {
    if (layout.places.empty()) {
        return false;
    }
    const bool oneList = layout.labels.front() == layout.labels.back();
    const Item& label = cells.at(layout.labels.front());
    std::set<std::vector<Count>> distinct;
    for (const Slot& slot :
         std::span(layout.places).first(std::min<std::size_t>(layout.places.size(), 40))) {
        distinct.insert(slot.heaps);
    }
    const std::size_t repeats = std::min<std::size_t>(layout.places.size(), 40) - distinct.size();
    return !oneList ||
           (repeats * 5 < distinct.size() && label.letter != u'g' && label.letter != u'n');
}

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
        const auto position =
            std::ranges::find_if(items, [](const Item& item) { return item.isPosition(); });
        const bool numeric = runStart(cells, row, Kind::Number).has_value();
        const bool answered = std::any_of(position, items.end(),
                                          [](const Item& item) { return item.is(Kind::Answer); });
        if (position != items.end() &&
            (answered || position->is(Kind::List) ||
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
    if (cells.count(row, Kind::Answer) != 1 || !below.is(Kind::Answer)) {
        return false;
    }
    const QString next = cells.sheet.at({row + 1, cell.column}).toLower();
    const bool named =
        cells.at(cell).sense == Sense::FirstPlayer || cells.at(cell).sense == Sense::SecondPlayer;
    return (cells.headingAt(cell) == Sense::OutcomeHeading &&
            (below.sense == Sense::Letter || QStringList{"true", "false"}.contains(next))) ||
           (named && below.sense != Sense::FirstPlayer && below.sense != Sense::SecondPlayer);
}

void addRun(Layout& layout, const Cells& cells, CellRef cell, qsizetype rowsRead) {
    const ReadingOptions& options = cells.options;
    const Count first = options.from.value_or(cells.game.limits.smallestHeap);
    qsizetype end = std::ssize(cells.row(cell.row));
    while (end > cell.column && cells.sheet.at({cell.row, end - 1}).isEmpty()) {
        --end;
    }
    for (Count across = 0; cell.column < end; ++cell.column, ++across) {
        Slot slot{cell, {first + layout.places.size()}, std::nullopt, cell};
        if (cells.game.turnMatters && options.rowsAreTurns) {
            const auto down = static_cast<Count>(rowsRead);
            slot.heaps = {first + (*options.rowsAreTurns ? across : down)};
            slot.turn =
                (*options.rowsAreTurns ? down : across) + (options.turnsFromZero == true ? 0 : 1);
        }
        layout.places.push_back(std::move(slot));
    }
}

} // namespace

std::optional<Layout> findPlay(const Cells& cells) {
    qsizetype row = 0;
    while (row < cells.rowCount() && !hasMove(cells, row)) {
        ++row;
    }
    if (row == cells.rowCount() || cells.options.kind) {
        return std::nullopt;
    }
    Layout layout{Layout::Form::Play};
    PlayReader reader(cells);
    for (row = 0; row < cells.rowCount(); ++row) {
        if (cells.count(row, Kind::Arrow) > 0 ||
            cells.at({row, cells.firstFilled(row)}).isPosition()) {
            reader.readRow(layout, row);
        } else if (!cells.isEmptyRow(row)) {
            layout.skippedRows.push_back(row);
        }
    }
    return layout;
}

std::optional<Layout> findListed(const Cells& cells) {
    Layout layout{Layout::Form::Listed};
    std::optional<CellRef> label;
    for (qsizetype row = 0; row < cells.rowCount(); ++row) {
        const bool numbered = cells.at({row, cells.firstFilled(row)}).isPosition();
        if (const std::optional<CellRef> own = listLabel(cells, row)) {
            label = own;
            addListed(layout, cells, {row, own->column + 1}, *own);
        } else if (numbered && label && cells.count(row, Kind::Answer) == 0) {
            addListed(layout, cells, {row, 0}, *label);
        } else if (numbered || (cells.count(row, Kind::Answer) > 1 && !layout.places.empty())) {
            return std::nullopt;
        } else if (!cells.isEmptyRow(row)) {
            label.reset();
            layout.skippedRows.push_back(row);
        }
    }
    return listsPositions(cells, layout) && cells.options.kind != AnswerKind::Grundy
               ? std::optional(std::move(layout))
               : std::nullopt;
}

std::optional<Layout> findUnnumbered(const Cells& cells) {
    const std::optional<Kind> kind = unnumberedKind(cells);
    if (!kind) {
        return std::nullopt;
    }
    Layout layout{Layout::Form::Unnumbered};
    layout.rowsAreTurns = cells.options.rowsAreTurns == true;
    for (qsizetype row = 0, rowsRead = 0; row < cells.rowCount(); ++row) {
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
            addRun(layout, cells, {row, *start}, rowsRead++);
        } else {
            cells.skipRow(layout, row);
        }
    }
    return layout;
}

} // namespace lastmove
