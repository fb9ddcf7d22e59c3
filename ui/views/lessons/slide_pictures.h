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
/// The frame of a figure that the beat is at.
void paintFrame(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                const Colours& colours);

/// The position drawn, above "Who wins?" or, once revealed, the verdict.
void paintVerdict(QPainter& painter, const QRectF& area, const Exhibit& exhibit, bool revealed,
                  const Colours& colours);

/// The binary sum, above the same.
void paintBinary(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                 const Colours& colours);

} // namespace lastmove
