#include "solvers/games/rules/rules_solver.h"

#include "solvers/core/limits.h"
#include "solvers/games/rules/misere_search.h"

#include <set>

namespace lastmove {
namespace {

/// Whether a move belongs in a list, given the index of its part, what it leaves, and its gain.
using MoveFilter = std::function<bool(std::size_t, std::span<const Part>, Score)>;

std::vector<Move> movesWhere(const GivenRules& given, MoveMaker& maker, std::span<const Part> parts,
                             std::size_t most, const MoveFilter& keeps) {
    std::vector<Move> moves;
    for (std::size_t index = 0; index < parts.size() && moves.size() < most; ++index) {
        std::set<std::pair<std::vector<Part>, Score>> listed;
        maker.eachMove(parts[index], [&](std::span<const Part> left, Score gain) {
            if (keeps(index, left, gain)) {
                std::vector<Part> sorted(left.begin(), left.end());
                std::ranges::sort(sorted);
                if (listed.emplace(std::move(sorted), gain).second) {
                    moves.push_back({index, static_cast<Count>(gain), given.numbersOf(left)});
                }
            }
            return moves.size() < most;
        });
    }
    return moves;
}

PartValues::Kind valueKindOf(const Ruleset& rules, bool misere) {
    if (rules.scores()) {
        return PartValues::Kind::Scores;
    }
    // Where misère parts are searched, their Grundy values only show that play ends.
    return misere && !rules.splits() ? PartValues::Kind::Misere : PartValues::Kind::Grundy;
}

} // namespace

class RulesSolver::Tables {
public:
    Tables(const GivenRules& given, bool misere, RulesBudget budget)
        : given_(given),
          misere_(misere),
          scores_(given.rules.scores()),
          splits_(given.rules.splits()),
          mostMoves_(budget.moves),
          values_(given, valueKindOf(given.rules, misere), budget),
          search_(given),
          maker_(given) {}

    void begin(const Control& control) {
        control_ = &control;
        values_.begin(control);
        search_.begin(mostMoves_, control);
        maker_.allow(unlimited, control);
    }

    bool isEmpty() const { return values_.positionCount() == 0; }

    Score valueOf(std::span<const Part> parts) {
        Score total = 0;
        for (const Part part : parts) {
            total ^= values_.solve(part);
        }
        if (misere_ && (splits_ || parts.size() > 1)) {
            return search_.wins({parts.begin(), parts.end()}) ? 1 : 0;
        }
        return total;
    }

    /// The winning moves, or with a score the best ones.
    std::vector<Move> bestMoves(const std::vector<Part>& parts, std::size_t most) {
        const Score value = valueOf(parts);
        if (value == 0 && !scores_) {
            return {};
        }
        return movesWhere(given_, maker_, parts, most,
                          [&](std::size_t index, std::span<const Part> left, Score gain) {
                              if (scores_) {
                                  return gain - values_.at(left.front()) == value;
                              }
                              if (!misere_) {
                                  return valueOf(left) == (value ^ values_.at(parts[index]));
                              }
                              std::vector<Part> whole = parts;
                              whole.erase(whole.begin() + static_cast<std::ptrdiff_t>(index));
                              whole.insert(whole.end(), left.begin(), left.end());
                              return valueOf(whole) == 0;
                          });
    }

    /// Along the first best line from a part that is solved.
    std::array<Score, 2> totalsFrom(Part part) {
        std::array<Score, 2> totals{};
        const Part start = part;
        bool moved = true;
        for (std::size_t mover = 0; std::exchange(moved, false); mover = 1 - mover) {
            control_->throwIfStopped();
            const Score value = values_.at(part);
            maker_.eachMove(part, [&](std::span<const Part> left, Score gain) {
                moved = gain - values_.at(left.front()) == value;
                if (moved) {
                    Score& total = totals.at(mover);
                    if (gain >= 0 ? total > operators::largest - gain
                                  : total < -operators::largest - gain) {
                        throw given_.errorAt(RulesError::Cause::ScoreOverflow, {}, {&start, 1});
                    }
                    total += gain;
                    part = left.front();
                }
                return !moved;
            });
        }
        return totals;
    }

