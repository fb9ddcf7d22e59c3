#include "solvers/games/variants/variant.h"

#include "solvers/formula/sequence.h"

#include <map>
#include <set>
#include <utility>

namespace lastmove {
namespace {

using Cause = VariantError::Cause;
using Family = Variant::Family;
using Text = std::u16string_view;

constexpr auto largestNumber = static_cast<Formula::Number>(Variant::largestHeap);

Text trimmed(Text text) {
    const std::size_t first = text.find_first_not_of(u' ');
    return first == Text::npos ? Text()
                               : text.substr(first, text.find_last_not_of(u' ') + 1 - first);
}

[[noreturn]] void refuse(Text text, Count at, const FormulaError& fault) {
    VariantError error(Cause::BadFormula, text, at);
    error.formula = fault;
    throw VariantError(error);
}

FormulaSequence sequenceOf(Text text, const std::vector<std::string>& names) {
    try {
        return {text, names};
    } catch (const FormulaError& fault) {
        refuse(text, 0, fault);
    }
}

std::vector<Count> listedAmounts(Text text) {
    std::set<Count> amounts;
    for (std::size_t start = 0, end = 0;
         (start = text.find_first_not_of(u", {}", end)) != Text::npos;) {
        end = text.find_first_of(u", {}", start);
        const Text word = text.substr(start, end - start);
        const bool digits = word.size() <= 7 && word.find_first_not_of(u"0123456789") == Text::npos;
        const Count amount = digits ? std::stoull(std::string(word.begin(), word.end())) : 0;
        if (amount < 1 || amount > Variant::largestHeap) {
            throw VariantError(Cause::BadAmount, word);
        }
        amounts.insert(amount);
    }
    if (amounts.size() > Variant::mostAmounts) {
        throw VariantError(Cause::TooManyAmounts);
    }
    return {amounts.begin(), amounts.end()};
}

std::vector<Count> primes() {
    std::vector<bool> composite(Variant::largestHeap + 1);
    std::vector<Count> found;
    for (Count n = 2; n <= Variant::largestHeap; ++n) {
        if (!composite[n]) {
            found.push_back(n);
            for (Count multiple = n * n; multiple <= Variant::largestHeap; multiple += n) {
                composite[multiple] = true;
            }
        }
    }
    return found;
}

std::vector<Count> amountsOf(Text text, const Control& control) {
    FormulaSequence sequence = sequenceOf(text, {"k"});
    std::vector<Count> amounts;
    for (Count k = 1;; ++k) {
        control.tick(k, Variant::largestHeap);
        Formula::Number amount = 0;
        try {
            amount = sequence.next();
        } catch (const FormulaError& fault) {
            refuse(text, k, fault);
        }
        if (amount < 1 || (k > 1 && std::cmp_less_equal(amount, amounts.back()))) {
            throw VariantError(amount < 1 ? Cause::BelowOne : Cause::DoesNotGrow, text, k);
        }
        if (amount > largestNumber) {
            return amounts;
        }
        amounts.push_back(static_cast<Count>(amount));
    }
}

// The limit of every turn that a game can reach. Once the limit is above every pile, a formula
// that overflows changes nothing, so the list ends there.
std::vector<Count> limitsOf(Text text, const Control& control) {
    constexpr Count lastTurn = Variant::lastTurn + Variant::largestHeap;
    FormulaSequence sequence = sequenceOf(text, {"turn", "t"});
    std::vector<Count> limits;
    for (Count turn = 1; turn <= lastTurn; ++turn) {
        control.tick(turn, lastTurn);
        Formula::Number limit = 0;
        try {
            limit = std::min(sequence.next(), largestNumber);
        } catch (const FormulaError& fault) {
            if (fault.cause == FormulaError::Cause::Overflow && turn > 1 &&
                limits.back() == Variant::largestHeap) {
                break;
            }
            refuse(text, turn, fault);
        }
        if (limit < 1 || (turn > 1 && std::cmp_less(limit, limits.back()))) {
            throw VariantError(limit < 1 ? Cause::BelowOne : Cause::Shrinks, text, turn);
        }
        limits.push_back(static_cast<Count>(limit));
    }
    return limits;
}

std::u16string listed(const std::vector<Count>& amounts) {
    std::string text;
    for (const Count amount : amounts) {
        text += text.empty() ? "" : ",";
        text += std::to_string(amount);
    }
    return {text.begin(), text.end()};
}

Variant subtraction(Text text, const Control& control) {
    Variant variant{Family::Subtraction, u"subtract:"};
    variant.isList = text.find_first_not_of(u"0123456789,-. {}") == Text::npos;
    std::vector<Count> amounts;
    if (variant.isList) {
        amounts = listedAmounts(text);
    } else if (text == u"primes") {
        amounts = primes();
    } else {
        amounts = amountsOf(text, control);
        variant.formula = text;
    }
    if (amounts.empty()) {
        throw VariantError(Cause::NoAmount);
    }
    variant.name += variant.isList ? listed(amounts) : std::u16string(text);
    variant.numbers = std::make_shared<std::vector<Count>>(std::move(amounts));
    return variant;
}

Variant octal(Text text) {
    const std::size_t point = text.find(u'.');
    if (point > 1 || (point == 1 && text[0] != u'0' && text[0] != u'4')) {
        throw VariantError(Cause::BadCode, text);
    }
    Variant variant{Family::Octal, text[0] == u'4' ? u"octal:4." : u"octal:0."};
    std::vector<std::uint8_t>& digits = variant.code.digits;
    digits.push_back(text[0] == u'4' ? 4 : 0);
    const Text fraction = text.substr(point + 1);
    for (const char16_t digit : fraction.substr(0, fraction.find_last_not_of(u'0') + 1)) {
        if (digit < u'0' || digit > u'7') {
            throw VariantError(Cause::BadDigit, Text(&digit, 1), digits.size());
        }
        digits.push_back(static_cast<std::uint8_t>(digit - u'0'));
        variant.name += digit;
    }
    if (digits.back() == 0) {
        throw VariantError(Cause::NoMove, text);
    }
    if (digits.size() - 1 > Variant::mostDigits) {
        throw VariantError(Cause::TooManyDigits, text);
    }
    variant.name += digits.size() == 1 ? u"0" : u"";
    return variant;
}

Variant normalVariant(Text name, const Control& control) {
    struct Alias {
        Text rules;
        Count smallestHeap = 0;
    };
    static const std::map<Text, Alias> aliases{{u"squares", {u"subtract:k*k"}},
                                               {u"growing", {u"growing:turn"}},
                                               {u"logs", {u"octal:4.0", 1}},
                                               {u"kayles", {u"octal:0.77"}},
                                               {u"dawson", {u"octal:0.137"}}};
    if (const auto alias = aliases.find(name); alias != aliases.end()) {
        Variant variant = normalVariant(alias->second.rules, control);
        variant.name = name;
        variant.smallestHeap = alias->second.smallestHeap;
        return variant;
    }
    if (name == u"nim" || name == u"grundy") {
        return {name == u"nim" ? Family::Nim : Family::UnequalSplits, std::u16string(name)};
    }
    const Text detail = trimmed(name.substr(std::min(name.find(u':') + 1, name.size())));
    if (name.starts_with(u"subtract:")) {
        return subtraction(detail, control);
    }
    if (name.starts_with(u"octal:")) {
        return octal(detail);
    }
    if (!name.starts_with(u"growing:")) {
        throw VariantError(Cause::UnknownGame, name);
    }
    Variant variant{Family::Growing, u"growing:" + std::u16string(detail)};
    variant.numbers = std::make_shared<std::vector<Count>>(limitsOf(detail, control));
    variant.formula = detail;
    return variant;
}

} // namespace

bool Variant::splitsHeaps() const {
    return family == Family::UnequalSplits ||
           std::ranges::any_of(code.digits, [](std::uint8_t digit) { return digit >= 4; });
}

bool Variant::onlySplits() const {
    return code.digits == std::vector<std::uint8_t>{4};
}

const char* VariantError::what() const noexcept {
    switch (cause) {
    case Cause::UnknownGame:
        return "no game has this name";
    case Cause::NoAmount:
        return "the set has no legal amount";
    case Cause::BadAmount:
        return "an amount is not a whole number within the limits";
    case Cause::TooManyAmounts:
        return "the list has too many amounts";
    case Cause::BadFormula:
        return "the formula cannot be worked out";
    case Cause::BelowOne:
        return "the formula falls below 1";
    case Cause::DoesNotGrow:
        return "the amounts do not grow";
    case Cause::Shrinks:
        return "the limit shrinks";
    case Cause::BadCode:
        return "the octal code does not start with 0. or 4.";
    case Cause::BadDigit:
        return "a digit is not octal";
    case Cause::TooManyDigits:
        return "the octal code has too many digits";
    case Cause::NoMove:
        break;
    }
    return "the octal code allows no move";
}

Variant readVariant(std::u16string_view name, const Control& control) {
    const bool misere = name.starts_with(Variant::miserePrefix);
    // The name becomes an id and a title, which must each be one line.
    std::u16string line(name.substr(misere ? Variant::miserePrefix.size() : 0));
    std::ranges::replace_if(
        line, [](char16_t each) { return Text(u"\t\r\n").find(each) != Text::npos; }, u' ');
    Variant variant = normalVariant(line, control);
    variant.misere = misere;
    return variant;
}

} // namespace lastmove
