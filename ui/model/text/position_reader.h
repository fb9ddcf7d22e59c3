#pragma once

#include "solvers/core/limits.h"
#include "solvers/core/rules.h"
#include "ui/model/text/number_scanner.h"

namespace lastmove {

// All of these throw InputError.

/// One number for each heap, within the limits.
std::vector<Count> readHeaps(QStringView text, const Limits& limits);

Count readTurn(QStringView text, const Limits& limits);

/// The list that a game is given, whose numbers may be negative.
std::vector<Score> readList(QStringView text);

/// A single number from `least` to `most`.
Count readNumber(QStringView text, Count least, Count most);

/// The heaps that these tokens hold; a refusal is placed at the token that causes it.
std::vector<Count> heapsWithin(const Limits& limits, const std::vector<Token>& tokens,
                               const NumberScanner& scanner, const Control& control = {});

} // namespace lastmove
