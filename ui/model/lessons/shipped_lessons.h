#pragma once

// The lessons that come with the program: each course, as slides.

#include "ui/model/lessons/lesson.h"

#include <QStringList>

namespace lastmove {

QStringList shippedLessonIds();
/// In the current language. The id must be one of those.
Lesson shippedLesson(const QString& id);

} // namespace lastmove
