#include "ui/kit/widgets/paper.h"

#include "ui/kit/theme/drawing.h"
#include "ui/model/text/files.h"

#include <QIODevice>
#include <QImage>
#include <QLocale>
#include <QPageLayout>
#include <QTextOption>

#include <utility>

namespace lastmove {
namespace {

QTextOption wrapping() {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

QPageLayout pageLayoutOf(QPageSize::PageSizeId size) {
    return {QPageSize(size), QPageLayout::Portrait, {18, 16, 18, 12}, QPageLayout::Millimeter};
}

} // namespace

Paper::Paper(const QString& title, QPageSize::PageSizeId size)
    : pdf_(title, pageLayoutOf(size)), footer_(title), width_(scaled(660)) {
    begin(pdf_, QRectF(0, 0, pdf_.width(), pdf_.height()));
}

Paper::Paper(QString title, QPageSize::PageSizeId size, QImage& firstPage)
    : pdf_(title, pageLayoutOf(size)), footer_(std::move(title)), width_(scaled(660)) {
    const QPageLayout layout = pageLayoutOf(size);
    const double scale = firstPage.deviceIndependentSize().width() / layout.fullRect().width();
    firstPage.fill(coloursOf(Theme::Light).card);
    begin(firstPage, QTransform::fromScale(scale, scale).mapRect(layout.paintRect()));
}

void Paper::begin(QPaintDevice& device, const QRectF& printable) {
    painter_.begin(&device);
    painter_.setRenderHint(QPainter::Antialiasing);
    const double scale = printable.width() / width_;
    painter_.translate(printable.topLeft());
    painter_.scale(scale, scale);
    height_ = printable.height() / scale - scaled(28);
}

QPageSize::PageSizeId Paper::usualSize() {
    const QLocale::Territory here = QLocale::system().territory();
    return here == QLocale::UnitedStates || here == QLocale::Canada || here == QLocale::Mexico
               ? QPageSize::Letter
               : QPageSize::A4;
}

void Paper::keepTogether(double height) {
    if (top_ > 0 && top_ + height > height_) {
        newPage();
    }
}

void Paper::newPage() {
    drawFooter();
    if (painter_.device() == &pdf_) {
        pdf_.newPage();
    } else {
        painter_.setClipRect(QRect());
    }
    ++page_;
    top_ = 0;
}

QRectF Paper::take(double height) {
    return {0, std::exchange(top_, top_ + height), width_, height};
}

double Paper::heightOf(const QString& text, TextRole role, double indent) {
    painter_.setFont(fontOf(role));
    return text.isEmpty()
               ? 0
               : painter_.boundingRect(QRectF(0, 0, width_ - indent, height_), text, wrapping())
                         .height() +
                     scaled(4);
}

void Paper::write(const QString& text, TextRole role, double indent) {
    const double height = heightOf(text, role, indent);
    keepTogether(height);
    painter_.setFont(fontOf(role));
    painter_.setPen(coloursOf(Theme::Light).text);
    painter_.drawText(take(height).adjusted(indent, 0, 0, 0), text, wrapping());
}

void Paper::setFooter(const QString& text) {
    footer_ = text;
    page_ = 1;
}

void Paper::drawFooter() {
    const QRectF line(0, height_ + scaled(10), width_, scaled(16));
    const QColor& ink = coloursOf(Theme::Light).muted;
    drawFitted(painter_, line.adjusted(0, 0, -scaled(40), 0), footer_, fontOf(TextRole::Small), ink,
               Qt::AlignLeft);
    drawFitted(painter_, line, QString::number(page_), fontOf(TextRole::Small), ink,
               Qt::AlignRight);
}

void Paper::finish() {
    drawFooter();
    painter_.end();
}

std::optional<QString> Paper::save(const QString& path) {
    finish();
    return saveFile(path, [&](QIODevice& file) { file.write(pdf_.bytes()); });
}

} // namespace lastmove
