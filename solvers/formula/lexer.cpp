#include "solvers/formula/lexer.h"

#include <algorithm>
#include <array>
#include <limits>

namespace lastmove {
namespace {

using Cause = FormulaError::Cause;
using Kind = FormulaToken::Kind;
using Spelling = std::pair<std::u16string_view, std::string_view>;

// Longer spellings come before those that they start with.
constexpr auto symbols = std::to_array<Spelling>(
    {{u"**", "^"},   {u"//", "/"},  {u"<=", "<="}, {u">=", ">="}, {u"==", "=="}, {u"!=", "!="},
     {u"&&", "and"}, {u"||", "or"}, {u"!", "not"}, {u"≤", "<="},  {u"≥", ">="},  {u"≠", "!="},
     {u"−", "-"},    {u"×", "*"},   {u"·", "*"},   {u"+", "+"},   {u"-", "-"},   {u"*", "*"},
     {u"/", "/"},    {u"%", "%"},   {u"^", "^"},   {u"<", "<"},   {u">", ">"},   {u"(", "("},
     {u")", ")"},    {u",", ","},   {u"&", "&"},   {u"|", "|"},   {u"[", "["},   {u"]", "]"},
     {u"{", "{"},    {u"}", "}"},   {u"..", ".."}, {u":", ":"}});

bool isDigit(char16_t character) {
    return character >= u'0' && character <= u'9';
}

bool isWordCharacter(char16_t character) {
    return isDigit(character) || (character >= u'a' && character <= u'z') ||
           (character >= u'A' && character <= u'Z') || character == u'_' || character == u'.';
}

/// A point belongs to a word, so that 1.5 is refused whole. Two points make a range.
bool continuesWord(std::u16string_view text, std::size_t at) {
    return at < text.size() && isWordCharacter(text[at]) && !text.substr(at).starts_with(u"..");
}

void appendDigit(FormulaToken& token, int digit) {
    if (token.value > (std::numeric_limits<Formula::Number>::max() - digit) / 10) {
        throw token.error(Cause::Overflow);
    }
    token.value = token.value * 10 + digit;
}

/// 83, 1_000 or 1e6.
void readNumber(FormulaToken& token) {
    if (token.text.find('.') != std::string::npos) {
        throw token.error(Cause::NotWhole);
    }
    const std::size_t e = std::min(token.text.find('e'), token.text.size());
    const std::string exponent = e < token.text.size() ? token.text.substr(e + 1) : "0";
    if (token.text.find_first_not_of("0123456789_") < e || exponent.empty() ||
        exponent.size() > 2 || exponent.find_first_not_of("0123456789") != std::string::npos) {
        throw token.error(Cause::Unexpected);
    }
    for (const char digit : token.text.substr(0, e)) {
        if (digit != '_') {
            appendDigit(token, digit - '0');
        }
    }
    for (int zeros = std::stoi(exponent); zeros > 0; --zeros) {
        appendDigit(token, 0);
    }
}

FormulaToken wordAt(std::u16string_view text, std::size_t start) {
    FormulaToken token{.kind = Kind::Name, .offset = start};
    for (std::size_t at = start; continuesWord(text, at); ++at) {
        const bool upper = text[at] >= u'A' && text[at] <= u'Z';
        token.text += static_cast<char>(upper ? text[at] - u'A' + u'a' : text[at]);
    }
    token.length = token.text.size();
    if (isDigit(text[start]) || text[start] == u'.') {
        token.kind = Kind::Number;
        readNumber(token);
    } else if (token.text == "true" || token.text == "false") {
        token.kind = Kind::Number;
        token.value = token.text == "true" ? 1 : 0;
    } else if (token.text == "and" || token.text == "or" || token.text == "not" ||
               token.text == "in") {
        token.kind = Kind::Symbol;
    } else if (token.text == "mod") {
        token.kind = Kind::Symbol;
        token.text = std::string("%");
    }
    return token;
}

FormulaToken symbolAt(std::u16string_view text, std::size_t start) {
    for (const auto& [spelling, meaning] : symbols) {
        if (text.substr(start).starts_with(spelling)) {
            return {Kind::Symbol, std::string(meaning), 0, start, spelling.size()};
        }
    }
    const bool surrogatePair = (text[start] & 0xfc00) == 0xd800 && start + 1 < text.size();
    throw FormulaError(text[start] == u'=' ? Cause::SingleEquals : Cause::Unexpected, start,
                       surrogatePair ? 2 : 1);
}

} // namespace

std::vector<FormulaToken> tokensOf(std::u16string_view text, std::size_t from) {
    std::vector<FormulaToken> tokens;
    for (std::size_t at = from;
         (at = text.find_first_not_of(u" \t\r\n\u00a0", at)) < text.size();) {
        tokens.push_back(continuesWord(text, at) ? wordAt(text, at) : symbolAt(text, at));
        at += tokens.back().length;
    }
    tokens.push_back({.offset = text.size()});
    return tokens;
}

} // namespace lastmove
