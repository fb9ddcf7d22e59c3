#include "app/arguments.h"
#include "app/console.h"
#include "solvers/games/rules/rules_game.h"
#include "ui/model/games/answer.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/json.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"

#include <QJsonObject>

namespace lastmove {
namespace {

Command::Manual solveManual() {
    return {"GAME POSITION… [--method M] [--json]",
            Tr::tr("Say who wins a position, and by which moves."),
            {{"method", Tr::tr("Solve by this method, and count its work."), "M"},
             Arguments::turnOption(),
             Arguments::fileOption(),
             Arguments::jsonOption()},
            {"solve squares 83", "solve squares 1 3 --json", "solve growing 1e18 --turn 2",
             "solve logs 2 4 2 1 --method grundy", "solve wythoff 12 9", "solve coins 4 -5 1",
             "solve my.game 30"}};
}

QJsonObject jsonOf(const Rules& rules, const Move& move) {
    QJsonObject json{{"heap", toJson(Count{move.heap})}};
    if (rules.heaps) {
        json["take"] = toJson(move.take);
        json["leaves"] = toJson(move.leaves);
        return json;
    }
    QJsonArray parts;
    for (const Position& part : rules.partsOf({move.leaves})) {
        parts << toJson(part.heaps);
    }
    json["to"] = parts;
    if (rules.scores) {
        json["gain"] = qint64{gainOf(move)};
    }
    return json;
}

/// The list of a game that has one is what was typed as the position.
void addListAndScore(QJsonObject& json, const Game& game, const Verdict& verdict) {
    if (isGivenAList(game)) {
        QJsonArray list;
        for (const Score item : game.written->given().list.items) {
            list << qint64{item};
        }
        json["start"] = json.take("position");
        json["position"] = list;
    }
    if (verdict.totals) {
        json["score"] = qint64{verdict.worth().score.value()};
        json["totals"] = QJsonArray{qint64{(*verdict.totals)[0]}, qint64{(*verdict.totals)[1]}};
    }
    if (!verdict.worth().result()) {
        json["winner"] = QJsonValue();
    }
}

QJsonObject jsonOf(const Problem& problem, const Position& position, const Verdict& verdict,
                   const Measures& measures, const std::optional<QString>& note) {
    QJsonArray moves;
    for (const Move& move : verdict.moves) {
        moves << jsonOf(problem.game.rules, move);
    }
    QJsonObject json{{"game", usualFormOf(problem.id())},
                     {"position", toJson(position.heaps)},
                     {"outcome", resultId(verdict.worth())},
                     {"winner", problem.words->playerId(winnerOf(position, verdict.outcome))},
                     {"grundy", toJson(measures.grundy)},
                     {"remoteness", toJson(measures.remoteness)},
                     {"moves", moves},
                     {"more_moves", verdict.moreMoves}};
    addListAndScore(json, problem.game, verdict);
    if (problem.game.turnMatters) {
        json["turn"] = toJson(position.turn);
    }
    if (problem.game.rules.misere) {
        json["misere"] = true;
    }
    if (note) {
        json["note"] = *note;
    }
    return json;
}

void printAnswer(const Words& words, const Answer& answer, const Measures& measures) {
    printLine(words.headline(answer.position, answer.verdict.worth()));
    printLine(words.summary(answer.position, answer.verdict.worth()));
    printLine(words.reason(answer.position, answer.verdict));
    for (const Evidence& evidence : evidenceFor(answer, words)) {
        printLine("  " + evidence.text);
    }
    for (const auto& remark : {words.whyMovesDoNotMatter(), truncationNote(answer, words)}) {
        if (remark) {
            printLine(*remark);
        }
    }
    if (measures.grundy) {
        printLine(Tr::tr("Grundy value: %1").arg(number(*measures.grundy)));
    }
    if (measures.remoteness) {
        printLine(Tr::tr("Remoteness: %1").arg(number(*measures.remoteness)));
    }
}

ExitCode runSolve(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue);
    const Game& game = problem.game;
    const QString id = arguments.choice("method", methodIds(game));
    const Method* method = game.method(id.toStdString());
    const Position position = arguments.position(game);
    if (const std::optional<Refusal> refusal = game.refusal(position, method)) {
        throw Failure(describeForMethod(*refusal, id));
    }
    const bool json = arguments.has("json");
    const auto [answer, measures] = withProgress([&](const Control& control) {
        Answer solved = json ? Answer{position, game.solve(position, method, control)}
                             : answerFor(problem, position, method, control);
        return std::pair{std::move(solved), game.solver->measure(position, control)};
    });
    const std::optional<QString> note = contestNote(game, position);
    if (json) {
        printJson(jsonOf(problem, position, answer.verdict, measures, note));
        return ExitCode::Done;
    }
    printAnswer(*problem.words, answer, measures);
    if (const QString amounts = firstAmountsOf(problem); !amounts.isEmpty()) {
        printLine(amounts);
    }
    if (method != nullptr) {
        printLine(Tr::tr("Work: %1").arg(describeWork(answer.verdict.work, method->unit)));
    }
    if (note) {
        printLine(*note);
    }
    return ExitCode::Done;
}

} // namespace

Command solveCommand() {
    return {"solve", Command::Needs::Console, solveManual, runSolve};
}

} // namespace lastmove
