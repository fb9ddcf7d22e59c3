#include "ui/views/lessons/caption.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/typeset.h"

#include <QPainter>
#include <QTextLayout>
#include <QTextLine>
#include <QTextOption>

#include <algorithm>
#include <cmath>

namespace lastmove {
namespace {

double heightOf(const QString& text, const QFont& font, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), font);
    layout.setTextOption(option);
    layout.beginLayout();
    double height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        height += std::ceil(line.height());
    }
    layout.endLayout();
    return text.isEmpty() ? 0 : height;
}

} // namespace

QString withFewBreaks(const QString& text) {
    constexpr int mostLines = 6;
    const QStringList lines = text.trimmed().split(u'\n');
    QStringList kept = lines.mid(0, mostLines - 1);
    kept << lines.mid(mostLines - 1).join(u' ').simplified();
    return withFormulasUnbroken(kept.join(u'\n').trimmed());
}

void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                 const QColor& colour, Qt::Alignment alignment) {
    while (font.pixelSize() > fontOf(TextRole::Body).pixelSize() &&
           heightOf(text, font, box.width()) > box.height()) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, text, option);
}

Caption::Caption(TextRole role) {
    setTextRole(*this, role);
    setAccessibleRole(*this, QAccessible::StaticText);
}

void Caption::setVersions(const QStringList& versions, int leastLines) {
    versions_ = versions;
    leastLines_ = leastLines;
    setHidden(leastLines == 0 && versions.join(QString()).isEmpty());
    updateGeometry();
}

void Caption::setText(const QString& text, bool emphasised) {
    text_ = text;
    emphasised_ = emphasised;
    setAccessibleName(text);
    update();
}

int Caption::heightForWidth(int width) const {
    double height = leastLines_ * (fontMetrics().height() + 1);
    for (const QString& version : versions_) {
        height = std::max(height, heightOf(withFewBreaks(version), font(), width - scaled(16)));
    }
    return static_cast<int>(height) + scaled(6);
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = coloursOf(*this);
    QPainter painter(this);
    if (emphasised_) {
        drawBox(painter, rect(), scaled(6), colours.highlight);
    }
    drawWrapped(painter, QRectF(rect()).adjusted(scaled(8), 0, -scaled(8), 0), withFewBreaks(text_),
                font(), colours.text, Qt::AlignCenter);
}

} // namespace lastmove
