#include "ui/model/check/guess_text.h"

#include "solvers/games/rules/rules_game.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/formula_errors.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::check {
namespace {

QString adviceOn(const AlwaysTrue& slip, const Game& game) {
    if (!slip.meant) {
        const QString variable = QString::fromStdString(game.domain.variables.front().name);
        return Tr::tr("To compare with several values, list them, as in “%1”.")
            .arg(variable + " in (1, 3, 4)");
    }
    QString test = QString::fromStdU16String(slip.meant->subject).simplified();
    if (slip.meant->negated) {
        test += " not";
    }
    QStringList members;
    for (const Formula::Number member : slip.meant->members) {
        members << QString::number(member);
    }
    test += " in (" + members.join(", ") + u')';
    return Tr::tr("To compare with several values, write “%1”.").arg(test);
}

/// Where a game can be drawn, a rule that is false says only what the outcome is not.
QString claimAtScore(Outcome meaning, const Worth& worth) {
    if (worth.result() == meaning) {
        return meaning == Outcome::Win ? Tr::tr("It says no win, but that is a win.")
                                       : Tr::tr("It says no loss, but that is a loss.");
    }
    if (!worth.result()) {
        return meaning == Outcome::Win ? Tr::tr("It says a win, but that is a draw.")
                                       : Tr::tr("It says a loss, but that is a draw.");
    }
    return meaning == Outcome::Win ? Tr::tr("It says a win, but that is a loss.")
                                   : Tr::tr("It says a loss, but that is a win.");
}

QString claimAgainst(Outcome meaning, const Worth& worth) {
    if (worth.score) {
        return claimAtScore(meaning, worth);
    }
    return worth.outcome == Outcome::Win ? Tr::tr("It says a loss, but that is a win.")
                                         : Tr::tr("It says a win, but that is a loss.");
}

} // namespace

QString variablesOf(const Game& game) {
    QStringList names;
    for (const Domain::Variable& variable : game.domain.variables) {
        names << QString::fromStdString(variable.name);
    }
    if (isGivenAList(game)) {
        names << QStringLiteral("%1[…], len(%1), sum(%1[…:…])")
                     .arg(QString::fromStdString(game.written->rules().list));
    }
    return names.join(", ");
}

QString describe(const FormulaError& error, const QString& rule, const Problem& problem,
                 const std::optional<Position>& at) {
    const QString cause = causeOf(error, rule, variablesOf(problem.game));
    const QString column = QString::number(error.offset + 1);
    return at ? Tr::tr("Column %1 of the rule, at %2: %3")
                    .arg(column, problem.words->describe(*at), cause)
              : Tr::tr("Column %1 of the rule: %2").arg(column, cause);
}

QString noteOn(const GuessResult& result, const Game& game) {
    if (result.seemsReversed) {
        return result.meaning == Outcome::Win ? Tr::tr("It is wrong at each of the first dozen "
                                                       "positions. Is it a rule for the losses?")
                                              : Tr::tr("It is wrong at each of the first dozen "
                                                       "positions. Is it a rule for the wins?");
    }
    if (!result.alwaysTrue) {
        return result.mayMeanXor && result.stoppedAt
                   ? Tr::tr("Here ^ is a power. For the exclusive or, write xor(a, b).")
                   : QString();
    }
    const AlwaysTrue& slip = *result.alwaysTrue;
    QString cause;
    if (slip.isWholeRule) {
        cause = Tr::tr(
            "This rule is always true: %1 stands alone beside “or”, and any number but 0 is true.");
    } else {
        cause = Tr::tr("Part of this rule is always true: %1 stands alone beside “or”, and any "
                       "number but 0 is true.");
    }
    return joinSentences({cause.arg(slip.constant), adviceOn(slip, game)});
}

Finding findingOf(const GuessResult& result, const Problem& problem) {
    if (result.stoppedAt) {
        const Position& position = *result.stoppedAt;
        return {
            Tr::tr("The rule first fails at %1").arg(problem.words->describe(position)),
            joinSentences({claimAgainst(result.meaning, problem.game.solver->worth(position, {})),
                           whyOutcome(problem, position)}),
            position};
    }
    if (isGivenAList(problem.game) && result.size == problem.game.domain.largestSize) {
        return {Tr::tr("The rule holds wherever play can reach"),
                Tr::tr("It is right at all %1 position(s) tested. Another list could still break "
                       "it: only an argument can rule that out.",
                       nullptr, plural(result.checked))
                    .arg(number(result.checked))};
    }
    QString title = Tr::tr("The rule holds up to %1").arg(number(result.size));
    if (problem.game.rules.width == 2) {
        title = Tr::tr("The rule holds with both numbers up to %1").arg(number(result.size));
    } else if (problem.game.domain.shape == Domain::Shape::SetsOfHeaps) {
        title = Tr::tr("The rule holds up to a total length of %1").arg(number(result.size));
    } else if (result.lastTurn > 1) {
        title = Tr::tr("The rule holds up to %1, on turns 1 to %2")
                    .arg(number(result.size), number(result.lastTurn));
    } else if (problem.game.turnMatters) {
        title = Tr::tr("The rule holds up to %1, on turn 1").arg(number(result.size));
    }
    return {title, Tr::tr("It is right at all %1 position(s) tested. Larger ones could still break "
                          "it: only an argument can rule that out.",
                          nullptr, plural(result.checked))
                       .arg(number(result.checked))};
}

} // namespace lastmove::check
