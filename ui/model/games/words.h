#pragma once

#include "solvers/core/play.h"

#include <QStringList>

namespace lastmove {

struct MethodText {
    QString name;
    QString idea;
    /// An upper bound.
    QString cost;
    /// Whether it is the game's trick, which “Hide answers” keeps back.
    bool isTrick = false;
};

/// How a game speaks of its players, positions, moves and methods. All of it is plain text.
class Words {
public:
    virtual ~Words() = default;

    /// 0 is the first player. A contest's names are never translated.
    virtual QString player(int index) const = 0;
    /// The name in JSON.
    virtual QString playerId(int index) const { return player(index); }
    virtual QString fieldLabel() const = 0;
    /// What the heap sizes count, for axes and captions: "metres".
    virtual QString unit() const = 0;
    /// "83 metres"
    virtual QString describe(const Position& position) const = 0;
    /// The sentence that says why the verdict is what it is.
    virtual QString reason(const Position& position, const Verdict& verdict) const = 0;
    /// "Ada cuts 25, leaving 5"
    virtual QString played(const QString& mover, const Move& move, bool inSum) const = 0;
    /// What a legal move is from here, for someone who has made an illegal one.
    virtual QString moveRule(const Position& position) const = 0;
    virtual MethodText method(std::string_view id) const = 0;

    /// In a game where no move is a mistake, this is said instead of advice on moves.
    virtual std::optional<QString> whyMovesDoNotMatter() const { return std::nullopt; }
    /// In such a game, how many moves it still lasts.
    virtual QString movesLeft(const Position& /*position*/) const { return {}; }
    /// "cut 25, leaving 5"
    virtual QString advice(const Move& /*move*/, bool /*inSum*/) const { return {}; }
    virtual QString reply(const Reply& /*reply*/, bool /*inSum*/) const { return {}; }

    /// What a recursive call is given: "83", or "6, 2" for chips and turn.
    virtual QString arguments(const Position& position) const;

    // For where there is no room for words.
    /// "83", "[1, 4]" or "(3, 5)"
    virtual QString label(const Position& position) const;
    /// What a move leaves of its part: "5", "1 + 3" or "(3, 5)".
    virtual QString leftLabel(const Move& move) const;
    /// "−25", or a gain. It is empty where only what a move leaves can name it.
    virtual QString moveMark(const Move& move) const;

    /// played(), by the player who is to move there.
    virtual QString playedFrom(const Position& position, const Move& move) const;

    QString mover(Count turn) const { return player(moverOn(turn)); }
    QString winner(const Position& position, Outcome outcome) const {
        return player(winnerOf(position, outcome));
    }
    /// describe(), for the start of a sentence.
    QString title(const Position& position) const;
    /// "Ada wins", or "First wins by 3".
    QString headline(const Position& position, Worth worth) const;
    /// "83 metres: a win for the player about to move."
    QString summary(const Position& position, Worth worth) const;

protected:
    static MethodText recursionText(bool withMemo, const QString& costWithMemo);
};

/// What is left of a heap that a move does not split.
inline Count leftBy(const Move& move) {
    return move.leaves.empty() ? 0 : move.leaves.front();
}

/// What a move leaves of its heap: "5", "1 + 3" or "0".
QString piecesLabel(const Move& move);
/// "−25" or "1 + 3", for where there is no room for words.
QString moveLabel(const Move& move);
/// "g(1) ⊕ g(3)", or "g(0)" for no heaps.
QString grundyLabel(const std::vector<Count>& heaps);
/// "83" or "[1, 4]"
QString heapsLabel(const Position& position);
/// "W" or "L"
QString letterOf(Outcome outcome);
/// That letter, or else the score.
QString markOf(Worth worth);
/// The outcome that a typed letter stands for, in English or in the current language.
std::optional<Outcome> outcomeTyped(const QString& text);
/// What those letters mean.
QString lettersLegend();
/// The same for a game with a score, or else that.
QString marksLegend(const Rules& rules);
/// "win" or "loss", for JSON and CSV.
QString idOf(Outcome outcome);
/// The same, or "draw".
QString resultId(Worth worth);
/// "2,781 steps". Methods are compared in this one unit, as each of their own is one look at a
/// position.
QString describeSteps(Count work);
/// "2,781 look-ups"
QString describeWork(Count work, WorkUnit unit);

} // namespace lastmove
