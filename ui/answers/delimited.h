#pragma once

#include "ui/answers/sheet.h"

#include <optional>

namespace lastmove {

/// The character between the fields of a table; nothing for free-form text.
std::optional<char> delimiterOf(const QString& text);

/// Reads CSV with that delimiter. Throws AnswerError.
Sheet readDelimited(const QString& text, char delimiter);

} // namespace lastmove
