#pragma once

class QAction;

namespace lastmove {

/// Makes an action's shortcuts work even in a text field that has its own use for them, as under
/// X11 one has for Ctrl+E.
void reserveShortcuts(QAction& action);

} // namespace lastmove
