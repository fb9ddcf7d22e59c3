#include "ui/lessons/lesson.h"

#include "ui/games/problem.h"

namespace lastmove {

Slide slideOf(const Scene& scene, const Problem& problem) {
    Slide slide{.title = problem.statement().title.left(Slide::longestTitle), .scene = scene};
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
