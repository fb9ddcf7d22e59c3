#include "solvers/games/variants/solvers.h"

namespace lastmove {

void VariantSolver::eachWinningMove(const Position& position, const Control& control,
                                    const MoveVisit& visit) const {
    rules_.anyMove(position, [&](const Move& move) {
        control.throwIfStopped();
        return outcome(after(position, move), control) == Outcome::Loss && !visit(move);
    });
}

Verdict VariantSolver::verdict(const Position& position, const Control& control) const {
    Verdict result{outcome(position, control)};
    if (result.outcome == Outcome::Win) {
        eachWinningMove(position, control, [&](Move move) { return result.add(std::move(move)); });
    }
    return result;
}

std::optional<Move> VariantSolver::bestMove(const Position& position,
                                            const Control& control) const {
    std::vector<Move> found = rules_.moves(position, 1);
    if (!found.empty() && outcome(position, control) == Outcome::Win) {
        eachWinningMove(position, control, [&](Move move) {
            found.front() = std::move(move);
            return false;
        });
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace lastmove
