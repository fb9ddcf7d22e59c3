#pragma once

class QString;
class QWidget;

namespace lastmove {

/// Pops up one term's definition and worked example, below the widget that names it.
void showDefinition(const QString& termId, QWidget& anchor);

/// Opens a window with every term.
void showGlossary(QWidget& parent);

} // namespace lastmove
