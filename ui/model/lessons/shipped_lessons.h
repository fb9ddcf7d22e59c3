#pragma once

#include "ui/model/games/problem.h"
#include "ui/model/lessons/lesson.h"

#include <QStringList>

namespace lastmove {

/// A lesson that comes with the program.
struct ShippedLesson {
    QString id;
    QString summary;
    Lesson lesson;
};

/// In the current language.
std::vector<ShippedLesson> shippedLessons();
QStringList shippedLessonIds();
/// The lesson that teaches a game, or else the Grundy values that solve it. Empty if there is none.
QString shippedLessonFor(const Problem& problem);
/// The id must be one of those.
Lesson shippedLesson(const QString& id);

} // namespace lastmove
