#include "solvers/check/positions.h"

#include "solvers/games/rules/reach.h"

#include <algorithm>
#include <numeric>

namespace lastmove::check {
namespace {

std::vector<Count> sortedNonEmpty(std::vector<Count> heaps) {
    std::erase(heaps, Count{0});
    std::ranges::sort(heaps);
    return heaps;
}

/// Completes `heaps` with `count` more, none below `least`, that add up to `total`.
bool eachSet(Position& position, Count total, Count count, Count least,
             const std::function<bool()>& visit) {
    if (count == 0) {
        return visit();
    }
    for (Count heap = count == 1 ? total : least; heap * count <= total; ++heap) {
        position.heaps.push_back(heap);
        const bool more = eachSet(position, total - heap, count - 1, heap, visit);
        position.heaps.pop_back();
        if (!more) {
            return false;
        }
    }
    return true;
}

void eachSetOfHeaps(const Game& game, Count size, const Control& control,
                    const PositionVisit& visit) {
    Position position;
    const auto visitSet = [&] { return visit(position, game.solver->outcome(position, control)); };
    for (Count total = 1; total <= size; ++total) {
        for (Count count = 1; count <= total; ++count) {
            control.report(static_cast<double>(total) / static_cast<double>(size + 1));
            if (!eachSet(position, total, count, 1, visitSet)) {
                return;
            }
        }
    }
}

// In growing stretches, so that an early counterexample does not wait for a large table.
void eachHeap(const Game& game, Count size, const Control& control, const PositionVisit& visit) {
    Position position{{0}};
    bool more = true;
    for (Count first = 0, last = 0; more && first <= size; first = last + 1) {
        last = std::min(size, 4 * first + 1'000);
        game.solver->eachOutcome(first, last, 1, control, [&](Count heap, Outcome outcome) {
            position.heaps[0] = heap;
            more = more && visit(position, outcome);
        });
    }
}

void eachPartInReach(const RulesSolver& solver, Count size, const Control& control,
                     const PartVisit& visit) {
    constexpr Count mostPartsTested = 4'000'000;
    const std::vector<Part> parts =
        reachFrom(solver, solver.start().value(), mostPartsTested, control).parts;
    const std::vector<Score> values = solver.valuesOf(parts, control);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        control.tick(index, parts.size());
        const Position position{solver.given().numbersOf({&parts[index], 1})};
        if (std::ranges::max(position.heaps) <= size &&
            !visit(position, solver.worthOf(values[index]))) {
            return;
        }
    }
}

void eachPartInBox(const RulesSolver& solver, Count size, const Control& control,
                   const PartVisit& visit) {
    const Count lastY = solver.given().width() == 2 ? size : 0;
    std::vector<Score> values;
    solver.eachInBox({}, {static_cast<Score>(size), static_cast<Score>(lastY)}, control,
                     [&](Part /*part*/, Score value) { values.push_back(value); });
    Position position{std::vector<Count>(solver.given().width())};
    for (Count total = 0, done = 0; total <= size + lastY; ++total) {
        for (Count x = total - std::min(total, lastY); x <= std::min(total, size); ++x) {
            control.tick(done++, values.size());
            position.heaps.back() = total - x;
            position.heaps.front() = x;
            if (!visit(position, solver.worthOf(values[x * (lastY + 1) + total - x]))) {
                return;
            }
        }
    }
}

} // namespace

void eachPart(const Game& game, Count size, const Control& control, const PartVisit& visit) {
    if (game.written->rules().list.empty()) {
        eachPartInBox(*game.written, size, control, visit);
    } else {
        eachPartInReach(*game.written, size, control, visit);
    }
}

Position canonical(const Game& game, Position position) {
    if (!game.rules.heaps) {
        return game.rules.isSum(position) ? game.rules.sorted({position.heaps})
                                          : Position{std::move(position.heaps)};
    }
    if (position.heaps.size() > 1) {
        position.heaps = sortedNonEmpty(std::move(position.heaps));
        position.heaps.resize(std::max<std::size_t>(position.heaps.size(), 1));
    }
    position.turn = game.turnMatters ? position.turn : 1;
    return position;
}

Count sizeOf(const Game& game, const Position& position) {
    return std::reduce(position.heaps.begin(), position.heaps.end()) -
           game.limits.smallestHeap * position.heaps.size();
}

std::optional<Move> moveBetween(const Game& game, const Position& from, const Position& to) {
    const std::vector<Count> before = sortedNonEmpty(from.heaps);
    const std::vector<Count> later = sortedNonEmpty(to.heaps);
    std::vector<Count> gone;
    Move move;
    std::ranges::set_difference(before, later, std::back_inserter(gone));
    std::ranges::set_difference(later, before, std::back_inserter(move.leaves));
    const Count left = std::reduce(move.leaves.begin(), move.leaves.end());
    if (gone.size() != 1 || left > gone[0]) {
        return std::nullopt;
    }
    move.take = gone[0] - left;
    move.heap =
        static_cast<std::size_t>(std::ranges::find(from.heaps, gone[0]) - from.heaps.begin());
    return game.rules.indexOf(from, move) ? std::optional(move) : std::nullopt;
}

void eachPosition(const Game& game, Count size, Count lastTurn, const Control& control,
                  const PositionVisit& visit) {
    if (game.domain.shape == Domain::Shape::SetsOfHeaps) {
        eachSetOfHeaps(game, size, control, visit);
    } else if (lastTurn == 1) {
        eachHeap(game, size, control, visit);
    } else {
        for (Position position{{0}}; position.heaps[0] <= size; ++position.heaps[0]) {
            control.report(static_cast<double>(position.heaps[0]) / static_cast<double>(size + 1));
            for (position.turn = 1; position.turn <= lastTurn; ++position.turn) {
                if (!visit(position, game.solver->outcome(position, control))) {
                    return;
                }
            }
        }
    }
}

} // namespace lastmove::check
