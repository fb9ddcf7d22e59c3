#include "ui/model/check/grammar/positions.h"

#include "ui/model/check/answer_error.h"

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Shape = Written::Shape;

constexpr QStringView opening = u"[({";
constexpr QStringView closing = u"])}";

std::optional<Count> takeAmount(Cursor& cursor) {
    Count amount = 1;
    for (const Sense word : {One, Two, Three, Four}) {
        if (cursor.take(word)) {
            return amount;
        }
        ++amount;
    }
    return cursor.takeNumber();
}

/// One of "[3]", "(3, 2)" and "(n=3, k=2)".
bool takeArguments(Cursor& cursor, Written& written, bool turnMatters) {
    Cursor at = cursor;
    if (at->gap != Gap::None || !at.takeSign(u"[(")) {
        return false;
    }
    Written read = written;
    if (const auto list = takeBracketed(at)) {
        read.heaps.insert(read.heaps.end(), list->begin(), list->end());
    }
    for (; !at->isSign(closing); at.takeSign(u",;+")) {
        const bool named = at.peek(1).isSign(u"=");
        const bool isTurn = named && turnMatters && at->is(Turn, Limit);
        if (named && !(at.take(Variable, Unit, Heap, Turn, Limit) && at.takeSign(u"="))) {
            return false;
        }
        const std::optional<Count> number = at.takeNumber();
        if (!number) {
            return false;
        }
        if (isTurn) {
            read.turn = number;
        } else {
            read.heaps.push_back(*number);
        }
    }
    at.advance();
    written = read;
    cursor = at;
    return true;
}

/// "dp[3][2]", "g(8)" or "is_losing(5)"
std::optional<Written> takeCall(Cursor& cursor, bool turnMatters) {
    Cursor at = cursor;
    Written written{.shape = Shape::Stated, .asks = true};
    for (int words = 0; words < 6 && at->sign == 0 && !at->is(Number, BadNumber); ++words) {
        const bool isNoun = at.advance().is(Heap, Unit, Operator);
        if (!isNoun && takeArguments(at, written, turnMatters) && !written.heaps.empty()) {
            takeArguments(at, written, turnMatters);
            cursor = at;
            return written;
        }
        if (at->gap != Gap::None) {
            break;
        }
    }
    return std::nullopt;
}

/// What stands before the numbers of a position.
struct Lead {
    bool hasWords = false;
    bool hasNoun = false;
    bool namesHeaps = false;
    bool equates = false;
    bool asks = false;
    /// The 2 of "2 logs of 4".
    std::optional<Count> heapCount;
};

Lead takeLead(Cursor& at) {
    Lead lead;
    while (!lead.hasNoun || !at.startsColumn() || lead.equates) {
        Cursor counted = at;
        if (const auto amount = takeAmount(counted);
            amount && !lead.heapCount && counted->is(Heap) && !counted.startsColumn()) {
            lead.heapCount = amount;
            at = counted;
        }
        if (at->is(Variable, Unit, Heap)) {
            lead.hasNoun = true;
            lead.namesHeaps = lead.namesHeaps || at->is(Heap);
        } else if (at->is(Grundy, Result, Who) && !at->is(Letter, Operator)) {
            lead.asks = true;
        } else if (at->isSign(u"=:") && (lead.hasNoun || lead.equates)) {
            lead.equates = true;
        } else if (at->letter == u'a' && at.peek(1).isSign(u"=")) {
            lead.hasNoun = true;
        } else if (!at->is(Filler)) {
            break;
        }
        lead.hasWords = true;
        at.advance();
    }
    return lead;
}

bool takeRangeEnd(Cursor& at, Written& written) {
    const bool tight = at->gap == Gap::None && at.peek(1).gap == Gap::None;
    const bool joins = (tight && at->isSign(u"-…~")) || (at->is(To) && at->letter == 0);
    if (!joins || !at.peek(1).is(Number) || at.peek(1).value <= written.heaps[0]) {
        return false;
    }
    at.advance();
    written.heaps.push_back(at.advance().value);
    written.shape = Shape::Range;
    return true;
}

