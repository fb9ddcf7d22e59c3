#include "ui/answers/guess_text.h"

#include "ui/games/reasons.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace lastmove {
namespace {

QString causeOf(const FormulaError& error, const QString& found, const Game& game) {
    switch (error.cause) {
        using enum FormulaError::Cause;
    case Empty:
        return Tr::tr("The rule is empty. It can use: %1.").arg(variablesOf(game));
    case TooLong:
        return Tr::tr("The rule is too long. The limit is %1 characters.")
            .arg(number(Formula::longestText));
    case TooDeep:
        return Tr::tr("The rule is nested too deeply. The limit is %1 levels.")
            .arg(Formula::deepestNesting);
    case Unexpected:
        return Tr::tr("“%1” does not belong here. Check for a missing operator or operand.")
            .arg(found);
    case EndsEarly:
        return Tr::tr("The rule ends where a number or a name should follow.");
    case Unclosed:
        return Tr::tr("This bracket is never closed.");
    case SingleEquals:
        return Tr::tr("To compare two values, write “==”.");
    case NotWhole:
        return Tr::tr("“%1” is not a whole number. Use one without a fraction.").arg(found);
    case UnknownName:
        return Tr::tr("“%1” is not known here. The variables are %2, and the functions are isqrt, "
                      "abs, min, max and xor.")
            .arg(found, variablesOf(game));
    case WrongArguments:
        return Tr::tr("“%1” has the wrong arguments. In brackets, isqrt and abs take one; min, max "
                      "and xor take two or more.")
            .arg(found);
    case Overflow:
        return Tr::tr("“%1” overflows. The limit of a value is 2⁶³ − 1.").arg(found);
    case DivisionByZero:
        return Tr::tr("“%1” is a division by zero.").arg(found);
    case NegativePower:
        return Tr::tr("“%1” has a negative exponent, which gives no whole number.").arg(found);
    case NegativeRoot:
        return Tr::tr("“%1” is given a negative number.").arg(found);
    }
    return {};
}

} // namespace

QString variablesOf(const Game& game) {
    QStringList names;
    for (const Domain::Variable& variable : game.domain.variables) {
        names << QString::fromStdString(variable.name);
    }
    return names.join(", ");
}

QString describe(const FormulaError& error, const QString& rule, const Problem& problem,
                 const std::optional<Position>& at) {
    const QString found = printable(
        rule.mid(static_cast<qsizetype>(error.offset), static_cast<qsizetype>(error.length)));
    const QString cause = causeOf(error, found, problem.game);
    const QString column = QString::number(error.offset + 1);
    return at ? Tr::tr("Column %1 of the rule, at %2: %3")
                    .arg(column, problem.words->describe(*at), cause)
              : Tr::tr("Column %1 of the rule: %2").arg(column, cause);
}

Finding findingOf(const GuessResult& result, const Problem& problem) {
    if (result.stoppedAt) {
        const Position& position = *result.stoppedAt;
        const bool wins = problem.game.solver->outcome(position, {}) == Outcome::Win;
        return {Tr::tr("The rule first fails at %1").arg(problem.words->describe(position)),
                (wins ? Tr::tr("It says a loss, but that is a win.")
                      : Tr::tr("It says a win, but that is a loss.")) +
                    u' ' + whyOutcome(problem, position),
                position};
    }
    QString title = Tr::tr("The rule holds up to %1").arg(number(result.size));
    if (problem.game.domain.shape == Domain::Shape::SetsOfHeaps) {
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

} // namespace lastmove
