#include "ui/panes/lessons/slide_picture.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/views/lessons/slide_painter.h"

#include <QPainter>
#include <QWidget>

namespace lastmove {

QRect SlidePicture::placeIn(const QRect& room, double aspect) {
    const QSize size = QSizeF(aspect, 1).scaled(room.size(), Qt::KeepAspectRatio).toSize();
    return {QPoint(room.left() + (room.width() - size.width()) / 2, room.top()), size};
}

void SlidePicture::paint(QPainter& painter, const QRect& box, const QWidget& view,
                         const Lesson& lesson, std::size_t index, SlideStills::Moment moment,
                         SlideStills& stills) {
    if (box.isEmpty()) {
        return;
    }
    const Colours& colours = coloursOf(view);
    const Slide& slide = lesson.slides.at(index);
    const QString counter = counterOf(index, lesson.slides.size());
    const QSize pixels = box.size() * view.devicePixelRatioF();
    const Drawn wanted{slide, moment, counter, pixels, view.palette().cacheKey()};
    if (drawn_ != wanted) {
        std::optional<Still> still = stills.stillOf(slide, moment);
        drawn_ = still ? std::optional(wanted) : std::nullopt;
        if (!still) {
            still = Still{.exhibit = {.slide = {.title = slide.title}}};
        }
        picture_ = QPixmap(pixels);
        QPainter onPicture(&picture_);
        paintSlide(onPicture, picture_.rect(), *still, counter, colours);
    }
    painter.drawPixmap(box, picture_);
    drawBox(painter, box, 0, {}, colours.faint);
}

} // namespace lastmove
