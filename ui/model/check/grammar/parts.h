#pragma once

#include "solvers/core/rules.h"

#include <QStringList>

namespace lastmove::check::reader {

// What a cell may be in a game that is written as rules. Each rule matches the whole cell. `names`
// are those of a position's numbers.

/// "3", "b = 5", "(3, 5)" or "dp[3][5] ="
struct PartText {
    std::vector<Count> numbers;
    /// The index of the name in "b = 5".
    std::optional<std::size_t> name;
    /// The "dp" of "dp[3][5]".
    QString call;

    bool isOneNumber() const { return numbers.size() == 1 && call.isEmpty(); }
    bool isBare() const { return isOneNumber() && !name; }
};

std::optional<PartText> partIn(QStringView cell, const QStringList& names);

/// The indexes of the names in "b", "(a, b)" or "b, a", as they are written. Empty for other text.
std::vector<std::size_t> namesIn(QStringView cell, const QStringList& names);

/// The index of the name that a corner gives to the rows: b in "b\a", and in "a → b ↓".
std::optional<std::size_t> rowsNamedBy(QStringView corner, const QStringList& names);

/// Whether each of the names is a word of the text.
bool mentionsAll(QStringView text, const QStringList& names);

/// The "g" of "g(a, b)" or "g[a][b]". Any other text stays as it is.
QString withoutNames(QStringView heading, const QStringList& names);

/// "3", "+3" or "−3"
std::optional<lastmove::Score> signedNumberIn(QStringView cell);

bool namesScore(QStringView heading);
bool namesDraw(QStringView cell);

/// Fills the cells of a grid that stand for no position.
inline constexpr QStringView noPosition = u"·";

} // namespace lastmove::check::reader
