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
        /// The best score, or without scores how many moves it has taken.
        Score soFar;
        std::size_t line;
    };

    template <bool scores, bool isPlane>
    void descend(Part root);
    template <bool isPlane>
    Score read(Part part, std::size_t line);
    // These two return how many moves they took before one that leaves a part which is `missing`.
    template <bool isPlane>
    std::size_t takeScores(const MoveMaker::Batch& batch, Frame& frame, Part& missing);
    template <bool isPlane>
    std::size_t takeValues(const MoveMaker::Batch& batch, Part& missing);
    /// The values that a part saw before it had to wait are lost, as a stack of them could be huge.
    template <bool isPlane>
    void seeAgain(Part part, Score moves);
    void abandon(Part opened);
    Score valueFromSeen();
    void open(Part part);
    void push(const Frame& frame, const MoveMaker::Bookmark& mark);
    Frame pop(MoveMaker::Bookmark& mark);
    void checkProgress(Part part) const;
    [[noreturn]] void refuseScore(Part part, std::size_t line) const;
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
