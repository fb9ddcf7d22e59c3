#include "solvers/games/variants/variant_notation.h"

#include "solvers/formula/lexer.h"
#include "solvers/games/rules/rules_error.h"

namespace lastmove {
namespace {

std::u16string digitsOf(Count number) {
    const std::string digits = std::to_string(number);
    return {digits.begin(), digits.end()};
}

std::u16string subtractionLines(const Variant& variant) {
    const std::vector<Count>& amounts = *variant.numbers;
    if (!variant.isList) {
        // The formula is only known to grow as far as the largest heap.
        return variant.formula.empty()
                   ? std::u16string()
                   : u"to (n - (" + variant.formula + u")) for k in 1..min(n, " +
                         digitsOf(amounts.size()) + u")\n";
    }
    constexpr std::size_t mostLines = 10;
    std::u16string lines;
    std::u16string list;
    for (const Count amount : amounts) {
        lines += u"to (n - " + digitsOf(amount) + u")\n";
        list += digitsOf(amount) + u',';
    }
    return amounts.size() <= mostLines
               ? lines
               : u"to (n - k) for k in 1..min(n, " + digitsOf(amounts.back()) + u") if k in {" +
                     list + u"}\n";
}

std::u16string octalLines(const OctalCode& code) {
    std::u16string lines;
    for (std::size_t take = 0; take < code.digits.size(); ++take) {
        const unsigned digit = code.digits[take];
        const std::u16string left = take == 0 ? u"n" : u"n - " + digitsOf(take);
        if ((digit & 3U) == 3) {
            lines += u"to (" + left + u")\n";
        } else if ((digit & 2U) != 0) {
            lines += u"to (" + left + u") if n > " + digitsOf(take) + u'\n';
        } else if ((digit & 1U) != 0) {
            lines += u"to (0) if n == " + digitsOf(take) + u'\n';
        }
        if ((digit & 4U) != 0) {
            lines += u"to (k) and (" + left + u" - k)";
            lines += u" for k in 1..(" + left + u")//2\n";
        }
    }
    return lines;
}

/// A limit may call the turn `t` too.
std::u16string withTurnSpelledOut(std::u16string formula) {
    const std::vector<FormulaToken> tokens = tokensOf(formula);
    for (std::size_t index = tokens.size(); index-- > 0;) {
        if (tokens[index].text == "t") {
            formula.replace(tokens[index].offset, 1, u"turn");
        }
    }
    return formula;
}

std::u16string moveLinesOf(const Variant& variant) {
    switch (variant.family) {
        using enum Variant::Family;
    case Subtraction:
        return subtractionLines(variant);
    case Octal:
        return octalLines(variant.code);
    case Growing:
        return u"to (n - k, turn + 1) for k in 1..min(n, " + withTurnSpelledOut(variant.formula) +
               u")\n";
    case UnequalSplits:
        return u"to (k) and (n - k) for k in 1..(n - 1)//2\n";
    case Nim:
        break;
    }
    return u"to (n - k) for k in 1..n\n";
}

} // namespace

std::u16string notationOf(const Variant& variant) {
    constexpr std::size_t longestTitle = 80;
    std::u16string text = variant.name.size() <= longestTitle ? u"# " + variant.name + u'\n' : u"";
    text += variant.family == Variant::Family::Growing ? u"position n, turn\n" : u"position n\n";
    text += moveLinesOf(variant);
    try {
        return readRules(text).text;
    } catch (const RulesError&) {
        return {};
    }
}

} // namespace lastmove
