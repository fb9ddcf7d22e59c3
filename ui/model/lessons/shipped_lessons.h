#pragma once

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
/// The id must be one of those.
Lesson shippedLesson(const QString& id);

} // namespace lastmove
