#include "ui/model/practice/worksheet.h"

namespace lastmove {

Worksheet prepareWorksheet(const Problem& problem, const ExerciseSeries& series, Count versions,
                           const Control& control) {
    Worksheet worksheet{problem, series};
    for (Count version = 0; version < versions; ++version) {
        control.report(static_cast<double>(version) / static_cast<double>(versions));
        std::vector<Worksheet::Item>& items = worksheet.versions.emplace_back();
        for (Exercise& exercise : exerciseRound(problem.game, series, version, {control.stop})) {
            Working working = workingOf(problem, exercise);
            items.push_back({std::move(exercise), std::move(working)});
        }
    }
    return worksheet;
}

} // namespace lastmove
