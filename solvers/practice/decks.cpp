#include "solvers/practice/decks.h"

#include "solvers/practice/descendants.h"

#include <unordered_set>

namespace lastmove {
namespace {

/// The distinct positions among a fixed number of draws, as far as they are wanted.
template <typename DrawOne, typename Wanted>
Deck deckOf(ExerciseDraw& draw, DrawOne drawOne, Wanted wanted) {
    constexpr int draws = 1'000;
    std::unordered_set<Position, PositionHash> tried;
    Deck deck;
    for (int attempt = 0; attempt < draws; ++attempt) {
        draw.control.throwIfStopped();
        Position position = drawOne();
        if (tried.insert(position).second && !draw.game.limits.refusal(position) &&
            wanted(position)) {
            deck.push_back(std::move(position));
        }
    }
    return deck;
}

Position heapBetween(ExerciseDraw& draw, Count least, Count most) {
    Position position{{draw.between(least, most)}};
    if (draw.game.turnMatters) {
        position.turn = draw.between(1, byLevel(draw.level, {3, 4, 5}));
    }
    return position;
}

Position heapsInSum(ExerciseDraw& draw, Count fewest, Count most) {
    const Count count = draw.between(fewest, most);
    Position position;
    while (position.heaps.size() < count) {
        position.heaps.push_back(draw.between(draw.scope.smallestInSum, draw.scope.largestInSum));
    }
    std::ranges::sort(position.heaps);
    return position;
}

Position anyPosition(ExerciseDraw& draw, bool sums) {
    const bool grundy = usesGrundyValues(draw.game, draw.level);
    // Few lone heaps that split are small enough to search, so small sums join them.
    if (!sums && (grundy || !draw.scope.splits || draw.random.below(2) == 0)) {
        // Losses thin out as heaps grow, so the higher levels start lower than in series 1.
        const Count room = draw.scope.smallestAlone - draw.scope.firstMovable;
        const Count lower = draw.level == ExerciseLevel::Easy ? 0 : room / 3;
        return heapBetween(draw, draw.scope.smallestAlone - lower, draw.scope.largestAlone);
    }
    if (grundy && asksAboutSums(draw)) {
        return heapsInSum(draw, byLevel(draw.level, {2, 2, 3}), byLevel(draw.level, {2, 3, 4}));
    }
    return heapsInSum(draw, 2, grundy ? 2 : byLevel(draw.level, {2, 3, 3}));
}

bool hasMovesUpTo(const Game& game, const Position& position, Count most) {
    const Count moves = game.rules.movesIn(position);
    return moves > 0 && moves <= most && !game.rules.anyMove(position, [&](const Move& move) {
        return game.limits.refusal(after(position, move)).has_value();
    });
}

bool isShortWork(const ExerciseDraw& draw, const Position& position, Count effort) {
    if (!hasMovesUpTo(draw.game, position, byLevel(draw.level, {12, 18, 24}))) {
        return false;
    }
    const bool needsSearch =
        !usesGrundyValues(draw.game, draw.level) && (isSum(position) || draw.scope.splits);
    return !needsSearch ||
           !descendantsOf(draw.game, position, effort * byLevel(draw.level, {28, 40, 56})).empty();
}

bool hasLosingMove(const ExerciseDraw& draw, const Position& position) {
    return draw.game.rules.anyMove(position, [&](const Move& move) {
        return draw.truth(check::AnswerKind::Outcomes, after(position, move)) != 0;
    });
}

/// Shuffles a deck so that the more mistakes a position catches, the sooner it tends to come.
Deck withMistakesEarly(ExerciseDraw& draw, const Deck& deck) {
    std::vector<std::pair<Count, std::size_t>> order;
    order.reserve(deck.size());
    for (const Position& position : deck) {
        const Count caught = mistakesCaughtBy(draw.game, position, draw.control);
        order.emplace_back(draw.random.below(1'000'000) / (1 + caught), order.size());
    }
    std::ranges::sort(order);
    Deck shuffled;
    for (const auto& [key, index] : order) {
        shuffled.push_back(deck[index]);
    }
    return shuffled;
}

} // namespace

bool usesGrundyValues(const Game& game, ExerciseLevel level) {
    return game.grundyOfHeap && level != ExerciseLevel::Easy;
}

bool asksAboutSums(const ExerciseDraw& draw) {
    return !draw.game.turnMatters &&
           (draw.scope.lopsided || draw.game.domain.shape == Domain::Shape::SetsOfHeaps);
}

PositionDecks positionDecks(ExerciseDraw& draw, bool sums, Count effort) {
    constexpr std::size_t enough = 8;
    const auto drawOne = [&] { return anyPosition(draw, sums); };
    Deck all = deckOf(draw, drawOne,
                      [&](const Position& each) { return isShortWork(draw, each, effort); });
    const auto isPlayable = [&](const Position& each) {
        return hasMovesUpTo(draw.game, each, mostMovesByHand);
    };
    // Longer work is better than the same few questions over and over.
    if (all.size() < enough) {
        all = deckOf(draw, drawOne, isPlayable);
    }
    if (all.empty()) {
        all = deckOf(
            draw,
            [&] { return heapBetween(draw, draw.scope.firstMovable, draw.scope.largestAlone); },
            isPlayable);
    }
    PositionDecks decks;
    for (const Position& position : withMistakesEarly(draw, all)) {
        const bool wins = draw.truth(check::AnswerKind::Outcomes, position) != 0;
        (wins ? decks.wins : decks.losses).push_back(position);
        if (wins && hasLosingMove(draw, position)) {
            decks.choices.push_back(position);
        }
    }
    return decks;
}

check::AnswerKind tableValues(const ExerciseDraw& draw, ExerciseKind kind) {
    const bool outcomesSayLittle = asksAboutSums(draw) || draw.scope.splits;
    const bool isHardest = kind == ExerciseKind::WrongCell && draw.level == ExerciseLevel::Hard;
    if (usesGrundyValues(draw.game, draw.level) && (outcomesSayLittle || isHardest)) {
        return check::AnswerKind::Grundy;
    }
    return check::AnswerKind::Outcomes;
}

bool listsWholePositions(const ExerciseDraw& draw, check::AnswerKind values) {
    return values == check::AnswerKind::Outcomes && (draw.scope.splits || asksAboutSums(draw));
}

Deck tableDeck(ExerciseDraw& draw, check::AnswerKind values) {
    const Game& game = draw.game;
    if (listsWholePositions(draw, values)) {
        return deckOf(
            draw, [&] { return withoutDeadHeaps(game, heapsInSum(draw, 1, 3)); },
            [&](const Position& each) {
                const std::size_t most = byLevel(draw.level, {10, 14, 16});
                return descendantsOf(game, each, most).size() >= most / 2;
            });
    }
    const Count shortest = draw.scope.tableStart + draw.scope.tableLength - 1;
    return deckOf(
        draw, [&] { return heapBetween(draw, shortest, shortest + 5); },
        [&](const Position& each) { return hasMovesUpTo(game, each, mostMovesByHand); });
}

Deck mexDeck(ExerciseDraw& draw) {
    Deck deck = deckOf(
        draw, [&] { return heapBetween(draw, draw.scope.firstMovable, draw.scope.largestAlone); },
        [&](const Position& each) {
            return hasMovesUpTo(draw.game, each, byLevel(draw.level, {6, 9, 12}));
        });
    prefer(deck, [&](const Position& each) { return draw.game.rules.movesIn(each) > 1; });
    // It comes late in a round, where the smallest would be too easy.
    Count largest = 0;
    for (const Position& each : deck) {
        largest = std::max(largest, each.heaps[0]);
    }
    prefer(deck, [&](const Position& each) { return 2 * each.heaps[0] > largest; });
    return deck;
}

} // namespace lastmove
