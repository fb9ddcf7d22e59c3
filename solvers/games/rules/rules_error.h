#pragma once

#include "solvers/games/rules/ruleset.h"

namespace lastmove {

/// Why some rules cannot be read or played, with the place and the position at fault.
struct RulesError : std::exception {
    enum class Cause {
        // In reading them.
        TooLong,
        UnknownLine,
        Repeated,
        NoPosition,
        NoMove,
        NoStart,
        NameWanted,
        NameTaken,
        TooManyNumbers,
        /// The place holds something other than `wanted`.
        SignWanted,
        LineGoesOn,
        WrongCount,
        TooManyLoops,
        LateGain,
        ScoresAndSplits,
        /// In reading a formula, or in working it out.
        Formula,
        // In playing them.
        NoMisere,
        NegativeStart,
        ScoreOverflow,
        Loop,
        // Past a limit.
        Endless,
        TooManyPositions,
        TooManyMoves,
        TooMuchMemory,
        MisereTooLarge,
    };

    RulesError(Cause why, std::u16string_view rules, Stretch where = {})
        : cause(why), text(rules), place(where) {}
    const char* what() const noexcept override { return "the rules of a game are at fault"; }

    /// Whether the rules may be sound, and only too much was asked of them.
    bool isPastLimit() const { return cause >= Cause::Endless; }
    /// Whether the fault lies at `place`, and not with the rules as a whole.
    bool hasPlace() const { return place.offset + place.length > 0; }

    Cause cause;
    std::u16string text;
    Stretch place;
    std::optional<FormulaError> formula;
    std::string wanted;
    /// The variables that may stand at the place, and the name of any list.
    std::vector<std::string> names;
    std::string list;
    /// How many of the names are the position's.
    int width = 0;
    /// The position at fault. For a loop or endless play, the first few of its positions.
    std::vector<std::vector<Count>> positions;
    /// The limit that was passed, or the length of the loop or of the list.
    Count limit = 0;
};

} // namespace lastmove
