#pragma once

#include "ui/model/check/grammar/cursor.h"

namespace lastmove::check::reader {

// Each rule moves the cursor past what it matches, and otherwise leaves it.

/// The ways in which a phrase names players, as bits of their senses. 0 names none.
using Players = quint64;

Players playersOf(const Lexeme& lexeme);

/// One answer, before its question and its turn give it a meaning.
struct Saying {
    Players players = 0;
    /// For those players, or else for the one to move.
    std::optional<Outcome> outcome;
    /// A yes or a no.
    std::optional<bool> agrees;
    char16_t letter = 0;
    /// Of a letter: "not L".
    bool denied = false;
    bool isTick = false;

    /// Whether no heading could change it: "Ada wins".
    bool standsAlone() const { return players != 0 && outcome; }
    bool isBareName() const { return players != 0 && !outcome; }

    auto operator<=>(const Saying&) const = default;
};

/// "W", "yes", "Boaz", "is a loss", "gana Ada", "the first player cannot win" or "win for Boaz"
std::optional<Saying> takeSaying(Cursor& cursor);

/// The second half of "Boaz (second player)" or, where `anySign` allows, of "No, a loss".
std::optional<Saying> takeSecondSaying(Cursor& cursor, bool anySign);

/// A move as it is written. It has an amount, or what is left, or both.
struct WrittenMove {
    std::optional<Count> from;
    /// Several for "cut 1 or 4".
    std::vector<Count> takes;
    std::vector<Count> left;
};

/// "cut 16", "by taking 16, leaving 31", "to 31" or "47 - 16 = 31"
std::optional<WrittenMove> takeMove(Cursor& cursor);

/// "g = 2" or "Grundy value 2"
std::optional<Count> takeValue(Cursor& cursor);

/// Whether the rest opens as working does: with a bracket, a comment mark, "because" or the like.
bool opensWorking(Cursor cursor);

/// Whether the rest, set off from an answer by a sign or a column, can only be about the way there.
bool isWorking(Cursor cursor);

} // namespace lastmove::check::reader