    Count movesTried() const { return values_.movesTried(); }

private:
    const GivenRules& given_;
    bool misere_;
    bool scores_;
    bool splits_;
    Count mostMoves_;
    const Control* control_ = nullptr;
    PartValues values_;
    MisereSearch search_;
    MoveMaker maker_;
};

RulesSolver::RulesSolver(GivenRules given, bool misere, RulesBudget budget)
    : given_(std::move(given)), misere_(misere), budget_(budget) {
    if (misere && rules().scores()) {
        throw given_.errorAt(RulesError::Cause::NoMisere, {}, {});
    }
}

RulesSolver::~RulesSolver() = default;

template <typename Use>
auto RulesSolver::atDesk(Desk& desk, RulesBudget budget, const Control& control,
                         const Use& use) const {
    while (true) {
        if (!desk.tables) {
            desk.tables = std::make_unique<Tables>(given_, misere_, budget);
        }
        const bool wasEmpty = desk.tables->isEmpty();
        try {
            desk.tables->begin(control);
            return use(*desk.tables);
        } catch (const RulesError& error) {
            if (!error.isPastLimit()) {
                throw;
            }
            // This frees the memory. And what earlier questions left must not get this one refused.
            desk.tables.reset();
            if (wasEmpty || error.cause == RulesError::Cause::TooManyMoves ||
                error.cause == RulesError::Cause::Endless) {
                throw;
            }
        }
    }
}

template <typename Use>
auto RulesSolver::withTables(const Control& control, const Use& use) const {
    std::unique_lock held(main_.mutex, std::try_to_lock);
    if (!held) {
        try {
            const auto spare = control.lock(spare_.mutex);
            return atDesk(spare_, RulesBudget::glance(), {control.stop}, use);
        } catch (const RulesError& error) {
            if (!error.isPastLimit()) {
                throw;
            }
        }
        held = control.lock(main_.mutex);
    }
    return atDesk(main_, budget_, control, use);
}

std::optional<Position> RulesSolver::start() const {
    Position position;
    for (const Formula::Node& formula : rules().start) {
        try {
            const Score number = evaluate(formula, {}, given_.list);
            if (number < 0) {
                throw given_.errorAt(RulesError::Cause::NegativeStart, rules().startPlace, {});
            }
            position.heaps.push_back(static_cast<Count>(number));
        } catch (const FormulaError& fault) {
            throw given_.errorAt(fault, {});
        }
    }
    return position.heaps.empty() ? std::nullopt : std::optional(position);
}

std::vector<Move> RulesSolver::moves(const Position& position, std::size_t most) const {
    const Control control;
    MoveMaker maker(given_);
    maker.allow(budget_.moves, control);
    std::vector<Move> found = movesWhere(
        given_, maker, given_.partsIn(position.heaps), std::min(most, longestListOfMoves + 1),
        [](std::size_t, std::span<const Part>, Score) { return true; });
    if (found.size() > longestListOfMoves) {
        throw TooLargeToShow(TooLargeToShow::What::Moves, longestListOfMoves);
    }
    return found;
}

Worth RulesSolver::worthOf(Score value) const {
    return rules().scores() ? Worth::ofScore(value) : Worth{winIf(value != 0)};
}

Outcome RulesSolver::outcome(const Position& position, const Control& control) const {
    return worth(position, control).outcome;
}

Worth RulesSolver::worth(const Position& position, const Control& control) const {
    return worthOf(withTables(
        control, [&](Tables& tables) { return tables.valueOf(given_.partsIn(position.heaps)); }));
}

Verdict RulesSolver::verdict(const Position& position, const Control& control) const {
    const std::vector<Part> parts = given_.partsIn(position.heaps);
    return withTables(control, [&](Tables& tables) {
        Verdict verdict{worthOf(tables.valueOf(parts)).outcome,
                        tables.bestMoves(parts, mostMovesListed + 1)};
        verdict.moreMoves = verdict.moves.size() > mostMovesListed;
        verdict.moves.resize(std::min(verdict.moves.size(), mostMovesListed));
        verdict.work = tables.movesTried();
        if (rules().scores()) {
            verdict.totals = tables.totalsFrom(parts.front());
        }
        return verdict;
    });
}

Measures RulesSolver::measure(const Position& position, const Control& control) const {
    if (misere_ || rules().scores()) {
        return {};
    }
    return {.grundy = static_cast<Count>(withTables(control, [&](Tables& tables) {
                return tables.valueOf(given_.partsIn(position.heaps));
            }))};
}

std::optional<Move> RulesSolver::bestMove(const Position& position, const Control& control) const {
    std::vector<Move> found = withTables(control, [&](Tables& tables) {
        return tables.bestMoves(given_.partsIn(position.heaps), 1);
    });
    if (found.empty()) {
        found = moves(position, 1);
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Score> RulesSolver::valuesOf(std::span<const Part> parts,
                                         const Control& control) const {
    return withTables(control, [&](Tables& tables) {
        std::vector<Score> values;
        values.reserve(parts.size());
        for (const Part& part : parts) {
            values.push_back(tables.valueOf({&part, 1}));
        }
        return values;
    });
}

void RulesSolver::eachInBox(Part first, Part last, const Control& control,
                            const std::function<void(Part, Score value)>& visit) const {
    if ((real(static_cast<Count>(last.x - first.x)) + 1) *
            (real(static_cast<Count>(last.y - first.y)) + 1) >
        real(budget_.positions)) {
        RulesError error = given_.errorAt(RulesError::Cause::TooManyPositions, {}, {&last, 1});
        error.limit = budget_.positions;
        throw RulesError(error);
    }
    withTables(control, [&](Tables& tables) {
        for (const bool isSolved : {false, true}) {
            for (Part part = first; part.x <= last.x; ++part.x) {
                for (part.y = first.y; part.y <= last.y; ++part.y) {
                    const Score value = tables.valueOf({&part, 1});
                    if (isSolved) {
                        visit(part, value);
                    }
                }
            }
        }
    });
}

} // namespace lastmove
