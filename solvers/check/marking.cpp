#include "solvers/check/marking.h"

#include "solvers/check/carrying.h"
#include "solvers/check/positions.h"

#include <algorithm>

namespace lastmove {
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

} // namespace

bool comesBefore(const Game& game, const Position& a, const Position& b) {
    const Count sizeA = sizeOf(game, a);
    const Count sizeB = sizeOf(game, b);
    return std::tie(sizeA, a.heaps, a.turn) < std::tie(sizeB, b.heaps, b.turn);
}

Count trueValue(const Game& game, AnswerKind kind, const Position& position,
                const Control& control) {
    if (kind == AnswerKind::Outcomes) {
        return game.solver->outcome(position, control) == Outcome::Win ? 1 : 0;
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
    // Solving the largest first builds any table once.
    const auto largest = std::ranges::max_element(
        answers, {}, [](const Given& each) { return largestHeap(each.position); });
    trueValue(game, kind, largest->position, control);

    std::vector<std::pair<Position, Wrong>> wrong;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        control.tick(index, answers.size());
        const Count correct = trueValue(game, kind, answers[index].position, control);
        if (correct != answers[index].value) {
            wrong.emplace_back(canonical(game, answers[index].position), Wrong{index, correct});
        }
    }
    std::ranges::sort(
        wrong, [&](const auto& a, const auto& b) { return comesBefore(game, a.first, b.first); });
    Carrying earlier(game, kind, control);
    for (auto& [position, each] : wrong) {
        control.tick(marking.wrong.size(), wrong.size());
        const Count given = answers[each.answer].value;
        each.carriedFrom = earlier.sourceOf(position, given);
        earlier.add(std::move(position), given, each.answer);
        marking.wrong.push_back(each);
    }
    if (kind == AnswerKind::Outcomes && !wrong.empty()) {
        marking.matches = mistakesGiving(game, answers, control);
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

} // namespace lastmove
