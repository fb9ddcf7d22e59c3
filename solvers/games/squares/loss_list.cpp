#include "solvers/games/squares/loss_list.h"

#include "solvers/games/squares/class_rows.h"
#include "solvers/games/squares/fast_sieve.h"

#include <algorithm>

namespace lastmove::squares {

void LossList::extend(Count last, const Control& control, const Hardware& hardware) {
    const Count end = std::max(end_, (last / ClassRows::leafSize + 1) * ClassRows::leafSize);
    const std::size_t known = losses_.size();
    try {
        sieveQuickly(losses_, end_, end, control, hardware);
    } catch (...) {
        losses_.resize(known);
        throw;
    }
    end_ = end;
}

bool LossList::wins(Count metres) const {
    return !std::ranges::binary_search(losses_, metres);
}

std::span<const std::uint32_t> LossList::between(Count first, Count last) const {
    const auto begin = std::ranges::lower_bound(losses_, first);
    return {begin, std::upper_bound(begin, losses_.end(), last)};
}

} // namespace lastmove::squares
