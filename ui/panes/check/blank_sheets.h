#pragma once

#include "ui/answers/reading_options.h"
#include "ui/games/problem.h"

namespace lastmove {

struct BlankSheet {
    QString name;
    Sheet sheet;
    ReadingOptions options;
};

/// The exercises that a problem offers, sized by the position on screen.
std::vector<BlankSheet> blankSheets(const Problem& problem, const Position& position);

/// What there is to fill in before any is chosen.
BlankSheet firstBlankSheet(const Problem& problem);

} // namespace lastmove
