#include "ui/model/check/report.h"

#include "solvers/games/rules/rules_error.h"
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
        for (const AnswerKind kind : read.reading->kinds()) {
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

/// Names the first answer whose position the rules fail at, unless all were just too much work.
AnswerError errorOfRules(const Game& game, const Report& report, const RulesError& first,
                         const Control& control) {
    AnswerError error(AnswerError::Cause::RulesFault);
    error.fault = std::make_exception_ptr(first);
    if (first.isPastLimit()) {
        return error;
    }
    for (const AnswerKind kind : report.reading.kinds()) {
        const Answers& answers = report.reading.of(kind);
        for (std::size_t index = 0; index < answers.given.size(); ++index) {
            try {
                trueValue(game, kind, answers.given[index].position, control);
            } catch (const RulesError&) {
                error.fault = std::current_exception();
                error.position = answers.given[index].position;
                const CellRef cell = answers.cells[index];
                return cell == nowhere ? error : error.at(report.sheet, cell);
            }
        }
    }
    return error;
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
    const Reading& reading = report.reading;
    try {
        report.outcomes = mark(problem.game, AnswerKind::Outcomes, reading.outcomes.given, control);
        report.values = mark(problem.game, reading.valueKind, reading.values.given, control);
    } catch (const RulesError& error) {
        checked.error = errorOfRules(problem.game, report, error, control);
        checked.report.reset();
        return checked;
    }
    for (const ClaimedMove& each : report.reading.moves) {
        report.moves.push_back(markMove(problem.game, each.claim, control));
    }
    // Another reading takes as much room again.
    if (report.wrong() > 0 && report.checked() <= mostAnswers / 2) {
        try {
            report.suggestion = betterReading(problem, report, options, control);
        } catch (const RulesError&) {
            // The rules fail at a position that only the other reading has.
            report.suggestion.reset();
        }
    }
    return checked;
}

} // namespace lastmove::check
