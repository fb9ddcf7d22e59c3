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
    /// As many as there is room to draw.
    std::vector<Position> firstCases;
};

/// Answers a whole contest input. Throws InputError before solving anything.
Judgement judge(QStringView input, const Game& game, const Control& control);

/// The contest input that holds these cases.
QString contestInput(const Contest& contest, const std::vector<Position>& cases);

} // namespace lastmove
