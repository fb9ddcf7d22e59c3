#include "app/arguments.h"
#include "app/console.h"
#include "ui/answers/guess_text.h"
#include "ui/games/reasons.h"
#include "ui/text/json.h"
#include "ui/text/tr.h"

#include <QJsonObject>

namespace lastmove {
namespace {

Command::Manual manual() {
    return {"GAME EXPRESSION [--losing] [--to N] [--json]",
            Tr::tr("Test a rule for when the mover wins, and find its smallest counterexample."),
            {{"losing", Tr::tr("The rule says when the mover loses.")},
             {"to", Tr::tr("The largest size."), "N"},
             Arguments::jsonOption()},
            {"guess squares 'n % 5 in (0, 2)' --losing",
             "guess growing 'n - isqrt(n)^2 < isqrt(n)'", "guess logs '(count - ones) % 2 == 1'"}};
}

Failure failureOf(const FormulaError& error, const QString& rule, const Problem& problem,
                  const std::optional<Position>& at) {
    return Failure(describe(error, rule, problem, at) +
                   pointingAt(rule, static_cast<qsizetype>(error.offset),
                              static_cast<qsizetype>(error.length)));
}

Guess guessFrom(const Arguments& arguments, const Problem& problem, const QString& rule) {
    try {
        return {problem.game, rule.toStdU16String(), winIf(!arguments.has("losing"))};
    } catch (const FormulaError& error) {
        throw failureOf(error, rule, problem, {});
    }
}

void printText(const GuessResult& result, const Problem& problem) {
    const Finding finding = findingOf(result, problem);
    for (const QString& line :
         {noteOn(result, problem.game), finding.title, finding.reason, firstAmountsOf(problem)}) {
        if (!line.isEmpty()) {
            printLine(line);
        }
    }
}

ExitCode run(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue);
    const Game& game = problem.game;
    const QString rule = arguments.words().mid(1).join(u' ');
    const Guess guess = guessFrom(arguments, problem, rule);
    const Count size = arguments.has("to")
                           ? arguments.number("to", game.limits.smallestHeap, guess.largestSize())
                           : game.domain.usualSize;
    const GuessResult result =
        withProgress([&](const Control& control) { return test(game, guess, size, control); });
    if (result.failure) {
        throw failureOf(*result.failure, rule, problem, result.stoppedAt);
    }
    if (arguments.has("json")) {
        QJsonObject json{
            {"holds", !result.stoppedAt},
            {"counterexample", result.stoppedAt ? toJson(result.stoppedAt->heaps) : QJsonValue()},
            {"checked", toJson(result.checked)}};
        if (result.stoppedAt && result.stoppedAt->turn != 1) {
            json["turn"] = toJson(result.stoppedAt->turn);
        }
        if (result.alwaysTrue) {
            json["note"] = noteOn(result, game);
        }
        printJson(json);
    } else {
        printText(result, problem);
    }
    return result.stoppedAt ? ExitCode::FoundWrong : ExitCode::Done;
}

} // namespace

Command guessCommand() {
    return {"guess", Command::Needs::Console, manual, run};
}

} // namespace lastmove
