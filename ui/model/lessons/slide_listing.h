#pragma once

#include "ui/model/code/listing.h"

#include <QStringList>

namespace lastmove {

struct Scene;

/// A model solution, cut into pages that the back row can read.
struct SlideListing {
    static constexpr qsizetype mostLines = 18;

    CodeLanguage language;
    /// The method, its cost and the language.
    QString heading;
    /// Never empty.
    QStringList pages;
};

/// The one that the scene has chosen, or else the first. The game must have listings.
SlideListing listingForSlide(const Problem& problem, const Scene& scene);

} // namespace lastmove
