#include "ui/kit/widgets/picture_file.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/pdf_document.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"

#include <QBuffer>
#include <QIODevice>
#include <QImage>
#include <QPageLayout>
#include <QPageSize>
#include <QPaintDevice>
#include <QPainter>
#include <QRgb>
#include <QSvgGenerator>

#include <algorithm>

namespace lastmove {
namespace {

constexpr int dotsPerInch = PdfDocument::dotsPerInch;
constexpr int rowsOnAPage = 100;
constexpr int longestPngSide = 16'000;
constexpr qint64 mostPngPixels = 25'000'000;

void drawPart(QPainter& painter, const Picture& picture, const QRect& part) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-part.topLeft());
    painter.fillRect(part, coloursOf(Theme::Light).card);
    picture.draw(painter, part);
    painter.restore();
}

void drawWhole(QPaintDevice& device, const Picture& picture) {
    QPainter painter(&device);
    drawPart(painter, picture, {QPoint(), picture.size});
}

void writePdf(QIODevice& file, const Picture& picture) {
    const QSize page = picture.size.boundedTo(
        {picture.size.width(),
         picture.rowHeight > 0 ? picture.rowHeight * rowsOnAPage : picture.size.height()});
    const QPageSize paper(page * 72 / dotsPerInch, {}, QPageSize::ExactMatch);
    PdfDocument pdf(picture.title, {paper, QPageLayout::Portrait, {}});
    QPainter painter(&pdf);
    for (int top = 0; top < picture.size.height(); top += page.height()) {
        if (top > 0) {
            pdf.newPage();
        }
        drawPart(painter, picture, {QPoint(0, top), page});
    }
    painter.end();
    file.write(pdf.bytes());
}

bool fitsAnImage(QSize size) {
    return std::max(size.width(), size.height()) <= longestPngSide &&
           qint64{size.width()} * size.height() <= mostPngPixels;
}

/// The smallest rectangle that holds all that is drawn.
QRect inkOf(const Picture& picture) {
    QImage image(picture.size, QImage::Format_RGB32);
    drawWhole(image, picture);
    const QRgb ground = coloursOf(Theme::Light).card.rgb();
    QRect ink;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) != ground) {
                ink |= QRect(x, y, 1, 1);
            }
        }
    }
    return ink;
}

int wrappedHeight(const QString& text, TextRole role, int width) {
    return text.isEmpty() ? 0
                          : QFontMetrics(fontOf(role))
                                    .boundingRect(0, 0, width, 0, Qt::TextWordWrap, text)
                                    .height() +
                                scaled(4);
}

// Rendered in memory first: Qt's writers only warn on the console when a file fails.
QByteArray render(const Picture& picture, const QString& format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(picture.size);
        svg.setViewBox(QRect({}, picture.size));
        svg.setTitle(picture.title.toHtmlEscaped());
        drawWhole(svg, picture);
    } else if (format == "pdf") {
        writePdf(buffer, picture);
    } else {
        imageOf(picture).save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace

QStringList pictureFormats() {
    return {"png", "svg", "pdf"};
}

std::optional<QString> savePicture(const Picture& picture, const QString& format,
                                   const QString& path) {
    if (format == "png" && !fitsAnImage(picture.size)) {
        return tooLargeForAnImage();
    }
    return saveFile(path, [&](QIODevice& file) { file.write(render(picture, format)); });
}

Picture pictureOf(const QString& title, QSize size,
                  std::function<void(QPainter&, const QRectF& area, const Colours&)> paint) {
    return {
        title, size, [size, paint = std::move(paint)](QPainter& painter, const QRectF& /*part*/) {
            paint(painter, QRectF(QPointF(), size).adjusted(2, 2, -2, -2), coloursOf(Theme::Light));
        }};
}

Picture pictureOf(const QString& title, int width, const std::vector<Panel>& panels) {
    const int gap = scaled(10);
    double height = 0;
    for (const Panel& panel : panels) {
        height += wrappedHeight(panel.heading, TextRole::Body, width) + panel.height + gap;
    }
    const auto draw = [=](QPainter& painter, const QRectF& /*part*/) {
        const Colours& colours = coloursOf(Theme::Light);
        QRectF line(0, 0, width, 0);
        for (const Panel& panel : panels) {
            line.setHeight(wrappedHeight(panel.heading, TextRole::Body, width));
            painter.setFont(fontOf(TextRole::Body));
            painter.setPen(colours.muted);
            painter.drawText(line, Qt::TextWordWrap | Qt::TextDontClip, panel.heading);
            panel.paint(painter, {line.bottomLeft(), QSizeF(width, panel.height)}, colours);
            line.moveTop(line.bottom() + panel.height + gap);
        }
    };
    return {title, QSizeF(width, height).toSize(), draw};
}

Picture framed(const Picture& picture, bool withTitle) {
    // A picture in rows fits its size already, and may be too large to scan.
    const QRect ink = picture.rowHeight > 0 ? QRect({}, picture.size) : inkOf(picture);
    const int margin = scaled(8);
    const int width = std::max(ink.width(), withTitle ? scaled(480) : 0);
    const int titleHeight = withTitle ? wrappedHeight(picture.title, TextRole::Field, width) : 0;
    const int detailHeight = withTitle ? wrappedHeight(picture.detail, TextRole::Body, width) : 0;
    int top = margin + titleHeight + detailHeight + (withTitle ? margin : 0);
    if (picture.rowHeight > 0) {
        // Whole rows, so that no page ends in the middle of one.
        top = (top + picture.rowHeight - 1) / picture.rowHeight * picture.rowHeight;
    }
    const QPoint shift = QPoint(margin + (width - ink.width()) / 2, top) - ink.topLeft();
    Picture result = picture;
    result.size = {width + 2 * margin, top + ink.height() + margin};
    result.draw = [=](QPainter& painter, const QRectF& part) {
        if (withTitle) {
            const Colours& colours = coloursOf(Theme::Light);
            painter.setFont(fontOf(TextRole::Field));
            painter.setPen(colours.text);
            painter.drawText(QRect(margin, margin, width, titleHeight),
                             Qt::TextWordWrap | Qt::TextDontClip, picture.title);
            painter.setFont(fontOf(TextRole::Body));
            painter.setPen(colours.muted);
            painter.drawText(QRect(margin, margin + titleHeight, width, detailHeight),
                             Qt::TextWordWrap | Qt::TextDontClip, picture.detail);
        }
        painter.translate(shift);
        picture.draw(painter, part.translated(-shift));
    };
    return result;
}

QImage imageOf(const Picture& picture) {
    if (!fitsAnImage(picture.size)) {
        return {};
    }
    QImage image(picture.size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    drawWhole(image, picture);
    return image;
}

QString tooLargeForAnImage() {
    return Tr::tr("This picture is too large for a PNG. Export it as a PDF or an SVG.");
}

} // namespace lastmove
