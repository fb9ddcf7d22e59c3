#include "ui/model/lessons/lesson.h"

#include "ui/model/games/problem.h"
#include "ui/model/text/sentences.h"

namespace lastmove {

bool canAskWinner(const Slide& slide) {
    return slide.view == SlideView::Verdict || slide.view == SlideView::Binary ||
           (slide.view == SlideView::Tab && slide.scene.page == Page::Proof);
}

bool canBeASlide(Page page) {
    return followsPosition(page) || page == Page::Listings;
}

Slide slideOf(const Scene& scene, const Problem& problem) {
    Slide slide{.title = problem.words->title(scene.position), .scene = scene, .isMarkdown = true};
    if (scene.page == Page::Patterns) {
        const charts::ChartKind* chart = problem.chart(scene.chart);
        slide.title = (chart != nullptr ? *chart : problem.charts.front()).name();
    } else if (scene.page == Page::Cost || scene.page == Page::Listings) {
        slide.title = nameOf(scene.page);
    }
    slide.title = joinTitles(problem.statement().title, slide.title).left(Slide::longestTitle);
    if (!canBeASlide(scene.page)) {
        slide.view = SlideView::Verdict;
        slide.scene.page = Page::Steps;
    }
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
