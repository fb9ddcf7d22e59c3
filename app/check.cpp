#include "app/arguments.h"
#include "app/console.h"
#include "app/reading_options.h"
#include "ui/model/check/findings.h"
#include "ui/model/check/guess_text.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/check/report_text.h"
#include "ui/model/text/json.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QJsonObject>

namespace lastmove {
namespace {

constexpr std::size_t mostExplained = 100;

Command::Manual checkManual() {
    return {
        "GAME [FILE] [--column C=ROLE]… [--key TEXT=MEANING]… [--ignore-line N]… [--json]",
        Tr::tr("Mark answers worked by hand, or a line of play, and find the first slip."),
        readingOptions(check::SheetOf::Student) +
            QList<QCommandLineOption>{
                {"from", Tr::tr("The position of the first answer, where they are not numbered."),
                 "A"},
                {"rows",
                 Tr::tr("What the rows of a grid are: chips or turns, or one of the game’s own "
                        "names."),
                 "AXIS"},
                {"turns-from", Tr::tr("What you call the first turn: 0 or 1."), "T"},
                {"groups", Tr::tr("What “3,4,5 W” is: each for three positions, or one."), "HOW"},
                {"list", Tr::tr("What a bare list of numbers is of: losses or wins."), "WHAT"},
                {"folded", Tr::tr("A cell’s position is its row’s number plus its column’s.")},
                Arguments::givenOption(),
                Arguments::jsonOption()},
        {"check squares homework.csv", "check squares answers.txt --from 1",
         "check squares table.csv --column No.=ignore", "check growing grid.xlsx --json",
         "check coins scores.csv --given 4,5,1,3"}};
}

check::ReadingOptions optionsFrom(const Arguments& arguments, const Game& game) {
    check::ReadingOptions options = readingOptionsOf(arguments, game, check::SheetOf::Student);
    if (arguments.has("from")) {
        options.from = arguments.number("from", game.limits.smallestHeap, game.limits.largestHeap);
    }
    if (arguments.has("rows") && game.rules.width == 2) {
        options.rowName = arguments.choice("rows", check::variablesOf(game).split(", "));
    } else if (arguments.has("rows")) {
        options.apply({"rows", arguments.choice("rows", {"chips", "turns"})});
    }
    for (const auto& [option, choices] : {std::pair{"turns-from", QStringList{"0", "1"}},
                                          {"groups", {"each", "one"}},
                                          {"list", {"losses", "wins"}}}) {
        if (arguments.has(option)) {
            options.apply({option, arguments.choice(option, choices)});
        }
    }
    options.folded = arguments.has("folded");
    return options;
}

QJsonArray movesJson(const check::Report& report) {
    const std::map<check::MoveMark, QString> ids{{check::MoveMark::Ok, "ok"},
                                                 {check::MoveMark::Blunder, "blunder"},
                                                 {check::MoveMark::Illegal, "illegal"}};
    QJsonArray moves;
    for (const check::MarkedMove& each : report.moves) {
        QJsonObject move{{report.isPlay() ? "from" : "position", toJson(each.from.heaps)},
                         {"to", toJson(each.to.heaps)},
                         {"mark", ids.at(each.mark)}};
        if (!report.isPlay()) {
            move["take"] = toJson(each.take);
        }
        if (!report.isPlay() && (report.reading.hasTurns || each.from.turn != 1)) {
            move["turn"] = toJson(each.from.turn);
        }
        moves << move;
    }
    return moves;
}

QJsonValue valueJson(check::AnswerKind kind, Count value) {
    if (kind == check::AnswerKind::Scores) {
        return static_cast<qint64>(check::scoreIn(value));
    }
    if (kind == check::AnswerKind::Grundy) {
        return toJson(value);
    }
    if (value == check::drawnGame) {
        return "draw";
    }
    return idOf(winIf(value != 0));
}

void addWrong(QJsonArray& wrong, const check::Report& report, check::AnswerKind kind) {
    const check::Reading& reading = report.reading;
    for (const check::Wrong& each : report.of(kind).wrong) {
        const check::Given& given = reading.of(kind).given[each.answer];
        QJsonObject cell{{"position", toJson(given.position.heaps)},
                         {"given", valueJson(kind, given.value)},
                         {"correct", valueJson(kind, each.correct)},
                         {"cause", each.carriedFrom ? "carried" : "slip"}};
        if (reading.hasTurns || given.position.turn != 1) {
            cell["turn"] = toJson(given.position.turn);
        }
        if (!reading.outcomes.given.empty() && !reading.values.given.empty()) {
            cell["kind"] = idOf(check::ColumnRole{roleOfKind(kind)});
        }
        wrong << cell;
    }
}

QJsonObject tableJson(const check::Report& report) {
    QJsonArray wrong;
    addWrong(wrong, report, check::AnswerKind::Outcomes);
    addWrong(wrong, report, report.reading.valueKind);
    QJsonArray matches;
    for (const std::string& id : report.outcomes.matches) {
        matches << QString::fromStdString(id);
    }
    QJsonObject json{{"checked", toJson(report.checked())},
                     {"right", toJson(report.right())},
                     {"wrong", wrong},
                     {"matches", matches}};
    if (!report.moves.empty()) {
        json["moves"] = movesJson(report);
    }
    if (report.suggestion) {
        json["suggestion"] = QJsonObject{{"option", flagsFor({report.suggestion->setting})},
                                         {"right", toJson(report.suggestion->right)},
                                         {"text", suggestionOf(*report.suggestion)}};
    }
    return json;
}

void printMarks(const check::Report& report, const Problem& problem) {
    if (report.suggestion) {
        printLine(
            joinSentences(
                {suggestionOf(*report.suggestion),
                 Tr::tr("To mark it so, add %1.").arg(flagsFor({report.suggestion->setting}))}) +
            u'\n');
    }
    if (const QStringList unmarked = unmarkedOf(report); !unmarked.isEmpty()) {
        printLine(unmarked.join(u'\n') + u'\n');
    }
    printLine(joinSentences({scoreOf(report), tallyOf(report)}));
    for (const check::Judged& each : judgedIn(report, mostExplained)) {
        printFinding(findingOf(each, report, problem));
    }
    if (countJudgedIn(report) > mostExplained) {
        printLine(u'\n' + Tr::tr("Only the first %1 are explained here; --json lists them all.")
                              .arg(mostExplained));
    }
    if (const std::optional<check::Finding> lesson = lessonOf(report, problem)) {
        printFinding(*lesson);
    }
    printLine(u'\n' + readingOf(report, problem).join(u'\n'));
}

ExitCode runCheck(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue);
    arguments.refuseWordsAfter(2);
    const check::ReadingOptions options = optionsFrom(arguments, problem.game);
    const QString path = arguments.words().value(1, "-");
    const check::Sheet sheet = sheetOf(arguments, path, problem, check::SheetOf::Student);
    warnOfOtherProblem(sheet, problem, session.catalogue);
    const check::Checked checked = withProgress(
        [&](const Control& control) { return checkSheet(problem, sheet, options, control); });
    if (!checked.report) {
        QStringList parts{checked.error ? describe(*checked.error, *problem.words)
                                        : textOf(checked.questions, sheet, problem)};
        if (checked.looksLikeClass) {
            parts.prepend(Tr::tr("This looks like a class’s sheet, which “lastmove mark” marks."));
        }
        throw failureIn(path, (parts + originOf(sheet)).join(u'\n'));
    }
    const check::Report& report = *checked.report;
    if (arguments.has("json")) {
        QJsonObject json =
            report.isPlay() ? QJsonObject{{"play", movesJson(report)}} : tableJson(report);
        json["reading"] = joinSentences(unmarkedOf(report) + readingOf(report, problem));
        printJson(json);
    } else {
        printMarks(report, problem);
    }
    return report.isAllRight() ? ExitCode::Done : ExitCode::FoundWrong;
}

} // namespace

Command checkCommand() {
    return {"check", Command::Needs::Console, checkManual, runCheck};
}

} // namespace lastmove
