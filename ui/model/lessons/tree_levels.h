#pragma once

#include "ui/model/lessons/lesson.h"

namespace lastmove {

struct Control;
struct Game;

/// How many levels of its proof tree a slide unfolds.
Count levelsOf(const Slide& slide, const Game& game, const Control& control);

} // namespace lastmove
