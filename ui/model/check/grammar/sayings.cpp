#include "ui/model/check/grammar/sayings.h"

#include "solvers/core/rules.h"
#include "ui/model/check/grammar/positions.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;

/// Gathers the words of one saying, in any order that the three languages allow.
class SayingReader {
public:
    explicit SayingReader(const Cursor& start) : at_(start), end_(start) {}

    std::optional<Saying> read(Cursor& cursor) {
        while (!(hasContent() && at_.startsColumn()) && takeWord()) {
        }
        // "for Boaz" and "Ada cuts 4" only mention a player.
        if (!hasContent() ||
            (saying_.isBareName() && (cursor->is(For) || end_->is(Move, Leaves, Starts)))) {
            return std::nullopt;
        }
        cursor = end_;
        return saying_;
    }

private:
    bool hasVerdict() const { return saying_.outcome || saying_.letter != 0; }
    bool hasContent() const { return hasVerdict() || saying_.players != 0 || saying_.agrees; }

    /// Whether a win or a loss comes after this word, past any filler.
    bool precedesVerdict() const {
        Cursor ahead = at_;
        ahead.advance();
        while (ahead->is(Filler) && !ahead.startsColumn()) {
            ahead.advance();
        }
        return !ahead.startsColumn() &&
               (ahead->is(Win, Loss) || (ahead->is(Letter) && !at_->is(Yes, No)) ||
                (at_->is(Filler) && ahead->namesPlayer()));
    }

    bool accept() {
        at_.advance();
        end_ = at_;
        afterFiller_ = false;
        return true;
    }

    bool takeWord() {
        if (at_->is(Not) && !hasVerdict() && !denied_ && !saying_.agrees && precedesVerdict()) {
            denied_ = true;
            at_.advance();
            return true;
        }
        if (at_->is(Win, Loss, Letter)) {
            return takeVerdict();
        }
        if (at_->namesPlayer()) {
            return takePlayer();
        }
        if (at_->is(Yes, No) && !hasContent() && !(at_->is(Filler) && precedesVerdict())) {
            saying_.agrees = at_->is(Yes);
            saying_.isTick = at_->is(Tick);
            accept();
            return false;
        }
        if (at_->is(Result) && !hasContent()) {
            at_.advance();
            at_.takeSign(u":=");
            return true;
        }
        return takeFiller();
    }

    bool takeFiller() {
        if (!at_->is(Filler) || (at_->is(Yes) && hasVerdict())) {
            return false;
        }
        linked_ = linked_ || at_->is(For);
        afterFiller_ = true;
        at_.advance();
        // What follows may be the next position: "wins with 7".
        if (hasContent() && !denied_ && !at_->is(Number) && !at_.peek(1).isSign(u"=")) {
            end_ = at_;
        }
        return true;
    }

    bool takeVerdict() {
        // "Boaz L" and "Boaz loss" may be two columns, which agree that Boaz wins.
        const bool secondColumn =
            saying_.players != 0 && (at_->is(Letter) || (at_->is(Noun) && !afterFiller_));
        // In "g(4)" and "win[n]" it names a function.
        const bool isCalled = at_.peek(1).isSign(u"([") && at_.peek(1).gap == Gap::None &&
                              at_.peek(2).is(Number, Variable);
        if (hasVerdict() || secondColumn || isCalled) {
            return false;
        }
        linked_ = at_->is(Leading);
        const bool names = at_->is(Who);
        if (at_->is(Letter)) {
            saying_.letter = at_->letter;
            saying_.denied = std::exchange(denied_, false);
            return accept();
        }
        saying_.outcome = winIf(at_->is(Win) != std::exchange(denied_, false));
        accept();
        if (names && at_->isSign(u":=") && at_.peek(1).namesPlayer()) {
            at_.advance();
        } else if (at_->isSign(u":=?") && at_.peek(1).is(Yes, No) && !at_.peek(2).is(Yes, No) &&
                   !at_.peek(3).is(Yes, No)) {
            // "losing: false"
            at_.advance();
            saying_.outcome = winIf((saying_.outcome == Outcome::Win) == at_->is(Yes));
            accept();
            return false;
        }
        return true;
    }

