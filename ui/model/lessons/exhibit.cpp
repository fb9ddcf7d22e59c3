#include "ui/model/lessons/exhibit.h"

#include "solvers/core/arithmetic.h"
#include "solvers/play/match.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/tree_levels.h"

#include <algorithm>

namespace lastmove {
namespace {

using Kind = Exhibit::Kind;

constexpr std::size_t mostBinaryRows = 6;
constexpr Count largestBinaryHeap = powerOfTen(7);

Kind kindOf(const Slide& slide, const Problem& problem) {
    const Game& game = problem.game;
    const Scene& scene = slide.scene;
    if (slide.view == SlideView::Text) {
        return Kind::Text;
    }
    if (slide.view == SlideView::Title) {
        return Kind::Title;
    }
    if (slide.view == SlideView::Figure) {
        return Kind::Figure;
    }
    if (slide.view == SlideView::Binary && game.grundyOfHeap &&
        scene.position.heaps.size() <= mostBinaryRows &&
        largestHeap(scene.position) <=
            std::min(largestBinaryHeap, game.grundyLimits().largestHeap)) {
        return Kind::Binary;
    }
    if (slide.view != SlideView::Tab) {
        return Kind::Verdict;
    }
    if (scene.page == Page::Listings && hasListings(problem)) {
        return Kind::Code;
    }
    if (scene.page == Page::Steps &&
        !game.walkthroughFor(scene.position, scene.method.toStdString())
             .limits.refusal(scene.position)) {
        return Kind::Run;
    }
    if ((scene.page == Page::Play || scene.page == Page::Proof) &&
        !drawable.refusal(scene.position)) {
        return scene.page == Page::Play ? Kind::Board : Kind::Tree;
    }
    return scene.page == Page::Patterns || scene.page == Page::Cost ? Kind::Chart : Kind::Verdict;
}

void addCharts(Exhibit& exhibit, const Control& control) {
    const Scene& scene = exhibit.slide.scene;
    const charts::ChartKind* named =
        exhibit.problem->chart(scene.page == Page::Cost ? "work" : scene.chart);
    const charts::ChartKind& kind = named != nullptr ? *named : exhibit.problem->charts.front();
    charts::ChartRequest request = chartRequestIn(scene, kind);
    const auto build = [&](bool hideAnswers) {
        request.hideAnswers = hideAnswers;
        return std::make_shared<const charts::ChartData>(kind.build(request, control));
    };
    // A chart of the methods has no answer to uncover, and is slow to build twice.
    exhibit.charts[0] = build(!kind.aboutMethods || scene.hideAnswers);
    exhibit.charts[1] = kind.aboutMethods ? exhibit.charts[0] : build(false);
}

} // namespace

const steps::Trace* Exhibit::trace() const {
    return dynamic_cast<const steps::Trace*>(run.get());
}

Exhibit exhibitOf(const Slide& slide, const SharedProblem& problem, const Control& control) {
    const Game& game = problem->game;
    const Position& position = slide.scene.position;
    Exhibit exhibit{slide, problem, kindOf(slide, *problem)};
    if (exhibit.kind == Kind::Run) {
        exhibit.run =
            steps::startRun(game, game.walkthroughFor(position, slide.scene.method.toStdString()),
                            position, control);
    } else if (exhibit.kind == Kind::Tree) {
        exhibit.levels = levelsOf(slide, game, control);
        exhibit.verdict = game.solver->verdict(position, control);
    } else if (exhibit.kind == Kind::Chart) {
        addCharts(exhibit, control);
    } else if (exhibit.kind == Kind::Figure) {
        exhibit.figure = std::make_shared<const course::Figure>(course::figureNamed(slide.figure));
    } else if (exhibit.kind == Kind::Code) {
        exhibit.listing = listingForSlide(*problem, slide.scene);
    } else if (exhibit.kind != Kind::Text && exhibit.kind != Kind::Title) {
        exhibit.verdict = game.solver->verdict(position, control);
    }
    for (const Count heap : exhibit.kind == Kind::Binary ? position.heaps : std::vector<Count>()) {
        exhibit.values.push_back(game.grundyOfHeap(heap, control));
    }
    return exhibit;
}

Exhibit exhibitOf(const Slide& slide, const Catalogue& catalogue, const Control& control) {
    return exhibitOf(slide, catalogue.named(slide.scene.game, control), control);
}

} // namespace lastmove
