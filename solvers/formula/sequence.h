#pragma once

#include "solvers/formula/formula.h"

#include <optional>

namespace lastmove {

/// The values of a formula at 1, 2, 3, …. It works out a block of them in one walk of the formula,
/// which is many times quicker than a walk for each.
class FormulaSequence {
public:
    /// Each of the names stands for the term's number. Throws FormulaError.
    FormulaSequence(std::u16string_view text, const std::vector<std::string>& names)
        : formula_(text, names), nameCount_(names.size()) {}

    /// Throws FormulaError exactly where Formula::evaluate() would.
    Formula::Number next();

private:
    Formula formula_;
    std::size_t nameCount_;
    std::size_t taken_ = 0;
    /// Empty for a block in which some term fails.
    std::optional<std::vector<Formula::Number>> block_;
};

} // namespace lastmove
