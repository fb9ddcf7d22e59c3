#pragma once

#include "ui/model/text/input_error.h"
#include "ui/model/text/position_reader.h"

#include <QLineEdit>

namespace lastmove {

/// Nothing unless the field holds a whole number from `least` to `most`.
inline std::optional<Count> numberTypedIn(const QLineEdit& field, Count least, Count most) {
    const auto read = attempt([&] { return readNumber(field.text(), least, most); });
    const auto* value = std::get_if<Count>(&read);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

} // namespace lastmove
