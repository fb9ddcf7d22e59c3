#pragma once

#include "solvers/games/rules/part_store.h"

#include <deque>

namespace lastmove {

/// How much one question may cost.
struct RulesBudget {
    Count positions = 20'000'000;
    Count moves = 2'000'000'000;
    Count bytes = 820'000'000;

    /// Enough for a picture, and spent within a few hundredths of a second.
    static constexpr RulesBudget glance() { return {100'000, 4'000'000, 40'000'000}; }
};

/// Solves the parts of a game from its rules, depth first and with a stack of its own, and keeps
/// their values. It tries every move, so a fault that play can reach is always found. It is for
/// one thread at a time.
class PartValues {
public:
    enum class Kind {
        Grundy,
        Scores,
        /// 1 for a win and 0 for a loss, in rules that never split.
        Misere,
    };

    PartValues(const GivenRules& given, Kind kind, RulesBudget budget);

    /// Starts a question: all that is solved until the next shares one allowance of moves.
    void begin(const Control& control);
    /// Throws RulesError. What was solved before that stays right.
    Score solve(Part part);
    /// For a part that is solved, or that a move from a solved one leaves.
    Score at(Part part) const { return store_.at(part); }

    Count positionCount() const { return positionCount_; }
    Count movesTried() const { return maker_.tried(); }

private:
    /// A part that waits for one of its moves to be solved. Its loops are kept in `loops_`.
    struct Frame {
        Part part;
        Score best;
        std::size_t line;
    };

    template <Kind kind>
    void descend(Part root);
    std::size_t takeScores(const MoveMaker::Batch& batch, Part from, Score& best,
                           Part& missing) const;
    std::size_t takeValues(const MoveMaker::Batch& batch, Part& missing);
    Score valueFromSeen();
    void open(Part part);
    void push(const Frame& frame, const MoveMaker::Bookmark& mark);
    Frame pop(MoveMaker::Bookmark& mark);
    [[noreturn]] void refuseLoop(Part part) const;
    [[noreturn]] void refuseSize(Part part) const;

    const GivenRules& given_;
    Kind kind_;
    RulesBudget budget_;
    const Control* control_ = nullptr;
    MoveMaker maker_;
    /// For the second look at a part's moves, which is not counted against the limit.
    MoveMaker again_;
    PartStore store_;
    Count positionCount_ = 0;
    std::deque<Frame> stack_;
    std::deque<Score> loops_;
    /// The values one move away are those that hold `stamp_`. Its size is a power of two above
    /// every value, and so above every XOR of values.
    std::vector<Count> seen_ = std::vector<Count>(4);
    Count stamp_ = 0;
};

} // namespace lastmove
