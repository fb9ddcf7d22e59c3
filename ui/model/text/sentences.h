#pragma once

#include <QStringList>

namespace lastmove {

/// Runs sentences together, leaving out empty ones. A space goes between two, but not after
/// full-width punctuation such as 。, which brings its own.
QString joinSentences(const QStringList& sentences);

/// "Nim: Why First wins"
QString joinTitles(const QString& subject, const QString& part);

} // namespace lastmove
