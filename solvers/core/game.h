#pragma once

#include "solvers/core/domain.h"
#include "solvers/core/limits.h"
#include "solvers/core/mistake.h"
#include "solvers/core/solver.h"

#include <array>
#include <memory>

namespace lastmove::steps {
class Table;
}

namespace lastmove {

class HeapValues;
class RulesSolver;

enum class WorkUnit { LookUps, Marks, Calls, Additions, SquareRoots };

/// One way to solve a game, as it is taught. It starts afresh each time and counts its work.
struct Method {
    std::string id;
    Limits limits;
    WorkUnit unit = WorkUnit::LookUps;
    std::function<Verdict(const Position&, const Control&)> solve;
};

/// How a recursive method goes about its search.
struct Search {
    bool useMemo = true;
    bool largestFirst = true;
    /// The form in which it compares and remembers positions.
    std::function<Position(Position)> keyOf;
};

/// A method that the explainer can step through: it fills a table, or else searches.
struct Walkthrough {
    std::string method;
    Limits limits;
    std::function<std::shared_ptr<const steps::Table>(const Position&, const Control&)> tabulate;
    std::optional<Search> search;
};

struct Contest {
    enum class Layout { OneNumberEach, CountedLists };

    Layout layout = Layout::OneNumberEach;
    Limits limits;
    Count mostCases = unlimited;
    /// What the judge expects when the first, or the second, player wins.
    std::array<std::string, 2> answers;
    std::vector<Position> samples;
    /// False for the format that stands in where a game has no contest.
    bool isReal = true;
};

/// The rules, and whatever else is known about a game.
struct Game {
    std::string id;
    Rules rules;
    Limits limits;
    /// Whether the turn changes the moves, and not only whose move it is.
    bool turnMatters = false;
    std::shared_ptr<const Solver> solver;
    std::vector<Method> methods;
    std::vector<Walkthrough> walkthroughs;
    Contest contest;
    /// Empty for a game whose heaps do not add.
    std::function<Count(Count heap, const Control&)> grundyOfHeap;
    std::vector<Mistake> mistakes;
    Domain domain;
    /// Numbers the positions so that all the moves from one lead to the same number. It only speeds
    /// up marking.
    std::function<Count(const Position&)> layerOf;

    /// Null unless some theorem could prove the Grundy values periodic.
    std::shared_ptr<const HeapValues> periodic;
    /// The solver again, for a game that is written as rules. Null for a game of heaps.
    std::shared_ptr<const RulesSolver> written;

    /// Whether parts add by XOR, so that Solver::measure() knows a Grundy value.
    bool hasGrundyValues() const {
        return grundyOfHeap || (written && !rules.scores && !rules.misere);
    }

    /// The positions whose heaps `grundyOfHeap` takes: a heap may be only as large as in a sum.
    Limits grundyLimits() const;
    const Method* method(std::string_view methodId) const;
    const Walkthrough* walkthrough(std::string_view methodId) const;
    /// The chosen one; else the first that takes the position; else the table that takes the
    /// largest heaps.
    const Walkthrough& walkthroughFor(const Position& position, std::string_view chosen = {}) const;
    /// Gives the methods "recursion" and "recursion-no-memo" their walkthroughs.
    void addSearchWalkthroughs(Search search);

    /// Why the game, or else the chosen method, does not take the position. `chosen` may be null.
    std::optional<Refusal> refusal(const Position& position, const Method* chosen) const;
    /// By the chosen method, or by the fast solver if that is null.
    Verdict solve(const Position& position, const Method* chosen, const Control& control) const;

    /// The right verdicts, for a mistake to build on. It refers to the game and to `control`, so
    /// must not outlive them.
    Truth truth(const Control& control) const;
};

} // namespace lastmove
