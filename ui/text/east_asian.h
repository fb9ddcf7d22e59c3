#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace lastmove {

// Chinese has no spaces between words, its own punctuation, and characters of double width.

bool isHan(QChar character);
/// Whether it takes the room of two Latin letters.
bool isWide(QChar character);

/// With full-width letters, digits and punctuation as ASCII. Every character keeps its place.
QString narrowed(QString text);

/// The same, and spaced as English would be, for patterns that were written for that.
QString spacedOut(const QString& text);

/// Cuts a word at the edges of its Han characters, and those into the longest known words.
/// Unknown characters stay together.
QStringList hanWordsIn(const QString& word, const std::function<bool(const QString&)>& isKnown);

/// The columns that text takes in a terminal.
qsizetype terminalWidth(QStringView text);

/// Empty unless the bytes look like Chinese as Windows saves it, and Qt can convert that.
std::optional<QString> fromGb18030(const QByteArray& bytes);

} // namespace lastmove
