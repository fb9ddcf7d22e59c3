// The part of `open` that is about lessons. All of it throws Failure.

#pragma once

#include "ui/model/lessons/lesson.h"

#include <QSize>

namespace lastmove {

class Arguments;
class Catalogue;
class MainWindow;

/// Whether a word stands for a lesson's file, rather than a command or a game.
bool namesLessonFile(const QString& word);

struct LessonRequest {
    std::optional<Lesson> lesson;
    QString path;
    /// In place of the path, for one that comes with the program.
    QString shippedId;
    bool present = false;
    std::size_t slide = 0;
};

LessonRequest lessonRequestOf(const Arguments& arguments, const Catalogue& catalogue);
/// Returns whether the arguments asked for any.
bool writeLessonPdfs(const Arguments& arguments, const LessonRequest& request,
                     const Catalogue& catalogue);
/// With a size, the stage is a plain window.
void showLesson(MainWindow& window, const LessonRequest& request, std::optional<QSize> size);

} // namespace lastmove
