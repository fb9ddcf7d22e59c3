#pragma once

#include <QString>

namespace lastmove {

// Chinese has no spaces between words, its own punctuation, and characters of double width.

bool isHan(QChar character);
/// Whether it takes the room of two Latin letters.
bool isWide(QChar character);

/// With full-width letters, digits and punctuation as ASCII. Every character keeps its place.
QString narrowed(QString text);

/// The columns that text takes in a terminal.
qsizetype terminalWidth(QStringView text);

} // namespace lastmove
