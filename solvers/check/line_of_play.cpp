#include "solvers/check/line_of_play.h"

#include "solvers/check/positions.h"

namespace lastmove {

std::vector<MarkedMove> markLine(const Game& game, const std::vector<Position>& line,
                                 const Control& control) {
    std::vector<MarkedMove> marked;
    for (std::size_t index = 1; index < line.size(); ++index) {
        control.throwIfStopped();
        MarkedMove each{line[index - 1], line[index]};
        each.before = game.solver->outcome(each.from, control);
        if (!moveBetween(game, each.from, each.to)) {
            each.mark = MoveMark::Illegal;
        } else if (each.before == Outcome::Win &&
                   game.solver->outcome(each.to, control) == Outcome::Win) {
            each.mark = MoveMark::Blunder;
        }
        marked.push_back(std::move(each));
    }
    return marked;
}

} // namespace lastmove
