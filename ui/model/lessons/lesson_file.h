// The .lastmove format, which docs/teaching.md describes. It holds scenes and text, and nothing
// that could name a file or a program.

#pragma once

#include "ui/model/lessons/lesson.h"

#include <QByteArray>

namespace lastmove {

class Catalogue;

/// Why a lesson cannot be read, in words.
struct LessonError : std::exception {
    explicit LessonError(QString text) : message(std::move(text)) {}

    QString message;
};

QByteArray lessonToJson(const Lesson& lesson);
/// Throws LessonError.
Lesson lessonFromJson(const QByteArray& bytes, const Catalogue& catalogue);

/// Throws LessonError, whose message names the file.
Lesson readLesson(const QString& path, const Catalogue& catalogue);
/// Returns a message if that failed, and then leaves the file as it was.
std::optional<QString> writeLesson(const Lesson& lesson, const QString& path);

} // namespace lastmove
