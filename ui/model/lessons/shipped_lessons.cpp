#include "ui/model/lessons/shipped_lessons.h"

#include "ui/model/course/course.h"
#include "ui/model/text/sentences.h"

namespace lastmove {

QStringList shippedLessonIds() {
    return course::courseIds();
}

Lesson shippedLesson(const QString& id) {
    Lesson lesson{course::titleOfCourse(id)};
    for (const course::Chapter& chapter : course::courseNamed(id).chapters) {
        for (const course::Screen& screen : chapter.screens) {
            if (screen.isOnStage) {
                lesson.slides.push_back(screen.slide);
                // A class has no buttons, so the question joins the caption.
                lesson.slides.back().caption =
                    joinSentences({screen.slide.caption, screen.question.prompt});
            }
        }
    }
    return lesson;
}

} // namespace lastmove
