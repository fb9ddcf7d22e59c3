#include "ui/model/check/grammar/heading.h"

#include "solvers/core/rules.h"
#include "ui/model/check/grammar/pieces.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Shape = Written::Shape;

// No heading is this long, and the rules below try each word as a start.
constexpr qsizetype longestHeading = 2'000;

bool isSymbol(const Lexeme& each) {
    return each.is(Unknown, Yes, No) || each.letter != 0 || (each.is(Number) && each.value <= 2);
}

bool endsClause(const Cursor& at) {
    return at.atEnd() || at->sign != 0 || at->is(And) || at.startsColumn() ||
           at.peek(1).isSign(u"=");
}

class HeadingReader {
public:
    HeadingReader(QStringView text, std::span<const Lexeme> lexemes, bool turnMatters)
        : text_(text), at_(lexemes), turnMatters_(turnMatters) {}

    Heading read() {
        heading_.firstWord = at_.peek();
        takeOwnNumber();
        while (!at_.atEnd()) {
            if (!(takeKey() || takeReversedKey() || takeLabelled() || takeStarter() ||
                  takeTurnNumber() || takeRule() || takeBound() || takeAsked())) {
                takeWord();
            }
        }
        dropCount();
        return std::move(heading_);
    }

private:
    bool moveTo(const Cursor& later) {
        at_ = later;
        return true;
    }

    QString spellingAt(const Lexeme& symbol) const {
        return spellingOf(text_.mid(symbol.start, symbol.end - symbol.start));
    }

    /// "Q3.", "3)" and Canvas's "71009:" are not what is asked about.
    void takeOwnNumber() {
        Cursor at = at_;
        const auto isNumber = [](const Lexeme& each) { return each.is(Number); };
        const bool hasOther = std::ranges::count_if(at.rest(), isNumber) > 1;
        const Lexeme& sign = at.peek(1);
        const bool isChinese = sign.isSign(u",") && text_[sign.start] == u'、';
        if (at->is(Number) && !at.peek(2).is(Number) &&
            (isChinese || (sign.isSign(u":") && hasOther))) {
            at.advance();
            at.advance();
        } else if (!takeNumbering(at) || (at.atEnd() && !at_->is(Index, Filler))) {
            return;
        }
        heading_.isNumbered = true;
        heading_.firstWord = at.peek();
        at_ = at;
    }

    /// "W = Ada wins", "1 means a loss"
    bool takeKey() {
        Cursor at = at_;
        const Lexeme& symbol = at.advance();
        if (!isSymbol(symbol) || !(at.takeSign(u"=:→-") || at.take(Means))) {
            return false;
        }
        const std::optional<Saying> meaning = takeSaying(at);
        if (!meaning || !endsClause(at) || at->isSign(u"?")) {
            return false;
        }
        heading_.keys.insert(spellingAt(symbol), *meaning);
        return moveTo(at);
    }

    /// "win = 1"
    bool takeReversedKey() {
        Cursor at = at_;
        const std::optional<Saying> meaning = takeSaying(at);
        if (!meaning || meaning->letter != 0 || !at.takeSign(u"=") || !isSymbol(at.peek())) {
            return false;
        }
        const Lexeme& symbol = at.advance();
        if (!endsClause(at)) {
            return false;
        }
        heading_.keys.insert(spellingAt(symbol), *meaning);
        return moveTo(at);
    }

    /// "Week 4", "2 points" and "Name: Boaz"
    bool takeLabelled() {
        Cursor at = at_;
        if (at->is(Number, BadNumber) && at.peek(1).is(Score)) {
            return moveTo(Cursor(at.rest().subspan(2)));
        }
        if (at->is(Name) && at.peek(1).isSign(u":") && at.peek(2).namesPlayer()) {
            heading_.words.senses |= at.peek().senses;
            return moveTo(Cursor(at.rest().subspan(3)));
        }
        const bool labels =
            at->is(Homework, Index, Classroom, Response, Id) && !at->is(No, Variable);
        if (!labels && (turnMatters_ || !at->is(Turn))) {
            return false;
        }
        const Lexeme& label = at.advance();
        at.takeSign(u"#");
        if (!at.take(Number, BadNumber) || at->is(Unit)) {
            return false;
        }
        heading_.isNumbered = true;
        heading_.words.senses |=
            label.senses & Lexeme::bitsOf(Homework, Classroom, Response, Id, Result);
        return moveTo(at);
    }

