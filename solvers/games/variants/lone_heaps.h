#pragma once

#include "solvers/core/table_cache.h"
#include "solvers/games/variants/variant.h"

namespace lastmove {

/// The wins and losses of one heap, for rules that never split it.
class LoneHeaps {
public:
    explicit LoneHeaps(const Variant& variant);

    bool wins(Count heap, const Control& control) const {
        return (*table_.upTo(heap, control))[heap];
    }

private:
    TableCache<std::vector<bool>> table_;
};

} // namespace lastmove
