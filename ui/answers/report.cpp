#include "ui/answers/report.h"

#include "ui/games/problem.h"

#include <algorithm>

namespace lastmove {
namespace {

using enum Alternative::Change;
using Form = Layout::Form;

Alternative changed(ReadingOptions options, Alternative::Change change) {
    switch (change) {
    case FromOne:
        options.from = 1;
        break;
    case RowsAreTurns:
    case RowsAreChips:
        options.rowsAreTurns = change == RowsAreTurns;
        break;
    case TurnsFromZero:
        options.turnsFromZero = true;
        break;
    case NextPrevious:
        options.letters = ReadingOptions::Letters::NextPrevious;
        break;
    case YesNo:
        options.letters = ReadingOptions::Letters::YesNo;
        break;
    case Grundy:
        options.kind = AnswerKind::Grundy;
        break;
    }
    return {change, options};
}

std::vector<Alternative> otherReadings(const Game& game, const Report& report,
                                       const ReadingOptions& options) {
    const Reading& reading = report.reading;
    std::vector<Alternative> others;
    const bool unnumbered = reading.form == Form::Unnumbered;
    // Starting a list at 1 only drops the answer for 0, which is of no use against several errors.
    const bool startMatters = unnumbered || (reading.implied && report.marking.wrong.size() == 1);
    if (startMatters && !options.from && game.limits.smallestHeap == 0) {
        others.push_back(changed(options, FromOne));
    }
    if (game.turnMatters && !options.rowsAreTurns && (reading.hasTurns || unnumbered)) {
        others.push_back(changed(options, reading.rowsAreTurns ? RowsAreChips : RowsAreTurns));
        if (unnumbered) {
            others.push_back(changed(options, RowsAreChips));
        }
    }
    if (reading.hasTurns && !reading.turnsFromZero && !options.turnsFromZero) {
        others.push_back(changed(options, TurnsFromZero));
    }
    return others;
}

std::optional<Alternative> betterReading(const Cells& cells, const Report& report,
                                         const Control& control) {
    std::optional<Alternative> best;
    Count fewest = report.marking.wrong.size();
    for (Alternative& other : otherReadings(cells.game, report, cells.options)) {
        try {
            const Cells reread(cells.sheet, cells.vocabulary, cells.game, other.options, control);
            const Reading reading = readAnswers(reread, findLayout(reread));
            other.fromList = reading.hasTurns && !report.reading.hasTurns;
            other.checked = reading.answers.size();
            other.right =
                static_cast<Count>(std::ranges::count_if(reading.answers, [&](const Given& each) {
                    return trueValue(cells.game, reading.kind, each.position, control) ==
                           each.value;
                }));
        } catch (const AnswerError&) {
            continue;
        }
        const Count wrong = other.checked - other.right;
        if (other.checked > 2 && wrong < fewest && 3 * wrong <= report.marking.wrong.size()) {
            fewest = wrong;
            best = other;
        }
    }
    return best;
}

Report reportOn(const Cells& cells, Layout layout, const Control& control) {
    Report report{readAnswers(cells, std::move(layout))};
    if (report.isPlay()) {
        std::vector<Position> line;
        std::ranges::transform(report.reading.answers, std::back_inserter(line), &Given::position);
        report.play = markLine(cells.game, line, control);
        return report;
    }
    report.marking = mark(cells.game, report.reading.kind, report.reading.answers, control);
    if (!report.marking.wrong.empty()) {
        report.suggestion = betterReading(cells, report, control);
    }
    return report;
}

} // namespace

bool Report::isAllRight() const {
    return marking.wrong.empty() && std::ranges::all_of(play, [](const MarkedMove& each) {
               return each.mark == MoveMark::Ok;
           });
}

Checked checkSheet(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                   const Control& control) {
    Checked checked;
    try {
        const Vocabulary vocabulary(*problem.words);
        const Cells cells(sheet, vocabulary, problem.game, options, control);
        Layout layout = findLayout(cells);
        if (layout.form != Form::Play && layout.form != Form::Listed) {
            std::ranges::transform(layout.places, std::back_inserter(checked.answerCells),
                                   &Slot::cell);
        }
        checked.result = reportOn(cells, std::move(layout), control);
    } catch (const AnswerError& error) {
        checked.result = error;
        if (error.cause == AnswerError::Cause::AmbiguousN) {
            checked.choices = {changed(options, NextPrevious), changed(options, YesNo)};
        } else if (error.cause == AnswerError::Cause::AmbiguousList && problem.game.grundyOfHeap) {
            checked.choices = {changed(options, Grundy)};
        }
    }
    return checked;
}

} // namespace lastmove
