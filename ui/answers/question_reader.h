#pragma once

#include "solvers/core/rules.h"
#include "ui/answers/vocabulary.h"

#include <QRegularExpression>

#include <set>

namespace lastmove {

/// What a heading makes of the answers below it. Where that is in doubt they are left unmarked,
/// since a wrong mark is worse than none.
struct Asked {
    /// For the player to move. Also for "true" and 1.
    enum class Yes { Win, Loss, Unclear };

    Yes yes = Yes::Win;
    /// Who wins, or who loses.
    bool who = false;
    /// A name is then the loser's.
    bool whoLoses = false;
    /// As in "Result for Boaz", where "win" could be his or the mover's.
    bool aboutWaiter = false;
    /// As in "Boaz starts", which is not so on this turn.
    bool wrongMover = false;
};

/// On an even turn, "the second player" could be the one to move or the other.
inline bool isUnclearOrdinal(Count turn) {
    return moverOn(turn) == 1;
}

/// The sentences that end in a question mark, without it.
QStringList questionsIn(const QString& text);

/// Reads what a heading asks, in every language of the application.
class QuestionReader {
public:
    explicit QuestionReader(const Vocabulary& vocabulary);

    Asked read(const QString& heading, Count turn) const;

private:
    enum class Side { Mover, Waiter, Unclear };

    std::optional<Side> sideOf(const QString& word, Count turn) const;
    std::set<Outcome> outcomesIn(const QString& question) const;
    bool castsDoubt(const QString& question) const;
    bool onlyNamesPosition(const QString& question) const;
    bool saysWaiterStarts(const QString& heading, Count turn) const;
    bool mayMakeYouWait(const QString& heading, Count turn) const;

    const Vocabulary& vocabulary_;
    QRegularExpression who_;
    QRegularExpression doubt_;
    QRegularExpression starts_;
    QRegularExpression you_;
    QRegularExpression handsOver_;
};

} // namespace lastmove
