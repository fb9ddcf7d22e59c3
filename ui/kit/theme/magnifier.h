#pragma once

#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QTransform>

namespace lastmove {

/// Lets a picture grow with its panel: it is laid out at the usual size in `area()`, and drawn
/// larger, or a little smaller, to fill the real room.
class Magnifier {
public:
    Magnifier() = default;
    /// `wanted` is the room that the picture fills at the usual size, and `leastHeight` what it
    /// cannot do without.
    Magnifier(const QRectF& room, QSizeF wanted, double leastHeight = 0);
    /// At a factor that the caller has chosen.
    Magnifier(const QRectF& room, double factor)
        : corner_(room.topLeft()), area_(QPointF(), room.size() / factor), factor_(factor) {}

    QRectF area() const { return area_; }
    double factor() const { return factor_; }
    QTransform transform() const;
    QPointF toRoom(QPointF point) const { return corner_ + point * factor_; }
    QPointF fromRoom(QPointF point) const { return (point - corner_) / factor_; }

private:
    QPointF corner_;
    QRectF area_;
    double factor_ = 1;
};

} // namespace lastmove
