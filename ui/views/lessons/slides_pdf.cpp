#include "ui/views/lessons/slides_pdf.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/pdf_document.h"
#include "ui/model/text/files.h"
#include "ui/views/lessons/slide_painter.h"

#include <QPainter>

namespace lastmove {
namespace {

std::vector<Beat> beatsOnPages(const Exhibit& exhibit) {
    if (exhibit.kind == Exhibit::Kind::Figure || exhibit.kind == Exhibit::Kind::Code) {
        return beatsOf(exhibit);
    }
    const Beat first = firstBeat(exhibit);
    const Beat last = lastBeat(exhibit);
    return first == last ? std::vector{first} : std::vector{first, last};
}

} // namespace

SlidePages prepareSlidePages(const Lesson& lesson, const Catalogue& catalogue,
                             const Control& control) {
    SlidePages slides{lesson.title};
    for (std::size_t index = 0; index < lesson.slides.size(); ++index) {
        control.report(real(index) / real(lesson.slides.size()));
        const Slide& slide = lesson.slides[index];
        const Exhibit exhibit = exhibitOf(slide, catalogue, control);
        for (const Beat& beat : beatsOnPages(exhibit)) {
            slides.pages.push_back(
                {stillOf(exhibit, beat, control), counterOf(index, lesson.slides.size())});
        }
    }
    return slides;
}

std::optional<QString> saveSlidePages(const SlidePages& slides, const QString& path) {
    PdfDocument pdf(slides.title,
                    {QPageSize(QSizeF(960, 540), QPageSize::Point, {}, QPageSize::ExactMatch),
                     QPageLayout::Portrait,
                     {}});
    QPainter painter(&pdf);
    for (const SlidePages::Page& page : slides.pages) {
        if (&page != &slides.pages.front()) {
            pdf.newPage();
        }
        paintSlide(painter, QRectF(0, 0, pdf.width(), pdf.height()), page.still, page.counter,
                   coloursOf(Theme::Light));
    }
    painter.end();
    return saveFile(path, [&](QIODevice& file) { file.write(pdf.bytes()); });
}

} // namespace lastmove
