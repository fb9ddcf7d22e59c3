#include "solvers/practice/round.h"

#include "solvers/practice/dealing.h"
#include "solvers/practice/kinds.h"

namespace lastmove {
namespace {

// Mixed at each stage, so that neighbouring seeds, levels and rounds share nothing.
Random randomFor(const ExerciseSeries& series, Count round) {
    const Count ofSeed = Random(series.seed).next();
    const Count ofLevel = Random(ofSeed + static_cast<Count>(series.level)).next();
    return Random(Random(ofLevel + round).next());
}

} // namespace

std::vector<Exercise> exerciseRound(const Game& game, const ExerciseSeries& series, Count round,
                                    const Control& control) {
    if (series.number == SeriesNumber::Two) {
        return dealRound(game, series, usualPlan, round, control);
    }
    ExerciseDraw draw{game, series.level, scopeOf(game, series.level, control), control,
                      randomFor(series, round)};
    // The tables come first, so that the other questions can avoid what they show.
    std::array<std::optional<Exercise>, ExerciseSeries().roundLength()> slots;
    slots[3] = drawWrongCell(draw);
    slots[5] = drawMex(draw);
    slots[4] = drawFillTable(draw);
    slots[1] = drawWinningMove(draw, false);
    slots[7] = drawWinningMove(draw, true);
    std::vector<Exercise> exercises;
    for (std::optional<Exercise>& slot : slots) {
        control.throwIfStopped();
        const bool late = exercises.size() >= 6;
        exercises.push_back(slot ? std::move(*slot) : drawWhoWins(draw, late));
    }
    return exercises;
}

} // namespace lastmove
