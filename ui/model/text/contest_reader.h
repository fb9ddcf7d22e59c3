#pragma once

#include "solvers/core/game.h"

#include <QStringView>

namespace lastmove {

/// Hands over the cases of a contest input one at a time, as there can be millions.
/// Throws InputError, possibly after some cases.
void readContest(QStringView text, const Game& game,
                 const std::function<void(const Position&)>& visit, const Control& control = {});

} // namespace lastmove
