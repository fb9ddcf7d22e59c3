#include "ui/model/games/reasons.h"

#include "solvers/check/marking.h"
#include "ui/model/games/steps/score_narrator.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <map>
#include <set>

namespace lastmove {
namespace {

constexpr Count amountsNamed = 5;

QString firstLimitsOf(const Game& game) {
    const Count pile = game.limits.largestHeap;
    QStringList limits;
    for (Count turn = 1; turn <= amountsNamed; ++turn) {
        const Count limit = game.rules.heaps->moveCount(pile, turn);
        // A game does not keep the true value of a limit that reaches its largest pile.
        if (limit == pile) {
            break;
        }
        limits << QString::number(limit);
    }
    if (limits.isEmpty()) {
        return Tr::tr("In this game any move may take the whole pile.");
    }
    return Tr::tr("In this game the most that a move takes, turn by turn, is %1, …")
        .arg(limits.join(", "));
}

constexpr std::size_t mostMovesNamed = 8;

/// What the moves from one part leave.
QString whatMovesLeave(const Problem& problem, const Position& position, const QString& other) {
    const std::vector<Move> moves = problem.game.rules.moves(position, mostMovesNamed + 1);
    if (moves.size() > mostMovesNamed) {
        return Tr::tr("Every move leaves a win for %1.").arg(other);
    }
    const QString left = joined(moves.size(), mostMovesNamed, ", ", [&](std::size_t index) {
        return problem.words->leftLabel(moves[index]);
    });
    return Tr::tr("The moves leave %1: all wins for %2.", nullptr, plural(moves.size()))
        .arg(left, other);
}

QString whyOutcomeOfParts(const Problem& problem, const Position& position) {
    const Game& game = problem.game;
    const Words& words = *problem.words;
    if (game.rules.scores) {
        return whyScore(problem, position);
    }
    const Outcome outcome = game.solver->outcome(position, {});
    const std::optional<Move> best = game.solver->bestMove(position, {});
    const QString other = words.mover(position.turn + 1);
    if (!best) {
        return words.reason(position, {outcome});
    }
    if (outcome == Outcome::Win && game.rules.isSum(position)) {
        return Tr::tr("A way to win: %1. That is a loss for %2: %3.")
            .arg(words.playedFrom(position, *best), other,
                 words.describe(game.rules.after(position, *best)));
    }
    if (outcome == Outcome::Win) {
        return Tr::tr("A way to win: %1, a loss for %2.")
            .arg(words.playedFrom(position, *best), other);
    }
    if (!game.rules.isSum(position)) {
        return whatMovesLeave(problem, position, other);
    }
    return game.hasGrundyValues()
               ? joinSentences({whyGrundy(problem, position), Tr::tr("A value of 0 is a loss.")})
               : Tr::tr("Every move leaves a win for %1.").arg(other);
}

} // namespace

QString wayToWin(const Words& words, const Position& position, const Move& move) {
    const QString played = words.played(words.mover(position.turn), move, isSum(position));
    const QString other = words.mover(position.turn + 1);
    const Position left = after(position, move);
    // What loses is the whole position, which what is left of one heap may not name.
    return isSum(position) || words.describe(left) != words.describe({left.heaps})
               ? Tr::tr("A way to win: %1. That is a loss for %2: %3.")
                     .arg(played, other, words.describe(left))
               : Tr::tr("A way to win: %1, a loss for %2.").arg(played, other);
}

QString whyOutcome(const Problem& problem, const Position& position) {
    const Game& game = problem.game;
    if (!game.rules.heaps) {
        return whyOutcomeOfParts(problem, position);
    }
    const Words& words = *problem.words;
    const Outcome outcome = game.solver->outcome(position, {});
    const std::optional<Move> best = game.solver->bestMove(position, {});
    if (words.whyMovesDoNotMatter() || !best) {
        return words.reason(position, {outcome});
    }
    const QString other = words.mover(position.turn + 1);
    if (outcome == Outcome::Win) {
        return wayToWin(words, position, *best);
    }
    if (isSum(position) && !game.grundyOfHeap) {
        return Tr::tr("Every move leaves a win for %1.").arg(other);
    }
    if (isSum(position)) {
        return joinSentences({whyGrundy(problem, position), Tr::tr("A value of 0 is a loss.")});
    }
    const Count heap = largestHeap(position);
    const Count count = game.rules.heaps->moveCount(heap, position.turn);
    const QString sizes = joined(count, 8, ", ", [&](Count index) {
        const Move move = game.rules.heaps->moveAt(heap, index);
        return move.leaves.size() > 1 ? bracketed(move.leaves) : QString::number(leftBy(move));
    });
    return Tr::tr("The moves leave %1: all wins for %2.", nullptr, plural(count)).arg(sizes, other);
}

QString whyGrundy(const Problem& problem, const Position& position) {
    const Game& game = problem.game;
    const auto valueOf = [&](const std::vector<Count>& heaps) {
        return check::trueValue(game, check::AnswerKind::Grundy, {heaps}, {});
    };
    const QString value = number(valueOf(position.heaps));
    if (const std::vector<Position> parts = game.rules.partsOf(position); parts.size() > 1) {
        return Tr::tr("The Grundy values combine by XOR: %1 = %2.")
            .arg(joined(parts.size(), 8, " ⊕ ",
                        [&](std::size_t index) { return number(valueOf(parts[index].heaps)); }),
                 value);
    }
    constexpr Count mostMovesTried = 4'000;
    const std::vector<Move> moves = game.rules.moves(position, mostMovesTried + 1);
    if (moves.size() > mostMovesTried) {
        return Tr::tr("The least value missing from those one move away is %1.").arg(value);
    }
    std::set<Count> seen;
    for (const Move& move : moves) {
        seen.insert(valueOf(move.leaves));
    }
    const std::vector<Count> values(seen.begin(), seen.end());
    return Tr::tr("The values one move away are {%1}, and the least one missing is %2.")
        .arg(typedHeaps(values), value);
}

QString whyScore(const Problem& problem, const Position& position) {
    const Game& game = problem.game;
    const auto scoreAt = [&](const Position& each) {
        return game.solver->worth(each, {}).score.value();
    };
    const auto working = [&](const Move& move) {
        // A sum stays on one line.
        const QString sum =
            steps::workingOf(gainOf(move), scoreAt({move.leaves})).replace(u' ', QChar::Nbsp);
        return Tr::tr("%1 by moving to %2").arg(sum, problem.words->leftLabel(move));
    };
    const std::vector<Move> moves = game.rules.moves(position, mostMovesNamed + 1);
    if (moves.empty()) {
        return Tr::tr("There is no move, so the score is 0.");
    }
    if (moves.size() == 1) {
        return Tr::tr("The only move scores its gain less the value that it leaves: %1.")
            .arg(working(moves.front()));
    }
    if (moves.size() > mostMovesNamed) {
        return Tr::tr("A move scores its gain less the value that it leaves. The largest is %1.")
            .arg(working(game.solver->bestMove(position, {}).value()));
    }
    return Tr::tr("A move scores its gain less the value that it leaves: %1. The largest is %2.")
        .arg(joined(moves.size(), mostMovesNamed, "; ",
                    [&](std::size_t index) { return working(moves[index]); }),
             signedNumber(scoreAt(position)));
}

QString firstAmountsOf(const Problem& problem) {
    if (!problem.game.rules.heaps || !hasFormula(problem.id())) {
        return {};
    }
    const Game& game = problem.game;
    if (game.turnMatters) {
        return firstLimitsOf(game);
    }
    const Position largest{{game.limits.largestHeap}};
    QStringList amounts;
    for (const Move& move : game.rules.moves(largest, amountsNamed)) {
        amounts << QString::number(move.take);
    }
    return Tr::tr("In this game a move takes %1, …").arg(amounts.join(", "));
}

Misconception misconceptionOf(std::string_view mistakeId) {
    const std::map<std::string_view, Misconception> known{
        {"swapped",
         {Tr::tr("win and loss are swapped"),
          Tr::tr("A win is a win for the player about to move. (Books that write N and P call it "
                 "N, for the next player.)")}},
        {"base-case",
         {Tr::tr("the empty position is a win"),
          Tr::tr("Whoever faces it has no move, and so has lost. All the other cells build on that "
                 "one.")}},
        {"helpful-opponent",
         {Tr::tr("one winning line proves a win"),
          Tr::tr("The other player will not help. You choose your own moves, but must beat every "
                 "reply.")}},
        {"only-squares",
         {Tr::tr("only perfect squares win"),
          Tr::tr("You need not win in one cut. It is enough to leave the other player a loss.")}},
        {"greedy",
         {Tr::tr("only the largest move is tried"),
          Tr::tr("A smaller move may be the one that leaves a loss, so try them all.")}},
        {"strict-bound",
         {Tr::tr("a cut must leave something (k² < n)"),
          Tr::tr("A cut may take the whole spool, so the bound is k² ≤ n.")}},
        {"all-moves",
         {Tr::tr("every move must lead to a loss"),
          Tr::tr("You choose your move, so one that leaves a loss is enough.")}},
        {"odd-wins",
         {Tr::tr("odd wins and even loses"),
          Tr::tr("That would hold if every move took 1, but a move can take an even amount too.")}},
        {"mod-5",
         {Tr::tr("the losses are 0 or 2 mod 5"),
          Tr::tr("A pattern in the first rows is no proof. This one lasts only while no cut is a "
                 "multiple of 5.")}},
        {"limit-off-by-one",
         {Tr::tr("turn t may take t + 1"),
          Tr::tr("Turns count from 1, so the first move takes exactly one chip.")}},
        {"own-turns",
         {Tr::tr("each player counts their own turns"),
          Tr::tr("The turns of both players count together: the limits are 1, 2, 3, …, not 1, 1, "
                 "2, 2, …")}},
        {"turn-forgotten",
         {Tr::tr("the memo forgets the turn"),
          Tr::tr("The same pile can lose on one turn and win on another, so remember answers by "
                 "chips and turn.")}},
        {"fixed-player",
         {Tr::tr("W means that the first player wins"),
          Tr::tr("W is about the player who is to move, and on even turns that is the second "
                 "player.")}},
        {"count-long-logs",
         {Tr::tr("count the logs longer than 1"),
          Tr::tr("A long log is not used up by one chop: a log of length a takes a − 1.")}},
        {"xor-lengths",
         {Tr::tr("XOR the lengths, as in Nim"),
          Tr::tr("XOR combines Grundy values. In Nim those are the sizes, but a log’s value is (a "
                 "− 1) mod 2.")}},
        {"total-length",
         {Tr::tr("an odd total length wins"),
          Tr::tr(
              "Count the chops, not the length: each log takes one chop less than its length.")}},
    };
    return known.at(mistakeId);
}

} // namespace lastmove
