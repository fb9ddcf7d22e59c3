#pragma once

#include <lastmove/position.h>

#include <QString>

#include <optional>

namespace lastmove::check {

/// One thing to tell the student, about a position that the explainer can show. Plain text.
struct Finding {
    QString title;
    QString reason;
    std::optional<Position> position;
};

} // namespace lastmove::check
