#pragma once

#include "ui/views/lessons/slide_layout.h"
#include "ui/views/lessons/still.h"

// The stage, the editor's preview and thumbnails, and the PDF of slides all draw a slide by these.
namespace lastmove {

/// Everything but the picture. `counter` is "3 / 10", or empty.
void paintAroundPicture(QPainter& painter, const SlideLayout& layout, const Exhibit& exhibit,
                        const Beat& beat, const QString& counter, const Colours& colours);
/// The whole slide, as a screen of that shape would show it.
void paintSlide(QPainter& painter, const QRectF& area, const Still& still, const QString& counter,
                const Colours& colours);

QString counterOf(std::size_t slide, std::size_t slides);

} // namespace lastmove
