#include "ui/model/check/report.h"

#include "ui/model/check/examples.h"
#include "ui/model/games/problem.h"

#include <algorithm>

namespace lastmove::check {
namespace {

/// The documented defaults that this sheet rests on, each turned the other way.
QList<Setting> otherReadings(const Game& game, const Report& report,
                             const ReadingOptions& options) {
    const Reading& reading = report.reading;
    const bool unnumbered = reading.form == SheetForm::Unnumbered;
    QList<Setting> others;
    // Starting a list at 1 only drops the answer for 0, which is of no use against several errors.
    const bool startMatters = unnumbered || (reading.implied && report.wrong() == 1);
    if (startMatters && !options.from && game.limits.smallestHeap == 0) {
        others.append(Setting{"from", "1"});
    }
    if (game.turnMatters && !options.rowsAreTurns && (reading.hasTurns || unnumbered)) {
        others.append(Setting{"rows", reading.rowsAreTurns ? "chips" : "turns"});
        if (unnumbered) {
            others.append(Setting{"rows", "chips"});
        }
    }
    if (reading.hasTurns && !reading.turnsFromZero && !options.turnsFromZero) {
        others.append(Setting{"turns-from", "0"});
    }
    if (reading.hasGroups && !options.groupsEach) {
        others.append(Setting{"groups", "each"});
    }
    return others;
}

std::optional<Suggestion> betterReading(const Problem& problem, const Report& report,
                                        const ReadingOptions& options, const Control& control) {
    std::optional<Suggestion> best;
    Count fewest = report.wrong();
    for (const Setting& setting : otherReadings(problem.game, report, options)) {
        const ReadSheet read = readSheet(problem, report.sheet, options.with({setting}), control);
        if (!read.reading || !read.questions.empty()) {
            continue;
        }
        Suggestion other{.setting = setting,
                         .fromList = read.reading->hasTurns && !report.reading.hasTurns};
        for (const AnswerKind kind : {AnswerKind::Outcomes, AnswerKind::Grundy}) {
            for (const Given& each : read.reading->of(kind).given) {
                ++other.checked;
                other.right +=
                    trueValue(problem.game, kind, each.position, control) == each.value ? 1U : 0U;
            }
        }
        const Count wrong = other.checked - other.right;
        if (other.checked > 2 && wrong < fewest && 3 * wrong <= report.wrong()) {
            fewest = wrong;
            best = other;
        }
    }
    return best;
}

} // namespace

Count Report::movesMarked(MoveMark mark) const {
    return static_cast<Count>(std::ranges::count(moves, mark, &MarkedMove::mark));
}

Checked checkSheet(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                   const Control& control) {
    ReadSheet read = readSheet(problem, sheet, options, control);
    Checked checked{.questions = std::move(read.questions),
                    .error = std::move(read.error),
                    .form = read.form,
                    .roles = std::move(read.roles),
                    .answerCells = std::move(read.answerCells)};
    if (checked.error || !checked.questions.empty()) {
        addExamples(checked.questions, problem, sheet, SheetOf::Student, options, control);
        checked.looksLikeClass = readsAsClass(problem, sheet, control);
        return checked;
    }
    Report& report = checked.report.emplace(Report{sheet, std::move(*read.reading)});
    report.outcomes =
        mark(problem.game, AnswerKind::Outcomes, report.reading.outcomes.given, control);
    report.values = mark(problem.game, AnswerKind::Grundy, report.reading.values.given, control);
    for (const ClaimedMove& each : report.reading.moves) {
        report.moves.push_back(markMove(problem.game, each.claim, control));
    }
    // Another reading takes as much room again.
    if (report.wrong() > 0 && report.checked() <= mostAnswers / 2) {
        report.suggestion = betterReading(problem, report, options, control);
    }
    return checked;
}

} // namespace lastmove::check
