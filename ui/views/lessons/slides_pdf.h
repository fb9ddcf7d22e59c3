#pragma once

#include "ui/views/lessons/still.h"

#include <optional>
#include <vector>

namespace lastmove {

class Catalogue;

/// All that a lesson's PDF of slides needs worked out.
struct SlidePages {
    struct Page {
        Still still;
        QString counter;
    };

    QString title;
    std::vector<Page> pages;
};

/// Each slide as it opens and as it ends. A figure or a listing has every step.
SlidePages prepareSlidePages(const Lesson& lesson, const Catalogue& catalogue,
                             const Control& control);
/// For the window's thread. Returns a message if the file could not be written.
std::optional<QString> saveSlidePages(const SlidePages& slides, const QString& path);

} // namespace lastmove
