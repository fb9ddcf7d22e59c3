#pragma once

#include <QRectF>
#include <QSize>
#include <QString>
#include <QStringList>

#include <functional>
#include <optional>

class QPainter;

namespace lastmove {

/// "png", "svg" and "pdf"
QStringList pictureFormats();

/// Something to draw into a file, in pixels of 1/96 inch.
struct Picture {
    QString title;
    QSize size;
    /// Given the part of the picture that is wanted.
    std::function<void(QPainter&, const QRectF& part)> draw;
    /// A PDF of a taller picture has several pages. 0 for no limit.
    int tallestPage = 0;
};

/// Returns a message if the file could not be written.
std::optional<QString> savePicture(const Picture& picture, const QString& format,
                                   const QString& path);

} // namespace lastmove
