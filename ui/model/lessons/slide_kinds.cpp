#include "ui/model/lessons/slide_kinds.h"

#include "ui/model/figures/figure.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

std::vector<SlideKind> plainKinds() {
    return {{"title", Tr::tr("A title"), SlideView::Title},
            {"text", Tr::tr("Text alone"), SlideView::Text},
            {"verdict", Tr::tr("A position: who wins?"), SlideView::Verdict},
            {"board", Tr::tr("A game to play"), SlideView::Tab, Page::Play},
            {"steps", Tr::tr("The table, step by step"), SlideView::Tab, Page::Steps},
            {"tree", Tr::tr("The proof tree"), SlideView::Tab, Page::Proof},
            {"binary", Tr::tr("The XOR in binary"), SlideView::Binary},
            {"chart", Tr::tr("A chart of the pattern"), SlideView::Tab, Page::Patterns},
            {"listing", Tr::tr("A model solution"), SlideView::Tab, Page::Listings},
            {"cost", Tr::tr("What each method costs"), SlideView::Tab, Page::Cost}};
}

} // namespace

std::vector<SlideKind> slideKindsFor(const Problem& problem) {
    std::vector<SlideKind> kinds = plainKinds();
    std::erase_if(kinds, [&](const SlideKind& kind) {
        return !offers(problem, kind.page) ||
               (kind.view == SlideView::Binary && !problem.game.grundyOfHeap);
    });
    for (const QString& id : course::figureIds()) {
        kinds.push_back({id, course::titleOfFigure(id), SlideView::Figure});
    }
    return kinds;
}

QString kindIdOf(const Slide& slide) {
    if (slide.view == SlideView::Figure) {
        return slide.figure;
    }
    for (const SlideKind& kind : plainKinds()) {
        if (kind.view == slide.view &&
            (kind.view != SlideView::Tab || kind.page == slide.scene.page)) {
            return kind.id;
        }
    }
    return "verdict";
}

void setKind(Slide& slide, const SlideKind& kind) {
    if (kindIdOf(slide) == kind.id) {
        return;
    }
    slide.view = kind.view;
    slide.scene.page = kind.page;
    slide.figure = kind.view == SlideView::Figure ? kind.id : QString();
    slide.range = 0;
    // The computer would not wait for the class.
    slide.scene.play.opponent = Opponent::Person;
}

void setGame(Slide& slide, const Problem& problem) {
    const Page page = slide.scene.page;
    slide.scene = sceneOf(problem);
    slide.scene.page = offers(problem, page) ? page : Page::Steps;
    slide.scene.play.opponent = Opponent::Person;
    if (slide.view == SlideView::Binary && !problem.game.grundyOfHeap) {
        slide.view = SlideView::Verdict;
    }
}

} // namespace lastmove
