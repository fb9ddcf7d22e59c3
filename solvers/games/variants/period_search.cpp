#include "solvers/games/variants/period_search.h"

#include "solvers/core/arithmetic.h"
#include "solvers/periods/subtraction.h"

#include <stdexcept>

namespace lastmove {
namespace {

/// Returns the work that it took.
Count extendBy(const Variant& variant, GrundyValues& values, Count last, const Control& control) {
    if (!variant.isList) {
        return extendOctal(variant.code, values, last, control);
    }
    const Count heaps = last + 1 - values.size();
    extendSubtraction(*variant.numbers, values, last, control);
    return heaps * variant.numbers->size();
}

} // namespace

std::optional<Period> periodIn(const Variant& variant, const GrundyValues& values) {
    return variant.isList ? provedPeriod(variant.numbers->back(), values)
                          : provedPeriod(variant.code, values);
}

Count nextReach(Count reach, Count last) {
    return std::min(last, std::max<Count>(1'000, reach + reach / 6));
}

std::optional<Period> BudgetedPeriodSearch::run(const Variant& variant, const Control& control) {
    while (reach_ < usualPeriodSearch && work_ < budget_) {
        control.report(
            std::max(real(work_) / real(budget_), real(reach_) / real(usualPeriodSearch)));
        // A stage counts only once it is whole, so that a cancel cannot change the total.
        const Count reach = nextReach(reach_, usualPeriodSearch);
        GrundyValues values = values_;
        try {
            work_ += extendBy(variant, values, reach, {control.stop});
        } catch (const std::overflow_error&) {
            // Values that have outgrown 16 bits can be followed no further.
            return std::nullopt;
        }
        values_ = std::move(values);
        reach_ = reach;
        if (const std::optional<Period> period = periodIn(variant, values_)) {
            return period;
        }
    }
    return std::nullopt;
}

} // namespace lastmove
