#pragma once

#include "ui/kit/theme/theme.h"

namespace lastmove {

/// The same in every picture. 0 is the first player.
inline const QColor& colourOfPlayer(int player, const Colours& colours) {
    return colours.series[player == 0 ? 1 : 0];
}

} // namespace lastmove
