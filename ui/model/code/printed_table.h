#pragma once

#include "ui/model/games/problem.h"

namespace lastmove {

/// The part of a program's output that the Check tab reads as a table of answers, if any.
QString tableIn(const QString& output, const Problem& problem, const Control& control);

} // namespace lastmove
