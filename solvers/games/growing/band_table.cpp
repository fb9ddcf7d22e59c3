#include "solvers/games/growing/band_table.h"

namespace lastmove::growing {

steps::Entry BandTable::entry(steps::Cell cell) const {
    const Count band = cell.column / 2;
    if (cell.column % 2 == 0) {
        return {.heap = bandStart(band, turn_), .outcome = Outcome::Loss, .further = band};
    }
    return {.heap = bandEnd(band, turn_) + 1,
            .value = 1,
            .outcome = Outcome::Win,
            .further = turn_ + band - 1};
}

steps::Step BandTable::lead(steps::Step /*conclusion*/, Count index) const {
    return {index == 0 ? steps::StepKind::FindBand : steps::StepKind::BandEnds,
            this,
            {2 * standing_.band, 0}};
}

} // namespace lastmove::growing
