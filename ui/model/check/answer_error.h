#pragma once

#include "ui/model/check/sheet.h"
#include "ui/model/text/input_error.h"

namespace lastmove {
class Words;
}

namespace lastmove::check {

inline constexpr Count mostAnswers = 2'000'000;
inline constexpr int mostCells = 8'000'000;

/// Why a sheet cannot be marked, where no answer to a question would help. The readers in this
/// folder throw it.
struct AnswerError : std::exception {
    enum class Cause {
        /// The file, or a number in it, is at fault: see `input`.
        Input,
        TooManyAnswers,
        UnclosedQuote,
        BadWorkbook,
        OldWorkbook,
        LockedWorkbook,
        WorkbookTooLarge,
        UnclearArchive,
        NoSuchSheet,
        NoSuchColumn,
        NoAnswers,
        NoMoves,
        NoPositionColumn,
        NoStudents,
        TurnedIntoDate,
        Misaligned,
        NoGrundyValues,
        Contradiction,
        BrokenLine,
        // In a game that is written as rules.
        NoPartAnswers,
        OnlyScores,
        NoPlay,
        /// The position cannot be solved: see `fault`.
        RulesFault,
        // On a worksheet's answer sheet. The head is its first row.
        DamagedHead,
        AlteredHead,
        NewerSeries,
        SheetOfOtherGame,
        DamagedHeadings,
        UnknownVersion,
        NothingFilledIn,
        NeedsNoOptions,
    };

    explicit AnswerError(Cause why, QString text = {}) : cause(why), found(std::move(text)) {}
    explicit AnswerError(const InputError& error) : cause(Cause::Input), input(error) {}

    /// With the place and the text of a cell.
    AnswerError at(const Sheet& sheet, CellRef where) const {
        AnswerError placed = *this;
        placed.cell = where;
        placed.line = sheet.lineOf(where.row);
        placed.found = sheet.at(where);
        return placed;
    }

    const char* what() const noexcept override;

    Cause cause;
    std::optional<InputError> input;
    std::optional<CellRef> cell;
    /// 0 for the sheet as a whole.
    int line = 0;
    QString found;
    /// NoSuchSheet and UnclearArchive: the names that there are.
    QStringList names;
    /// Contradiction: the position, and the line of its other answer.
    Position position;
    int otherLine = 0;
    /// UnknownVersion: how many versions there are.
    Count count = 0;
    /// RulesFault: what the solver threw.
    std::exception_ptr fault;
    /// Keeps the text that what() returns.
    mutable QByteArray said;
};

QString describe(const AnswerError& error, const Words& words);

} // namespace lastmove::check
