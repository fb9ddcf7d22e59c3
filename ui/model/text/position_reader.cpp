#include "ui/model/text/position_reader.h"

#include "solvers/core/arithmetic.h"
#include "solvers/games/rules/ruleset.h"

#include <QRegularExpression>

namespace lastmove {
namespace {

using Cause = InputError::Cause;

Token onlyToken(NumberScanner& scanner) {
    if (!scanner.peek()) {
        throw InputError(Cause::Empty);
    }
    const Token token = scanner.take();
    if (scanner.peek()) {
        throw scanner.errorAt(*scanner.peek(), Cause::OneNumberWanted);
    }
    return token;
}

// In "n = 4, a = [2, 4, 2, 1]" the 4 is a count, and must not become a fifth log.
bool startsSecondList(const Token& first, const Token& token) {
    return token.named || token.list != first.list ||
           (first.named && first.list == 0 && token.place.line != first.place.line);
}

} // namespace

std::vector<Count> heapsWithin(const Limits& limits, const std::vector<Token>& tokens,
                               const NumberScanner& scanner, const Control& control) {
    Position position;
    for (const Token& token : tokens) {
        position.heaps.push_back(token.value);
    }
    if (const std::optional<Refusal> refusal = limits.refusal(position, control)) {
        throw tokens.empty() ? InputError(Cause::Empty)
                             : scanner.refusalAt(tokens[refusal->heap], *refusal);
    }
    return std::move(position.heaps);
}

std::vector<Count> readHeaps(QStringView text, const Limits& limits) {
    NumberScanner scanner(text);
    std::vector<Token> tokens;
    while (scanner.peek() && tokens.size() <= limits.mostHeaps) {
        if (!tokens.empty() && startsSecondList(tokens.front(), *scanner.peek())) {
            throw scanner.errorAt(*scanner.peek(), Cause::SecondList);
        }
        tokens.push_back(scanner.take());
    }
    return heapsWithin(limits, tokens, scanner);
}

Count readTurn(QStringView text, const Limits& limits) {
    NumberScanner scanner(text);
    const Token token = onlyToken(scanner);
    if (const auto refusal = limits.refusal({{limits.smallestHeap}, token.value})) {
        throw scanner.refusalAt(token, *refusal);
    }
    return token.value;
}

std::vector<Score> readList(QStringView text) {
    // The scanner knows no signs. Blanking them keeps every place as it is.
    static const QRegularExpression sign(R"((?<![\w.^])[-−+](?=\d))");
    QString sizes = text.toString();
    // Where no comma has a space after it, each parts two numbers. But no number is written 000, so
    // the scanner is left to read “1,000”.
    static const QRegularExpression mayHaveThousands(R"(, |,0\d)");
    if (!sizes.contains(mayHaveThousands)) {
        sizes.replace(u',', u';');
    }
    sizes.replace(sign, " ");
    NumberScanner scanner(sizes);
    std::vector<Score> items;
    std::optional<Token> first;
    for (Count total = 0; scanner.peek();) {
        const Token token = scanner.take();
        if (first && startsSecondList(*first, token)) {
            throw scanner.errorAt(token, Cause::SecondList);
        }
        first = first.value_or(token);
        if (items.size() == Ruleset::longestList) {
            throw scanner.refusalAt(token, {Refusal::Cause::TooManyHeaps, 0, Ruleset::longestList});
        }
        total = cappedSum(total, token.value);
        if (total > static_cast<Count>(Ruleset::largestListTotal)) {
            throw scanner.errorAt(token, Cause::ListTooLarge);
        }
        const QChar before = token.place.offset > 0 ? text[token.place.offset - 1] : QChar();
        const auto size = static_cast<Score>(token.value);
        items.push_back(before == u'-' || before == u'−' ? -size : size);
    }
    if (items.empty()) {
        throw InputError(Cause::EmptyList);
    }
    return items;
}

Count readNumber(QStringView text, Count least, Count most) {
    NumberScanner scanner(text);
    const Token token = onlyToken(scanner);
    return heapsWithin({.smallestHeap = least, .largestHeap = most}, {token}, scanner).front();
}

} // namespace lastmove
