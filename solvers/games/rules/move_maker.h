#pragma once

#include "solvers/core/control.h"
#include "solvers/games/rules/machine.h"
#include "solvers/games/rules/rules_error.h"

#include <numeric>
#include <utility>

namespace lastmove {

/// One part of a position. Where a part is one number, `y` is 0.
struct Part {
    Score x = 0;
    Score y = 0;

    auto operator<=>(const Part&) const = default;
};

struct PartHash {
    std::size_t operator()(Part part) const noexcept {
        return static_cast<std::size_t>(static_cast<Count>(part.x) * 0x9e3779b97f4a7c15U +
                                        static_cast<Count>(part.y));
    }
};

/// Some rules with the list that they are given.
struct GivenRules {
    Ruleset rules;
    GivenList list;

    std::size_t width() const { return rules.numbers.size(); }
    std::vector<Part> partsIn(std::span<const Count> numbers) const;
    std::vector<Count> numbersOf(std::span<const Part> parts) const;
    RulesError errorAt(RulesError::Cause cause, Stretch place,
                       std::span<const Part> positions) const;
    RulesError errorAt(const FormulaError& fault, std::span<const Part> positions) const;
};

/// Finds the moves from a part, up to a block of them at a time. It is for one thread at a time.
class MoveMaker {
public:
    /// Legal moves by one line of the rules.
    struct Batch {
        std::size_t count = 0;
        /// How many parts each move leaves, and an x and a y for each of those.
        std::size_t parts = 1;
        const Machine::Column* targets = nullptr;
        Machine::Column gains;
        std::size_t line = 0;

        Part part(std::size_t move, std::size_t index) const {
            return {targets[2 * index][move], targets[2 * index + 1][move]};
        }
    };

    /// A move, by its line and the values of its loops.
    struct Bookmark {
        std::size_t line = 0;
        std::array<Score, MoveRule::mostLoops> loops{};
    };

    explicit MoveMaker(const GivenRules& given);
    MoveMaker(const MoveMaker&) = delete;
    MoveMaker& operator=(const MoveMaker&) = delete;

    /// Allows this many more moves to be tried. Each value of a `for` is one. So that the limit
    /// bounds the time too, whatever is slower counts as several.
    void allow(Count moves, const Control& control);
    Count spent() const { return allowed_ - left_; }
    /// With each move as one, however slow.
    Count tried() const { return tried_; }
    /// For a visitor that is slow on a move of this line. Throws RulesError.
    void charge(Count moves, std::size_t line) { spend(moves, 1, lines_[line]); }
    std::size_t loopsIn(std::size_t line) const { return lines_[line].loops; }

    /// Passes every move to `visit`, which returns how many of a batch it has taken. If that is not
    /// all, this stops, sets `mark` to the next one, and returns false. With `resumes`, it starts
    /// from `mark`. Throws RulesError.
    template <typename Visit>
    bool each(Part from, Bookmark& mark, bool resumes, Visit&& visit) {
        machine_.variable(0) = from.x;
        machine_.variable(1) = from.y;
        try {
            for (Line& line : std::span(lines_).subspan(resumes ? mark.line : 0)) {
                mark.line = line.index;
                if (!resumes) {
                    spend(1, line.weight + costOfStarting, line);
                    tried_ += line.loops == 0 ? 1 : 0;
                }
                if (!(line.loops == 0 ? single(line, visit)
                                      : fromClause(line, 0, mark, resumes, visit))) {
                    return false;
                }
                resumes = false;
            }
        } catch (const FormulaError& fault) {
            throw given_.errorAt(fault, {&from, 1});
        }
        return true;
    }

    /// Calls `visit` with the parts and the gain of each move, until it returns false.
    void eachMove(Part from, const std::function<bool(std::span<const Part>, Score gain)>& visit);

private:
    /// What it takes to start a line or an inner loop, in moves.
    static constexpr Count costOfStarting = 12;

    struct Clause {
        Machine::Code first;
        std::optional<Machine::Code> last;
        Machine::Register variable = 0;
    };

    struct Line {
        /// Up to the last `for`, which runs a block at a time, and the conditions after that.
        std::vector<Clause> clauses;
        std::vector<Machine::Code> conditions;
        /// An x and a y for each part.
        std::vector<Machine::Code> targets;
        std::vector<Machine::Column> columns;
        Machine::Code gain;
        /// For a line without a `for`: all of that as one run, and where it leaves the move.
        std::vector<Machine::Instruction> whole;
        Batch onlyMove;
        std::size_t loops = 0;
        Count weight = 1;
        std::size_t index = 0;
        Stretch place;
    };

    Line compile(const MoveRule& rule);
    void fuse(Line& line) const;
    [[noreturn]] void refuse(const Line& line);

    void spend(Count moves, Count weight, const Line& line) {
        // The first test keeps the product from wrapping round.
        if (moves >> 48 != 0 || moves * weight > left_) {
            refuse(line);
        }
        left_ -= moves * weight;
    }

    template <typename Visit>
    bool single(Line& line, Visit& visit) {
        return !machine_.passes(line.whole) || visit(line.onlyMove) == 1;
    }

    template <typename Visit>
    bool fromClause(Line& line, std::size_t index, Bookmark& mark, bool resumes, Visit& visit) {
        const Clause& clause = line.clauses[index];
        Score first = machine_.run(clause.first);
        if (!clause.last) {
            return first == 0 || fromClause(line, index + 1, mark, resumes, visit);
        }
        const Score last = machine_.run(*clause.last);
        Score& marked = mark.loops[clause.variable - MoveRule::firstLoop];
        first = resumes ? marked : first;
        if (first > last) {
            return true;
        }
        Count count = static_cast<Count>(last) - static_cast<Count>(first) + 1;
        const bool isInnermost = index + 1 == line.clauses.size();
        if (!resumes) {
            spend(count, line.weight + (isInnermost ? 0 : costOfStarting), line);
            tried_ += isInnermost ? count : 0;
        }
        if (isInnermost) {
            // What is left of a block is lost when a visitor stops, and one that has stopped is
            // likely to stop again.
            return inBlocks(line, last, count, resumes ? 8 : Machine::blockSize, marked, visit);
        }
        for (; count > 0; --count) {
            control_->throwIfStopped();
            marked = machine_.variable(clause.variable) = last - static_cast<Score>(count - 1);
            if (!fromClause(line, index + 1, mark, std::exchange(resumes, false), visit)) {
                return false;
            }
        }
        return true;
    }

    /// Runs the innermost loop over its last `count` values, in blocks that grow from `size`.
    template <typename Visit>
    bool inBlocks(Line& line, Score last, Count count, Count size, Score& marked, Visit& visit) {
        for (; count > 0; count -= size, size *= 4) {
            control_->throwIfStopped();
            size = std::min({size, count, Count{Machine::blockSize}});
            const Batch batch = blockFrom(line, last - static_cast<Score>(count - 1), size);
            if (const std::size_t taken = visit(batch); taken < batch.count) {
                marked = machine_.block(line.clauses.back().variable)[taken];
                return false;
            }
        }
        return true;
    }

    Batch blockFrom(Line& line, Score first, std::size_t count);

    const GivenRules& given_;
    Machine machine_;
    std::vector<Line> lines_;
    const Control* control_ = nullptr;
    Count allowed_ = 0;
    Count left_ = 0;
    Count tried_ = 0;
};

} // namespace lastmove
