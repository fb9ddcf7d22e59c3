#pragma once

#include <QString>

namespace lastmove::check::reader {

bool isLatex(const QString& text);

/// What it would print, line for line, with tabs between the cells of a table. A command that is
/// not known here stays as a word, so that it is asked about.
QString withoutLatex(QString text);

} // namespace lastmove::check::reader
