#pragma once

#include "ui/model/check/sheet.h"

#include <lastmove/solve.h>

namespace lastmove::check {

/// A cell that is left out of the marking.
struct Unreadable {
    enum class Cause {
        NotAnAnswer,
        NotAGrundyValue,
        NotAMove,
        AmbiguousN,
        DependsOnQuestion,
        /// Its heading speaks of another turn, another player to move, or misère play.
        OtherGame,
        Contradiction,
        NoHeading,
        // In a class's sheet these are about a heading, and so leave out its whole column.
        WrongMover,
        AboutMisere,
        PastLimit,
        NoGrundyValues,
        // On a worksheet's answer sheet.
        NotBeforeAndAfter,
        UnclearMove,
        TakenOrLeft,
        MoveFromElsewhere,
        NotACell,
        NotTheEntries,
        TurnedIntoDate,
        TooLong,
        ShiftedRow,
    };

    Cause cause = Cause::NotAnAnswer;
    CellRef cell;
    QString found;
    Refusal refusal;
    /// NotTheEntries: how many blanks the table has.
    Count wanted = 0;
};

struct UnreadableCells {
    static constexpr std::size_t mostKept = 10'000;

    void add(Unreadable cell) {
        if (count++ < mostKept) {
            first.push_back(std::move(cell));
        }
    }

    std::vector<Unreadable> first;
    Count count = 0;
};

} // namespace lastmove::check
