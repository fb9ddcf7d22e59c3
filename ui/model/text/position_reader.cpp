#include "ui/model/text/position_reader.h"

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

Count readNumber(QStringView text, Count least, Count most) {
    NumberScanner scanner(text);
    const Token token = onlyToken(scanner);
    return heapsWithin({.smallestHeap = least, .largestHeap = most}, {token}, scanner).front();
}

} // namespace lastmove
