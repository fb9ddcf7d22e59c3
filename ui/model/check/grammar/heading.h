#pragma once

#include "ui/model/check/grammar/positions.h"
#include "ui/model/check/grammar/sayings.h"

#include <QMap>

namespace lastmove::check::reader {

/// What spellings mean, by spellingOf().
using Keys = QMap<QString, Saying>;

/// What a heading, a title or a label says, from "n" to "Q3. Who wins with 12 metres? (2 points)".
struct Heading {
    /// The senses of all the words that are no part of what is listed below, and of its first and
    /// last word.
    Lexeme words;
    Lexeme firstWord;
    Lexeme lastWord;
    bool isQuestion = false;
    /// It starts as "Q3" or "Week 4" does.
    bool isNumbered = false;
    /// It has a W, an L or a P on its own.
    bool mentionsLetter = false;
    /// A letter or a yes or no follows a position, as in an answer.
    bool answersPosition = false;

    std::vector<Written> positions;
    std::optional<Count> turn;
    /// "take at most 3"
    std::optional<Count> mostTaken;
    /// "from 1 to 30", "up to 30"
    std::optional<Count> first;
    std::optional<Count> last;
    /// "Ada moves first"
    Players starter = 0;
    Keys keys;

    template <typename... Senses>
    bool has(Senses... any) const {
        return words.is(any...);
    }
    bool isKnown() const { return !has(Sense::Unknown, Sense::BadNumber); }
    Players players() const { return playersOf(words); }
    /// Whether it speaks of winning alone, or of losing alone.
    std::optional<Outcome> about() const;
};

Heading readHeading(QStringView text, const Lexicon& lexicon);

/// Whether a text names at most a range, and breaks off: "For n = 0 to 24 the losses are".
bool leadsOnToList(QStringView text, const Lexicon& lexicon);

} // namespace lastmove::check::reader
