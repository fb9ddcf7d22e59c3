#include "solvers/practice/another_try.h"

#include "solvers/check/positions.h"
#include "solvers/practice/dealt_questions.h"

namespace lastmove {
namespace {

Deck deckLike(ExerciseDraw& draw, const Exercise& missed) {
    if (missed.kind == ExerciseKind::Mex) {
        return mexDeck(draw);
    }
    if (!missed.cells.empty()) {
        return tableDeck(draw, missed.values);
    }
    PositionDecks decks = positionDecks(draw, isSum(missed.position) || asksAboutSums(draw));
    if (missed.kind == ExerciseKind::WinningMove) {
        return decks.choices;
    }
    std::ranges::copy(decks.losses, std::back_inserter(decks.wins));
    return decks.wins;
}

} // namespace

Exercise likeExercise(const Game& game, ExerciseLevel level, const Exercise& missed,
                      const std::vector<Exercise>& seen, Count seed, const Control& control) {
    ExerciseDraw draw{game, level, scopeOf(game, level, control), control, Random(seed)};
    Deck deck = deckLike(draw, missed);
    if (deck.empty()) {
        return missed;
    }
    prefer(deck, [&](const Position& each) { return each != cardOf(missed); });
    if (missed.kind == ExerciseKind::WhoWins) {
        // The answer is tossed for, so that the missed one says nothing about it.
        const Count wanted = draw.random.below(2);
        prefer(deck,
               [&](const Position& each) { return draw.truth(missed.values, each) == wanted; });
    }
    const Count size = check::sizeOf(game, cardOf(missed));
    prefer(deck, [&](const Position& each) {
        // The miss has just shown a whole table, or else all that is one move away.
        if (missed.kind == ExerciseKind::FillTable) {
            return check::sizeOf(game, each) > size || each.turn != missed.position.turn;
        }
        return !game.rules.anyMove(missed.position, [&](const Move& move) {
            return check::canonical(game, after(missed.position, move)) == each;
        });
    });
    prefer(deck, [&](const Position& each) { return std::ranges::count(seen, each, cardOf) == 0; });
    const Position nearest = std::ranges::min(deck, {}, [&](const Position& each) {
        const Count other = check::sizeOf(game, each);
        return std::max(size, other) - std::min(size, other);
    });
    const Count lap = draw.random.below(1'000);
    Exercise like = questionAbout(draw, missed.kind, missed.values, nearest, lap);
    // The student has just been shown that cell.
    if (like.kind == ExerciseKind::WrongCell && like.position == missed.position) {
        like = questionAbout(draw, missed.kind, missed.values, nearest, lap + 1);
    }
    return like;
}

} // namespace lastmove
