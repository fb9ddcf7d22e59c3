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

    /// Allows this many more moves to be tried. Each value of a `for` is one; with long formulas,
    /// it counts as several.
    void allow(Count moves, const Control& control);
    Count tried() const { return allowed_ - left_; }
    std::size_t loopsIn(std::size_t line) const { return lines_[line].loops; }

    /// Passes every move to `visit`, which returns how many of a batch it has taken. If that is not
    /// all, this stops, sets `mark` to the next one, and returns false. With `resumes`, it starts
    /// from `mark`. Throws RulesError.
    template <typename Visit>
    bool each(Part from, Bookmark& mark, bool resumes, Visit&& visit) {
        machine_.variable(0) = from.x;
        machine_.variable(1) = from.y;
        try {
            for (mark.line = resumes ? mark.line : 0; mark.line < lines_.size(); ++mark.line) {
                Line& line = lines_[mark.line];
                if (!resumes) {
                    spend(1, line);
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
        std::size_t loops = 0;
        Count weight = 1;
        std::size_t index = 0;
        Stretch place;
    };

    Line compile(const MoveRule& rule);
    [[noreturn]] void refuse(const Line& line);

    void spend(Count moves, const Line& line) {
        if (moves > left_ || moves * line.weight > left_) {
            refuse(line);
        }
        left_ -= moves * line.weight;
    }

    template <typename Visit>
    bool single(Line& line, Visit& visit) {
        for (const Machine::Code& condition : line.conditions) {
            if (machine_.run(condition) == 0) {
                return true;
            }
        }
        Score signs = 0;
        for (std::size_t index = 0; index < line.targets.size(); ++index) {
            line.columns[index].data = &machine_.run(line.targets[index]);
            signs |= *line.columns[index].data;
        }
        return signs < 0 || visit(Batch{1,
                                        line.targets.size() / 2,
                                        line.columns.data(),
                                        {&machine_.run(line.gain)},
                                        line.index}) == 1;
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
        if (!resumes) {
            spend(count, line);
        }
        const bool isInnermost = index + 1 == line.clauses.size();
        while (count > 0) {
            control_->throwIfStopped();
            const Score value = last - static_cast<Score>(count - 1);
            const std::size_t size = isInnermost ? std::min<Count>(count, Machine::blockSize) : 1;
            if (isInnermost) {
                const Batch batch = blockFrom(line, value, size);
                if (const std::size_t taken = visit(batch); taken < batch.count) {
                    marked = machine_.block(clause.variable)[taken];
                    return false;
                }
            } else {
                marked = machine_.variable(clause.variable) = value;
                if (!fromClause(line, index + 1, mark, std::exchange(resumes, false), visit)) {
                    return false;
                }
            }
            count -= size;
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
};

} // namespace lastmove
