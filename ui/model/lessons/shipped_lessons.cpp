#include "ui/model/lessons/shipped_lessons.h"

#include "ui/model/course/course.h"
#include "ui/model/figures/figures.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace lastmove {
namespace {

/// A course's plain text as Markdown that reads the same, with its bullets as a list.
QString asMarkdown(QString text) {
    static const QRegularExpression markup(R"(([\\*_`$^]))");
    return text.replace(markup, R"(\\1)").replace("• ", "- ");
}

Slide slideForAClass(const course::Screen& screen) {
    Slide slide = screen.slide;
    const SharedProblem problem = course::illustrated(slide.scene.game);
    const course::Question& question = screen.question;
    slide.isMarkdown = true;
    slide.answer = screen.task == course::Task::Rules
                       ? "    " + slide.answer.replace(u'\n', "\n    ")
                       : asMarkdown(slide.answer);
    slide.caption = asMarkdown(slide.caption);
    if (!question.prompt.isEmpty()) {
        const QString gap = slide.view == SlideView::Text ? "\n\n" : "\n";
        slide.caption = (slide.caption + gap + "**" + asMarkdown(question.prompt) + "**").trimmed();
    }
    if (canAskWinner(slide)) {
        slide.asksWinner =
            !question.options.empty() && question.options[0].label == problem->words->player(0);
    }
    // A game becomes a script of best play, which is the game that its answer speaks of.
    if (slide.scene.page == Page::Play) {
        constexpr std::size_t longestGame = 100;
        slide.scene.play.moves =
            bestLine(problem->game, slide.scene.position, longestGame, {}).moves;
    }
    return slide;
}

/// A class watches the code that a student alone would write.
std::vector<Slide> slidesOnCode(const QString& game) {
    struct Shown {
        const char* method;
        Position position;
        Count firstCell;
        Count cells;
    };
    const std::map<QString, Shown> shown{{"squares", {"dp", {{10}}, 6, 2}},
                                         {"growing", {"dp", {{4}}, 7, 2}},
                                         {"logs", {"parity", {{2, 3, 4}}, 0, 0}}};
    if (!shown.contains(game)) {
        return {};
    }
    const auto& [method, position, firstCell, cells] = shown.at(game);
    const auto slideOn = [&, &at = position](Page page, const QString& title) {
        return Slide{.title = title,

                     .scene = {.game = game, .position = at, .page = page},
                     .isMarkdown = true};
    };
    Slide steps = slideOn(Page::Steps, Tr::tr("The method as code"));
    steps.scene.method = method;
    steps.scene.cursor = {firstCell, 0};
    steps.range = cells;
    steps.stepSize = StepSize::Step;
    steps.showsRecurrence = steps.showsPseudocode = true;
    Slide listing = slideOn(Page::Listings, Tr::tr("A model solution"));
    listing.scene.codeMethod = method;
    listing.scene.codeLanguage = "py";
    Slide cost = slideOn(Page::Cost, Tr::tr("What each method costs"));
    cost.scene.position = course::illustrated(game)->example;
    return {steps, listing, cost};
}

} // namespace

QStringList shippedLessonIds() {
    return course::courseIds();
}

Lesson shippedLesson(const QString& id) {
    const course::Course course = course::courseNamed(id);
    const Scene& opening = course.at({}).slide.scene;
    Lesson lesson{course::titleOfCourse(id)};
    lesson.slides.push_back({.title = lesson.title,
                             .caption = asMarkdown(course::summaryOfCourse(id)),
                             .scene = {.game = opening.game, .position = opening.position},
                             .view = SlideView::Title,
                             .isMarkdown = true});
    for (const course::Chapter& chapter : course.chapters) {
        for (const course::Screen& screen : chapter.screens) {
            if (screen.task == course::Task::Ending) {
                std::ranges::copy(slidesOnCode(id), std::back_inserter(lesson.slides));
            }
            if (screen.isOnStage) {
                lesson.slides.push_back(slideForAClass(screen));
            }
        }
    }
    return lesson;
}

} // namespace lastmove
