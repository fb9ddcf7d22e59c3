#include "solvers/practice/worksheet_positions.h"

#include "solvers/practice/dealt_questions.h"

#include <utility>

namespace lastmove {

PositionDealer::PositionDealer(ExerciseDraw& draw, Count largest) : draw_(draw) {
    const ExerciseScope usual = draw.scope;
    const bool sums = asksAboutSums(draw);
    draw.scope.largestAlone = largest;
    stock(positionDecks(draw, sums), Stock::Usual);
    draw.scope.largestAlone += largest / 2;
    draw.scope.largestInSum += 2;
    stock(positionDecks(draw, sums, 2), Stock::Larger);
    draw.scope = usual;
    const bool suitsSums = draw.scope.splits || draw.level == ExerciseLevel::Hard;
    if (!sums && suitsSums && usesGrundyValues(draw.game, draw.level)) {
        stock(positionDecks(draw, true), Stock::Sums);
    }
}

void PositionDealer::stock(const PositionDecks& decks, Stock stock) {
    const Game& game = draw_.game;
    for (const Deck* deck : {&decks.wins, &decks.losses}) {
        for (const Position& position : *deck) {
            Card card{position, plainFormOf(game, position), stock, deck == &decks.wins};
            if (std::ranges::count(cards_, card.plain, &Card::plain) > 0) {
                continue;
            }
            card.hasChoice = std::ranges::count(decks.choices, position) > 0;
            for (const Move& move : game.rules.moves(position, mostMovesByHand)) {
                const Position left = after(position, move);
                if (draw_.truth(check::AnswerKind::Outcomes, left) == 0) {
                    card.targets.push_back(plainFormOf(game, left));
                }
            }
            cards_.push_back(std::move(card));
        }
    }
}

Deck PositionDealer::positions() const {
    Deck deck;
    std::ranges::transform(cards_, std::back_inserter(deck), &Card::position);
    return deck;
}

bool PositionDealer::hasWinningMoves() const {
    return std::ranges::any_of(cards_, &Card::hasChoice);
}

PositionDealer::Choice PositionDealer::choose(ExerciseKind kind, bool wins, bool wantsSum,
                                              const WorksheetDraft& draft,
                                              const EarlierVersions& earlier) const {
    const auto isPrinted = [&](const Position& each) { return draft.isPrinted(each); };
    Choice best;
    for (const Card& card : cards_) {
        if (card.wins != wins || (kind == ExerciseKind::WinningMove && !card.hasChoice)) {
            continue;
        }
        const Count repeats = earlier.repeatsOf(kind, card.plain);
        if ((best.card != nullptr && repeats > best.repeats()) || !draft.isFree(card.plain)) {
            continue;
        }
        const bool isWantedSum = wantsSum && card.stock == Stock::Sums;
        const Choice choice{&card,
                            {repeats, isWantedSum ? 0 : 1 + static_cast<Count>(card.stock),
                             std::ranges::any_of(card.targets, isPrinted),
                             earlier.usesOf(card.plain)}};
        if (best.card == nullptr || choice.rank < best.rank) {
            best = choice;
        }
    }
    return best;
}

/// About half. Where losses are scarce it is fewer, so that some are left for the next versions.
Count PositionDealer::lossesWanted(Count count, const WorksheetDraft& draft) {
    const auto losses = static_cast<Count>(std::ranges::count_if(
        cards_, [&](const Card& card) { return !card.wins && draft.isFree(card.plain); }));
    const Count half = (count + draw_.random.below(2)) / 2;
    return std::min(half, std::max<Count>(1, losses / 4));
}

bool PositionDealer::closesWithSum(Count index, Count count) const {
    return draw_.level == ExerciseLevel::Hard && index > 0 && index + 1 == count;
}

void PositionDealer::addWhoWins(Count count, WorksheetDraft& draft,
                                const EarlierVersions& earlier) {
    constexpr auto kind = ExerciseKind::WhoWins;
    Count lossesLeft = lossesWanted(count, draft);
    std::array<bool, 2> hasAsked{};
    for (Count index = 0; index < count; ++index) {
        const bool wins = draw_.random.below(count - index) >= lossesLeft;
        lossesLeft -= wins ? 0 : 1;
        const bool wantsSum = closesWithSum(index, count);
        Choice choice = choose(kind, wins, wantsSum, draft, earlier);
        // A repeat is better than a sheet on which every answer is the same.
        const bool mayTurn = count < 3 || hasAsked.at(wins ? 1 : 0);
        if (choice.card == nullptr || (choice.repeats() > 0 && mayTurn)) {
            const Choice other = choose(kind, !wins, wantsSum, draft, earlier);
            if (choice.card == nullptr || (other.card != nullptr && other.repeats() == 0)) {
                choice = other;
            }
        }
        if (choice.card == nullptr) {
            return;
        }
        hasAsked.at(choice.card->wins ? 1 : 0) = true;
        draft.add({kind, choice.card->position});
    }
}

void PositionDealer::addWinningMoves(Count count, WorksheetDraft& draft,
                                     const EarlierVersions& earlier) {
    constexpr auto kind = ExerciseKind::WinningMove;
    for (Count index = 0; index < count; ++index) {
        const Card* card = choose(kind, true, closesWithSum(index, count), draft, earlier).card;
        if (card == nullptr) {
            return;
        }
        draft.add(questionAbout(draw_, kind, check::AnswerKind::Outcomes, card->position, 0));
    }
}

} // namespace lastmove
