#pragma once

#include "solvers/core/control.h"
#include "ui/model/check/sheet.h"

#include <optional>

namespace lastmove::check::reader {

/// The character that most lines have between their fields; nothing where most have none.
std::optional<char> delimiterOf(const QString& text);

/// Reads CSV with that delimiter, or a Markdown table for '|'. Without `keepLines`, rows are
/// numbered as a spreadsheet shows them. Throws AnswerError.
Sheet readDelimited(const QString& text, char delimiter, bool keepLines, const Control& control);

} // namespace lastmove::check::reader
