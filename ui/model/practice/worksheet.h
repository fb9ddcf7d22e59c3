#pragma once

#include "solvers/practice/round.h"
#include "ui/model/practice/working.h"

namespace lastmove {

inline constexpr Count mostWorksheetVersions = 500;

/// All that takes solving for a set of worksheets and their key.
struct Worksheet {
    struct Item {
        Exercise exercise;
        Working working;
    };

    Problem problem;
    ExerciseSeries series;
    std::vector<std::vector<Item>> versions;
};

/// Each version is a round of the series, so asking for more leaves the earlier ones as they are.
Worksheet prepareWorksheet(const Problem& problem, const ExerciseSeries& series, Count versions,
                           const Control& control);

} // namespace lastmove
