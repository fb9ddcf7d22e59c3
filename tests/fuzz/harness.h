#pragma once

#include "ui/model/games/problem.h"
#include "ui/model/text/input_error.h"

namespace lastmove::fuzz {

/// An input whose first line stands for the command line, as in "logs grundy". Any line will do.
struct Case {
    explicit Case(const QByteArray& input);

    bool has(const char* word) const { return words.contains(word); }
    /// One of a few games of each kind; squares unless another is named.
    const Problem& problem() const;

    QByteArrayList words;
    QByteArray body;
};

/// Throws std::logic_error.
void require(bool holds, const char* invariant);

/// A message must say something, and be safe to show whatever it quotes.
void requireShowable(const QString& message);

/// An error must be worded, and its place must lie within the text.
void requirePlaced(const InputError& error, const QString& text);

} // namespace lastmove::fuzz
