#pragma once

#include "ui/model/check/reading_options.h"

#include <functional>

class QMenu;

namespace lastmove::check {

/// Fills a menu with the ways to overrule how a sheet is read.
void fillReadingMenu(QMenu& menu, const Game& game, const ReadingOptions& options,
                     const std::function<void(const ReadingOptions&)>& choose);

} // namespace lastmove::check
