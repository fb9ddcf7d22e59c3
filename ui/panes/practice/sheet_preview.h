#pragma once

#include "ui/model/practice/worksheet.h"

#include <QImage>
#include <QPageSize>
#include <QScrollArea>

namespace lastmove {

/// A worksheet's first page as it will print, as wide as there is room for.
class SheetPreview : public QScrollArea {
public:
    SheetPreview();

    void showSheet(const Worksheet& worksheet, QPageSize::PageSizeId size);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPage();
    void paintPage(QPainter& painter, const QRectF& area);

    std::optional<Worksheet> worksheet_;
    QPageSize::PageSizeId size_ = QPageSize::A4;
    /// Null until the page is next painted.
    QImage page_;
};

} // namespace lastmove
