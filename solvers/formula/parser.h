#pragma once

#include "solvers/formula/lexer.h"

namespace lastmove {

/// What the names in a formula stand for, all in lower case.
struct FormulaNames {
    std::vector<std::string> variables;
    /// Empty where there is no given list.
    std::string list;
};

/// Reads one formula that starts at the token `at`, and moves `at` past it. Throws FormulaError.
Formula::Node readFormula(std::span<const FormulaToken> tokens, std::size_t& at,
                          const FormulaNames& names);

} // namespace lastmove