    bool takePlayer() {
        if (saying_.players != 0 || denied_ || (hasVerdict() && !linked_)) {
            return false;
        }
        // In "loser Ada Boaz Ada", the first word heads a row.
        if (hasVerdict() && at_.peek(1).namesPlayer()) {
            return false;
        }
        if (saying_.letter == u'w' || saying_.letter == u'l') {
            saying_.outcome = winIf((std::exchange(saying_.letter, {}) == u'w') !=
                                    std::exchange(saying_.denied, false));
        } else if (saying_.letter != 0) {
            return false;
        }
        saying_.players = playersOf(at_.peek());
        accept();
        takeApposition();
        return true;
    }

    /// The brackets of "Boaz (the second player) loses".
    void takeApposition() {
        Cursor ahead = at_;
        ahead.skip(Filler);
        if (!ahead.takeSign(u"(")) {
            return;
        }
        ahead.skip(Filler);
        const Players others = playersOf(ahead.advance());
        ahead.skip(Filler);
        if (others != 0 && ahead.takeSign(u")")) {
            saying_.players |= others;
            at_ = ahead;
            end_ = ahead;
        }
    }

    Cursor at_;
    /// Where the saying ends, if no more of it follows.
    Cursor end_;
    Saying saying_;
    bool denied_ = false;
    /// Whether a player who follows is the one that the verdict is about.
    bool linked_ = false;
    bool afterFiller_ = false;
};

/// What a move leaves: "31", "[1, 2]" or "1 + 2".
bool takeLeft(Cursor& at, WrittenMove& move) {
    at.skip(Filler, Variable);
    at.takeSign(u"=");
    if (auto list = takeBracketed(at)) {
        move.left = std::move(*list);
        return true;
    }
    while (at->is(Number)) {
        move.left.push_back(at.advance().value);
        if (!at.peek(1).is(Number) || !at.takeSign(u"+")) {
            break;
        }
    }
    at.skip(Unit);
    return !move.left.empty();
}

std::optional<WrittenMove> takeSum(Cursor& cursor) {
    Cursor at = cursor;
    const std::optional<Count> from = at.takeNumber();
    const std::optional<Count> take = at.takeSign(u"-") ? at.takeNumber() : std::nullopt;
    const std::optional<Count> left = at.takeSign(u"=") ? at.takeNumber() : std::nullopt;
    if (!from || !take || !left) {
        return std::nullopt;
    }
    cursor = at;
    return WrittenMove{from, {*take}, {*left}};
}

void takeAmounts(Cursor& at, WrittenMove& move) {
    move.takes.push_back(at.advance().value);
    while (at.peek(1).is(Number) && (at->is(Or) || (at->isSign(u",") && at.peek(2).is(Or)))) {
        at.advance();
        move.takes.push_back(at.advance().value);
    }
    at.skip(Unit);
    // "Heap 3" could be the third, but "the heap of 3" cannot.
    Cursor ahead = at;
    ahead.skip(Filler);
    if (ahead.take(Heap) && ahead.take(For) && ahead->is(Number)) {
        move.from = ahead.takeNumber();
        ahead.skip(Unit);
        at = ahead;
    }
    ahead = at;
    ahead.takeSign(u",(");
    ahead.take(And);
    if ((ahead.take(Leaves, To) || ahead.takeSign(u"→")) && takeLeft(ahead, move)) {
        at = ahead;
    }
}

/// "third turn" or "Boaz starts", as against working that goes on from there.
bool mayChangeGame(const Cursor& at) {
    const auto has = [&](auto... senses) {
        return std::ranges::any_of(
            at.rest(), [&](const Lexeme& each) { return each.is(senses...) && !each.is(Letter); });
    };
    return has(Turn, Starts, Misere) && !has(Move, Leaves, Because);
}

} // namespace

Players playersOf(const Lexeme& lexeme) {
    return lexeme.senses & Lexeme::bitsOf(FirstName, SecondName, First, Second, PlayerOne,
                                          PlayerTwo, Mover, Waiter);
}

std::optional<Saying> takeSaying(Cursor& cursor) {
    return SayingReader(cursor).read(cursor);
}

std::optional<Saying> takeSecondSaying(Cursor& cursor, bool anySign) {
    Cursor at = cursor;
    const bool bracketed = at.takeSign(u"(");
    if (!bracketed && !(anySign && at.takeSign(u",-:;.=→"))) {
        return std::nullopt;
    }
    // "W (for Boaz)" says nothing twice.
    if (at->is(For)) {
        return std::nullopt;
    }
    const std::optional<Saying> saying = takeSaying(at);
    if (!saying || (bracketed && !at.takeSign(u")"))) {
        return std::nullopt;
    }
    cursor = at;
    return saying;
}

