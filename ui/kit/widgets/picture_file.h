#pragma once

#include "ui/kit/widgets/panel.h"

#include <QImage>
#include <QRectF>
#include <QSize>
#include <QString>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace lastmove {

struct Colours;

/// "png", "svg" and "pdf"
QStringList pictureFormats();

/// Something to draw into a file, in pixels of 1/96 inch.
struct Picture {
    QString title;
    QSize size;
    /// Given the part of the picture that is wanted.
    std::function<void(QPainter&, const QRectF& part)> draw;
    /// A line under the title.
    QString detail;
    /// Not 0 for a picture in rows that has no limit to its size. It is drawn off the window's
    /// thread, and a PDF of it has several pages.
    int rowHeight = 0;
};

/// A drawing that fills any area, in the light theme, which prints well.
Picture pictureOf(const QString& title, QSize size,
                  std::function<void(QPainter&, const QRectF& area, const Colours&)> paint);

/// Panels that were made for this width, one below the other.
Picture pictureOf(const QString& title, int width, const std::vector<Panel>& panels);

/// Cropped to what is drawn, with a narrow margin, and under its title if that is wanted.
Picture framed(const Picture& picture, bool withTitle);

/// At twice the size, to stay sharp. Null if that would be too large.
QImage imageOf(const Picture& picture);
QString tooLargeForAnImage();

/// Returns a message if the file could not be written.
std::optional<QString> savePicture(const Picture& picture, const QString& format,
                                   const QString& path);

} // namespace lastmove
