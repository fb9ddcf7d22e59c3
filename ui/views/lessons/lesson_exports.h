#pragma once

#include "ui/model/lessons/lesson.h"

#include <array>
#include <functional>
#include <optional>

namespace lastmove {

class Catalogue;
struct Control;

/// The PDFs that a lesson can become.
enum class LessonExport { Slides, Handout, Questions };
inline constexpr std::array lessonExports{LessonExport::Slides, LessonExport::Handout,
                                          LessonExport::Questions};

QString nameOf(LessonExport form);
/// What follows the lesson's name in that of the file.
QString fileEndingOf(LessonExport form);

/// For the window's thread. Returns a message if the file could not be written.
using SavePdf = std::function<std::optional<QString>(const QString& path)>;
/// Does all of the solving, so it belongs in a job.
SavePdf prepareExport(const Lesson& lesson, LessonExport form, const Catalogue& catalogue,
                      const Control& control);

} // namespace lastmove
