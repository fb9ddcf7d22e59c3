#pragma once

#include <QString>

namespace lastmove {

/// A line of simple TeX, such as `g(n) = \mathrm{mex}\{a_i, 2^k\}`, as rich text. A command that it
/// does not know stays as it was typed.
QString typesetMaths(const QString& tex);

} // namespace lastmove
