#pragma once

#include <QStringList>

namespace lastmove::check {

/// A cell's text as a message quotes it: on one line, and safe to show.
QString inQuotes(const QString& text);

/// The first few, with commas between them.
QString quotedList(const QStringList& texts);

} // namespace lastmove::check
