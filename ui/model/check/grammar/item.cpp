#include "ui/model/check/grammar/item.h"

#include "ui/model/check/grammar/lookahead.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Kind = Item::Kind;

/// Most cells are plain numbers, and there can be millions.
std::optional<Count> plainNumber(QStringView cell) {
    if (cell.isEmpty() || cell.size() > 18 || (cell.size() > 1 && cell[0] == u'0')) {
        return std::nullopt;
    }
    Count value = 0;
    for (const QChar each : cell) {
        if (each < u'0' || each > u'9') {
            return std::nullopt;
        }
        value = value * 10 + (each.unicode() - u'0');
    }
    return value;
}

/// As a workbook's reader writes it, or as a spreadsheet saves "2-3" in a CSV.
bool isDate(QStringView cell) {
    static const QRegularExpression date(
        QString(R"(\A(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?月\d\d?日|\d\d?-%1|%1-\d\d?)\z)")
            .arg("(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)"));
    return cell.size() >= 4 && cell.size() <= 10 &&
           (cell.front().isDigit() || cell.back().isDigit()) && cell.toString().contains(date);
}

/// Without the comment mark or the stray bracket at its start.
Cursor opened(std::span<const Lexeme> lexemes) {
    Cursor at(lexemes);
    for (Cursor list = at;
         !takeBracketed(list) && at.rest().size() > 1 && at.takeSign(u"[({+>·");) {
        list = at;
    }
    return at;
}

/// A move, with perhaps what it leaves called a loss: "cut 1, leaving 7, which is L".
std::optional<WrittenMove> takeWholeMove(Cursor at) {
    at.skipSigns(u",;:-(");
    std::optional<WrittenMove> move = takeMove(at);
    if (move && !move->left.empty() && !at.isDone()) {
        at.skipSigns(u",(");
        at.take(Who);
        takeSaying(at);
    }
    return at.isDone() ? move : std::nullopt;
}

std::optional<Item> asMark(Cursor at) {
    if (at.atEnd() || (at.rest().size() == 1 && (at->is(Open) || at->isSign(u"?-")))) {
        return Item{};
    }
    if (at.rest().size() == 1 && at->isSign(u"→>…")) {
        return Item{at->isSign(u"…") ? Kind::Ellipsis : Kind::Arrow};
    }
    Cursor turn = at;
    if (takeTurn(turn)) {
        // The blank grid's own headings name the player: "turn 2 · John".
        if (turn.takeSign(u"·(") && turn->namesPlayer()) {
            turn.advance();
        }
        if (turn.isDone()) {
            return Item{Kind::Turn};
        }
    }
    at.skip(Variable, Filler);
    at.takeSign(u"=");
    const bool negative = at.takeSign(u"-") && at.take(Number);
    const bool isBad = negative || at.take(BadNumber);
    at.skip(Unit);
    if (isBad && at.isDone()) {
        return Item{Kind::BadNumber};
    }
    return std::nullopt;
}

std::optional<Item> asNumbers(const Cursor& start, bool turnMatters) {
    if (Cursor at = start; !at->isSign(u"(") && takeNumbering(at) && at.atEnd()) {
        return Item{Kind::Numbering};
    }
    if (Cursor at = start; takeValue(at) && at.isDone()) {
        return Item{Kind::Value};
    }
    Cursor at = start;
    if (const auto written = takePosition(at, turnMatters, Reach::Spaces); written && at.isDone()) {
        return Item{.kind = Kind::Position, .shape = written->shape, .asks = written->asks};
    }
    // "(you may take 1, 2 or 3)" quotes the rules.
    if (const auto move = takeWholeMove(start); move && move->takes.size() <= 2) {
        return Item{Kind::Move};
    }
    return std::nullopt;
}

std::optional<Item> asAnswer(Cursor at) {
    // The letter of a choice in a form: "B) Boaz".
    if (Cursor choice = at; at->letter != 0 && takeNumbering(choice) && !choice.atEnd()) {
        at = choice;
    }
    const std::optional<Saying> saying = takeSaying(at);
    if (!saying) {
        return std::nullopt;
    }
    Item item{.kind = Kind::Answer, .saying = *saying};
    Cursor twice = at;
    if (const auto second = takeSecondSaying(twice, true);
        second && (twice.isDone() || twice->sign != 0 || opensWorking(twice))) {
        if (saying->isBareName() && second->players == 0 && second->outcome != Outcome::Win) {
            // "Boaz (loss)" may say that Boaz loses, or say twice that he wins.
            return std::nullopt;
        }
        const bool onePhrase = saying->isBareName() && second->players == 0;
        item.saying.outcome = onePhrase ? second->outcome : saying->outcome;
        item.second = onePhrase ? std::nullopt : second;
        at = twice;
    }
    if (at.isDone()) {
        return item;
    }
    item.hasMove = takeWholeMove(at).has_value();
    item.hasNote = !item.hasMove;
    const bool setOff = at.takeSign(u",;.-");
    // What follows the brackets could be anything.
    const bool goesOn = at->isSign(u"(") && !afterBrackets(at).isDone();
    if (item.hasMove || (!goesOn && opensWorking(at)) || (setOff && isWorking(at))) {
        return item;
    }
    return std::nullopt;
}

