#include "ui/kit/theme/magnifier.h"

#include <algorithm>
#include <cmath>

namespace lastmove {

Magnifier::Magnifier(const QRectF& room, QSizeF wanted, double leastHeight)
    : corner_(room.topLeft()) {
    constexpr double smallest = 0.5;
    constexpr double largest = 3;
    // In steps, so that Qt can reuse the letters that it has drawn.
    constexpr double steps = 16;
    factor_ = std::clamp(std::min(room.width() / wanted.width(), room.height() / wanted.height()),
                         1.0, largest);
    if (room.height() < leastHeight) {
        factor_ = std::max(smallest, room.height() / leastHeight);
    }
    factor_ = std::floor(factor_ * steps) / steps;
    area_ = {QPointF(), room.size() / factor_};
}

QTransform Magnifier::transform() const {
    return {factor_, 0, 0, factor_, corner_.x(), corner_.y()};
}

} // namespace lastmove
