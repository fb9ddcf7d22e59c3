#include "ui/model/check/answer_error.h"

#include "ui/model/check/quoting.h"
#include "ui/model/games/words.h"
#include "ui/model/text/errors.h"
#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::check {
namespace {

/// `position` is the error's own, in words.
QString causeOf(const AnswerError& error, const QString& position) {
    const QString found = printable(error.found);
    switch (error.cause) {
        using enum AnswerError::Cause;
    case Input:
        return describe(*error.input);
    case TooManyAnswers:
        return Tr::tr("This is too much to mark. The limit is %1 answers, in %2 cells.")
            .arg(number(mostAnswers), number(mostCells));
    case UnclosedQuote:
        return Tr::tr(
            "A quotation mark opens here and is never closed. The file may have been cut off.");
    case BadWorkbook:
        return Tr::tr(
            "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or as CSV.");
    case OldWorkbook:
        return Tr::tr("This is an old Office file, such as .xls. Save it as .xlsx or as CSV.");
    case LockedWorkbook:
        return Tr::tr("This file is protected by a password. Save a copy without one, as .xlsx or "
                      "as CSV.");
    case WorkbookTooLarge:
        return Tr::tr("The workbook is too large once unpacked. The limit is %1 MiB.")
            .arg(largestFileMiB);
    case UnclearArchive:
        return Tr::tr("This archive holds several sheets: %1. Unpack it, and open one of them.")
            .arg(quotedList(error.names));
    case NoSuchSheet:
        if (error.names.isEmpty()) {
            return Tr::tr("This is not a workbook, so it has no sheet “%1”.").arg(found);
        }
        return Tr::tr("There is no sheet “%1”. The workbook has %2.")
            .arg(found, quotedList(error.names));
    case NoSuchColumn:
        return Tr::tr("There is no column “%1”. Give its whole heading, or its letter.").arg(found);
    case NoAnswers:
        return Tr::tr(
            "No answers were found. Give a position and its answer on each line, such as “5 L”.");
    case NoPositionColumn:
        return Tr::tr("No column holds the position. Give one of them that role.");
    case NoMoves:
        return Tr::tr("This line of play has no move yet. After each arrow, write what is left, "
                      "such as “22”, or the move, such as “cut 25”.");
    case NoStudents:
        return Tr::tr("The students and their questions could not be found. Give each student a "
                      "row, under headings "
                      "such as “Name”, “7” and “Who wins with 12?”.");
    case TurnedIntoDate:
        return Tr::tr("Cell %1 holds the date “%2”. A spreadsheet turns a range such as 2-3 into a "
                      "date: format the cell as text, and type it again.")
            .arg(letterOfColumn(error.cell->column) + QString::number(error.line), found);
    case Misaligned:
        return Tr::tr("These answers do not line up with the positions above them. Write ? for "
                      "each one left open.");
    case NoGrundyValues:
        return Tr::tr("These look like Grundy values, and this game has none. Write W or L.");
    case Contradiction:
        return Tr::tr("%1: this has a different answer on line %2. Keep one of the two.")
            .arg(position, QString::number(error.otherLine));
    case BrokenLine:
        return Tr::tr("The line of play breaks at “%1”. Write one game, with an arrow between each "
                      "two positions.")
            .arg(found);
    case NoPartAnswers:
        return Tr::tr("No answers were found. Give a position and its answer on each line, or fill "
                      "in a blank sheet.");
    case OnlyScores:
        return Tr::tr("These look like Grundy values, and this game has none. Write scores, under "
                      "the heading “score”.");
    case NoPlay:
        return Tr::tr("This looks like a line of play, which is not marked in a game that is "
                      "written as rules. Give a position and its answer on each line.");
    case RulesFault:
        if (!error.cell) {
            return explanationOf(error.fault);
        }
        return Tr::tr("%1 cannot be marked, because the rules fail there. %2")
            .arg(position, explanationOf(error.fault));
    case DamagedHead:
        return Tr::tr("The first row of this answer sheet is damaged: its “%1=” is missing or "
                      "cannot be read. Copy that row from a new blank answer sheet for the same "
                      "worksheets.")
            .arg(found);
    case AlteredHead:
        return Tr::tr("The first row of this answer sheet has been changed, so it may name other "
                      "questions than the class had. Copy that row from a new blank answer sheet "
                      "for the same worksheets.");
    case NewerSeries:
        return Tr::tr("This answer sheet is for series %1, which only a newer Last Move can mark.")
            .arg(found);
    case SheetOfOtherGame:
        return Tr::tr("This answer sheet is for another game: “%1”.").arg(found);
    case DamagedHeadings:
        return Tr::tr("The heading “%1” is missing, or is one too many. An answer sheet has "
                      "“version”, and one of “Q1”, “Q2”, … for each question.")
            .arg(found);
    case UnknownVersion:
        if (found.isEmpty()) {
            return Tr::tr("This student has answers but no version. Type the one that is on their "
                          "worksheet, from 1 to %1.")
                .arg(number(error.count));
        }
        return Tr::tr("There is no version “%1”. Type the one that is on this student’s "
                      "worksheet, from 1 to %2.")
            .arg(found, number(error.count));
    case NothingFilledIn:
        return Tr::tr("This answer sheet is still blank. Give each student a row, with their name, "
                      "their version and what they wrote for each question.");
    case NeedsNoOptions:
        return Tr::tr("An answer sheet says what its questions are. Options can only leave out a "
                      "line, or name the columns of names, IDs and emails.");
    }
    return {};
}

QString causeWithLine(const AnswerError& error, const QString& position) {
    if (error.line == 0) {
        return causeOf(error, position);
    }
    return Tr::tr("Line %1: %2").arg(QString::number(error.line), causeOf(error, position));
}

} // namespace

const char* AnswerError::what() const noexcept {
    said = causeWithLine(*this, typedHeaps(position.heaps)).toUtf8();
    return said.constData();
}

QString describe(const AnswerError& error, const Words& words) {
    const bool hasPosition = !error.position.heaps.empty();
    return causeWithLine(error, hasPosition ? words.title(error.position) : QString());
}

} // namespace lastmove::check
