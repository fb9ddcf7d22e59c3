#include "app/arguments.h"
#include "app/console.h"
#include "app/reading_options.h"
#include "ui/answers/report_text.h"
#include "ui/answers/sheet_reader.h"
#include "ui/text/json.h"
#include "ui/text/numbers.h"
#include "ui/text/sentences.h"
#include "ui/text/tr.h"

#include <QJsonObject>

namespace lastmove {
namespace {

constexpr std::size_t mostExplained = 100;

Command::Manual manual() {
    return {
        "GAME [FILE] [--kind outcome|grundy] [--letters np|yn] [--from A] [--json]",
        Tr::tr("Mark answers worked by hand, or a line of play, and find the first slip."),
        {kindOption(),
         lettersOption(),
         {"from", Tr::tr("The position of the first answer, where they are not numbered."), "A"},
         {"rows", Tr::tr("What the rows of a grid are: chips or turns."), "AXIS"},
         {"turns-from", Tr::tr("What you call the first turn: 0 or 1."), "T"},
         Arguments::turnOption(),
         Arguments::jsonOption()},
        {"check squares homework.csv", "check squares answers.txt --from 1",
         "check growing grid.xlsx --json"}};
}

ReadingOptions optionsFrom(const Arguments& arguments, const Game& game) {
    ReadingOptions options = readingOptionsOf(arguments, game);
    if (arguments.has("from")) {
        options.from = arguments.number("from", game.limits.smallestHeap, game.limits.largestHeap);
    }
    if (arguments.has("rows")) {
        options.rowsAreTurns = arguments.choice("rows", {"chips", "turns"}) == "turns";
    }
    if (arguments.has("turns-from")) {
        options.turnsFromZero = arguments.choice("turns-from", {"0", "1"}) == "0";
    }
    return options;
}

QString flagFor(const Alternative& alternative) {
    using enum Alternative::Change;
    const std::map<Alternative::Change, QString> flags{
        {FromOne, "--from 1"},          {RowsAreTurns, "--rows turns"},
        {RowsAreChips, "--rows chips"}, {TurnsFromZero, "--turns-from 0"},
        {NextPrevious, "--letters np"}, {YesNo, "--letters yn"},
        {Grundy, "--kind grundy"}};
    return flags.at(alternative.change);
}

QJsonObject playJson(const Report& report) {
    const std::map<MoveMark, QString> ids{
        {MoveMark::Ok, "ok"}, {MoveMark::Blunder, "blunder"}, {MoveMark::Illegal, "illegal"}};
    QJsonArray moves;
    for (const MarkedMove& each : report.play) {
        moves << QJsonObject{{"from", toJson(each.from.heaps)},
                             {"to", toJson(each.to.heaps)},
                             {"mark", ids.at(each.mark)}};
    }
    return {{"play", moves}};
}

QJsonObject tableJson(const Report& report) {
    const auto valueJson = [&](Count value) {
        return report.reading.kind == AnswerKind::Grundy ? toJson(value) : idOf(winIf(value != 0));
    };
    QJsonArray wrong;
    for (const Wrong& each : report.marking.wrong) {
        const Given& given = report.reading.answers[each.answer];
        QJsonObject cell{{"position", toJson(given.position.heaps)},
                         {"given", valueJson(given.value)},
                         {"correct", valueJson(each.correct)},
                         {"cause", each.carriedFrom ? "carried" : "slip"}};
        if (report.reading.hasTurns || given.position.turn != 1) {
            cell["turn"] = toJson(given.position.turn);
        }
        wrong << cell;
    }
    QJsonArray matches;
    for (const std::string& id : report.marking.matches) {
        matches << QString::fromStdString(id);
    }
    QJsonObject json{{"checked", toJson(report.checked())},
                     {"right", toJson(report.right())},
                     {"wrong", wrong},
                     {"matches", matches}};
    if (report.suggestion) {
        json["suggestion"] = QJsonObject{{"option", flagFor(*report.suggestion)},
                                         {"right", toJson(report.suggestion->right)},
                                         {"text", suggestionOf(*report.suggestion)}};
    }
    return json;
}

void printText(const Report& report, const Problem& problem) {
    if (report.suggestion) {
        printLine(
            joinSentences({suggestionOf(*report.suggestion),
                           Tr::tr("To mark it so, add %1.").arg(flagFor(*report.suggestion))}) +
            u'\n');
    }
    printLine(joinSentences({scoreOf(report), tallyOf(report)}));
    const std::size_t count = findingCount(report);
    for (std::size_t index = 0; index < std::min(count, mostExplained); ++index) {
        printFinding(findingAt(report, index, problem));
    }
    if (count > mostExplained) {
        printLine(u'\n' + Tr::tr("Only the first %1 are explained here; --json lists them all.")
                              .arg(mostExplained));
    }
    for (const Finding& lesson : lessonsOf(report, problem)) {
        printFinding(lesson);
    }
    printLine(u'\n' + readingOf(report, problem).join(u'\n'));
}

ExitCode run(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue);
    arguments.refuseWordsAfter(2);
    const ReadingOptions options = optionsFrom(arguments, problem.game);
    const QString path = arguments.words().value(1, "-");
    Checked checked;
    try {
        const Sheet sheet = sheetFromFile(path, *problem.words);
        checked = withProgress(
            [&](const Control& control) { return checkSheet(problem, sheet, options, control); });
    } catch (const AnswerError& error) {
        checked.result = error;
    }
    if (const auto* error = std::get_if<AnswerError>(&checked.result)) {
        QString message = describe(*error, *problem.words);
        for (const Alternative& choice : checked.choices) {
            message += "\n  " + flagFor(choice).leftJustified(16) + nameOf(choice);
        }
        throw failureIn(path, message);
    }
    const Report& report = std::get<Report>(checked.result);
    if (arguments.has("json")) {
        QJsonObject json = report.isPlay() ? playJson(report) : tableJson(report);
        json["reading"] = joinSentences(readingOf(report, problem));
        printJson(json);
    } else {
        printText(report, problem);
    }
    return report.isAllRight() ? ExitCode::Done : ExitCode::FoundWrong;
}

} // namespace

Command checkCommand() {
    return {"check", Command::Needs::Console, manual, run};
}

} // namespace lastmove
