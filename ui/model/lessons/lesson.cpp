#include "ui/model/lessons/lesson.h"

#include "ui/model/games/problem.h"
#include "ui/model/text/sentences.h"

namespace lastmove {

Slide slideOf(const Scene& scene, const Problem& problem) {
    Slide slide{.title = problem.words->title(scene.position), .scene = scene};
    if (scene.page == Page::Patterns) {
        const charts::ChartKind* chart = problem.chart(scene.chart);
        slide.title = (chart != nullptr ? *chart : problem.charts.front()).name();
    }
    slide.title = joinTitles(problem.statement().title, slide.title).left(Slide::longestTitle);
    slide.view = followsPosition(scene.page) ? SlideView::Tab : SlideView::Verdict;
    // A slide is about its game, and must not open the editor of another.
    slide.scene.page = scene.page == Page::Rules ? Page::Steps : scene.page;
    PlayState& play = slide.scene.play;
    play.played = play.played == play.moves.size() ? 0 : play.played;
    slide.stepSize = scene.askFirst ? StepSize::Vote : StepSize::Cell;
    return slide;
}

Lesson lessonOf(const Scene& scene, const Problem& problem) {
    Slide slide = slideOf(scene, problem);
    slide.stepSize = scene.askFirst ? StepSize::Vote : StepSize::Step;
    return {slide.title, {slide}};
}

} // namespace lastmove
