#pragma once

#include "ui/answers/sheet.h"
#include "ui/text/input_error.h"

namespace lastmove {

inline constexpr Count mostAnswers = 2'000'000;
inline constexpr qsizetype mostCells = 8'000'000;

/// Why a sheet cannot be marked. The readers in this folder throw it.
struct AnswerError : std::exception {
    enum class Cause {
        /// The file, or a number in it, is at fault: see `input`.
        Input,
        NoAnswers,
        TooManyAnswers,
        UnclosedQuote,
        BadWorkbook,
        WorkbookTooLarge,
        NotAnAnswer,
        NoPosition,
        Misaligned,
        UnclearRow,
        LosingHeading,
        ReversingNote,
        Subtraction,
        NoGrundyValues,
        Contradiction,
        AmbiguousN,
        AmbiguousList,
        NotAnOutcome,
        NotAGrundyValue,
        BrokenLine,
    };

    explicit AnswerError(Cause why) : cause(why) {}
    explicit AnswerError(const InputError& error) : cause(Cause::Input), input(error) {}

    /// With the place and the text of a cell.
    AnswerError at(const Sheet& sheet, CellRef where) const {
        AnswerError placed = *this;
        placed.cell = where;
        placed.line = sheet.lineOf(where.row);
        placed.found = sheet.at(where);
        return placed;
    }

    Cause cause;
    std::optional<InputError> input;
    std::optional<CellRef> cell;
    /// 0 for the sheet as a whole.
    qsizetype line = 0;
    QString found;
    /// Contradiction: the position, and the line of its other answer.
    Position position;
    qsizetype otherLine = 0;
};

class Words;

QString describe(const AnswerError& error, const Words& words);

} // namespace lastmove
