#pragma once

#include <QRectF>

namespace lastmove {

struct Exhibit;

/// The back row can read body text that is this share of the screen's height.
inline constexpr double bodyTextShare = 1.0 / 30;

/// Where the parts of a slide go, from the top down. It is the same at every beat, so that the
/// picture stays still. A part that the slide lacks has no height.
struct SlideLayout {
    QRectF title;
    QRectF caption;
    QRectF question;
    /// The ballot first, and then the answer.
    QRectF answer;
    QRectF recurrence;
    QRectF pseudocode;
    QRectF picture;
    QRectF legend;
    QRectF counter;
    /// Of the caption and the answer, beside body text.
    double textScale = 1;
};

/// At the current text size, which should be that share of the height.
SlideLayout layOutSlide(const Exhibit& exhibit, QSizeF size);
/// Of the line that holds the legend and the counter.
int heightOfFoot();
/// The part of an answer's box that its text may fill.
QRectF insideAnswer(const QRectF& box);

} // namespace lastmove
