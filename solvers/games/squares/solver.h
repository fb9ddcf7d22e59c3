#pragma once

#include "solvers/core/solver.h"
#include "solvers/core/table_cache.h"
#include "solvers/games/squares/loss_list.h"
#include "solvers/games/squares/remoteness.h"

namespace lastmove::squares {

Rules rules();

/// One spool by the list of losses, several by XOR. Every table is kept and extended.
class CachedSolver final : public Solver {
public:
    CachedSolver();

    Outcome outcome(const Position& position, const Control& control) const override;
    Verdict verdict(const Position& position, const Control& control) const override;
    Measures measure(const Position& position, const Control& control) const override;
    std::optional<Move> bestMove(const Position& position, const Control& control) const override;

    std::optional<Move> perfectMove(const Position& position,
                                    const Control& control) const override;
    void eachOutcome(Count first, Count last, Count turn, const Control& control,
                     const std::function<void(Count, Outcome)>& visit) const override;

    void eachLoss(Count first, Count last, Count turn, const Control& control,
                  const std::function<void(Count)>& visit) const override;

    std::shared_ptr<const LossList> losses(Count metres, const Control& control) const;
    std::shared_ptr<const GrundyValues> grundy(Count metres, const Control& control) const;

    /// How many spools, from 0, each table holds already.
    Count lossesSolved() const { return losses_.size(); }
    Count grundySolved() const { return grundy_.size(); }

private:
    Count bestCut(Count metres, const Control& control) const;
    std::optional<Move> winningMoveInSum(const Position& position, const Control& control) const;

    TableCache<LossList> losses_;
    TableCache<GrundyValues> grundy_;
    TableCache<RemotenessValues> remoteness_;
};

} // namespace lastmove::squares
