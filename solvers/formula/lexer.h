#pragma once

#include "solvers/formula/formula.h"

namespace lastmove {

struct FormulaToken {
    enum class Kind { Number, Name, Symbol, End };

    Kind kind = Kind::End;
    /// In one spelling: "and" for "&&", "/" for "//", "<=" for "≤".
    std::string text;
    Formula::Number value = 0;
    std::size_t offset = 0;
    std::size_t length = 0;

    FormulaError error(FormulaError::Cause cause) const { return {cause, offset, length}; }
};

/// Those from the offset `from` on, and then one of kind End. Throws FormulaError.
std::vector<FormulaToken> tokensOf(std::u16string_view text, std::size_t from = 0);

} // namespace lastmove
