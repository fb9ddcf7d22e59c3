#include "ui/model/games/hints.h"

#include "ui/model/games/problem.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

namespace {

QString verdictOnScores(const Problem& problem, const Position& start, std::span<const Move> moves,
                        const Review& review) {
    const auto worst = std::ranges::max_element(review.pointsLost);
    if (worst == review.pointsLost.end() || *worst == 0) {
        return Tr::tr("Every move was a best one.");
    }
    const auto index = static_cast<std::size_t>(worst - review.pointsLost.begin());
    const Position before = afterMoves(problem.game.rules, start, moves, index);
    const Move better = problem.game.solver->bestMove(before, {}).value();
    return Tr::tr("Move %1 gave most away: %3. This was worth %2 more: %4.")
        .arg(number(index + 1), number(*worst), problem.words->playedFrom(before, moves[index]),
             problem.words->playedFrom(before, better));
}

} // namespace

QStringList hintsFor(const Problem& problem, const Position& position, Worth worth,
                     const std::optional<Move>& best) {
    if (!best) {
        return {};
    }
    const Words& words = *problem.words;
    const QString mover = words.mover(position.turn);
    const QString other = words.mover(position.turn + 1);
    const Outcome outcome = worth.outcome;
    if (worth.score) {
        return {Tr::tr("A move is worth its gain, less the lead that it leaves to %1.").arg(other),
                Tr::tr("The best move here is worth %1.").arg(markOf(worth)),
                Tr::tr("One best move: %1.").arg(words.playedFrom(position, *best))};
    }
    if (const std::optional<QString> why = words.whyMovesDoNotMatter()) {
        return {Tr::tr("Watch how many moves are left. Can any move change that by more than one?"),
                *why, words.reason(position, {outcome})};
    }

    if (outcome == Outcome::Loss) {
        return {Tr::tr("%1 cannot force a win from here, and needs a mistake from %2.")
                    .arg(mover, other),
                Tr::tr("One way to hold out: %1.").arg(words.playedFrom(position, *best))};
    }
    QStringList hints{Tr::tr("%1 can force a win from here. Look for a move that leaves %2 a loss.")
                          .arg(mover, other)};
    if (!problem.game.rules.heaps) {
        return hints << Tr::tr("A way to win: %1.").arg(words.playedFrom(position, *best));
    }
    const Count heap = position.heaps[best->heap];
    const Count count = problem.game.rules.heaps->moveCount(heap, position.turn);
    if (isSum(position)) {
        hints << Tr::tr("There is a winning move on the heap of %1.").arg(number(heap));
    } else if (count > 3) {
        const bool small = problem.game.rules.indexOf(position, *best) < count / 2;
        const auto label = [&](Count index) {
            return moveLabel(problem.game.rules.heaps->moveAt(heap, index));
        };
        hints << Tr::tr("There is a winning move among those from %1 to %2.")
                     .arg(label(small ? 0 : count / 2), label(small ? count / 2 - 1 : count - 1));
    }
    return hints << wayToWin(words, position, *best);
}

QString verdictOnGame(const Problem& problem, const Position& start, std::span<const Move> moves,
                      const Review& review) {
    const Words& words = *problem.words;
    if (problem.game.rules.scores) {
        return verdictOnScores(problem, start, moves, review);
    }
    const std::optional<std::size_t> losing = review.losingMove();
    if (!losing) {
        return words.whyMovesDoNotMatter()
                   ? Tr::tr("No move lost this game. Play again with other moves: can you change "
                            "the winner?")
                   : Tr::tr("%1 could force a win from the start, and never let it go.")
                         .arg(words.player(review.leaders.front()));
    }
    const Position before = afterMoves(problem.game.rules, start, moves, *losing);
    const Move better = problem.game.solver->bestMove(before, {}).value();
    return Tr::tr("Move %1 lost the game: %2. This would have won: %3.")
        .arg(number(*losing + 1), words.playedFrom(before, moves[*losing]),
             words.playedFrom(before, better));
}

} // namespace lastmove
