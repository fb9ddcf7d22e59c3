#pragma once

// The figures themselves, which others reach by figureNamed().

#include "ui/model/figures/figure.h"
#include "ui/model/games/problem.h"

namespace lastmove::course {

/// The game that a figure takes its values from.
SharedProblem illustrated(const QString& game);

Figure inductionFigure();
Figure logsTableFigure();
Figure divisorFigure();
Figure fibonacciFigure();
Figure pairsFigure();
Figure bandsFigure();
Figure betweenFigure();
Figure gapsFigure();
Figure copyingFigure();
Figure bundlesFigure();
Figure mexFigure();

} // namespace lastmove::course
