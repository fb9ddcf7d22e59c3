#pragma once

#include "solvers/core/game.h"

#include <QString>

// A whole position in one field, as a teacher types it. Where the turn matters, it may follow the
// pile as a second number.
namespace lastmove {

struct Problem;

QString labelForTypedPosition(const Problem& problem);
/// Throws InputError.
Position readTypedPosition(const QString& text, const Game& game);
QString typedPosition(const Position& position, const Game& game);

} // namespace lastmove
