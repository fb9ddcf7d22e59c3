#include "ui/model/course/stops.h"

#include "solvers/core/invariant.h"
#include "solvers/steps/trace.h"
#include "ui/model/games/problem.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::course {
namespace {

QString faultOfMex(const std::vector<steps::Option>& options, Score mex, Score given) {
    if (given < 0) {
        return Tr::tr("A Grundy value is one of 0, 1, 2, …");
    }
    if (std::ranges::count(options, static_cast<Count>(given), &steps::Option::value) > 0) {
        return Tr::tr("An arrow reaches the value %1, so it is not missing.").arg(given);
    }
    ensure(given > mex, "every value below the mex is reached");
    return Tr::tr("No arrow reaches %1, but a smaller number is missing too.").arg(given);
}

QString faultOfScore(const std::vector<steps::Option>& options, Score given) {
    if (std::ranges::count(options, given, &steps::Option::score) > 0) {
        return Tr::tr("One move is worth that, but another is worth more.");
    }
    return Tr::tr(
        "No move is worth that. For each move, take its gain and subtract the v that it leaves.");
}

Question questionOnCell(const Problem& problem, const steps::Step& step,
                        const steps::Question& asked, const QString& reason) {
    const Count truth = asked.expected.front();
    if (asked.asks == steps::Question::Asks::Outcome) {
        return {Tr::tr("%1: a win or a loss for the player about to move?")
                    .arg(problem.words->title(step.table->positionAt(step.cell))),
                winOrLoss(winIf(truth == 1), reason),
                {step.options.empty()
                     ? Tr::tr("Can the player about to move make any move?")
                     : Tr::tr("If some arrow reaches an L, the cell is a W. If they all reach a W, "
                              "it is an L.")}};
    }
    const auto value = static_cast<Score>(truth);
    if (asked.asks == steps::Question::Asks::Score) {
        return {.prompt = asked.prompt,
                .hints = {Tr::tr("The cell that a move leaves is the other player’s lead, so it "
                                 "counts against you.")},
                .number = value,
                .faultOf = std::bind_front(faultOfScore, step.options)};
    }
    return {.prompt = asked.prompt,
            .hints = {Tr::tr("What is the least number that no arrow reaches?")},
            .number = value,
            .faultOf = std::bind_front(faultOfMex, step.options, value)};
}

std::vector<Stop> stopsInTable(const Exhibit& exhibit) {
    const auto& trace = dynamic_cast<const steps::Trace&>(*exhibit.run);
    std::vector<Stop> stops;
    for (std::optional<Beat> beat = firstBeat(exhibit); beat; beat = nextBeat(exhibit, *beat)) {
        if (!beat->posed) {
            continue;
        }
        const steps::Quiz quiz = quizAt(*exhibit.problem, trace, beat->scene.cursor);
        const steps::Question& asked = quiz.questions.back();
        const QString reason = asked.judge(asked.expected).reason;
        stops.push_back({exhibit.slide.caption,
                         questionOnCell(*exhibit.problem, trace.step(quiz.last), asked, reason),
                         *beat, nextBeat(exhibit, *beat).value(), reason});
    }
    stops.back().conclusion = exhibit.slide.answer;
    return stops;
}

Stop stopInFigure(const Exhibit& exhibit, std::size_t index) {
    const Frame& frame = exhibit.figure->frames.at(index);
    Stop stop{frame.lead, frame.question, firstBeat(exhibit), {}, frame.conclusion};
    stop.posed.scene.cursor.step = index;
    stop.settled = {stop.posed.scene};
    return stop;
}

} // namespace

std::vector<Stop> stopsOn(const Screen& screen, const Exhibit& exhibit) {
    if (screen.task == Task::Cells) {
        return stopsInTable(exhibit);
    }
    if (exhibit.kind == Exhibit::Kind::Figure) {
        return {stopInFigure(exhibit, screen.frame)};
    }
    Stop stop{screen.slide.caption, screen.question, firstBeat(exhibit), lastBeat(exhibit),
              screen.slide.answer};
    if (exhibit.kind == Exhibit::Kind::Binary) {
        stop.posed.scene.cursor.step = static_cast<Count>(BinaryStage::Digits);
    }
    if (screen.task == Task::Rules) {
        stop.conclusion = Tr::tr("Your rules have the game’s moves and values at every position "
                                 "that was tried.");
    }
    return {stop};
}

} // namespace lastmove::course
