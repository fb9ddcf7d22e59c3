#pragma once

#include "ui/model/check/grammar/cursor.h"

namespace lastmove::check::reader {

// Each rule moves the cursor past what it matches, and otherwise leaves it.

/// A position as it is written.
struct Written {
    enum class Shape : char {
        /// "7"
        Number,
        /// "n = 7", "7 metres", "g(7)", "[2, 4]" or "two logs of 4"
        Stated,
        /// "heap 1", which may also head a column.
        Named,
        /// "3,4,5" or "3 4 5"
        Group,
        /// "3, 4 and 5" or "n = 3, 4, 5", which may well be three positions.
        Listing,
        /// "6-8": `heaps` holds its ends.
        Range,
    };

    std::vector<Count> heaps;
    /// Possibly counted from 0.
    std::optional<Count> turn;
    Shape shape = Shape::Number;
    /// Whether its words say what the answer is of, as in "g(7)" or "lose[7]".
    bool asks = false;
};

/// The positions that it stands for: each of a range, and with `each` those of "3, 4, 5" too.
/// Throws AnswerError.
std::vector<Written> spread(Written written, bool each);

/// How far a run of numbers reaches. In a line of text, the next number may be the next cell.
enum class Reach { OneNumber, Commas, Spaces };

std::optional<Written> takePosition(Cursor& cursor, bool turnMatters, Reach reach);

/// "turn 2", "t = 2", "second turn" or "第2回合"
std::optional<Count> takeTurn(Cursor& cursor);

/// "[2, 4]", "(2, 4)" or "{2, 4}"
std::optional<std::vector<Count>> takeBracketed(Cursor& cursor);

/// "3.", "(3)", "b)", "Q3" or "Case #3:", which number an item.
bool takeNumbering(Cursor& cursor);

} // namespace lastmove::check::reader
