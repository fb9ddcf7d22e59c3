#include "ui/kit/widgets/picture_file.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"

#include <QBuffer>
#include <QIODevice>
#include <QImage>
#include <QPageSize>
#include <QPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace lastmove {
namespace {

constexpr int dotsPerInch = 96;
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
    const QSize page = picture.size.boundedTo({picture.size.width(), picture.tallestPage > 0
                                                                         ? picture.tallestPage
                                                                         : picture.size.height()});
    QPdfWriter pdf(&file);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(page * 72 / dotsPerInch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(picture.title);
    QPainter painter(&pdf);
    for (int top = 0; top < picture.size.height(); top += page.height()) {
        if (top > 0) {
            pdf.newPage();
        }
        drawPart(painter, picture, {QPoint(0, top), page});
    }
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
        QImage image(picture.size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        drawWhole(image, picture);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace

QStringList pictureFormats() {
    return {"png", "svg", "pdf"};
}

std::optional<QString> savePicture(const Picture& picture, const QString& format,
                                   const QString& path) {
    const QSize size = picture.size;
    if (format == "png" && (std::max(size.width(), size.height()) > longestPngSide ||
                            qint64{size.width()} * size.height() > mostPngPixels)) {
        return Tr::tr("This picture is too large for a PNG. Export it as a PDF or an SVG.");
    }
    return saveFile(path, [&](QIODevice& file) { file.write(render(picture, format)); });
}

} // namespace lastmove