    /// "Ada moves first", "Boaz's turn", "Boaz先手", "empieza Boaz" or "turno de Boaz"
    bool takeStarter() {
        Cursor at = at_;
        bool starts = at.take(Starts) || (at.take(Turn) && at.take(For));
        if (!starts) {
            at = at_;
        }
        const Lexeme& player = at.advance();
        const bool isName = player.is(FirstName, SecondName);
        if (!starts && isName && at.peek(1).is(Number) && at->is(Leaves)) {
            // After "Ada leaves 5", it is the other one's move.
            heading_.starter |= Lexeme::bitsOf(player.is(FirstName) ? SecondName : FirstName);
            return moveTo(Cursor(at.rest().subspan(1)));
        }
        if (!starts) {
            at.skip(Filler);
            const bool isTheirTurn = at->is(Turn) && !at->is(Letter) && !at.peek(1).is(Number);
            starts = at.take(Starts) ||
                     (isName && (at->is(First) || isTheirTurn) && at.take(First, Turn));
        }
        if (!starts || !player.namesPlayer()) {
            return false;
        }
        heading_.starter |= playersOf(player);
        return moveTo(at);
    }

    bool takeTurnNumber() {
        if (!turnMatters_ || heading_.turn) {
            return false;
        }
        heading_.turn = takeTurn(at_);
        return heading_.turn.has_value();
    }

    /// "take 1, 3 or 4" and "take at most 3" quote the rules.
    bool takeRule() {
        Cursor at = at_;
        if (turnMatters_ && at->is(Limit) && !at.peek(1).is(Move)) {
            at.advance();
            at.takeSign(u"=:");
            at.skip(Filler);
            return (heading_.mostTaken = at.takeNumber()) && moveTo(at);
        }
        const bool boundFirst = at.take(Limit);
        if (!at.take(Move)) {
            return false;
        }
        if (at->is(Number) && (at.peek(1).is(To) || at.peek(1).isSign(u"-…"))) {
            at = Cursor(at.rest().subspan(2));
        } else if (!boundFirst && !at.take(UpTo, Limit)) {
            while (at.take(Number)) {
                at.takeSign(u",");
            }
            return at.take(Or) && at.take(Number) && moveTo(at);
        }
        heading_.mostTaken = at.takeNumber();
        at.skip(Unit);
        return heading_.mostTaken && moveTo(at);
    }

    /// "up to 30", "n < 30", "10以内", "1 ≤ n", "de 1 a 12" and "the first 5"
    bool takeBound() {
        Cursor at = at_;
        if ((at->is(First) && at.peek(1).is(Number)) ||
            (at->is(Note) && at.peek(1).is(Number) && !at.peek(2).is(To) &&
             !at.peek(2).isSign(u"-…"))) {
            return moveTo(Cursor(at.rest().subspan(2)));
        }
        const bool between = at.take(Between);
        if (const std::optional<Count> number = at.takeNumber()) {
            if (at.take(Within)) {
                heading_.last = number;
                return moveTo(at);
            }
            if (at->isSign(u"≤<") && at.peek(1).is(Variable)) {
                heading_.first = *number + (at.advance().isSign(u"<") ? 1 : 0);
                return moveTo(at);
            }
            if (!(at.take(To, UpTo) || (between && at.take(And))) || at->value <= *number) {
                return false;
            }
            heading_.first = number;
            heading_.last = at.takeNumber();
            return moveTo(at);
        }
        const bool strict = at.take(Below) || at.takeSign(u"<");
        if (!strict && !at.take(UpTo) && !at.takeSign(u"≤")) {
            return false;
        }
        if (at.take(Variable)) {
            at.takeSign(u"=");
        }
        if (!at->is(Number) || at->value == 0) {
            return false;
        }
        heading_.last = at.advance().value - (strict ? 1 : 0);
        return moveTo(at);
    }

