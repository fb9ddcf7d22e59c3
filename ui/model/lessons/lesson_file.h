// The .lastmove format, which docs/teaching.md describes. It holds scenes and text, and nothing
// that could name a file or a program.

#pragma once

#include "solvers/core/control.h"
#include "ui/model/lessons/lesson.h"
#include "ui/model/text/errors.h"

#include <QByteArray>
#include <QJsonObject>

namespace lastmove {

class Catalogue;

/// Why a lesson cannot be read, in words.
struct LessonError : WordedError {
    using WordedError::WordedError;
};

QByteArray lessonToJson(const Lesson& lesson);
/// Throws LessonError.
Lesson lessonFromJson(const QByteArray& bytes, const Catalogue& catalogue,
                      const Control& control = {});

// The same as part of another file of ours, without the limits on a file from elsewhere.
QJsonObject toJson(const Lesson& lesson);
bool isNewerLesson(const QJsonObject& json);
/// Throws LessonError.
Lesson lessonIn(const QJsonObject& json, const Catalogue& catalogue, const Control& control = {});

/// Throws LessonError, whose message names the file.
Lesson readLesson(const QString& path, const Catalogue& catalogue, const Control& control = {});
/// Returns a message if that failed, and then leaves the file as it was.
std::optional<QString> writeLesson(const Lesson& lesson, const QString& path);

} // namespace lastmove
