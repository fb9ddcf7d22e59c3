#include "ui/views/lessons/slide_painter.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/legend.h"
#include "ui/kit/widgets/prose.h"
#include "ui/model/lessons/ballot.h"
#include "ui/views/board/match_still.h"
#include "ui/views/lessons/ballot_painter.h"
#include "ui/views/lessons/slide_pictures.h"
#include "ui/views/lessons/slide_words.h"
#include "ui/views/steps/run_view.h"

#include <QPainter>
#include <QRegularExpression>

namespace lastmove {
namespace {

QString legendOf(const Exhibit& exhibit, const Colours& colours) {
    static const QRegularExpression link("</?a\\b[^>]*>");
    QString legend;
    if (exhibit.kind == Exhibit::Kind::Run) {
        legend = steps::keyToRun(*exhibit.run, colours);
    } else if (exhibit.kind == Exhibit::Kind::Tree) {
        legend = marksLegend(colours, exhibit.problem->game.rules);
    }

    return legend.remove(link);
}

} // namespace

void paintAroundPicture(QPainter& painter, const SlideLayout& layout, const Exhibit& exhibit,
                        const Beat& beat, const QString& counter, const Colours& colours) {
    const Slide& slide = exhibit.slide;
    const bool isTitle = exhibit.kind == Exhibit::Kind::Title;
    const Qt::Alignment across = isTitle ? Qt::AlignHCenter : Qt::AlignLeft;
    const SlideWords words = wordsAt(exhibit, beat, colours);
    Prose("<b>" + richTitleOf(exhibit) + "</b>", across)
        .draw(painter, layout.title, colours.text, isTitle ? 2.6 : 1.45, Qt::AlignVCenter);
    Prose(richTextOf(slide, slide.caption), across)
        .draw(painter, layout.caption, isTitle ? colours.muted : colours.text, layout.textScale);
    Prose(words.question).draw(painter, layout.question, colours.text);
    if (const std::optional<Ballot> ballot = ballotAt(exhibit, beat)) {
        paintBallot(painter, layout.answer, *ballot, colours);
    } else if (!words.answer.isEmpty()) {
        drawBox(painter, layout.answer, scaled(7),
                words.isReply ? colours.highlight : colours.neutral.soft);
        Prose(words.answer, across)
            .draw(painter, insideAnswer(layout.answer), colours.text, layout.textScale,
                  Qt::AlignVCenter);
    }
    Prose(words.recurrence, Qt::AlignHCenter).draw(painter, layout.recurrence, colours.series[0]);
    if (!layout.pseudocode.isEmpty()) {
        paintMethodAsCode(painter, layout.pseudocode, exhibit, beat, colours);
    }
    Prose(legendOf(exhibit, colours))
        .draw(painter, layout.legend, colours.muted, 0.9, Qt::AlignVCenter);
    drawFitted(painter, layout.counter, isTitle ? QString() : counter, fontOf(TextRole::Small),
               colours.muted, Qt::AlignRight | Qt::AlignVCenter);
}

void paintSlide(QPainter& painter, const QRectF& area, const Still& still, const QString& counter,
                const Colours& colours) {
    const double scale = area.height() * bodyTextShare / fontOf(TextRole::Body).pixelSize();
    const SlideLayout layout = layOutSlide(still.exhibit, area.size() / scale);
    painter.save();
    painter.fillRect(area, colours.card);
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    paintAroundPicture(painter, layout, still.exhibit, still.beat, counter, colours);
    if (still.match) {
        paintMatch(painter, layout.picture, *still.match, colours);
    } else {
        paintStill(painter, layout.picture, still, colours);
    }
    painter.restore();
}

QString counterOf(std::size_t slide, std::size_t slides) {
    return slides > 1 ? QStringLiteral("%1 / %2").arg(slide + 1).arg(slides) : QString();
}

} // namespace lastmove