void takeMoreNumbers(Cursor& cursor, Written& written, Reach reach) {
    while (reach != Reach::OneNumber) {
        Cursor at = cursor;
        at.take(Unit);
        const bool comma = at.takeSign(u",+&");
        const bool worded = at.take(And);
        const bool spaced = reach == Reach::Spaces && cursor->is(Number) && !at.startsColumn();
        if (!(comma || worded || spaced) || !at->is(Number)) {
            return;
        }
        written.heaps.push_back(at.advance().value);
        written.shape = worded || written.shape == Shape::Listing ? Shape::Listing : Shape::Group;
        cursor = at;
    }
}

/// The rest of "3-4-5". Two numbers are a range.
bool takeDashed(Cursor& cursor, Written& written) {
    Cursor at = cursor;
    std::vector<Count> heaps = written.heaps;
    while (at->gap == Gap::None && at.peek(1).is(Number) && at.peek(1).gap == Gap::None &&
           at.takeSign(u"-")) {
        heaps.push_back(at.advance().value);
    }
    if (heaps.size() < 3) {
        return false;
    }
    written = {heaps, {}, Shape::Group};
    cursor = at;
    return true;
}

bool takeNumbers(Cursor& at, Written& written, Reach reach) {
    if (auto list = takeBracketed(at)) {
        written.heaps = std::move(*list);
        written.shape = Shape::Stated;
        return true;
    }
    if (!at->is(Number)) {
        return false;
    }
    written.heaps.push_back(at.advance().value);
    if (!takeDashed(at, written) && !takeRangeEnd(at, written)) {
        takeMoreNumbers(at, written, reach);
    }
    return true;
}

/// "metres", "metre spool" or "chips left"
bool takeUnits(Cursor& at) {
    bool found = false;
    if (at->isSign(u"-") && at.peek(1).is(Unit)) {
        at.advance();
    }
    while (!at.startsColumn() && !at.peek(1).isSign(u"=") &&
           (at->is(Unit) || (found && at->is(Heap)))) {
        at.advance();
        found = true;
    }
    return found;
}

std::optional<Count> takeTurnAfter(Cursor& cursor) {
    Cursor at = cursor;
    at.takeSign(u",");
    const bool bracketed = at.takeSign(u"(");
    std::optional<Count> turn = takeTurn(at);
    while (!turn && at.take(Filler)) {
        turn = takeTurn(at);
    }
    if (!turn || (bracketed && !at.takeSign(u")"))) {
        return std::nullopt;
    }
    cursor = at;
    return turn;
}

/// Returns false where the count is not that of the heaps.
bool applyLead(const Lead& lead, bool hasUnits, Written& written) {
    written.asks = lead.asks;
    if (lead.heapCount) {
        constexpr Count mostRepeated = 100;
        if (written.heaps.size() == 1 && *lead.heapCount <= mostRepeated) {
            written.heaps.assign(*lead.heapCount, Count{written.heaps[0]});
        }
        const bool fits = written.shape != Shape::Range && written.heaps.size() == *lead.heapCount;
        written.shape = Shape::Stated;
        return fits && !written.heaps.empty();
    }
    const bool several = written.shape == Shape::Group || written.shape == Shape::Listing;
    const bool isOne = written.shape == Shape::Number;
    if (isOne && lead.hasNoun && !lead.equates && !hasUnits) {
        written.shape = Shape::Named;
    } else if ((several && lead.namesHeaps) || (isOne && (lead.hasNoun || lead.asks || hasUnits))) {
        written.shape = Shape::Stated;
    } else if (several && lead.hasWords) {
        written.shape = Shape::Listing;
    }
    return true;
}

} // namespace