std::optional<WrittenMove> takeMove(Cursor& cursor) {
    if (auto sum = takeSum(cursor)) {
        return sum;
    }
    Cursor at = cursor;
    WrittenMove move;
    at.skip(Because);
    while (!at->is(Move, Leaves) && !(at->is(To) && at.peek(1).is(Number)) &&
           (at->is(Filler) || at->namesPlayer() || (at->is(Win) && at.peek(1).is(Move)))) {
        at.advance();
    }
    if (at.take(Leaves) || (at->letter == 0 && at.take(To))) {
        takeLeft(at, move);
    } else if (at.take(Move)) {
        // "The move is to remove 4"
        Cursor verb = at;
        verb.takeSign(u":");
        verb.skip(Filler);
        verb.take(To);
        if (verb.take(Move)) {
            at = verb;
        }
        at.takeSign(u":=");
        if (at.take(To) || at.takeSign(u"→")) {
            takeLeft(at, move);
        } else if (at.skip(Filler); at->is(Number)) {
            takeAmounts(at, move);
        }
    }
    if (move.takes.empty() && move.left.empty()) {
        return std::nullopt;
    }
    cursor = at;
    return move;
}

std::optional<Count> takeValue(Cursor& cursor) {
    Cursor at = cursor;
    while (at->is(Filler) && !at->is(Grundy)) {
        at.advance();
    }
    const bool needsSign = at->is(Letter, Operator);
    if (!at.take(Grundy)) {
        return std::nullopt;
    }
    while (at->is(Filler) && !at->is(For)) {
        at.advance();
    }
    const bool hasSign = at.takeSign(u"=:");
    const bool isList = at.peek(1).isSign(u",") && at.peek(2).is(Number);
    if ((!hasSign && (needsSign || isList)) || !at->is(Number)) {
        return std::nullopt;
    }
    const Count value = at.advance().value;
    cursor = at;
    return value;
}

bool opensWorking(Cursor cursor) {
    const auto isCorrection = [](const Lexeme& each) { return each.is(Correction); };
    const bool bracketed = cursor.takeSign(u"(");
    if (bracketed) {
        const auto close = std::ranges::find_if(
            cursor.rest(), [](const Lexeme& each) { return each.isSign(u")"); });
        cursor = Cursor({cursor.rest().begin(), close});
    }
    if (cursor->is(Because, Note, Move, Leaves) || cursor->isSign(u"#%")) {
        return true;
    }
    if (!bracketed || cursor->is(Not, For) || std::ranges::any_of(cursor.rest(), isCorrection) ||
        mayChangeGame(cursor)) {
        return false;
    }
    // Brackets hold working, unless they are short enough to be a twist: "(Boaz's view)".
    const std::span<const Lexeme> inside = cursor.rest();
    return isWorking(cursor) ||
           std::ranges::any_of(inside, [](const Lexeme& each) { return each.is(Number, Move); }) ||
           std::ranges::count_if(
               inside, [](const Lexeme& each) { return each.sign == 0 && !each.is(Filler); }) > 3;
}

bool isWorking(Cursor cursor) {
    const auto has = [&](auto matches) { return std::ranges::any_of(cursor.rest(), matches); };
    if (has([](const Lexeme& each) { return each.is(Correction); }) || cursor->is(So) ||
        mayChangeGame(cursor)) {
        return false;
    }
    const bool hasVerdict = has([](const Lexeme& each) {
        return each.is(Win, Loss, Not, Misere) || (each.is(Letter) && !each.is(Variable, And)) ||
               each.namesPlayer();
    });
    // An answer after an arrow may correct the one before it.
    const bool hasStep = has([](const Lexeme& each) { return each.isSign(u"→"); }) &&
                         has([](const Lexeme& each) { return each.is(Number); });
    // Numbers among unknown words may be more answers: "same for 5".
    const bool mayHoldValues = has([](const Lexeme& each) { return each.is(Number); }) &&
                               has([](const Lexeme& each) { return each.is(Unknown, So); });
    while (cursor->is(Filler) || cursor->namesPlayer()) {
        cursor.advance();
    }
    return (!hasVerdict && !mayHoldValues) || hasStep || cursor->is(Move, Leaves, Note, Because) ||
           (cursor->is(Win) && cursor.peek(1).is(Move));
}

} // namespace lastmove::check::reader
