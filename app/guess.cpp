#include "app/arguments.h"
#include "app/console.h"
#include "ui/model/check/guess_text.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/json.h"
#include "ui/model/text/tr.h"

#include <QJsonObject>

namespace lastmove {
namespace {

Command::Manual guessManual() {
    return {"GAME EXPRESSION [--losing] [--to N] [--given LIST] [--json]",
            Tr::tr("Test a rule for when the mover wins, and find its smallest counterexample."),
            {{"losing", Tr::tr("The rule says when the mover loses.")},
             {"to", Tr::tr("The largest size."), "N"},
             Arguments::givenOption(),
             Arguments::jsonOption()},
            {"guess squares 'n % 5 in (0, 2)' --losing",
             "guess growing 'n - isqrt(n)^2 < isqrt(n)'", "guess logs '(count - ones) % 2 == 1'",
             "guess wythoff 'a == b' --losing"}};
}

Failure failureOf(const FormulaError& error, const QString& rule, const Problem& problem,
                  const std::optional<Position>& at) {
    return Failure(check::describe(error, rule, problem, at) +
                   pointingAt(rule, static_cast<qsizetype>(error.offset),
                              static_cast<qsizetype>(error.length)));
}

check::Guess guessFrom(const Arguments& arguments, const Problem& problem, const QString& rule) {
    try {
        return {problem.game, rule.toStdU16String(), winIf(!arguments.has("losing"))};
    } catch (const FormulaError& error) {
        throw failureOf(error, rule, problem, {});
    }
}

void printGuess(const check::GuessResult& result, const Problem& problem) {
    const check::Finding finding = findingOf(result, problem);
    for (const QString& line :
         {noteOn(result, problem.game), finding.title, finding.reason, firstAmountsOf(problem)}) {
        if (!line.isEmpty()) {
            printLine(line);
        }
    }
}

ExitCode runGuess(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue);
    const Game& game = problem.game;
    const QString rule = arguments.words().mid(1).join(u' ');
    const check::Guess guess = guessFrom(arguments, problem, rule);
    const Count size = arguments.has("to")
                           ? arguments.number("to", game.limits.smallestHeap, guess.largestSize())
                           : game.domain.usualSize;
    const check::GuessResult result =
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
        if (const QString note = noteOn(result, game); !note.isEmpty()) {
            json["note"] = note;
        }
        printJson(json);
    } else {
        printGuess(result, problem);
    }
    return result.stoppedAt ? ExitCode::FoundWrong : ExitCode::Done;
}

} // namespace

Command guessCommand() {
    return {"guess", Command::Needs::Console, guessManual, runGuess};
}

} // namespace lastmove
