#include "ui/games/problem.h"

#include "ui/games/growing/presenter.h"
#include "ui/games/logs/presenter.h"
#include "ui/games/squares/presenter.h"
#include "ui/games/work_chart.h"

#include <algorithm>

namespace lastmove {

const ChartKind* Problem::chart(const QString& kind) const {
    const auto found = std::ranges::find(charts, kind, &ChartKind::id);
    return found == charts.end() ? nullptr : &*found;
}

Catalogue::Catalogue() : problems_{squares::problem(), growing::problem(), logs::problem()} {
    for (Problem& problem : problems_) {
        problem.charts.push_back(workChart(problem.game, problem.words));
    }
}

const Problem* Catalogue::find(const QString& id) const {
    const auto found = std::ranges::find(problems_, id, &Problem::id);
    return found == problems_.end() ? nullptr : &*found;
}

} // namespace lastmove
