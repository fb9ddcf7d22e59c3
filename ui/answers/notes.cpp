#include "ui/answers/notes.h"

#include "solvers/core/rules.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

using Kind = Item::Kind;
using Sense = Item::Sense;

//: The forms that can follow a name, as in “Ada loses”.
constexpr const char* losesWords = QT_TRANSLATE_NOOP("lastmove", "loses lose lost");
//: As in “a win for Boaz”.
constexpr const char* forWords = QT_TRANSLATE_NOOP("lastmove", "for");

bool isOneOf(const QString& cell, const QStringList& words) {
    return words.contains(wordsIn(cell).join(u' '));
}

} // namespace

bool nameReverses(const Cells& cells, const Slot& slot) {
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    const Vocabulary& vocabulary = cells.vocabulary;
    return vocabulary.isYesOrNo(cells.at(slot.cell), cells.sheet.at(slot.cell)) &&
           std::ranges::any_of(wordsIn(QString(cells.sheet.at(slot.origin)).replace(hump, " ")),
                               [&](const QString& word) {
                                   return vocabulary.isVerb(word) &&
                                          vocabulary.classify(word).sense == Sense::Loss;
                               });
}

bool noteMayReverse(const Cells& cells, CellRef answer, Count turn) {
    static const QStringList loses = everyWordOf(losesWords);
    static const QStringList inFavourOf = everyWordOf(forWords);
    CellRef next{answer.row, answer.column + 1};
    next.column += cells.at(next).is(Kind::Blank) ? 1 : 0;
    const Item& note = cells.at(next);
    const Item& after = cells.at({next.row, next.column + 1});
    if (note.is(Kind::Arrow)) {
        return after.is(Kind::Answer) && cells.at({next.row, next.column + 2}).kind != Kind::Number;
    }
    if (cells.at(answer).namesPlayer()) {
        return note.sense == Sense::Loss && isOneOf(cells.sheet.at(next), loses);
    }
    const Sense waiter = moverOn(turn) == 0 ? Sense::SecondPlayer : Sense::FirstPlayer;
    return after.sense == waiter && isOneOf(cells.sheet.at(next), inFavourOf);
}

} // namespace lastmove
