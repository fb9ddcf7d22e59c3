#pragma once

#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/views/lessons/still.h"
#include "ui/views/proof/proof_drawing.h"

namespace lastmove {

/// All that a lesson's handout needs worked out.
struct Handout {
    enum class Answers { Shown, Hidden };

    /// The slide as it ends, or as it starts where the answers are hidden.
    struct Entry : Still {
        /// The game's title and rules, where the reader needs them.
        QString rules;
    };

    QString title;
    Answers answers = Answers::Shown;
    std::vector<Entry> entries;
};

Handout prepareHandout(const Lesson& lesson, Handout::Answers answers, const Catalogue& catalogue,
                       const Control& control);

/// For the window's thread. Returns a message if the file could not be written.
std::optional<QString> saveHandout(const Handout& handout, const QString& path);

} // namespace lastmove
