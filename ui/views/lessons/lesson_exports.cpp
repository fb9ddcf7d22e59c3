#include "ui/views/lessons/lesson_exports.h"

#include "ui/model/text/tr.h"
#include "ui/views/lessons/handout.h"
#include "ui/views/lessons/slides_pdf.h"

#include <QStringList>

namespace lastmove {

QString nameOf(LessonExport form) {
    const QStringList names{Tr::tr("Slides as a PDF"), Tr::tr("Handout with answers"),
                            Tr::tr("Handout without answers")};
    return names.at(static_cast<int>(form));
}

QString fileEndingOf(LessonExport form) {
    return QStringList{"-slides.pdf", ".pdf", "-questions.pdf"}.at(static_cast<int>(form));
}

SavePdf prepareExport(const Lesson& lesson, LessonExport form, const Catalogue& catalogue,
                      const Control& control) {
    if (form == LessonExport::Slides) {
        return std::bind_front(saveSlidePages, prepareSlidePages(lesson, catalogue, control));
    }
    const Handout::Answers answers =
        form == LessonExport::Handout ? Handout::Answers::Shown : Handout::Answers::Hidden;
    return std::bind_front(saveHandout, prepareHandout(lesson, answers, catalogue, control));
}

} // namespace lastmove
