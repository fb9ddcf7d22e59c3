#pragma once

#include "ui/model/games/problem.h"

namespace lastmove {

// Short reasons for a true answer, to set against a wrong one. The game's tables must already
// reach the position, as these do not expect to wait.

QString wayToWin(const Words& words, const Position& position, const Move& move);
QString whyOutcome(const Problem& problem, const Position& position);
QString whyGrundy(const Problem& problem, const Position& position);
/// Each move's gain less the value that it leaves, and the largest of those.
QString whyScore(const Problem& problem, const Position& position);

/// "In this game a move takes 2, 4, 8, 16, 32, …", or a growing game's first limits. A formula can
/// mean something else than its author thinks, as 2^k leaves out 1. Empty for a game without one.
QString firstAmountsOf(const Problem& problem);

struct Misconception {
    /// "only squares win"
    QString idea;
    QString correction;
};

Misconception misconceptionOf(std::string_view mistakeId);

} // namespace lastmove
