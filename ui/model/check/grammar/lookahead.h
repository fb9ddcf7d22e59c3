#pragma once

#include "ui/model/check/grammar/positions.h"

namespace lastmove::check::reader {

/// What comes next in a line of text. None of these moves a cursor, but for `position`.
struct Lookahead {
    bool turnMatters = false;
    /// Tells "[2, 4] W" from a printed array such as "[0, 1, 0]".
    bool listsArePositions = true;
    /// Whether an answer may be a negative number.
    bool hasScores = false;

    std::optional<Written> position(Cursor& at, Reach reach) const;

    /// A position and then its answer: "7 is a loss" or "7: 0".
    bool startsStatement(Cursor at) const;
    /// Whether only numbers, marks and moves stand between a position and its answer.
    bool isPlainUpToAnswer(Cursor at, bool afterColon) const;

    /// Where working that starts here ends: with its sentence, or before the next statement.
    Cursor endOfWorking(Cursor at) const;
    /// The answer with which working ends, as in "mex{0, 1} = 2" or "…, so Ada wins".
    std::optional<Cursor> conclusionOf(Cursor at) const;
};

/// An answer, or a word that could be someone's own spelling of one.
bool startsAnswer(Cursor at);

/// Where the answer starts, if ", so" and an answer come next.
std::optional<Cursor> answerAfterSo(Cursor at);

/// Past the next lexeme or, if it opens a bracket, past the one that closes it.
Cursor afterBrackets(Cursor at);

/// Past "3 chops" or "2 winning moves", whose number is neither a position nor an answer.
std::optional<Cursor> afterCountOfMoves(Cursor at);

/// The "[8]" of "g[8]", which opens no list.
bool opensIndex(const Cursor& at);

/// Where the numbers start with which a line ends, if there are several.
std::optional<Cursor> finalNumbersOf(const Cursor& line);

} // namespace lastmove::check::reader
