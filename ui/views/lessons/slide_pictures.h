// The pictures that only slides have.

#pragma once

#include <QRectF>

class QPainter;

namespace lastmove {

struct Beat;
struct Colours;
struct Exhibit;

/// The position drawn, above "Who wins?" or, once revealed, the verdict.
void paintVerdict(QPainter& painter, const QRectF& area, const Exhibit& exhibit, bool revealed,
                  const Colours& colours);

/// The heaps' Grundy values in binary columns, and their XOR.
void paintBinary(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                 const Colours& colours);

} // namespace lastmove
