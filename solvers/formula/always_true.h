#pragma once

#include "solvers/formula/formula.h"

#include <optional>

namespace lastmove {

/// An `or` with a constant other than 0 for an operand, as in `n % 5 == 0 or 1`. That reads well
/// in English, but is always true.
struct AlwaysTrue {
    /// The test that was probably meant: `subject in (members)`, or `not in`.
    struct Meant {
        std::u16string subject;
        bool negated = false;
        std::vector<Formula::Number> members;
    };

    Formula::Number constant = 0;
    /// False where the `or` is only a part of the rule, such as one side of an `and`.
    bool isWholeRule = false;
    std::optional<Meant> meant;
};

/// Looks in a rule that was read from `text`. An `or` that is used for its value, as in
/// `(n % 3 or 3) == 3`, is no slip and is passed over.
std::optional<AlwaysTrue> findAlwaysTrue(const Formula& rule, std::u16string_view text);

} // namespace lastmove
