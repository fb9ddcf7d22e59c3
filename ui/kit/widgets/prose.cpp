#include "ui/kit/widgets/prose.h"

#include "ui/kit/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>

#include <algorithm>

namespace lastmove {

Prose::Prose(const QString& html, Qt::Alignment alignment) {
    QFont font = fontOf(TextRole::Body);
    // Hinted widths belong to one size, and would break the lines differently at each.
    font.setHintingPreference(QFont::PreferNoHinting);
    document_.setDefaultFont(font);
    document_.setDocumentMargin(0);
    document_.setUndoRedoEnabled(false);
    QTextOption option(alignment);
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WordWrap);
    document_.setDefaultTextOption(option);
    document_.setHtml(html);
}

void Prose::setWrapMode(QTextOption::WrapMode mode) {
    QTextOption option = document_.defaultTextOption();
    option.setWrapMode(mode);
    document_.setDefaultTextOption(option);
}

double Prose::heightAt(double width, double scale) {
    if (document_.isEmpty()) {
        return 0;
    }
    if (document_.textWidth() != width / scale) {
        document_.setTextWidth(width / scale);
    }
    return document_.size().height() * scale;
}

double Prose::scaleToFit(QSizeF room, double most) {
    constexpr double shrink = 0.95;
    double scale = most;
    while (scale * shrink > leastScale && (heightAt(room.width(), scale) > room.height() + 1 ||
                                           document_.size().width() * scale > room.width() + 2)) {
        scale *= shrink;
    }
    if (heightAt(room.width(), scale) > 0 && document_.size().width() * scale > room.width() + 2) {
        setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    }
    return scale;
}

void Prose::draw(QPainter& painter, const QRectF& box, const QColor& colour, double scale,
                 Qt::Alignment vertically) {
    if (document_.isEmpty() || box.isEmpty()) {
        return;
    }
    const double fitted = scaleToFit(box.size(), scale);
    const double spare = std::max(0.0, box.height() - heightAt(box.width(), fitted));
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colour);
    painter.save();
    painter.setClipRect(box.adjusted(-scaled(4), -2, scaled(4), 2), Qt::IntersectClip);
    painter.translate(box.left(), box.top() + (vertically == Qt::AlignVCenter ? spare / 2 : 0));
    painter.scale(fitted, fitted);
    document_.documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace lastmove
