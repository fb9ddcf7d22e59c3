#include "solvers/check/marking.h"

#include "solvers/check/carrying.h"
#include "solvers/check/own_table.h"
#include "solvers/check/positions.h"
#include "solvers/games/rules/reach.h"

#include <algorithm>
#include <bit>

namespace lastmove::check {
namespace {

std::vector<std::string> mistakesGiving(const Game& game, const std::vector<Given>& answers,
                                        const Control& control) {
    const Truth truth = game.truth(control);
    std::vector<std::string> ids;
    for (const Mistake& mistake : game.mistakes) {
        if (std::ranges::all_of(answers, [&](const Given& each) {
                return mistake.wins(canonical(game, each.position), truth) == (each.value != 0);
            })) {
            ids.push_back(mistake.id);
        }
    }
    return ids;
}

/// A number may rise, so only a search can tell which positions depend on which.
void sortAsSolved(std::vector<Wrong>& wrong, const GivenRules& given,
                  const std::vector<Given>& answers, const Control& control) {
    std::vector<Part> roots;
    for (const Wrong& each : wrong) {
        std::ranges::copy(given.partsIn(answers[each.answer].position.heaps),
                          std::back_inserter(roots));
    }
    std::ranges::sort(roots, {}, [](Part part) { return std::pair(part.x + part.y, part.x); });
    std::unordered_map<Part, std::size_t, PartHash> rankOf;
    for (const Part root : roots) {
        rankOf[root] = 0;
    }
    for (std::size_t rank = 0; const Part part : searchOrderFrom(given, roots, control)) {
        if (const auto found = rankOf.find(part); found != rankOf.end()) {
            found->second = rank++;
        }
    }
    // A move replaces one part by earlier ones, so it lowers the ranks taken from the highest down.
    std::vector<std::vector<std::size_t>> ranks(answers.size());
    for (const Wrong& each : wrong) {
        for (const Part part : given.partsIn(answers[each.answer].position.heaps)) {
            ranks[each.answer].push_back(rankOf.at(part));
        }
        std::ranges::sort(ranks[each.answer], std::greater());
    }
    std::ranges::sort(
        wrong, [&](const Wrong& a, const Wrong& b) { return ranks[a.answer] < ranks[b.answer]; });
}

Marking markParts(const Game& game, AnswerKind kind, const std::vector<Given>& answers,
                  const Control& control) {
    const GivenRules& given = game.written->given();
    std::vector<Part> parts;
    for (const Given& each : answers) {
        std::ranges::copy(given.partsIn(each.position.heaps), std::back_inserter(parts));
    }
    // All at once, so that they share one budget of work.
    game.written->valuesOf(parts, control);
    Marking marking;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        control.tick(index, answers.size());
        const Count correct = trueValue(game, kind, answers[index].position, control);
        if (correct != answers[index].value) {
            marking.wrong.push_back({index, correct});
        }
    }
    sortAsSolved(marking.wrong, given, answers, control);
    OwnTable earlier(game, kind, control);
    for (Count done = 0; Wrong & each : marking.wrong) {
        control.tick(done++, marking.wrong.size());
        const Position position = canonical(game, answers[each.answer].position);
        each.carriedFrom = earlier.sourceOf(position, answers[each.answer].value);
        earlier.add(position, answers[each.answer].value, each.answer);
    }
    return marking;
}

} // namespace

bool comesBefore(const Game& game, const Position& a, const Position& b) {
    const Count sizeA = sizeOf(game, a);
    const Count sizeB = sizeOf(game, b);
    return std::tie(sizeA, a.heaps, a.turn) < std::tie(sizeB, b.heaps, b.turn);
}

Count trueValue(const Game& game, AnswerKind kind, const Position& position,
                const Control& control) {
    if (kind == AnswerKind::Outcomes) {
        const std::optional<Outcome> result = game.solver->worth(position, control).result();
        if (!result) {
            return drawnGame;
        }
        return result == Outcome::Win ? 1 : 0;
    }
    if (kind == AnswerKind::Scores) {
        return static_cast<Count>(game.solver->worth(position, control).score.value());
    }
    if (game.written) {
        return game.solver->measure(position, control).grundy.value();
    }
    Count total = 0;
    for (const Count heap : position.heaps) {
        total ^= game.grundyOfHeap(heap, control);
    }
    return total;
}

Marking mark(const Game& game, AnswerKind kind, const std::vector<Given>& answers,
             const Control& control) {
    Marking marking;
    if (answers.empty()) {
        return marking;
    }
    if (game.written) {
        return markParts(game, kind, answers, control);
    }
    // Solving the largest first builds any table once.
    const auto largest = std::ranges::max_element(
        answers, {}, [](const Given& each) { return largestHeap(each.position); });
    trueValue(game, kind, largest->position, control);

    // Nearly all answers are canonical as they are, and there can be millions.
    std::unordered_map<std::size_t, Position> rewritten;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        control.tick(index, answers.size());
        const Position& position = answers[index].position;
        const Count correct = trueValue(game, kind, position, control);
        if (correct == answers[index].value) {
            continue;
        }
        marking.wrong.push_back({index, correct});
        if (position.heaps.size() > 1 || (!game.turnMatters && position.turn != 1)) {
            rewritten.emplace(index, canonical(game, position));
        }
    }
    const auto positionOf = [&](const Wrong& each) -> const Position& {
        const auto found = rewritten.find(each.answer);
        return found == rewritten.end() ? answers[each.answer].position : found->second;
    };
    const auto isEarlier = [&](const Wrong& a, const Wrong& b) {
        return comesBefore(game, positionOf(a), positionOf(b));
    };
    if (!std::ranges::is_sorted(marking.wrong, isEarlier)) {
        std::ranges::sort(marking.wrong, isEarlier);
    }
    Carrying earlier(game, kind, control);
    for (Count done = 0; Wrong & each : marking.wrong) {
        control.tick(done++, marking.wrong.size());
        const Count given = answers[each.answer].value;
        each.carriedFrom = earlier.sourceOf(positionOf(each), given);
        earlier.add(positionOf(each), given, each.answer);
    }
    if (kind == AnswerKind::Outcomes && !marking.wrong.empty()) {
        marking.matches = mistakesGiving(game, answers, control);
    }
    // Unless there are more ways to answer than known mistakes, one of them fits by chance.
    const auto fewest = std::max<int>(3, static_cast<int>(std::bit_width(game.mistakes.size())));
    if (marking.matches.size() == 1 && std::ssize(answers) >= fewest) {
        marking.diagnosis = marking.matches.front();
    }
    return marking;
}

Position counterexampleTo(const Game& game, const Mistake& mistake) {
    const Control control;
    const Truth truth = game.truth(control);
    const Count size = game.domain.shape == Domain::Shape::OneHeap ? largestMistaken : 30;
    std::optional<Position> found;
    const auto untilWrong = [&](const Position& position, Outcome outcome) {
        if (mistake.wins(position, truth) == (outcome == Outcome::Loss)) {
            found = position;
        }
        return !found;
    };
    // Turn 1 first, as that is the game of the statement.
    for (Count lastTurn = 1; !found && lastTurn <= 2; ++lastTurn) {
        eachPosition(game, size, lastTurn, control, untilWrong);
    }
    return found.value();
}

} // namespace lastmove::check