Item asText(const Cursor& at) {
    const std::span<const Lexeme> lexemes = at.rest();
    const auto count = [&](auto matches) { return std::ranges::count_if(lexemes, matches); };
    const auto words = count([](const Lexeme& each) { return each.sign == 0; });
    const auto numbers = count([](const Lexeme& each) { return each.is(Number, BadNumber); });
    const bool isCode = lexemes.size() == 2 && lexemes[1].gap == Gap::None && !at->is(Number);
    return {.kind = opensWorking(at) ? Kind::Note : Kind::Text,
            .isWord = !opensWorking(at) && words <= 4 && (numbers == 0 || isCode),
            .isFiller = count([](const Lexeme& each) {
                            return each.is(Filler, And, Unit) && each.letter == 0;
                        }) == words &&
                        words > 0,
            .isWorking = isWorking(at),
            .namesMisere = count([](const Lexeme& each) { return each.is(Misere); }) > 0};
}

} // namespace

bool isPlainNumber(QStringView cell) {
    return plainNumber(cell).has_value();
}

Item classify(QStringView cell, const Lexicon& lexicon) {
    if (plainNumber(cell)) {
        return {Kind::Position};
    }
    if (isDate(cell)) {
        return {Kind::Date};
    }
    const std::vector<Lexeme> lexemes = lexicon.scan(cell);
    const Cursor at = opened(lexemes);
    std::optional<Item> item = asMark(at);
    if (!item) {
        item = asNumbers(at, lexicon.turnMatters());
    }
    if (!item) {
        item = asAnswer(at);
    }
    if (!item) {
        item = asText(Cursor(lexemes));
    }
    if (item->is(Kind::Turn) && !lexicon.turnMatters()) {
        item->kind = Kind::Numbering;
    }
    if (lexemes.size() > 1 && lexemes.back().isSign(u":=→")) {
        item->ending = lexemes.back().sign;
    } else if (!lexemes.empty() && lexemes.back().is(So)) {
        item->ending = u'∴';
    }
    return *item;
}

Written positionIn(QStringView cell, const Lexicon& lexicon) {
    if (const std::optional<Count> number = plainNumber(cell)) {
        return {{*number}};
    }
    const std::vector<Lexeme> lexemes = lexicon.scan(cell);
    Cursor at = opened(lexemes);
    return takePosition(at, lexicon.turnMatters(), Reach::Spaces)
        .value_or(Written{{numberIn(cell, lexicon)}});
}

Count numberIn(QStringView cell, const Lexicon& lexicon) {
    if (const std::optional<Count> number = plainNumber(cell)) {
        return *number;
    }
    const std::vector<Lexeme> lexemes = lexicon.scan(cell);
    Cursor at = opened(lexemes);
    std::optional<Count> number = takeTurn(at);
    for (; !number && !at.atEnd(); at.advance()) {
        number = at.takeNumber();
    }
    return number.value_or(0);
}

std::optional<WrittenMove> moveIn(QStringView cell, const Lexicon& lexicon) {
    const std::vector<Lexeme> lexemes = lexicon.scan(cell);
    Cursor at(lexemes);
    if (auto move = takeWholeMove(at)) {
        return move;
    }
    if (takeSaying(at)) {
        takeSecondSaying(at, true);
        return takeWholeMove(at);
    }
    if (at->isSign(u"-") && at.peek(1).is(Number) && lexemes.size() == 2) {
        return WrittenMove{.takes = {at.peek(1).value}};
    }
    const std::optional<Count> from = at.takeNumber();
    const bool arrow = at.takeSign(u"→");
    const std::optional<Written> left = takePosition(at, false, Reach::Spaces);
    if (!arrow || !left || !at.isDone()) {
        return std::nullopt;
    }
    return WrittenMove{.from = from, .left = left->heaps};
}

} // namespace lastmove::check::reader
