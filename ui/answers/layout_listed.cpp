// Lists of the losses or of the wins: "losses: 0, 2, 5".

#include "ui/answers/layout.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Kind = Item::Kind;

/// The cell that makes a row a list: "losses:", "W", "The losing positions are".
std::optional<CellRef> listLabel(const Cells& cells, qsizetype row) {
    const std::span<const Item> items = cells.row(row);
    const auto label = std::ranges::find(items, Kind::Answer, &Item::kind);
    if (cells.count(row, Kind::Answer) != 1 ||
        std::any_of(items.begin(), label,
                    [](const Item& item) { return item.isPosition() && !item.leads; })) {
        return std::nullopt;
    }
    return CellRef{row, label - items.begin()};
}

/// "6–8" is three positions. Returns whether the cell is such a range.
bool addRange(Layout& layout, const Cells& cells, CellRef cell) {
    static const QRegularExpression range(R"(\A(\d{1,18})(?:[-–—]|\.\.\.?)(\d{1,18})\.?\z)");
    const QRegularExpressionMatch ends = range.match(cells.sheet.at(cell));
    const Count first = ends.captured(1).toULongLong();
    const Count last = ends.captured(2).toULongLong();
    if (!ends.hasMatch() || last < first) {
        return false;
    }
    if (layout.places.size() + last - first >= mostAnswers) {
        throw AnswerError(Cause::TooManyAnswers);
    }
    // Growing by steps would copy a long range's slots many times over.
    if (last - first > layout.places.size()) {
        layout.places.reserve(layout.places.size() + last - first + 1);
    }
    for (Count heap = first; heap <= last; ++heap) {
        layout.places.push_back({cell, {heap}, std::nullopt, cell});
    }
    return true;
}

void addCell(Layout& layout, const Cells& cells, CellRef cell) {
    const Item& item = cells.at(cell);
    // Where positions have several heaps, a bracket is one position.
    if (item.is(Kind::List) && cells.game.domain.shape == Domain::Shape::SetsOfHeaps) {
        layout.places.push_back(cells.slotAt(cell, cell));
    } else if (item.isPosition()) {
        for (const Count heap : item.numbers) {
            layout.places.push_back({cell, {heap}, std::nullopt, cell});
        }
    } else if (!item.is(Kind::Blank) && !addRange(layout, cells, cell)) {
        if (std::ranges::any_of(cells.sheet.at(cell), [](QChar each) { return each.isDigit(); })) {
            cells.fail(Cause::UnclearRow, cell);
        }
        layout.ignore(cell);
    }
}

void addListed(Layout& layout, const Cells& cells, CellRef from, CellRef label) {
    // In "losses up to 30: 0, 2, 5" the list starts after the colon.
    const qsizetype size = std::ssize(cells.row(from.row));
    for (CellRef cell = from; cell.column < size; ++cell.column) {
        const Item& item = cells.at(cell);
        from.column = item.leads ? cell.column + 1 : from.column;
        layout.upTo = item.leads && item.is(Kind::Number) ? item.numbers[0] : layout.upTo;
    }
    const std::size_t first = layout.places.size();
    for (; from.column < size; ++from.column) {
        addCell(layout, cells, from);
    }
    const std::span<const Item> labelRow = cells.row(label.row);
    if (const auto turn = std::ranges::find(labelRow, Kind::Turn, &Item::kind);
        turn != labelRow.end()) {
        for (Slot& slot : std::span(layout.places).subspan(first)) {
            slot.turn = turn->numbers[0];
        }
    }
    layout.labels.resize(layout.places.size(), label);
}

/// Whether the numbers after "win:" or "g:" are positions, and not a run of values.
bool listsPositions(const Cells& cells, const Layout& layout) {
    if (layout.places.empty()) {
        return false;
    }
    const bool oneList = layout.labels.front() == layout.labels.back();
    const Item& label = cells.at(layout.labels.front());
    const std::size_t sampled = std::min<std::size_t>(layout.places.size(), 40);
    std::set<std::vector<Count>> distinct;
    for (const Slot& slot : std::span(layout.places).first(sampled)) {
        distinct.insert(slot.heaps);
    }
    const std::size_t repeats = sampled - distinct.size();
    return !oneList ||
           (repeats * 5 < distinct.size() && label.letter != u'g' && label.letter != u'n');
}

} // namespace

std::optional<Layout> findListed(const Cells& cells) {
    // A title can hold a word such as "wins" too, and is followed by rows with their own answers.
    for (qsizetype row = 0; row < cells.rowCount(); ++row) {
        if (cells.firstIn(row).isPosition() && cells.count(row, Kind::Answer) > 0) {
            return std::nullopt;
        }
    }
    Layout layout{Layout::Form::Listed};
    std::optional<CellRef> label;
    for (qsizetype row = 0; row < cells.rowCount(); ++row) {
        const bool numbered = cells.firstIn(row).isPosition();
        if (const std::optional<CellRef> own = listLabel(cells, row)) {
            label = own;
            addListed(layout, cells, {row, own->column + 1}, *own);
        } else if (numbered && label) {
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

} // namespace lastmove
