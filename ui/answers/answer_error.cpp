#include "ui/answers/answer_error.h"

#include "ui/games/words.h"
#include "ui/text/files.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace lastmove {
namespace {

QString causeOf(const AnswerError& error, const Words& words) {
    const QString found = printable(error.found);
    switch (error.cause) {
        using enum AnswerError::Cause;
    case Input:
        return describe(*error.input);
    case NoAnswers:
        return Tr::tr(
            "No answers were found. Give a position and its answer on each line, such as “5 L”.");
    case TooManyAnswers:
        return Tr::tr("This is too much to mark. The limit is %1 answers, in %2 cells.")
            .arg(number(mostAnswers), number(mostCells));
    case UnclosedQuote:
        return Tr::tr(
            "A quotation mark opens here and is never closed. The file may have been cut off.");
    case BadWorkbook:
        return Tr::tr(
            "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or as CSV.");
    case WorkbookTooLarge:
        return Tr::tr("The workbook is too large once unpacked. The limit is %1 MiB.")
            .arg(largestFileMiB);
    case NotAnAnswer:
        return Tr::tr(
                   "“%1” is not an answer. Write W or L, the winner’s name, or ? to leave it open.")
            .arg(found);
    case NoPosition:
        return Tr::tr("It is not clear which position “%1” answers. Write the position beside it.")
            .arg(found);
    case Misaligned:
        return Tr::tr("These answers do not line up with the positions above them. Write ? for "
                      "each one left open.");
    case UnclearRow:
        return Tr::tr(
            "This line can be read in more than one way. Give one position and its answer, with "
            "any reasoning after them. Several heaps go in brackets: [1, 3].");
    case LosingHeading:
        return Tr::tr("Under the heading “%1”, the answers may mean the opposite of the usual. "
                      "Write W or L for the player to move.")
            .arg(found);
    case ReversingNote:
        return Tr::tr("What follows “%1” may turn it round. Write only W or L for the player to "
                      "move, or the winner’s name.")
            .arg(found);
    case Subtraction:
        return Tr::tr("This looks like a move. Write a game with arrows, as in 30 -> 5 -> 4.");
    case NoGrundyValues:
        return Tr::tr("These look like Grundy values, and a misère game has none. Write W or L.");
    case Contradiction:
        return Tr::tr("%1: this has a different answer on line %2. Keep one of the two.")
            .arg(words.title(error.position), QString::number(error.otherLine));
    case AmbiguousN:
        return Tr::tr("“%1” could mean “no”, a loss, or “the next player wins”, and the other "
                      "answers do not settle it.")
            .arg(found);
    case AmbiguousList:
        return Tr::tr("These rising numbers could be the losing positions, or Grundy values. If "
                      "they are the losses, write “losses:” before them.");
    case NotAnOutcome:
        return Tr::tr("“%1” is neither a win nor a loss. As numbers, those are 1 and 0.")
            .arg(found);
    case NotAGrundyValue:
        return Tr::tr("“%1” is not a Grundy value, which is a whole number.").arg(found);
    case BrokenLine:
        return Tr::tr("The line of play breaks at “%1”. Write one game, with an arrow between each "
                      "two positions.")
            .arg(found);
    }
    return {};
}

} // namespace

QString describe(const AnswerError& error, const Words& words) {
    if (error.line == 0) {
        return causeOf(error, words);
    }
    return Tr::tr("Line %1: %2").arg(QString::number(error.line), causeOf(error, words));
}

} // namespace lastmove
