#pragma once

#include "solvers/core/rules.h"
#include "ui/kit/theme/theme.h"

namespace lastmove {

/// Rich text for one entry of a legend. `meaning` is rich text too.
QString legendEntry(const QString& symbol, const QColor& ink, const QColor& ground,
                    const QString& meaning);

/// Says what blue and orange mean, given the symbols that go with them.
QString outcomeLegend(const Colours& colours, const QString& winSymbol, const QString& lossSymbol);

/// That of W and L, or in a game with a score, that of its values.
QString marksLegend(const Colours& colours, const Rules& rules);

} // namespace lastmove
