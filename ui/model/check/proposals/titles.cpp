#include "ui/model/check/proposals/titles.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;

bool holdsAnswer(const Heading& heading) {
    // The "me" of "It took me 2 hours" is no player.
    const bool hasVerdict =
        heading.has(Win, Loss, Grundy) || (heading.players() & ~Lexeme::bitsOf(Mover)) != 0;
    return !heading.positions.empty() && (hasVerdict || heading.answersPosition);
}

/// Below other answers, "Five is a win" and "the rest up to 10 win" are more of them.
bool addsAnswer(const Mapping& mapping, int row, const Heading& heading) {
    const bool endsInVerdict = heading.lastWord.is(Win, Loss) || heading.lastWord.namesPlayer();
    const bool isShort = classify(mapping.cells.textOf(row), mapping.cells.lexicon).isWord;
    const bool isOfUnknownPosition =
        isShort && heading.firstWord.is(Unknown, One, Two, Three, Four) && heading.keys.isEmpty();
    return !mapping.places.empty() && endsInVerdict &&
           (isOfUnknownPosition || (heading.last && heading.has(Homework)));
}

/// Whether it is plainly about the homework and not its answers: "Week 4", a name, or a command.
bool isHarmless(const Heading& heading, const QString& text) {
    static const QRegularExpression nameOrCommand(
        R"(\A(?:(?:\p{Lu}[\p{L}'’.-]*+|\d++)[ ,]*){2,5}\z|\A\p{Han}{2,3}\z|\A\w+\(\d*\)\z|\.(py|cpp|java)\b)");
    return heading.isKnown() || heading.isNumbered ||
           heading.has(Sense::Homework, Name, Id, Email, Sense::Classroom, Grundy) ||
           text.contains(nameOrCommand);
}

Title titleOf(const Mapping& mapping, int row, const Heading& heading) {
    const bool isKnown = heading.isKnown();
    const auto isDigit = [](const Written& each) { return each.heaps.front() <= 1; };
    const bool mayBeKey =
        !isKnown && (heading.has(Yes, No) || std::ranges::any_of(heading.positions, isDigit));
    const Ask asked = askOf(heading);

    Title title{row, {.players = heading.players()}};
    title.ask.doubtsNames = (heading.has(Loss, Starts) && !(heading.has(Win) && isKnown)) ||
                            (heading.has(Who) && !heading.has(Win));
    title.ask.doubtsLetters = heading.mentionsLetter && !isKnown;
    title.ask.doubtsYesOrNo = mayBeKey || heading.has(Loss, Move, Leaves) ||
                              (heading.has(Not, Grundy) && heading.has(Win, Either));
    title.ask.doubtsValues = heading.has(Move) && !heading.has(Grundy);
    // A turn at the foot of a sheet is no context for anything.
    const bool isLast = mapping.nextRow(row) == mapping.cells.sheet.rowCount();
    title.ask.hintsAtTurn = asked.hintsAtTurn || (asked.turn && isLast);
    title.ask.doubtsNames |= heading.has(Move, Turn) && heading.has(SecondName);
    title.doubtsAll =
        isOtherGame(asked, mapping.game, heading.turn.value_or(mapping.options.turn)) ||
        holdsAnswer(heading);
    title.isStrange = mapping.places.empty() && !isHarmless(heading, mapping.cells.textOf(row));
    return title;
}

} // namespace

Context Context::with(const Heading& heading) const {
    Context changed = *this;
    if (!heading.isKnown()) {
        changed.turn = heading.turn || heading.mostTaken ? std::nullopt : turn;
        changed.hintedFirst = heading.first ? heading.first : hintedFirst;
        return changed;
    }
    if (heading.turn) {
        changed.turn = heading.turn;
    }
    if (heading.first || heading.last) {
        changed.first = heading.first;
        changed.last = heading.last;
    }
    return changed;
}

void readTitle(Mapping& mapping, int row, Context& context) {
    const Heading heading = readHeading(mapping.cells.textOf(row), mapping.cells.lexicon);
    // "1 = the one who cuts loses" is more likely a key, which is asked about as one.
    const auto isSymbol = [](const Written& each) {
        return each.heaps.size() == 1 && each.heaps[0] <= 2;
    };
    const bool isKey = std::ranges::all_of(heading.positions, isSymbol) &&
                       (heading.has(Means, Homework) || mapping.cells.textOf(row).contains(u'='));
    if ((holdsAnswer(heading) && !isKey) || addsAnswer(mapping, row, heading)) {
        mapping.cannotRead(row);
        return;
    }
    mapping.giveRow(row, CellRole::Heading);
    mapping.keys.insert(heading.keys);
    mapping.titles.push_back(titleOf(mapping, row, heading));
    if (mapping.nextRow(row) == mapping.cells.sheet.rowCount()) {
        return;
    }
    Ask ask = askOf(heading);
    ask.keys.clear();
    ask.turn.reset();
    context = context.with(heading);
    // "Losing positions" only names a subject, but "Who loses?" asks.
    const bool namesMoves = ask.kind == CellRole::Move || ask.kind == CellRole::Left;
    // "Cutting the cable" names the game, and "Winning moves" asks for them.
    const bool asks =
        ask.asksWho || heading.isQuestion || (namesMoves ? heading.has(Win) : !ask.about);
    if (heading.isKnown() && ask.kind != CellRole::None && asks) {
        context.ask = ask;
        mapping.titles.back().ask = {};
    } else if (ask.kind == CellRole::Grundy) {
        context.ask = {ask.kind};
    } else if (ask.kind == CellRole::Outcome && context.ask.kind != ask.kind) {
        context.ask = {};
    }
}

} // namespace lastmove::check::reader
