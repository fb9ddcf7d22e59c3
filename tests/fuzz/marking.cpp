#include "tests/fuzz/marking.h"

#include "ui/answers/class_csv.h"
#include "ui/answers/class_text.h"
#include "ui/answers/report_text.h"
#include "ui/answers/sheet_reader.h"

#include <QRegularExpression>
#include <QTemporaryFile>

#include <algorithm>

namespace lastmove::fuzz {
namespace {

/// Games that are solved by a table or a search get lower limits.
Problem cheapened(Problem problem) {
    if (!QStringList{"growing", "logs", "nim", "misere:logs", "misere:nim"}.contains(
            problem.id())) {
        problem.game.limits.largestHeap = 2'000;
        problem.game.limits.periodicity = nullptr;
        problem.game.limits.largestSearch = std::min<Count>(problem.game.limits.largestSearch, 500);
    }
    return problem;
}

ReadingOptions optionsOf(const Case& given, const Game& game) {
    const auto either = [&]<typename Value>(const char* one, Value first, const char* other,
                                            Value second) -> std::optional<Value> {
        if (given.has(one)) {
            return first;
        }
        return given.has(other) ? std::optional(second) : std::nullopt;
    };
    using enum ReadingOptions::Letters;
    return {either("outcome", AnswerKind::Outcomes, "grundy",
                   game.grundyOfHeap ? AnswerKind::Grundy : AnswerKind::Outcomes),
            either("np", NextPrevious, "yn", YesNo),
            either("from-1", Count{1}, "from-last", game.limits.largestHeap),
            either("rows-turns", true, "rows-chips", false),
            either("turns-from-0", true, "turns-from-1", false),
            either("turn-2", Count{2}, "turn-last", std::min(game.limits.lastTurn, unlimited - 1))
                .value_or(1)};
}

/// "0-1999999" is within the limits, but under the sanitizers it would pass for a hang.
bool hasLongRange(const Sheet& sheet) {
    static const QRegularExpression range(R"(\d(?:[-–—]|\.\.\.?)0*(?:1\d{6}|[1-9]\d{4,5})\.?\z)");
    return std::ranges::any_of(sheet.rows,
                               [](const QStringList& row) { return !row.filter(range).isEmpty(); });
}

void requireSound(const Report& report, const Problem& problem) {
    require(report.reading.cells.size() == report.checked(), "each answer has a place");
    require(report.checked() > 0 && report.right() <= report.checked(), "the score adds up");
    for (const Given& answer : report.reading.answers) {
        // A game that starts on the last turn may go on past it.
        const Count turn = report.isPlay() ? 1 : answer.position.turn;
        require(!problem.game.limits.refusal({answer.position.heaps, turn}),
                "an answer is within the limits");
    }
    requireShowable(scoreOf(report) + tallyOf(report) + readingOf(report, problem).join(u' '));
    if (report.suggestion) {
        requireShowable(suggestionOf(*report.suggestion));
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(findingCount(report), 3); ++index) {
        const Finding finding = findingAt(report, index, problem);
        requireShowable(finding.title + finding.reason + placeOf(finding, problem));
    }
}

void checkStudent(const Problem& problem, const QString& path, const ReadingOptions& options,
                  const Control& control) {
    Sheet sheet;
    try {
        sheet = sheetFromFile(path, *problem.words);
    } catch (const AnswerError& error) {
        requireShowable(describe(error, *problem.words));
        return;
    }
    if (hasLongRange(sheet)) {
        return;
    }
    const Checked checked = checkSheet(problem, sheet, options, control);
    for (const CellRef cell : checked.answerCells) {
        require(cell.row >= 0 && cell.column >= 0, "an answer's cell can be edited");
    }
    if (const auto* error = std::get_if<AnswerError>(&checked.result)) {
        requireShowable(describe(*error, *problem.words));
    } else {
        requireSound(std::get<Report>(checked.result), problem);
    }
}

void checkClass(const Problem& problem, const QString& path, const ReadingOptions& options,
                const Control& control) {
    const MarkedClass marked = markClassFile(problem, path, options, control);
    const auto* report = std::get_if<ClassReport>(&marked);
    if (report == nullptr) {
        requireShowable(failureOf(marked, *problem.words));
        return;
    }
    for (const StudentMarks& student : report->students) {
        require(student.right + student.carried <= student.checked &&
                    student.checked <= report->questions.size(),
                "a student's marks add up");
    }
    requireShowable(scoreOf(*report) + (readingOf(*report) + unreadableOf(*report, 10)).join(u' '));
    require(!classCsv(*report).isEmpty(), "the marks can be saved");
}

} // namespace

void markFile(const Case& given, const QByteArray& bytes) {
    static QTemporaryFile file;
    require(file.open() && file.seek(0) && file.write(bytes) == bytes.size() &&
                file.resize(bytes.size()),
            "the scratch file is written");
    const Problem problem = cheapened(given.problem());
    // A short list can imply a million answers. Stop those, as the Cancel button would.
    std::stop_source stop;
    int reports = 0;
    const Control control{stop.get_token(), [&](double /*share*/) {
                              if (++reports > 20) {
                                  stop.request_stop();
                              }
                          }};
    try {
        (given.has("class") ? checkClass : checkStudent)(problem, file.fileName(),
                                                         optionsOf(given, problem.game), control);
    } catch (const Cancelled&) {
        require(stop.stop_requested(), "work stops only when asked to");
    }
}

} // namespace lastmove::fuzz
