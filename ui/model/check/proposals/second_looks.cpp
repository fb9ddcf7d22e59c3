#include "ui/model/check/proposals/second_looks.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

/// "Try 2: win" is no key on a sheet that has no answer in digits.
void doubtUnusedKey(Mapping& mapping) {
    static const QRegularExpression digit(R"(\A\d\z)");
    const Cells& cells = mapping.cells;
    const auto isDigit = [&](const Slot& slot) {
        return mapping.roleOf(slot.cell) != CellRole::Heap && cells.at(slot.cell).isNumber();
    };
    const QStringList digits = mapping.keys.keys().filter(digit);
    if (digits.size() != 1 || std::ranges::any_of(mapping.places, isDigit)) {
        return;
    }
    for (const Title& title : mapping.titles) {
        if (readHeading(cells.textOf(title.row), cells.lexicon).keys.contains(digits.front())) {
            mapping.cannotRead(title.row);
        }
    }
}

/// "3 wins, 2 losses" below five answers counts them.
void doubtTally(Mapping& mapping) {
    const std::vector<Slot>& places = mapping.places;
    constexpr std::size_t fewest = 5;
    if (places.size() < fewest || places.back().cell == nowhere) {
        return;
    }
    const auto heapOf = [&](const Slot& slot) {
        return mapping.answers[slot.position].position.heaps.front();
    };
    const Slot& one = places[places.size() - 2];
    const int rowAbove = places[places.size() - 3].cell.row;
    // "wins: 1, 3" is a list.
    const bool sharesLabel = one.cell.row == places.back().cell.row &&
                             one.ask == places.back().ask && mapping.askOf(one).listed;
    if (!sharesLabel && rowAbove < one.cell.row &&
        !mapping.cells.areAlike(rowAbove, one.cell.row) && heapOf(one) != heapOf(places.back()) &&
        heapOf(one) + heapOf(places.back()) == places.size() - 2) {
        mapping.cannotRead(one.cell.row);
        mapping.cannotRead(places.back().cell.row);
    }
}

/// A nim-sum is often left in binary.
void doubtBinary(Mapping& mapping) {
    std::optional<CellRef> aboveOne;
    for (const Slot& slot : mapping.places) {
        if (mapping.askOf(slot).kind != CellRole::Grundy ||
            !mapping.cells.at(slot.cell).isNumber()) {
            continue;
        }
        const QStringView value = mapping.cells.sheet.view(slot.cell);
        if (std::ranges::any_of(value, [](QChar each) { return each > u'1' && each <= u'9'; })) {
            return;
        }
        aboveOne = value.size() > 1 && mapping.cells.numberAt(slot.cell) > 1 ? slot.cell : aboveOne;
    }
    if (aboveOne && mapping.places.size() > 1 && mapping.chosenFor(aboveOne->column) == nullptr) {
        mapping.askAboutColumn(ReadingQuestion::About::Column, *aboveOne, {},
                               {CellRole::NotMarked, CellRole::Grundy});
    }
}

} // namespace

void takeSecondLook(Mapping& mapping) {
    doubtUnusedKey(mapping);
    doubtTally(mapping);
    doubtBinary(mapping);
}

} // namespace lastmove::check::reader
