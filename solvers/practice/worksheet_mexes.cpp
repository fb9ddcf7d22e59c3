#include "solvers/practice/worksheet_mexes.h"

#include "solvers/practice/kinds.h"

#include <tuple>

namespace lastmove {

MexDealer::MexDealer(ExerciseDraw& draw, Count largest) : draw_(draw) {
    constexpr int draws = 400;
    const Game& game = draw.game;
    const Count usualMoves = byLevel(draw.level, {6, 9, 12});
    std::set<Count> tried;
    for (int attempt = 0; game.grundyOfHeap && attempt < draws; ++attempt) {
        const Position position{{draw.between(draw.scope.firstMovable, largest)}};
        if (!tried.insert(position.heaps[0]).second || game.limits.refusal(position)) {
            continue;
        }
        const Count moves = game.rules.movesIn(position);
        if (moves == 0 || moves > mostMovesByHand) {
            continue;
        }
        // The mex of one value teaches nothing.
        const Count misfit = moves == 1 ? usualMoves : moves - std::min(moves, usualMoves);
        cards_.push_back({position, heapsOneMoveAway(game, position), misfit});
    }
}

std::set<Count> MexDealer::printableOf(const Card& card, const WorksheetDraft& draft) const {
    const auto isAsked = [&](Count heap) { return draft.isAsked(plainHeap(heap)); };
    const auto isSuspect = [&](Count heap) { return draft.isSuspect(plainHeap(heap)); };
    std::vector<Count> suspects;
    std::ranges::copy_if(card.inputs, std::back_inserter(suspects), isSuspect);
    // To leave out only the wrong cell would point at it.
    const bool maySpare =
        suspects.size() <= draft.suspectsToSpare() && std::ranges::none_of(suspects, isAsked);
    std::set<Count> printable = card.inputs;
    std::erase_if(printable,
                  [&](Count heap) { return isAsked(heap) || (isSuspect(heap) && !maySpare); });
    return printable;
}

/// `needed` are the inputs of those that have been chosen already.
const MexDealer::Card* MexDealer::choose(const WorksheetDraft& draft,
                                         const EarlierVersions& earlier,
                                         const std::set<Count>& needed) const {
    const Card* best = nullptr;
    std::tuple<Count, Count, Count> bestRank;
    for (const Card& card : cards_) {
        const Count repeats = earlier.repeatsOf(ExerciseKind::Mex, card.position);
        if ((best != nullptr && repeats > std::get<0>(bestRank)) || !draft.isFree(card.position)) {
            continue;
        }
        const Count gaps = card.inputs.size() - printableOf(card, draft).size() +
                           needed.count(card.position.heaps[0]);
        const std::tuple rank{repeats, gaps + card.misfit, earlier.usesOf(card.position)};
        if (best == nullptr || rank < bestRank) {
            best = &card;
            bestRank = rank;
        }
    }
    return best;
}

Exercise MexDealer::questionOn(const Card& card, const WorksheetDraft& draft) {
    constexpr auto grundy = check::AnswerKind::Grundy;
    std::set<Count> heaps = printableOf(card, draft);
    Exercise question{ExerciseKind::Mex, card.position, grundy};
    question.omitsEarlier = heaps.size() < card.inputs.size();
    // Some heaps that no move need reach, so that finding the moves is part of the question.
    for (int decoy = 0; decoy < 3; ++decoy) {
        const Count heap = draw_.between(draw_.game.limits.smallestHeap, card.position.heaps[0]);
        if (!draft.isAsked(plainHeap(heap)) && !draft.isSuspect(plainHeap(heap))) {
            heaps.insert(heap);
        }
    }
    heaps.insert(card.position.heaps[0]);
    for (const Count heap : heaps) {
        question.cells.push_back(draw_.cell(grundy, {{heap}}));
    }
    question.cells.back().role = ExerciseCell::Role::Blank;
    return question;
}

void MexDealer::add(Count count, WorksheetDraft& draft, const EarlierVersions& earlier) {
    // All are chosen before any is printed, or the first would print the answers to the others.
    std::vector<const Card*> chosen;
    std::set<Count> needed;
    while (chosen.size() < count) {
        const Card* card = choose(draft, earlier, needed);
        if (card == nullptr) {
            break;
        }
        chosen.push_back(card);
        needed.insert(card->inputs.begin(), card->inputs.end());
        draft.reserve(card->position);
    }
    for (const Card* card : chosen) {
        draft.add(questionOn(*card, draft));
    }
}

} // namespace lastmove
