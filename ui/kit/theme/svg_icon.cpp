#include "ui/kit/theme/svg_icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace lastmove {

QIcon iconFromSvg(const QString& path) {
    QSvgRenderer drawing(path);
    QIcon icon;
    for (const int size : {16, 32, 48, 64, 128}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace lastmove
