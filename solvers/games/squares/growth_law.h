#pragma once

#include "solvers/games/squares/loss_list.h"

#include <cmath>
#include <optional>

namespace lastmove::squares {

/// About factor × n^exponent of the spools up to n lose.
struct GrowthLaw {
    double factor = 0;
    double exponent = 0;

    double at(double metres) const { return factor * std::pow(metres, exponent); }
};

/// From David Eppstein, “Faster Evaluation of Subtraction Games” (2018), fitted up to 2³⁰.
inline constexpr GrowthLaw publishedLaw{0.897, 0.698};

/// By least squares on the logarithms, at each cube from 1,000 to `last`. Empty for too few.
std::optional<GrowthLaw> fitGrowthLaw(const LossList& list, Count last);

} // namespace lastmove::squares
