#pragma once

#include "solvers/core/rules.h"
#include "solvers/formula/formula.h"

namespace lastmove {

/// A stretch of the text of some rules.
struct Stretch {
    std::size_t offset = 0;
    std::size_t length = 0;
};

/// One `to` line. In its formulas, the variables 0 and 1 are the position's numbers, and those from
/// `firstLoop` on belong to its `for`s, in order.
struct MoveRule {
    static constexpr std::size_t firstLoop = 2;
    static constexpr std::size_t mostLoops = 3;

    /// `for k in first..last`, or with no `last`, `if first`.
    struct Clause {
        Formula::Node first;
        std::optional<Formula::Node> last;
    };

    /// The numbers of each part that it leaves, in turn.
    std::vector<Formula::Node> targets;
    std::optional<Formula::Node> gain;
    std::vector<Clause> clauses;
    /// By variable, as they are spelled. The second is empty where a position is one number.
    std::vector<std::string> names;
    Stretch place;
};

/// A game as it is written in the notation of docs/rules.md.
struct Ruleset {
    static constexpr std::size_t longestText = 4'000;
    static constexpr std::size_t longestList = 100'000;
    /// Bounds the sizes of a list's items, added up.
    static constexpr Score largestListTotal = 4'000'000'000'000'000'000;

    std::u16string text;
    /// The first comment, and those that follow it directly.
    std::vector<Stretch> heading;
    /// The names of a position's one or two numbers, as they are spelled.
    std::vector<std::string> numbers;
    /// Empty unless the game is given a list.
    std::string list;
    /// A formula for each number; empty where the rules name no start.
    std::vector<Formula::Node> start;
    Stretch startPlace;
    std::vector<MoveRule> moves;

    bool scores() const;
    bool splits() const;
};

/// Throws RulesError.
Ruleset readRules(std::u16string_view text);

} // namespace lastmove
