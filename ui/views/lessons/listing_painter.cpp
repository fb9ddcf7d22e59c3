#include "ui/views/lessons/listing_painter.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/prose.h"
#include "ui/kit/widgets/syntax_colours.h"
#include "ui/model/lessons/slide_listing.h"

#include <QPainter>

#include <algorithm>

namespace lastmove {
namespace {

void setSource(Prose& prose, const QString& source) {
    QFont font = prose.document().defaultFont();
    font.setFamilies(fontOf(TextRole::Code).families());
    prose.document().setDefaultFont(font);
    // A broken line of code would mislead, so it shrinks instead.
    prose.setWrapMode(QTextOption::NoWrap);
    prose.document().setPlainText(source);
}

} // namespace

void paintListing(QPainter& painter, const QRectF& area, const SlideListing& listing,
                  qsizetype page, const Colours& colours) {
    const QRectF heading(area.topLeft(), QSizeF(area.width(), scaled(20)));
    const QString part = QStringLiteral(" · %1 / %2").arg(page + 1).arg(listing.pages.size());
    drawFitted(painter, heading, listing.heading + (listing.pages.size() > 1 ? part : QString()),
               fontOf(TextRole::Body), colours.muted, Qt::AlignLeft);

    const QMarginsF padding = QMarginsF(1, 1, 1, 1) * scaled(8);
    QRectF room = QRectF(heading.bottomLeft(), area.bottomRight()).marginsRemoved(padding);
    Prose code({});
    double scale = 1.2;
    for (const QString& each : listing.pages) {
        setSource(code, each);
        scale = code.scaleToFit(room.size(), scale);
    }
    setSource(code, listing.pages.at(page));
    SyntaxColours syntax(code.document(), [&]() -> const Colours& { return colours; });
    syntax.setLanguage(keywordsOf(listing.language), listing.language.comment);
    syntax.rehighlight();
    room.setHeight(
        std::min(room.height(), code.heightAt(room.width(), code.scaleToFit(room.size(), scale))));
    drawBox(painter, room.marginsAdded(padding), scaled(8), colours.window, colours.border);
    code.draw(painter, room, colours.text, scale);
}

} // namespace lastmove
