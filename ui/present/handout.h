#pragma once

#include "ui/lessons/exhibit.h"
#include "ui/why/why_drawing.h"

namespace lastmove {

/// All that a lesson's handout needs worked out.
struct Handout {
    struct Entry {
        Exhibit exhibit;
        std::shared_ptr<const WhyRows> tree;
    };

    QString title;
    std::vector<Entry> entries;
};

Handout prepareHandout(const Lesson& lesson, const Catalogue& catalogue, const Control& control);

/// Each slide as it ends, with its caption and its answer. For the window's thread. Returns a
/// message if the file could not be written.
std::optional<QString> saveHandout(const Handout& handout, const QString& path);

} // namespace lastmove
