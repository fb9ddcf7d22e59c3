#pragma once

#include "ui/games/problem.h"

namespace lastmove {

// Short reasons for a true answer, to set against a wrong one. The game's tables must already
// reach the position, as these do not expect to wait.

QString wayToWin(const Words& words, const Position& position, const Move& move);
QString whyOutcome(const Problem& problem, const Position& position);
QString whyGrundy(const Problem& problem, const Position& position);

struct Misconception {
    /// "only squares win"
    QString idea;
    QString correction;
};

Misconception misconceptionOf(std::string_view mistakeId);

} // namespace lastmove
