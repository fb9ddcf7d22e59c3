#pragma once

#include "solvers/core/solver.h"
#include "solvers/games/rules/part_values.h"

#include <mutex>

namespace lastmove {

/// Solves a game from its rules, and keeps what it has solved. It is safe to use from any thread.
/// Whatever works out a formula throws RulesError where the rules are at fault or pass a limit.
class RulesSolver final : public Solver {
public:
    /// moves() throws TooLargeToShow for a longer list.
    static constexpr std::size_t longestListOfMoves = 100'000;

    RulesSolver(GivenRules given, bool misere, RulesBudget budget);
    ~RulesSolver() override;

    const GivenRules& given() const { return given_; }
    const Ruleset& rules() const { return given_.rules; }
    bool isMisere() const { return misere_; }
    /// Empty where the rules name none.
    std::optional<Position> start() const;
    /// In the order of the rules, without any that repeats an earlier one.
    std::vector<Move> moves(const Position& position, std::size_t most) const;

    Outcome outcome(const Position& position, const Control& control) const override;
    Worth worth(const Position& position, const Control& control) const override;
    Verdict verdict(const Position& position, const Control& control) const override;
    Measures measure(const Position& position, const Control& control) const override;
    std::optional<Move> bestMove(const Position& position, const Control& control) const override;

    /// A part's value is its Grundy value or its score; in misère play, 1 for a win and 0 for a
    /// loss.
    Worth worthOf(Score value) const;
    std::vector<Score> valuesOf(std::span<const Part> parts, const Control& control) const;
    /// Solves every part from `first` to `last` in both numbers, and only then visits them, by
    /// rising x and then y. `visit` must not call the solver.
    void eachInBox(Part first, Part last, const Control& control,
                   const std::function<void(Part, Score value)>& visit) const;

private:
    class Tables;

    /// Tables, and the lock that lets one thread use them.
    struct Desk {
        std::timed_mutex mutex;
        std::unique_ptr<Tables> tables;
    };

    template <typename Use>
    auto withTables(const Control& control, const Use& use) const;
    template <typename Use>
    auto atDesk(Desk& desk, RulesBudget budget, const Control& control, const Use& use) const;

    GivenRules given_;
    bool misere_;
    RulesBudget budget_;
    mutable Desk main_;
    /// Answers small questions while a large one holds the main desk, so the window never waits.
    mutable Desk spare_;
};

} // namespace lastmove
