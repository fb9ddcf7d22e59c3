#include "ui/model/games/hints.h"

#include "ui/model/games/problem.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QStringList hintsFor(const Problem& problem, const Position& position, Outcome outcome,
                     const std::optional<Move>& best) {
    if (!best) {
        return {};
    }
    const Words& words = *problem.words;
    const QString mover = words.mover(position.turn);
    const QString other = words.mover(position.turn + 1);
    if (const std::optional<QString> why = words.whyMovesDoNotMatter()) {
        return {Tr::tr("Watch how many moves are left. Can any move change that by more than one?"),
                *why, words.reason(position, {outcome})};
    }

    if (outcome == Outcome::Loss) {
        return {
            Tr::tr("%1 cannot force a win from here, and needs a mistake from %2.")
                .arg(mover, other),
            Tr::tr("One way to hold out: %1.").arg(words.played(mover, *best, isSum(position)))};
    }
    QStringList hints{Tr::tr("%1 can force a win from here. Look for a move that leaves %2 a loss.")
                          .arg(mover, other)};
    const Count heap = position.heaps[best->heap];
    const Count count = problem.game.rules.moveCount(heap, position.turn);
    if (isSum(position)) {
        hints << Tr::tr("There is a winning move on the heap of %1.").arg(number(heap));
    } else if (count > 3) {
        const bool small = problem.game.rules.indexOf(position, *best) < count / 2;
        const auto label = [&](Count index) {
            return moveLabel(problem.game.rules.moveAt(heap, index));
        };
        hints << Tr::tr("There is a winning move among those from %1 to %2.")
                     .arg(label(small ? 0 : count / 2), label(small ? count / 2 - 1 : count - 1));
    }
    return hints << wayToWin(words, position, *best);
}

QString verdictOnGame(const Problem& problem, const Position& start, std::span<const Move> moves,
                      const Review& review) {
    const Words& words = *problem.words;
    const std::optional<std::size_t> losing = review.losingMove();
    if (!losing) {
        return words.whyMovesDoNotMatter()
                   ? Tr::tr("No move lost this game. Play again with other moves: can you change "
                            "the winner?")
                   : Tr::tr("%1 could force a win from the start, and never let it go.")
                         .arg(words.player(review.leaders.front()));
    }
    const Position before = afterMoves(start, moves, *losing);
    const QString loser = words.mover(before.turn);
    const Move better = problem.game.solver->bestMove(before, {}).value();
    return Tr::tr("Move %1 lost the game: %2. This would have won: %3.")
        .arg(number(*losing + 1), words.played(loser, moves[*losing], isSum(before)),
             words.played(loser, better, isSum(before)));
}

} // namespace lastmove
