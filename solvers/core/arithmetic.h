#pragma once

#include <lastmove/position.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace lastmove {

inline double real(Count value) {
    return static_cast<double>(value);
}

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

/// a + b, or the largest Count where that would overflow.
constexpr Count cappedSum(Count a, Count b) {
    return a + std::min(b, std::numeric_limits<Count>::max() - a);
}

/// The largest number up to `most` that `fits`, by halving. All smaller ones must fit too, and 0
/// is taken to.
template <typename Fits>
Count largestWhere(Count most, const Fits& fits) {
    Count least = 0;
    while (least < most) {
        const Count middle = most - (most - least) / 2;
        if (fits(middle)) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return least;
}

} // namespace lastmove
