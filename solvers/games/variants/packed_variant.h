#pragma once

#include "solvers/games/variants/variant.h"

#include <limits>

namespace lastmove {

/// A variant in at most 270 KB, where its numbers can take 9 MB. Unpacking it takes milliseconds,
/// however long its formula took to work out.
class PackedVariant {
public:
    explicit PackedVariant(Variant variant);

    /// With only the first few numbers, it is enough for a title.
    Variant unpack(std::size_t mostNumbers = std::numeric_limits<std::size_t>::max()) const;

private:
    Variant withoutNumbers_;
    /// The numbers never fall, so each is stored as a 0 for each step that it rises, and then a 1.
    std::vector<bool> rises_;
    std::size_t count_ = 0;
};

} // namespace lastmove
