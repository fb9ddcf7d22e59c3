#pragma once

#include "solvers/core/game.h"

#include <QByteArray>
#include <QString>

namespace lastmove {

struct Judgement {
    /// What the contest expects, a line for each case.
    QByteArray output;
    Count cases = 0;
    bool outsideContest = false;
};

/// Answers a whole contest input. Throws InputError before solving anything.
Judgement judge(QStringView input, const Game& game, const Control& control);

/// The contest input that holds these cases.
QString contestInput(const Contest& contest, const std::vector<Position>& cases);

} // namespace lastmove
