#pragma once

#include "solvers/growing/formula.h"
#include "solvers/trace/table.h"

namespace lastmove::growing {

/// The piles of one turn, in runs: column 2m is band m, and column 2m + 1 the wins above it. The
/// formula fills nothing, so its one cell is the run that holds the pile.
class BandTable final : public Table {
public:
    BandTable(Count chips, Count turn) : turn_(turn), standing_(standingOf(chips, turn)) {}

    Count rowCount() const override { return 1; }
    Row row(Count /*index*/) const override {
        return {RowKind::Bands, 0, 2 * standing_.band + 2, turn_};
    }
    bool isGrid() const override { return false; }
    Entry entry(Cell cell) const override;
    Count cellCount() const override { return 1; }
    Cell cellAt(Count /*order*/) const override { return {standing_.remoteness(), 0}; }
    Step conclusion(Cell cell) const override {
        return {standing_.wins() ? StepKind::Win : StepKind::Loss, this, cell};
    }
    Count leadCount(const Step& /*conclusion*/) const override { return 2; }
    Step lead(Step conclusion, Count index) const override;
    bool isFilled(const Step& /*step*/, Cell /*cell*/) const override { return true; }

private:
    Count turn_;
    Standing standing_;
};

} // namespace lastmove::growing
