#include "ui/model/lessons/shipped_lessons.h"

#include "ui/model/course/course.h"
#include "ui/model/figures/figures.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

Slide slideForAClass(const course::Screen& screen) {
    Slide slide = screen.slide;
    // A class has no buttons, so the question joins the caption, unless the picture asks it.
    const QString& prompt = screen.question.prompt;
    if (slide.view == SlideView::Text) {
        slide.caption = (slide.caption + u'\n' + prompt).trimmed();
    } else if (slide.view == SlideView::Tab || prompt != Tr::tr("Who wins?")) {
        slide.caption = joinSentences({slide.caption, prompt});
    }
    // A game becomes a script of best play, which is the game that its answer speaks of.
    if (slide.scene.page == Page::Play) {
        constexpr std::size_t longestGame = 100;
        slide.scene.play.moves = bestLine(course::illustrated(slide.scene.game)->game,
                                          slide.scene.position, longestGame, {})
                                     .moves;
    }
    return slide;
}

} // namespace

QStringList shippedLessonIds() {
    return course::courseIds();
}

Lesson shippedLesson(const QString& id) {
    Lesson lesson{course::titleOfCourse(id)};
    for (const course::Chapter& chapter : course::courseNamed(id).chapters) {
        for (const course::Screen& screen : chapter.screens) {
            if (screen.isOnStage) {
                lesson.slides.push_back(slideForAClass(screen));
            }
        }
    }
    return lesson;
}

} // namespace lastmove
