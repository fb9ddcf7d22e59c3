#pragma once

#include "solvers/core/control.h"
#include "solvers/core/hardware.h"

#include <span>

namespace lastmove::squares {

/// The losing spools in rising order. Losses are so rare that those below 10⁹ fit in 7 MB.
class LossList {
public:
    /// Sieves on from where the list ends. `last` must be below 2³¹. A stop changes nothing.
    void extend(Count last, const Control& control, const Hardware& hardware = {});

    /// These need spools that the list has been extended to.
    bool wins(Count metres) const;
    std::span<const std::uint32_t> upTo(Count metres) const { return between(0, metres); }
    std::span<const std::uint32_t> between(Count first, Count last) const;

private:
    std::vector<std::uint32_t> losses_;
    Count end_ = 0;
};

} // namespace lastmove::squares
