// The pictures that only slides and courses have.

#pragma once

#include <QRectF>

class QPainter;

namespace lastmove {

struct Beat;
struct Colours;
struct Exhibit;

/// The slide's position, under its name and whose move it is.
void paintNamedPosition(QPainter& painter, const QRectF& area, const Exhibit& exhibit,
                        const Colours& colours);
/// The heaps' Grundy values in binary columns, and their XOR.
void paintBinarySum(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                    const Colours& colours);
/// The pseudocode of a run, with the line of the beat's step marked.
void paintMethodAsCode(QPainter& painter, const QRectF& box, const Exhibit& exhibit,
                       const Beat& beat, const Colours& colours);
/// The frame of a figure that the beat is at.
void paintFrame(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                const Colours& colours);

} // namespace lastmove
