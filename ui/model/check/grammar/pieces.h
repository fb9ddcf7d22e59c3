#pragma once

#include "ui/model/check/grammar/lexicon.h"

namespace lastmove::check::reader {

/// In lower case, without accents and with narrow punctuation. Every character keeps its place.
QString folded(QStringView text);

/// Cuts a text into numbers, signs and words, which are all still Unknown. Each Han character is a
/// word. Quotes and emphasis are dropped.
std::vector<Lexeme> piecesOf(QStringView text, const QString& foldedText);

/// The text with nines for its one long number, whose value cannot change how it is read. A long
/// sheet has only a few of these shapes. Empty for any other text.
QString shapeOf(QStringView text);

/// The form in which two spellings of an answer are compared: "boaz" for “Boaz”.
QString spellingOf(QStringView text);

} // namespace lastmove::check::reader
