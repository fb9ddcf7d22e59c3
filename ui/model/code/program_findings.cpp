#include "ui/model/code/program_findings.h"

#include "ui/model/code/source_shape.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

namespace lastmove {
namespace {

// A program's output must not steer the terminal that shows it.
QString asPlainLines(QString text) {
    for (QChar& character : text.remove(u'\r')) {
        if (character.category() == QChar::Other_Control && character != u'\n' &&
            character != u'\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

/// The words of the first error in a compiler's or a runtime's messages, without its place.
QString firstErrorIn(const QString& messages) {
    static const QRegularExpression error(R"(\berror: \K.*|^[\w.]*(Error|Exception)\b.*)",
                                          QRegularExpression::MultilineOption);
    return asPlainLines(error.match(messages).captured().left(300));
}

QString whatToInstall(const QString& language) {
    if (language == u"py") {
        return Tr::tr("Python 3 was not found. Install it from python.org, or on Debian or Ubuntu "
                      "with “sudo apt install python3”, and test again.");
    }
    if (language == u"cpp") {
        return Tr::tr("No C++ compiler was found. Install g++ or clang++, on Debian or Ubuntu with "
                      "“sudo apt install g++”, and test again.");
    }
    return Tr::tr(
        "The Java compiler, javac, was not found. Install a JDK, on Debian or Ubuntu with "
        "“sudo apt install default-jdk”, and test again.");
}

QString whatTheJudgeRuns(const Problem& problem) {
    const QStringList names = judgeFunctionOf(problem);
    if (names.isEmpty()) {
        return Tr::tr(
            "This problem’s judge calls no function: it runs a whole program, which reads "
            "the input and prints the answer.");
    }
    return Tr::tr(
               "Write the method %1 in a class Solution, or a whole program that reads the input "
               "and prints the answer.")
        .arg(names.front());
}

check::Finding obstacleFinding(const ProgramReport& report, const Problem& problem) {
    switch (*report.obstacle) {
    case ProgramObstacle::NotStarted:
        return {Tr::tr("The program could not be started"),
                Tr::tr("“%1” did not start: %2. Give the path of an executable, or an interpreter "
                       "and then your file.")
                    .arg(report.subject, report.obstacleText)};
    case ProgramObstacle::NoCompiler:
        return {Tr::tr("The program could not be started"), whatToInstall(report.subject)};
    case ProgramObstacle::NothingToRun:
        return {Tr::tr("There is nothing to run"), whatTheJudgeRuns(problem)};
    case ProgramObstacle::SlowCompiler:
        return {Tr::tr("It does not compile"),
                Tr::tr("The compiler was stopped, as it took too long or printed too much.")};
    case ProgramObstacle::CompileError:
        break;
    }
    if (report.line == 0) {
        return {Tr::tr("It does not compile"), firstErrorIn(report.obstacleText)};
    }
    return {Tr::tr("Compile error on line %1").arg(report.line), firstErrorIn(report.obstacleText)};
}

QString hintText(const ProgramReport& report, const Problem& problem) {
    const QString win = QString::fromStdString(problem.game.contest.answers[0]);
    const QString loss = QString::fromStdString(problem.game.contest.answers[1]);
    switch (*report.hint) {
    case ProgramHint::NoOutput:
        return joinSentences(
            {Tr::tr("It printed nothing. The judge reads “%1” or “%2” from its output.")
                 .arg(win, loss),
             judgeFunctionOf(problem).isEmpty() ? whatTheJudgeRuns(problem)
                                                : Tr::tr("To have a function called instead, name "
                                                         "it %1 and test its source.")
                                                      .arg(judgeFunctionOf(problem).front())});
    case ProgramHint::NoReturn:
        return Tr::tr("The function returned nothing. The judge takes what it returns, not what it "
                      "prints, so every path through it needs a return.");
    case ProgramHint::Digits:
        return Tr::tr("It answers with a digit, but the judge wants the word: “%1” for 1, and “%2” "
                      "for 0.")
            .arg(win, loss);
    case ProgramHint::OtherWords:
        return Tr::tr("The judge accepts only “%1” or “%2”, spelt just so.").arg(win, loss);
    case ProgramHint::RecursionDepth:
        return Tr::tr(
            "The recursion went too deep. Check that it has a base case which every call "
            "moves towards. If it has, fill a table in a loop instead, or in Python raise "
            "the limit with sys.setrecursionlimit.");
    case ProgramHint::KeptState:
        return Tr::tr("It is right when this is its first call, and fails after other calls. The "
                      "judge makes all its calls in one process, so look for a global, static or "
                      "class variable that one call leaves behind.");
    case ProgramHint::DebugPrints:
        break;
    }
    if (report.passed()) {
        return Tr::tr(
            "It also prints. The judge ignores that, but debugging prints slow it down, so "
            "remove them before you submit.");
    }
    return joinSentences(
        {report.failure.flooded
             ? Tr::tr("It printed more than the limit of 1 MiB, and was stopped.")
             : Tr::tr("It prints more than the answer, and the judge reads it all."),
         Tr::tr("Remove debugging prints and prompts, or send them to the error output.")});
}

/// Without regard to any hint.
check::Finding verdictFinding(const ProgramReport& report, const Problem& problem) {
    const Cases& input = report.result.input;
    const ProgramRun& run = report.failure;
    const auto single = input.size() == 1 ? std::optional(input.front()) : std::nullopt;
    const QString where = single ? problem.words->describe(*single)
                                 : Tr::tr("an input of %1 cases").arg(number(input.size()));
    switch (report.result.verdict) {
    case TrialVerdict::Passed:
        break;
    case TrialVerdict::WrongAnswer:
        return {
            Tr::tr("Wrong answer at %1").arg(where),
            single ? whyOutcome(problem, *single)
                   : Tr::tr("Each case alone passes, or there was no time to find one that fails."),
            single};
    case TrialVerdict::Timeout:
        return {
            Tr::tr("Too slow at %1").arg(where),
            joinSentences(
                {Tr::tr("It was stopped after %L1 s. Smaller inputs that it finished were answered "
                        "correctly.")
                     .arg(std::chrono::duration<double>(report.timeout).count()),
                 Tr::tr("If it solves the same position again and again, remember each answer. If "
                        "it does so already, try a table in place of recursion, and stop at the "
                        "first winning move.")})};
    case TrialVerdict::Crash:
        return {Tr::tr("Crash at %1").arg(where),
                run.exitCode ? Tr::tr("It ended with exit code %1.").arg(*run.exitCode)
                             : Tr::tr("It was killed by a signal.")};
    }
    return {Tr::tr("Passed"), Tr::tr("It answered all %1 inputs correctly and in time, from the "
                                     "smallest to the contest’s largest.")
                                  .arg(number(report.result.runs))};
}

} // namespace

std::vector<AnswerCell> answerCellsOf(const ProgramReport& report, const Problem& problem) {
    const auto outcomeOf = [](Count value) { return value == 1 ? Outcome::Win : Outcome::Loss; };
    std::vector<AnswerCell> cells;
    cells.reserve(report.smallAnswers.size());
    for (const check::Given& each : report.smallAnswers) {
        cells.push_back(
            {problem.words->label(each.position), outcomeOf(each.value), outcomeOf(each.value)});
    }
    for (const check::Wrong& wrong : report.marking.wrong) {
        cells[wrong.answer].truth = outcomeOf(wrong.correct);
    }
    const auto slip = std::ranges::find_if(
        cells, [](const AnswerCell& cell) { return cell.given != cell.truth; });
    if (slip != cells.end()) {
        slip->isFirstSlip = true;
    }
    return cells;
}

check::Finding findingOf(const ProgramReport& report, const Problem& problem) {
    if (report.obstacle) {
        return obstacleFinding(report, problem);
    }
    check::Finding finding = verdictFinding(report, problem);
    const QString place =
        report.line > 0 ? Tr::tr("It failed on line %1.").arg(report.line) : QString();
    if (report.hint == ProgramHint::NoOutput &&
        report.result.verdict == TrialVerdict::WrongAnswer) {
        finding.title = Tr::tr("The program gave no answer");
    }
    if (report.hint) {
        finding.position.reset();
        finding.reason =
            joinSentences({report.passed() ? finding.reason : place, hintText(report, problem)});
    } else if (report.line > 0) {
        finding.reason = joinSentences({place, firstErrorIn(report.failure.errors)});
    }
    return finding;
}

std::vector<check::Finding> mistakesIn(const ProgramReport& report) {
    // Almost any mistake fits a few answers.
    constexpr std::size_t fewestAnswers = 8;
    std::vector<check::Finding> findings;
    if (report.smallAnswers.size() >= fewestAnswers) {
        for (const std::string& id : report.marking.matches) {
            const Misconception mistaken = misconceptionOf(id);
            findings.push_back(
                {Tr::tr("Consistent with: %1").arg(mistaken.idea), mistaken.correction});
        }
    }
    return findings;
}

QString smallAnswersSummary(const ProgramReport& report) {
    if (report.smallAnswers.empty()) {
        return {};
    }
    if (report.marking.wrong.empty()) {
        return Tr::tr("It is right on all the small inputs, so look for what changes with size: a "
                      "table that is too short, an overflow, or a variable that is not reset.");
    }
    return Tr::tr("It is wrong on %1 of %2 small inputs.")
        .arg(number(report.marking.wrong.size()), number(report.smallAnswers.size()));
}

std::vector<std::pair<QString, QString>> transcriptOf(const ProgramReport& report) {
    if (report.obstacle == ProgramObstacle::CompileError) {
        return {{Tr::tr("The compiler’s messages"), asPlainLines(report.obstacleText)}};
    }
    if (report.obstacle || report.passed()) {
        return {};
    }
    const ProgramRun& run = report.failure;
    std::vector<std::pair<QString, QString>> parts{{Tr::tr("Input"), run.input.trimmed()},
                                                   {Tr::tr("Expected"), run.expected}};
    const QString got = run.got.isEmpty() ? Tr::tr("(nothing)") : asPlainLines(run.got);
    if (!run.isCall) {
        parts.emplace_back(Tr::tr("Your program printed"), got);
    } else if (run.verdict == TrialVerdict::WrongAnswer) {
        parts.emplace_back(Tr::tr("Your function returned"), got);
    }
    if (!run.printed.isEmpty()) {
        parts.emplace_back(Tr::tr("Your program printed"), asPlainLines(run.printed));
    }
    if (!run.errors.isEmpty()) {
        parts.emplace_back(Tr::tr("Its error output"), asPlainLines(run.errors));
    }
    return parts;
}

} // namespace lastmove
