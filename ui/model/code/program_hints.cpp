#include "ui/model/code/program_hints.h"

#include <QRegularExpression>

namespace lastmove {
namespace {

std::optional<ProgramHint> hintForOutput(const ProgramRun& run, const Contest& contest) {
    using enum ProgramHint;
    const QStringList words = run.got.simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty()) {
        return run.isCall ? NoReturn : NoOutput;
    }
    const auto isAnswer = [&](const QString& word) { return answerIn(word, contest).has_value(); };
    const auto isDigit = [](const QString& word) { return word == u'0' || word == u'1'; };
    if (words.size() <= run.expected.count(u'\n') + 1) {
        if (std::ranges::all_of(words, isAnswer)) {
            return std::nullopt;
        }
        return std::ranges::all_of(words, isDigit) ? Digits : OtherWords;
    }
    const bool holdsAnswer =
        isAnswer(run.lastWord) || isDigit(run.lastWord) || std::ranges::any_of(words, isAnswer);
    return !run.isCall && (holdsAnswer || run.got.contains(u'\n') || run.got.contains(u'['))
               ? DebugPrints
               : OtherWords;
}

} // namespace

// Python prints True and False, which no student should lose a mark for.
bool sameAnswers(const QString& got, const QString& expected) {
    const bool boolean = expected.startsWith("true") || expected.startsWith("false");
    return got.simplified().compare(expected.simplified(),
                                    boolean ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
}

std::optional<bool> answerIn(const QString& output, const Contest& contest) {
    for (const bool wins : {true, false}) {
        if (sameAnswers(output, QString::fromStdString(contest.answers[wins ? 0 : 1]))) {
            return wins;
        }
    }
    return std::nullopt;
}

std::optional<ProgramHint> hintFor(const ProgramRun& run, const Contest& contest) {
    static const QRegularExpression tooDeep(
        "RecursionError|maximum recursion depth|stack ?overflow|maximum call stack|stack level too",
        QRegularExpression::CaseInsensitiveOption);
    if (run.errors.contains(tooDeep)) {
        return ProgramHint::RecursionDepth;
    }
    if (run.flooded) {
        return ProgramHint::DebugPrints;
    }
    if (run.verdict == TrialVerdict::WrongAnswer) {
        return hintForOutput(run, contest);
    }
    return std::nullopt;
}

} // namespace lastmove
