#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace lastmove {

struct Colours;

/// A stretch of a picture that is too large for one piece. A page may break between two of them.
struct Panel {
    /// Says which part it shows, where that is not plain. It is written above.
    QString heading;
    double height = 0;
    /// The area has that height, and the width that the panel was made for.
    std::function<void(QPainter&, const QRectF& area, const Colours&)> paint;
};

} // namespace lastmove
