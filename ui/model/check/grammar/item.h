#pragma once

#include "ui/model/check/grammar/positions.h"
#include "ui/model/check/grammar/sayings.h"

namespace lastmove::check::reader {

/// What the whole of one cell is. It leaves out any numbers, so that millions of cells share a few.
struct Item {
    enum class Kind : char {
        Blank,
        /// No rule matches it. It may still be a heading.
        Text,
        /// Working, by the way that it opens.
        Note,
        Numbering,
        Position,
        Turn,
        Answer,
        /// "g = 2"
        Value,
        Move,
        Arrow,
        Ellipsis,
        BadNumber,
        Date,
    };

    Kind kind = Kind::Blank;
    /// The ':', '=' or '→' with which it leads on to the next cell, or '∴' for "so".
    char16_t ending = 0;

    // Of a Position.
    Written::Shape shape = Written::Shape::Number;
    bool asks = false;

    // Of an Answer.
    Saying saying;
    std::optional<Saying> second;
    bool hasNote = false;
    bool hasMove = false;

    // Of a Text.
    /// Short enough to be someone's own spelling of an answer.
    bool isWord = false;
    bool isFiller = false;
    bool isWorking = false;
    bool namesMisere = false;

    template <typename... Kinds>
    bool is(Kinds... any) const {
        return ((kind == any) || ...);
    }
    bool isNumber() const { return is(Kind::Position) && shape == Written::Shape::Number; }
    bool mayBeAnswer() const { return is(Kind::Answer) || isWord; }

    auto operator<=>(const Item&) const = default;
};

/// Digits alone, which are a Position.
bool isPlainNumber(QStringView cell);

Item classify(QStringView cell, const Lexicon& lexicon);

// These read again what classify() found.

/// Also the number of a Numbering.
Written positionIn(QStringView cell, const Lexicon& lexicon);
/// That of a Turn, a Value, or a Position that is one number.
Count numberIn(QStringView cell, const Lexicon& lexicon);
/// That of a Move, of an Answer that has one, or of "47 → 31".
std::optional<WrittenMove> moveIn(QStringView cell, const Lexicon& lexicon);

} // namespace lastmove::check::reader
