#pragma once

#include "ui/model/check/reading_options.h"
#include "ui/model/games/problem.h"

namespace lastmove::check {

struct BlankSheet {
    QString name;
    Sheet sheet;
    ReadingOptions options;
};

/// Rows of positions, each above a row for their answers.
Sheet blankTable(const QString& unit, const std::vector<Count>& positions, const QString& label);

/// The exercises that a problem offers, sized by the position on screen.
std::vector<BlankSheet> blankSheets(const Problem& problem, const Position& position);

/// What there is to fill in before any is chosen.
BlankSheet firstBlankSheet(const Problem& problem);

} // namespace lastmove::check
