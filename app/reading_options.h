#pragma once

#include "app/arguments.h"
#include "ui/answers/layout.h"

namespace lastmove {

// For the commands that read answers.

QCommandLineOption kindOption();
QCommandLineOption lettersOption();

/// From --turn and those two.
ReadingOptions readingOptionsOf(const Arguments& arguments, const Game& game);

} // namespace lastmove
