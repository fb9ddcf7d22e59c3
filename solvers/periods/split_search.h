#pragma once

#include "solvers/periods/sparse_space.h"

namespace lastmove {

/// A flag for each Grundy value. Bytes, because they are set far more often than read.
using ValueFlags = std::vector<std::uint8_t>;

/// What is known so far about the ways to split `total` into two non-empty heaps.
struct Splits {
    Count total = 0;
    Count largestSmallPart = 0;
    /// Every split with a smaller part up to this one is in `seen`.
    Count scanned = 0;
    ValueFlags seen;
};

/// Finds out which values splits have, while looking at as few of them as it can.
class SplitSearch {
public:
    /// `values` may grow meanwhile, as long as it stays below `valueBound`, a power of two.
    SplitSearch(const GrundyValues& values, std::size_t valueBound, std::span<const Count> takes,
                bool allowsEqualParts);

    /// To be called after each value that is appended.
    void noteHeap(Count heap);

    /// Starts `splits` afresh, with at least those that have a rare heap. All heaps below `total`
    /// must have values.
    void begin(Splits& splits, Count total);

    /// Whether any split has `value`. Looks at more of them only if that is still open.
    bool has(Splits& splits, std::size_t value);

    /// How many splits it has looked at.
    Count work() const { return work_; }

private:
    /// A heap with its value, which saves a look-up in the inner loops.
    struct Part {
        std::uint32_t size = 0;
        std::uint16_t value = 0;
    };

    void scan(Splits& splits, Count lastPart);

    const GrundyValues& values_;
    std::size_t valueBound_;
    bool allowsEqualParts_;
    SparseSpace space_;
    std::vector<Part> rareHeaps_;
    Count work_ = 0;
};

} // namespace lastmove
