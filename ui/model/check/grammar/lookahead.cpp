#include "ui/model/check/grammar/lookahead.h"

#include "ui/model/check/grammar/sayings.h"

namespace lastmove::check::reader {

using enum Sense;

bool startsAnswer(Cursor at) {
    at.skipSigns(u":=→-…");
    return takeSaying(at) || takeValue(at) || (at->is(Unknown) && at->gap != Gap::None);
}

std::optional<Cursor> answerAfterSo(Cursor at) {
    at.takeSign(u",");
    const bool hasSo = at.take(So);
    Cursor end = at;
    return hasSo && takeSaying(end) ? std::optional(at) : std::nullopt;
}

Cursor afterBrackets(Cursor at) {
    int depth = 0;
    do {
        depth += at->isSign(u"([{") ? 1 : 0;
        depth -= at.advance().isSign(u")]}") ? 1 : 0;
    } while (depth > 0 && !at.atEnd());
    return at;
}

std::optional<Cursor> afterCountOfMoves(Cursor at) {
    if (!at.take(Number) || at.startsColumn()) {
        return std::nullopt;
    }
    Cursor move = at;
    if (at->letter == 0) {
        at.take(Win);
    }
    return !at.startsColumn() && at.take(Move) && !takeMove(move) ? std::optional(at)
                                                                  : std::nullopt;
}

bool opensIndex(const Cursor& at) {
    return at->isSign(u"[") &&
           (at.peek(1).is(Variable) || (at->gap == Gap::None && at.peek(2).isSign(u"]")));
}

std::optional<Cursor> finalNumbersOf(const Cursor& line) {
    const std::span<const Lexeme> all = line.rest();
    std::size_t first = all.size();
    int numbers = 0;
    for (; first > 1; --first) {
        const Lexeme& each = all[first - 1];
        const Lexeme& before = all[first - 2];
        const bool isBound = before.is(UpTo, Below, Homework, Turn) || before.isSign(u"≤<");
        if (each.is(Number) && !isBound) {
            ++numbers;
        } else if (!each.isSign(u",;.…-?[]{}()") && !each.is(And, Open)) {
            break;
        }
    }
    Cursor tail(all.subspan(first));
    if (opensIndex(tail)) {
        return std::nullopt;
    }
    tail.skipSigns(u")]?");
    const bool isRange = numbers == 2 && tail.peek(1).isSign(u"…-") && tail.peek(2).is(Number);
    return numbers > 1 && !isRange ? std::optional(tail) : std::nullopt;
}

std::optional<Written> Lookahead::position(Cursor& at, Reach reach) const {
    if (!listsArePositions && at->isSign(u"[({")) {
        return std::nullopt;
    }
    return takePosition(at, turnMatters, reach);
}

bool Lookahead::startsStatement(Cursor at) const {
    at.take(And);
    takeNumbering(at);
    if (turnMatters && takeTurn(at)) {
        at.takeSign(u",:");
    }
    // A program prints pairs: "(1, 'W')".
    if (at->isSign(u"(") && at.peek(2).isSign(u",") && !at.peek(3).is(Number)) {
        at.advance();
    }
    if (!position(at, Reach::Commas)) {
        return false;
    }
    at.takeSign(u",");
    return startsAnswer(at) || (at.takeSign(u":=") && at->is(Number, Grundy));
}

bool Lookahead::isPlainUpToAnswer(Cursor at, bool afterColon) const {
    // A run of a million numbers need not be searched from each of them.
    constexpr int mostLookedAt = 12;
    for (int seen = 0; seen < mostLookedAt && !at.atEnd(); ++seen) {
        if (takeValue(at) || takeSaying(at) || at->isSign(u"#") ||
            (seen > 0 && at->isSign(u"(") && opensWorking(at))) {
            return true;
        }
        Cursor next = at;
        const std::optional<Written> written = position(next, Reach::OneNumber);
        // In "5: 4 W, 1 W, so L", the 4 is working.
        if (written && afterColon && seen == 0 && !next->isSign(u",:=") && startsAnswer(next)) {
            return false;
        }
        if (written) {
            at = next;
        } else if (!takeMove(at) && !takeTurn(at) && !at.take(BadNumber, Open, And) &&
                   !at.takeSign(u",;.:=|/[](){}→>?…-")) {
            return false;
        }
    }
    return true;
}

Cursor Lookahead::endOfWorking(Cursor at) const {
    for (at = afterBrackets(at); !at.atEnd(); at = afterBrackets(at)) {
        Cursor next = at;
        const bool endsSentence = next.takeSign(u".") && !next->is(Number);
        const bool afterComma = next.takeSign(u",");
        const bool isSetOff = next.takeSign(u";") || next.startsColumn() || at->isSign(u".");
        // Working has commas of its own: "because 4 is W, 1 is W".
        Cursor sign = next;
        const bool leads = position(sign, Reach::OneNumber) && sign->isSign(u":=");
        if (endsSentence || ((isSetOff || (afterComma && leads)) && startsStatement(next))) {
            break;
        }
    }
    return at;
}

std::optional<Cursor> Lookahead::conclusionOf(Cursor at) const {
    const std::size_t beyond = endOfWorking(at).rest().size();
    for (at = afterBrackets(at); at.rest().size() > beyond; at = afterBrackets(at)) {
        Cursor rest = at;
        const bool equates = rest.takeSign(u"=");
        if (!equates && !rest.take(So) && !rest.takeSign(u"→,:-") && !rest.startsColumn()) {
            continue;
        }
        const Cursor answer = rest;
        if (at->is(So)) {
            position(rest, Reach::Commas);
        }
        if (hasScores && equates && rest.peek(1).is(Number)) {
            rest.takeSign(u"-");
        }
        if (!takeSaying(rest) && !(equates && rest.take(Number))) {
            continue;
        }
        if (rest.rest().size() <= beyond || rest.isDone() || (equates && answerAfterSo(rest)) ||
            (rest->isSign(u"(#") && opensWorking(rest))) {
            return answer;
        }
    }
    return std::nullopt;
}

} // namespace lastmove::check::reader
