#pragma once

#include "solvers/core/verdict.h"
#include "solvers/games/variants/variant.h"
#include "solvers/periods/period.h"

#include <utility>

namespace lastmove {

/// The largest heap at which a period is looked for, unless the user asks for more.
inline constexpr Count usualPeriodSearch = Count{1} << 20;

/// The period that these values prove, for a list of amounts or an octal game.
std::optional<Period> periodIn(const Variant& variant, const GrundyValues& values);

/// The heap at which to look for a period next, after `reach` gave none.
Count nextReach(Count reach, Count last);

/// Looks for a period within a budget of work. It has values of its own, so that whether it
/// succeeds does not depend on what else has been solved.
class BudgetedPeriodSearch {
public:
    /// A few seconds of a desktop processor. Lowering it would refuse positions that users stored.
    static constexpr Count usualBudget = 5'000'000'000;

    explicit BudgetedPeriodSearch(Count budget = usualBudget) : budget_(budget) {}

    /// Nothing if the budget runs out first. After a cancel, the next call carries on.
    std::optional<Period> run(const Variant& variant, const Control& control);
    /// Those that prove the period.
    GrundyValues takeValues() { return std::exchange(values_, {}); }

private:
    Count budget_;
    Count work_ = 0;
    Count reach_ = 0;
    GrundyValues values_;
};

} // namespace lastmove
