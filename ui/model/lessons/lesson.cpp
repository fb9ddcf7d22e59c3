#include "ui/model/lessons/lesson.h"

#include "ui/model/games/problem.h"
#include "ui/model/text/sentences.h"

namespace lastmove {

bool showsPage(const Slide& slide, Page page) {
    return slide.view == SlideView::Tab && slide.scene.page == page;
}

bool canAskWinner(const Slide& slide) {
    return slide.view == SlideView::Verdict || slide.view == SlideView::Binary ||
           showsPage(slide, Page::Proof);
}

bool canBeASlide(Page page) {
    return followsPosition(page) || page == Page::Listings;
}

QString automaticTitleOf(const Slide& slide, const Problem& problem) {
    const Scene& scene = slide.scene;
    QString game = problem.statement().title;
    if (slide.view == SlideView::Text || slide.view == SlideView::Figure) {
        return {};
    }
    if (slide.view == SlideView::Title) {
        return game;
    }
    QString subject = problem.words->title(scene.position);
    if (showsPage(slide, Page::Patterns)) {
        const charts::ChartKind* chart = problem.chart(scene.chart);
        subject = (chart != nullptr ? *chart : problem.charts.front()).name();
    } else if (showsPage(slide, Page::Cost) || showsPage(slide, Page::Listings)) {
        subject = nameOf(scene.page);
    }
    return joinTitles(game, subject).left(Slide::longestTitle);
}

void forgetAutomaticTitle(Slide& slide, const Problem& problem) {
    if (slide.title == automaticTitleOf(slide, problem)) {
        slide.title.clear();
    }
}

Slide slideOf(const Scene& scene) {
    Slide slide{.scene = scene, .isMarkdown = true};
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
    Slide slide = slideOf(scene);
    slide.stepSize = scene.askFirst ? StepSize::Vote : StepSize::Step;
    return {automaticTitleOf(slide, problem), {slide}};
}

} // namespace lastmove
