#pragma once

#include <QString>

namespace lastmove {

/// Plain text as rich text, with its variables in italics and its formulas kept on one line.
QString typeset(const QString& text);
/// The same for text that is rich already.
QString typesetRich(const QString& html);
/// So that a line cannot break inside "n − k²", "t + 1" or "mod 5".
QString withFormulasUnbroken(QString text);

} // namespace lastmove
