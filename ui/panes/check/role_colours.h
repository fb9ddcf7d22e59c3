#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/model/check/reading_options.h"

namespace lastmove::check {

/// The ground of a cell, and of the button over its column. It is invalid for a role with no tint.
inline QColor tintOf(CellRole role, const Colours& colours) {
    if (holdsAnswers(role)) {
        return colours.answerCell;
    }
    switch (role) {
    case CellRole::Heap:
    case CellRole::Turn:
        return colours.positionCell;
    case CellRole::Name:
    case CellRole::Id:
    case CellRole::Email:
        return colours.neutral.soft;
    default:
        return {};
    }
}

} // namespace lastmove::check
