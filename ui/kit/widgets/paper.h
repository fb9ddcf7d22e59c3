#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/pdf_document.h"

#include <QPageSize>
#include <QPainter>

namespace lastmove {

/// Sets text and pictures down the pages of a PDF, in black on white. Lengths are those of the
/// screen at the current text size, and come out the same on paper whatever that is.
class Paper {
public:
    Paper(const QString& title, QPageSize::PageSizeId size);
    /// Draws just the first page, margins and all, on an image of that page's shape. It cannot be
    /// saved.
    Paper(QString title, QPageSize::PageSizeId size, QImage& firstPage);

    /// A4, or Letter where that is the custom.
    static QPageSize::PageSizeId usualSize();

    QPainter& painter() { return painter_; }
    double width() const { return width_; }
    /// Starts a page unless this much is left of the current one.
    void keepTogether(double height);
    void newPage();
    /// The next stretch of the page, across its width.
    QRectF take(double height);
    double heightOf(const QString& text, TextRole role, double indent = 0);
    void write(const QString& text, TextRole role, double indent = 0);
    /// What the foot of each page says from now on, beside page numbers that start again.
    void setFooter(const QString& text);

    /// Ends the last page.
    void finish();
    /// Ends the document. Returns a message if the file could not be written.
    std::optional<QString> save(const QString& path);

private:
    void begin(QPaintDevice& device, const QRectF& printable);
    void drawFooter();

    PdfDocument pdf_;
    QPainter painter_;
    QString footer_;
    int page_ = 1;
    double width_;
    double height_ = 0;
    double top_ = 0;
};

} // namespace lastmove
