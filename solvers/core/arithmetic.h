#pragma once

#include <lastmove/position.h>

#include <cmath>

namespace lastmove {

constexpr Count powerOfTen(int exponent) {
    Count power = 1;
    for (int i = 0; i < exponent; ++i) {
        power *= 10;
    }
    return power;
}

/// ⌊√n⌋, exact up to 10¹⁹: a double alone is off by one near large squares.
inline Count isqrt(Count n) {
    auto root = static_cast<Count>(std::sqrt(static_cast<double>(n)));
    while (root * root > n) {
        --root;
    }
    while ((root + 1) * (root + 1) <= n) {
        ++root;
    }
    return root;
}

} // namespace lastmove
