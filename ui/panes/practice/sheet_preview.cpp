#include "ui/panes/practice/sheet_preview.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/kit/widgets/canvas.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/worksheet_pdf.h"

#include <QEvent>

namespace lastmove {

SheetPreview::SheetPreview() {
    setWidget(new Canvas([this](QPainter& painter, const QRectF& area, const Colours& colours) {
        paintPage(painter, area);
        drawBox(painter, area, 0, {}, hasFocus() ? colours.win.solid : colours.border,
                hasFocus() ? 2 : 1);
    }));
    widget()->setObjectName("worksheet-preview");
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(120);
    // A bar that came and went would change the page's width, and so its height.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignHCenter);
}

void SheetPreview::showSheet(const Worksheet& worksheet, QPageSize::PageSizeId size) {
    worksheet_ = worksheet;
    size_ = size;
    QStringList prompts;
    for (const Exercise& exercise : worksheet.versions.front()) {
        prompts << promptOf(worksheet.problem, exercise);
    }
    setAccessibleName(Tr::tr("The first page of version 1"));
    widget()->setAccessibleName(accessibleName());
    setAccessibleValue(*widget(), prompts.join(u'\n'));
    fitPage();
}

void SheetPreview::resizeEvent(QResizeEvent* event) {
    fitPage();
    QScrollArea::resizeEvent(event);
}

bool SheetPreview::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        widget()->update();
    }
    return QScrollArea::event(event);
}

void SheetPreview::fitPage() {
    const int widest = std::min(viewport()->width(), scaled(900));
    widget()->resize(
        QPageSize::sizePoints(size_).scaled(widest, QWIDGETSIZE_MAX, Qt::KeepAspectRatio));
    page_ = {};
    widget()->update();
}

void SheetPreview::paintPage(QPainter& painter, const QRectF& area) {
    if (worksheet_ && page_.isNull() && !area.isEmpty()) {
        page_ = QImage((area.size() * devicePixelRatio()).toSize(), QImage::Format_RGB32);
        page_.setDevicePixelRatio(devicePixelRatio());
        paintFirstPage(page_, *worksheet_, size_);
    }
    painter.drawImage(area.topLeft(), page_);
}

} // namespace lastmove
