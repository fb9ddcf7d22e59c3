#include "app/open_lesson.h"

#include "app/arguments.h"
#include "app/command.h"
#include "app/console.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/lessons/lesson_file.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/tr.h"
#include "ui/views/lessons/lesson_exports.h"
#include "ui/window/shell/main_window.h"

#include <QFileInfo>

namespace lastmove {

bool namesLessonFile(const QString& word) {
    const bool pathLike = !word.contains(u':') && (word.contains(u'/') || word.contains(u'.'));
    return word.endsWith(".lastmove", Qt::CaseInsensitive) ||
           (pathLike && !written::namesGameFile(word) && QFileInfo(word).isFile());
}

LessonRequest lessonRequestOf(const Arguments& arguments, const Catalogue& catalogue) {
    LessonRequest request{.present = arguments.has("present") || arguments.has("lesson") ||
                                     arguments.has("slide")};
    if (arguments.has("lesson")) {
        arguments.refuseWordsAfter(0);
        request.shippedId = arguments.choice("lesson", shippedLessonIds());
        request.lesson = shippedLesson(request.shippedId);
    } else if (namesLessonFile(arguments.words().value(0))) {
        request.path = arguments.words().front();
        try {
            request.lesson = readLesson(request.path, catalogue);
        } catch (const LessonError& error) {
            if (!arguments.has("keep-open")) {
                throw Failure(error.message());
            }
            return {.path = request.path};
        }
    }
    const std::size_t slides = request.lesson ? request.lesson->slides.size() : 1;
    if (slides == 0 && request.present) {
        throw Failure(Tr::tr("The lesson has no slides."));
    }
    request.slide = arguments.has("slide") ? arguments.number("slide", 1, slides) - 1 : 0;
    return request;
}

bool writeLessonPdfs(const Arguments& arguments, const LessonRequest& request,
                     const Catalogue& catalogue) {
    bool wroteAny = false;
    for (const auto& [option, chosen] :
         {std::pair{"slides-pdf", LessonExport::Slides}, {"handout", LessonExport::Handout}}) {
        if (!arguments.has(option)) {
            continue;
        }
        if (!request.lesson || (request.lesson->slides.empty() && chosen == LessonExport::Slides)) {
            throw Failure(Tr::tr("--%1 needs a lesson with slides: name its file, or use --lesson.")
                              .arg(option));
        }
        const QString path = arguments.pdfPath(option);
        applyAppearance(Theme::Light, 100);
        const SavePdf save = withProgress([&, form = chosen](const Control& control) {
            return prepareExport(*request.lesson, form, catalogue, control);
        });
        if (const std::optional<QString> failure = save(path)) {
            throw Failure(*failure, ExitCode::NotWritten);
        }
        wroteAny = true;
    }
    return wroteAny;
}

void showLesson(MainWindow& window, const LessonRequest& request, std::optional<QSize> size) {
    if (!request.path.isEmpty() && request.lesson) {
        window.desk().startFrom(*request.lesson, QFileInfo(request.path).absoluteFilePath());
    } else if (!request.path.isEmpty()) {
        // It could not be read, and the window is to say why.
        window.desk().open(request.path);
    }
    if (!request.shippedId.isEmpty()) {
        window.presentShipped(request.shippedId, request.slide, size);
    } else if (request.present) {
        window.present(
            request.lesson.value_or(lessonOf(window.store().scene(), window.store().problem())),
            request.slide, size);
    }
}

} // namespace lastmove
