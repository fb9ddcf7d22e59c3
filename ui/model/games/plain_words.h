// What is said of any game that has no story of its own.
#pragma once

#include "ui/model/games/statement.h"
#include "ui/model/games/words.h"

namespace lastmove {

/// The players are First and Second, and the methods are the textbook ones.
class PlainWords : public Words {
public:
    QString player(int index) const override;
    QString playerId(int index) const override { return index == 0 ? "first" : "second"; }
    MethodText method(std::string_view id) const override;

protected:
    /// reason(), where the game is over or has no score.
    QString reasonByMoves(const Rules& rules, const Position& position,
                          const Verdict& verdict) const;
};

/// The idea, the proof and a wrong rule for a game of wins and losses. The rest is left to the
/// caller.
Guide guideToOutcomes(bool misere);

} // namespace lastmove
