#pragma once

#include "ui/panes/lessons/slide_stills.h"

#include <QPixmap>

class QPainter;
class QWidget;

namespace lastmove {

/// A slide in a thin frame, drawn again only when something about it has changed.
class SlidePicture {
public:
    /// As large as fits at the top of the room, with the shape of the screen that it is for.
    static QRect placeIn(const QRect& room, double aspect);

    /// Until the slide has been worked out it shows its title alone.
    void paint(QPainter& painter, const QRect& box, const QWidget& view, const Lesson& lesson,
               std::size_t index, SlideStills::Moment moment, SlideStills& stills);

private:
    using Drawn = std::tuple<Slide, SlideStills::Moment, QString, QSize, qint64>;

    std::optional<Drawn> drawn_;
    QPixmap picture_;
};

} // namespace lastmove
