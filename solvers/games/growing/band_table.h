#pragma once

#include "solvers/games/growing/formula.h"
#include "solvers/steps/table.h"

namespace lastmove::growing {

/// The piles of one turn, in runs: column 2m is band m, and column 2m + 1 the wins above it. The
/// formula fills nothing, so its one cell is the run that holds the pile.
class BandTable final : public steps::Table {
public:
    BandTable(Count chips, Count turn)
        : chips_(chips), turn_(turn), standing_(standingOf(chips, turn)) {}

    Count rowCount() const override { return 1; }
    steps::Row row(Count /*index*/) const override {
        return {steps::RowKind::Bands, 0, 2 * standing_.band + 2, turn_, false, chips_};
    }
    bool isGrid() const override { return false; }
    steps::Entry entry(steps::Cell cell) const override;
    Count cellCount() const override { return 1; }
    steps::Cell cellAt(Count /*order*/) const override { return {standing_.remoteness(), 0}; }
    steps::Step conclusion(steps::Cell cell) const override {
        return {standing_.wins() ? steps::StepKind::Win : steps::StepKind::Loss, this, cell};
    }
    Count leadCount(const steps::Step& /*conclusion*/) const override { return 2; }
    steps::Step lead(steps::Step conclusion, Count index) const override;
    bool isFilled(const steps::Step& /*step*/, steps::Cell /*cell*/) const override { return true; }

private:
    Count chips_;
    Count turn_;
    Standing standing_;
};

} // namespace lastmove::growing
