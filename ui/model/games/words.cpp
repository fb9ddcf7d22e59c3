#include "ui/model/games/words.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString Words::headline(const Position& position, Worth worth) const {
    const QString name = winner(position, worth.outcome);
    if (!worth.score) {
        return Tr::tr("%1 wins").arg(name);
    }
    return worth.score == 0
               ? Tr::tr("A draw")
               : Tr::tr("%1 wins by %2").arg(name, signedNumber(std::abs(*worth.score)));
}

QString Words::label(const Position& position) const {
    return heapsLabel(position);
}

QString Words::leftLabel(const Move& move) const {
    return piecesLabel(move);
}

QString Words::moveMark(const Move& move) const {
    return moveLabel(move);
}

QString Words::playedFrom(const Position& position, const Move& move) const {
    return played(mover(position.turn), move, isSum(position));
}

QString Words::title(const Position& position) const {
    const QString text = describe(position);
    return text.left(1).toUpper() + text.mid(1);
}

QString Words::summary(const Position& position, Worth worth) const {
    if (worth.score == 0) {
        return Tr::tr("%1: a draw.").arg(title(position));
    }
    if (worth.score) {
        return (worth.score > 0 ? Tr::tr("%1: the player about to move wins by %2.")
                                : Tr::tr("%1: the player about to move loses by %2."))
            .arg(title(position), signedNumber(std::abs(*worth.score)));
    }
    return (worth.outcome == Outcome::Win ? Tr::tr("%1: a win for the player about to move.")
                                          : Tr::tr("%1: a loss for the player about to move."))
        .arg(title(position));
}

MethodText Words::recursionText(bool withMemo, const QString& costWithMemo) {
    if (withMemo) {
        return {Tr::tr("Recursion with a memo"),
                Tr::tr("Search down from the position, and remember each answer."), costWithMemo};
    }
    return {Tr::tr("Recursion, no memo"),
            Tr::tr("The same search, solving a position again each time that it comes up."),
            Tr::tr("exponential")};
}

QString Words::arguments(const Position& position) const {
    return heapsLabel(position);
}

QString piecesLabel(const Move& move) {
    return move.leaves.size() > 1 ? number(move.leaves[0]) + " + " + number(move.leaves[1])
                                  : number(leftBy(move));
}

QString moveLabel(const Move& move) {
    if (move.take == 0) {
        return piecesLabel(move);
    }
    return u'−' + number(move.take) +
           (move.leaves.size() > 1 ? " → " + piecesLabel(move) : QString());
}

QString grundyLabel(const std::vector<Count>& heaps) {
    QStringList terms;
    for (const Count heap : heaps.empty() ? std::vector<Count>{0} : heaps) {
        terms << QStringLiteral("g(%1)").arg(number(heap));
    }
    return terms.join(" ⊕ ");
}

QString heapsLabel(const Position& position) {
    return position.heaps.size() == 1 ? number(position.heaps[0]) : bracketed(position.heaps);
}

QString letterOf(Outcome outcome) {
    return outcome == Outcome::Win ? Tr::tr("W", "one letter for a win")
                                   : Tr::tr("L", "one letter for a loss");
}

std::optional<Outcome> outcomeTyped(const QString& text) {
    const QString letter = text.toUpper();
    for (const QStringList& letters :
         {QStringList{letterOf(Outcome::Loss), letterOf(Outcome::Win)}, QStringList{"L", "W"}}) {
        if (letters.contains(letter)) {
            return winIf(letter == letters.back());
        }
    }
    return std::nullopt;
}

QString lettersLegend() {
    return Tr::tr("W: the player about to move wins. L: that player loses.");
}

QString markOf(Worth worth) {
    return worth.score ? signedNumber(*worth.score) : letterOf(worth.outcome);
}

QString marksLegend(const Rules& rules) {
    return rules.scores ? Tr::tr("A value is what the player about to move collects from there on, "
                                 "less what the other does.")
                        : lettersLegend();
}

QString resultId(Worth worth) {
    return worth.result() ? idOf(worth.outcome) : QStringLiteral("draw");
}

QString idOf(Outcome outcome) {
    return outcome == Outcome::Win ? QStringLiteral("win") : QStringLiteral("loss");
}

QString describeWork(Count work, WorkUnit unit) {
    const int form = plural(work);
    switch (unit) {
    case WorkUnit::LookUps:
        return Tr::tr("%1 look-up(s)", nullptr, form).arg(number(work));
    case WorkUnit::Marks:
        return Tr::tr("%1 mark(s)", nullptr, form).arg(number(work));
    case WorkUnit::Calls:
        return Tr::tr("%1 call(s)", nullptr, form).arg(number(work));
    case WorkUnit::Additions:
        return Tr::tr("%1 addition(s)", nullptr, form).arg(number(work));
    case WorkUnit::SquareRoots:
        return Tr::tr("%1 square root(s)", nullptr, form).arg(number(work));
    }
    return {};
}

QString describeSteps(Count work) {
    return Tr::tr("%1 step(s)", nullptr, plural(work)).arg(number(work));
}

} // namespace lastmove
