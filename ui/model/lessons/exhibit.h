#pragma once

#include "solvers/steps/trace.h"
#include "ui/model/figures/figure.h"
#include "ui/model/games/problem.h"
#include "ui/model/lessons/lesson.h"
#include "ui/model/lessons/slide_listing.h"

namespace lastmove {

class Catalogue;

/// A slide, with all that has to be worked out before it can be shown.
struct Exhibit {
    enum class Kind { Text, Verdict, Binary, Board, Run, Tree, Chart, Figure, Title, Code };

    Slide slide;
    SharedProblem problem;
    /// A slide that cannot be shown as it asks shows the verdict.
    Kind kind = Kind::Text;
    Verdict verdict;
    /// For Binary: each heap's Grundy value.
    std::vector<Count> values;
    std::shared_ptr<const steps::Run> run;
    /// For Tree: the levels that there are to unfold.
    Count levels = 0;
    /// With its answers hidden, and shown.
    std::array<std::shared_ptr<const charts::ChartData>, 2> charts;
    std::shared_ptr<const course::Figure> figure;
    std::optional<SlideListing> listing;

    /// The run, where it fills a table. Otherwise null.
    const steps::Trace* trace() const;
};

Exhibit exhibitOf(const Slide& slide, const SharedProblem& problem, const Control& control);
Exhibit exhibitOf(const Slide& slide, const Catalogue& catalogue, const Control& control);

} // namespace lastmove
