#pragma once

#include <vector>

class QWidget;

namespace lastmove {

/// The controls on show under `root` that Tab stops at, in the order of their layouts. Qt's own
/// order is that of creation, which puts every rebuilt button last.
std::vector<QWidget*> focusOrder(QWidget& root);

/// For a window's focusNextPrevChild().
bool moveFocusIn(QWidget& window, bool forwards);

} // namespace lastmove