std::vector<Written> spread(Written written, bool each) {
    std::vector<Written> positions;
    if (written.shape == Shape::Range) {
        if (written.heaps[1] - written.heaps[0] >= mostAnswers) {
            throw AnswerError(AnswerError::Cause::TooManyAnswers);
        }
        for (Count heap = written.heaps[0]; heap <= written.heaps[1]; ++heap) {
            positions.push_back({{heap}, written.turn});
        }
    } else if (each && (written.shape == Shape::Group || written.shape == Shape::Listing)) {
        for (const Count heap : written.heaps) {
            positions.push_back({{heap}, written.turn});
        }
    } else {
        positions.push_back(std::move(written));
    }
    return positions;
}

std::optional<std::vector<Count>> takeBracketed(Cursor& cursor) {
    Cursor at = cursor;
    if (!at.takeSign(opening)) {
        return std::nullopt;
    }
    std::vector<Count> numbers;
    for (; at->is(Number); at.takeSign(u",;")) {
        numbers.push_back(at.advance().value);
    }
    if (numbers.empty() || !at.takeSign(closing)) {
        return std::nullopt;
    }
    cursor = at;
    return numbers;
}

std::optional<Count> takeTurn(Cursor& cursor) {
    Cursor at = cursor;
    std::optional<Count> turn;
    if (at->is(Turn)) {
        // Alone, a T is "true".
        const bool isLetter = at.advance().is(Letter);
        if (at.takeSign(u"=") || !isLetter || at->gap == Gap::None) {
            turn = at.startsColumn() ? std::nullopt : at.takeNumber();
        }
    } else if (at->is(First, Second) && at.peek(1).is(Turn) && !at.peek(1).is(Letter)) {
        turn = at.advance().is(First) ? 1 : 2;
        at.advance();
    } else if (at->is(Filler) && at.peek(1).gap == Gap::None && at.peek(2).is(Turn)) {
        at.advance();
        turn = takeAmount(at);
        at.advance();
    }
    if (turn) {
        cursor = at;
    }
    return turn;
}

std::optional<Written> takePosition(Cursor& cursor, bool turnMatters, Reach reach) {
    if (auto call = takeCall(cursor, turnMatters)) {
        return call;
    }
    Cursor at = cursor;
    Written written;
    const Lead lead = takeLead(at);
    if (!takeNumbers(at, written, lead.heapCount ? std::max(reach, Reach::Commas) : reach) ||
        (at->is(Turn) && at->gap == Gap::None && !at->is(Letter))) {
        return std::nullopt;
    }
    if (!applyLead(lead, takeUnits(at), written)) {
        return std::nullopt;
    }
    written.turn = turnMatters ? takeTurnAfter(at) : std::nullopt;
    if (written.turn && written.shape <= Shape::Named) {
        written.shape = Shape::Stated;
    }
    cursor = at;
    return written;
}

bool takeNumbering(Cursor& cursor) {
    Cursor at = cursor;
    if (at->is(Filler) && at.peek(1).is(Number) && at.peek(2).is(Index)) {
        // 第3题
        at = Cursor(at.rest().subspan(3));
    } else if (at->is(Index) || (at->isSign(u"#") && at.peek(1).gap == Gap::None)) {
        at.skip(Index);
        at.skipSigns(u".#");
        if (at.startsColumn() || !at.take(Number, BadNumber)) {
            return false;
        }
        if (at->letter != 0 && at->gap == Gap::None) {
            at.advance();
        }
    } else {
        const bool bracketed = at.takeSign(u"(");
        const bool isAnswer = at->is(Letter) && at.peek(1).isSign(u".");
        const bool isItem = at->is(Number) || (at->letter != 0 && at->letter <= u'k' && !isAnswer);
        at.advance();
        if (!isItem || !at.takeSign(bracketed ? u")" : u".)")) {
            return false;
        }
    }
    at.skipSigns(u".):-");
    cursor = at;
    return true;
}

} // namespace lastmove::check::reader
