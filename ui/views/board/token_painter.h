#pragma once

#include "ui/views/board/token_layout.h"

class QPainter;

namespace lastmove {

struct Colours;

void paintTokens(QPainter& painter, const TokenBoard& board, const TokenLayout& layout,
                 const Colours& colours);

} // namespace lastmove
