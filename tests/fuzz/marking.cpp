#include "tests/fuzz/marking.h"

#include "tests/ui/model/check/written_sheets.h"
#include "ui/model/check/class_csv.h"
#include "ui/model/check/class_text.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/findings.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/check/report_text.h"
#include "ui/model/check/student_feedback.h"

#include <QRegularExpression>
#include <QTemporaryFile>

#include <algorithm>
#include <ranges>

namespace lastmove::fuzz {

using namespace check;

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
bool hasLargeNumber(const Sheet& sheet) {
    static const QRegularExpression large(R"(\d(\d{4}|[e^*_,.⁰¹²³⁴-⁹]+\d{3}|[e^⁴-⁹]|\*\*))");
    static const QRegularExpression range(
        R"([-–—~…到至≤<]|\.\.|(?i)to|below|under|less|most|thr|unt|ent|bet|ha|al|a |men|内|过|于|多)");
    QString text;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        text += sheet.row(row).join(u' ') + u' ';
    }
    return text.contains(large) && text.contains(range);
}

/// Each choice must be one that the options take, and be safe to show.
void requireAnswerable(const std::vector<ReadingQuestion>& questions, const Sheet& sheet,
                       const Problem& problem) {
    for (const ReadingQuestion& question : questions) {
        requireShowable(titleOf(question, sheet) + adviceOn(question));
        for (const ReadingChoice& choice : question.choices) {
            requireShowable(nameOf(choice, question, *problem.words) + choice.example);
            ReadingOptions options;
            require(std::ranges::all_of(choice.settings,
                                        [&](const Setting& each) { return options.apply(each); }),
                    "a choice is made of options");
        }
    }
}

void requireSound(const Report& report, const Problem& problem) {
    require(report.checked() + report.moves.size() > 0 && report.right() <= report.checked(),
            "the score adds up");
    for (const Answers* answers : {&report.reading.outcomes, &report.reading.values}) {
        require(answers->cells.size() == answers->given.size(), "each answer has a place");
        for (const Given& answer : answers->given) {
            require(!problem.game.limits.refusal(answer.position),
                    "an answer is within the limits");
        }
    }
    requireShowable(scoreOf(report) + tallyOf(report) +
                    (unmarkedOf(report) + readingOf(report, problem)).join(u' '));
    if (report.suggestion) {
        requireShowable(suggestionOf(*report.suggestion));
    }
    for (const Judged& judged : judgedIn(report, 3)) {
        const Finding finding = findingOf(judged, report, problem);
        requireShowable(finding.title + finding.reason + placeOf(finding, problem));
    }
}

void checkStudent(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                  const Control& control) {
    const Checked checked = checkSheet(problem, sheet, options, control);
    require(checked.report.has_value() == (!checked.error && checked.questions.empty()),
            "a sheet is marked or else says why not");
    requireAnswerable(checked.questions, sheet, problem);
    if (checked.error) {
        requireShowable(describe(*checked.error, *problem.words));
    }
    if (checked.report) {
        requireSound(*checked.report, problem);
    }
    // The first choice leads to another reading, which must be sound too.
    if (!checked.questions.empty() && !checked.questions[0].choices.empty() &&
        options.answers().size() < 2) {
        const ReadingOptions answered = options.with(checked.questions[0].choices[0].settings);
        if (answered != options) {
            checkStudent(problem, sheet, answered, control);
        }
    }
}

void checkClass(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                const Control& control) {
    const MarkedClass marked = markClass(problem, sheet, options, control);
    requireAnswerable(marked.questions, sheet, problem);
    if (marked.error) {
        requireShowable(failureOf(marked, *problem.words));
    }
    if (!marked.report) {
        return;
    }
    const ClassReport& report = *marked.report;
    for (const StudentMarks& student : report.students) {
        require(student.right + student.carried <= student.checked &&
                    student.checked <= student.asked && student.answers.size() <= student.asked,
                "a student's marks add up");
    }
    FeedbackWriter writer(report, problem);
    for (const StudentMarks& student : report.students | std::views::take(3)) {
        const StudentFeedback feedback = writer.feedbackFor(student, 10);
        require(feedback.firstSlip.has_value() == (student.right < student.checked),
                "feedback names a slip where there is one");
        requireShowable(feedback.name + feedback.details + feedback.score);
        for (const StudentFeedback::Line& line : feedback.lines) {
            requireShowable(line.question + line.given + line.correct + line.reason);
        }
    }
    require(!report.questions.empty(), "a class that is marked was asked something");
    requireShowable(scoreOf(report) +
                    (readingOf(report, problem) + unreadableOf(report, 10)).join(u' '));
    require(!classCsv(report).isEmpty(), "the marks can be saved");
}

void requireUnmovedByUnknownWord(const Problem& problem, const QByteArray& bytes) {
    if (bytes.isValidUtf8() && !bytes.contains('\r')) {
        const QString broken = changedByUnknownWord(
            problem, bytes, [&](int below) { return static_cast<int>(bytes.size() % below); });
        require(broken.isEmpty(), qUtf8Printable(broken));
    }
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
    const SheetOf whose = given.has("class") ? SheetOf::Class : SheetOf::Student;
    try {
        const Sheet sheet = sheetFromFile(file.fileName(), problem, whose);
        if (hasLargeNumber(sheet)) {
            return;
        }
        if (whose == SheetOf::Class) {
            checkClass(problem, sheet, optionsOf(given, problem.game), control);
        } else {
            checkStudent(problem, sheet, optionsOf(given, problem.game), control);
            requireUnmovedByUnknownWord(problem, bytes);
        }
    } catch (const AnswerError& error) {
        requireShowable(describe(error, *problem.words));
    } catch (const Cancelled&) {
        require(stop.stop_requested(), "work stops only when asked to");
    }
}

} // namespace lastmove::fuzz