    bool takeAsked() {
        Cursor at = at_;
        std::optional<Written> written = takePosition(at, turnMatters_, Reach::Spaces);
        if (!written) {
            return false;
        }
        const std::span<const Lexeme> lexemes = at_.upTo(at);
        const auto number =
            std::ranges::find_if(lexemes, [](const Lexeme& each) { return each.is(Number); });
        // Its first words may belong to another rule, or say what is asked.
        if (!written->asks && number != lexemes.begin() && lexemes.front().is(Filler)) {
            return false;
        }
        for (const Lexeme& each : std::span(lexemes.begin(), number)) {
            tally(each);
        }
        if (written->shape == Shape::Range) {
            heading_.first = written->heaps[0];
            heading_.last = written->heaps[1];
        } else if (std::ranges::find(heading_.positions, written->heaps, &Written::heaps) ==
                   heading_.positions.end()) {
            heading_.positions.push_back(std::move(*written));
        }
        at_ = at;
        heading_.lastWord = {};
        at.skipSigns(u":=→-,");
        heading_.answersPosition |=
            at->is(Letter, Yes, No) && (!at->is(Filler, And, Variable) || at.rest().size() == 1);
        return true;
    }

    void tally(Lexeme word) {
        if (word.letter == u'w' || word.letter == u'l' || word.letter == u'p') {
            const bool inRun = word.gap == Gap::None && heading_.lastWord.is(Letter);
            const bool startsRun = at_.peek().is(Letter) && at_->gap == Gap::None;
            if (!inRun && !startsRun) {
                heading_.mentionsLetter = true;
                word.senses |= Lexeme::bitsOf(word.letter == u'w' ? Win : Loss);
            }
        } else if (word.senses == Lexeme::bitsOf(Letter)) {
            word.senses = Lexeme::bitsOf(Unknown);
        }
        // "No." heads a column of numbers, and "yes or no" denies nothing.
        if (word.is(No) && at_.isDone()) {
            word.senses &= ~Lexeme::bitsOf(Not);
        }
        if (word.is(Mover) && word.is(Variable)) {
            word.senses &= ~Lexeme::bitsOf(Mover);
        }
        heading_.words.senses |= word.senses;
        if (word.sign == 0) {
            heading_.lastWord = word;
        }
    }

    void takeWord() {
        Lexeme word = at_.advance();
        if (word.isSign(u"?")) {
            heading_.isQuestion = true;
            // A form tells equal headings apart by a digit at the end.
            if (at_.rest().size() == 1 && at_->gap == Gap::None) {
                at_.take(Number);
            }
        }
        const bool negates = word.isSign(u"-") && at_->is(Number) && at_->gap == Gap::None;
        const bool isOperator = word.sign != 0 && !word.isSign(u".,;:?!()[]{}-/\\#=→…·|>↓+");
        if (negates || isOperator || word.is(Number, One, Two, Three, Four)) {
            word.senses = Lexeme::bitsOf(Unknown);
        }
        tally(word);
    }

    /// In "n = 4, a = [2, 4, 2, 1]", the 4 counts the logs.
    void dropCount() {
        std::vector<Written>& positions = heading_.positions;
        if (positions.size() == 2 && positions[1].heaps.size() > 1 &&
            positions[0].heaps == std::vector<Count>{positions[1].heaps.size()}) {
            positions.erase(positions.begin());
        }
    }

    QStringView text_;
    Cursor at_;
    bool turnMatters_;
    Heading heading_;
};

} // namespace

std::optional<Outcome> Heading::about() const {
    if (has(Win) == has(Loss)) {
        return std::nullopt;
    }
    return winIf(has(Win));
}

Heading readHeading(QStringView text, const Lexicon& lexicon) {
    if (text.size() > longestHeading) {
        return {.words = {Lexeme::bitsOf(Unknown, Win, Loss, Waiter)}};
    }
    return HeadingReader(text, lexicon.scan(text), lexicon.turnMatters()).read();
}

bool leadsOnToList(QStringView text, const Lexicon& lexicon) {
    const Heading heading = readHeading(text, lexicon);
    return heading.positions.empty() && !heading.firstWord.is(Number) &&
           (heading.lastWord.is(Filler) || text.trimmed().endsWith(u':'));
}

} // namespace lastmove::check::reader
