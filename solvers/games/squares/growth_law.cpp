#include "solvers/games/squares/growth_law.h"

namespace lastmove::squares {

std::optional<GrowthLaw> fitGrowthLaw(const LossList& list, Count last) {
    double points = 0;
    double sumX = 0;
    double sumY = 0;
    double sumXX = 0;
    double sumXY = 0;
    for (Count root = 10; root * root * root <= last; ++root) {
        const Count metres = root * root * root;
        const double x = std::log(static_cast<double>(metres));
        const double y = std::log(static_cast<double>(list.upTo(metres).size()));
        points += 1;
        sumX += x;
        sumY += y;
        sumXX += x * x;
        sumXY += x * y;
    }
    if (points < 10) {
        return std::nullopt;
    }
    const double exponent = (points * sumXY - sumX * sumY) / (points * sumXX - sumX * sumX);
    return GrowthLaw{std::exp((sumY - exponent * sumX) / points), exponent};
}

} // namespace lastmove::squares
