#pragma once

#include <QIcon>

namespace lastmove {

/// QIcon would need a plugin to read the file, and systems install that apart from Qt SVG.
QIcon iconFromSvg(const QString& path);

} // namespace lastmove
