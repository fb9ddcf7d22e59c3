#pragma once

class QString;
class QWidget;

namespace lastmove {

/// Pops up one term's definition and worked example, below the widget that names it.
void showDefinition(const QString& termId, QWidget& anchor);

} // namespace lastmove
