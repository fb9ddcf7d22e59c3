#include "ui/model/check/reading_text.h"

#include "ui/model/check/quoting.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::check {
namespace {

using About = ReadingQuestion::About;
using Meaning = ReadingOptions::Meaning;

QString linesOf(std::size_t count, const std::function<int(std::size_t)>& lineAt) {
    return joined(count, 8, ", ",
                  [&](std::size_t index) { return QString::number(lineAt(index)); });
}

QString meaningOf(const QString& spelling, Meaning meaning, const Words& words) {
    const QString text = printable(spelling);
    switch (meaning) {
    case Meaning::Win:
        return Tr::tr("“%1” is a win for the player to move.").arg(text);
    case Meaning::Loss:
        return Tr::tr("“%1” is a loss for the player to move.").arg(text);
    case Meaning::First:
        return Tr::tr("“%1” says that the first player, %2, wins.").arg(text, words.player(0));
    case Meaning::Second:
        return Tr::tr("“%1” says that the second player, %2, wins.").arg(text, words.player(1));
    case Meaning::Open:
        break;
    }
    return Tr::tr("“%1” is no answer, and is not marked.").arg(text);
}

QString nameOfOneColumn(const ColumnRole& column, About about, const Words& words) {
    if (about == About::Grid && column.role == CellRole::Heap) {
        return Tr::tr("The row and the column are two numbers of one position");
    }
    if (about == About::Numbers && column.role == CellRole::NotMarked) {
        return Tr::tr("No, leave it out");
    }
    if (about == About::Numbers && column.role == CellRole::Heap) {
        return Tr::tr("Yes, it is part of the position");
    }
    return nameOf(column, words);
}

QString nameOfColumns(const ReadingOptions& chosen, About about, const Words& words) {
    const auto isHeap = [](const auto& each) { return each.second.role == CellRole::Heap; };
    if (chosen.columns.size() == 1) {
        return nameOfOneColumn(chosen.columns.front().second, about, words);
    }
    if (std::ranges::all_of(chosen.columns, isHeap)) {
        return Tr::tr("Yes, each number is a heap");
    }
    QStringList parts;
    for (const auto& [letter, column] : chosen.columns) {
        parts << joinTitles(QString(letter).remove(u'$'), nameOf(column, words));
    }
    return parts.join(" · ");
}

QString nameOfOption(const ReadingOptions& chosen) {
    if (chosen.letters) {
        return chosen.letters == ReadingOptions::Letters::YesNo ? Tr::tr("N: no, a loss")
                                                                : Tr::tr("N: the next player wins");
    }
    if (chosen.listOf) {
        return chosen.listOf == Outcome::Win ? Tr::tr("The winning positions")
                                             : Tr::tr("The losing positions");
    }
    if (chosen.groupsEach) {
        return *chosen.groupsEach ? Tr::tr("Each number is a position")
                                  : Tr::tr("The numbers are one position");
    }
    if (chosen.rowsAreTurns) {
        return *chosen.rowsAreTurns ? Tr::tr("Rows, or first numbers, are turns")
                                    : Tr::tr("Rows, or first numbers, are chips");
    }
    if (!chosen.rowName.isEmpty()) {
        return Tr::tr("Each row is one value of %1").arg(chosen.rowName);
    }
    if (chosen.folded) {
        return Tr::tr("The position is the row’s number plus the column’s");
    }
    if (chosen.from) {
        return Tr::tr("The first answer is for %1").arg(number(*chosen.from));
    }
    return chosen.turnsFromZero ? Tr::tr("Turns count from 0") : Tr::tr("Grundy values");
}

} // namespace

QString statementOf(const Given& given, AnswerKind kind, int line, const Words& words,
                    bool ofHeaps) {
    const QString position = words.describe(given.position);
    if (kind == AnswerKind::Grundy) {
        return Tr::tr("Line %1 says that the Grundy value of %2 is %3.")
            .arg(QString::number(line), position, number(given.value));
    }
    if (kind == AnswerKind::Scores) {
        return Tr::tr(
                   "Line %1 says that the score of %2 is %3: the mover’s total less the other’s.")
            .arg(QString::number(line), position, signedNumber(scoreIn(given.value)));
    }
    if (given.value == drawnGame) {
        return Tr::tr("Line %1 says that %2 is a draw.").arg(QString::number(line), position);
    }
    // Two logs “are” a win, but position (3, 5) “is” one.
    const int heaps = plural(ofHeaps ? given.position.heaps.size() : 1);
    return (given.value != 0 ? Tr::tr("Line %1 says that %2 is a win for %3.", nullptr, heaps)
                             : Tr::tr("Line %1 says that %2 is a loss for %3.", nullptr, heaps))
        .arg(QString::number(line), position, words.mover(given.position.turn));
}

QString statementOf(const MoveClaim& move, int line, const Words& words) {
    if (move.take) {
        return Tr::tr("Line %1 says that the move from %2 takes %3.")
            .arg(QString::number(line), words.describe(move.from), number(*move.take));
    }
    return Tr::tr("Line %1 says that the move from %2 leaves %3.")
        .arg(QString::number(line), words.describe(move.from), heapsLabel({move.left}));
}

QString titleOf(const ReadingQuestion& question, const Sheet& sheet) {
    const QString subject = printable(question.subjects.value(0).simplified());
    const QString line = QString::number(sheet.lineOf(question.cell.row));
    const QString letter = letterOfColumn(question.cell.column);
    switch (question.about) {
    case About::Column:
        return subject.isEmpty() ? Tr::tr("What is in column %1?").arg(letter)
                                 : Tr::tr("What is in the column “%1”?").arg(subject);
    case About::Numbers:
        return subject.isEmpty() ? Tr::tr("Is column %1 part of the position?").arg(letter)
                                 : Tr::tr("Is the column “%1” part of the position?").arg(subject);
    case About::Heading:
        return Tr::tr("What does column %1, “%2”, ask?").arg(letter, subject);
    case About::Spelling:
        if (question.subjects.size() == 2) {
            return Tr::tr("What do “%1” and “%2” mean here?")
                .arg(subject, printable(question.subjects[1]));
        }
        return Tr::tr("Line %1: what does “%2” mean here?").arg(line, subject);
    case About::LoneN:
        return Tr::tr(
                   "Line %1: “%2” could mean “no”, a loss, or “the next player wins”. Which is it?")
            .arg(line, subject);
    case About::Title:
        return Tr::tr("Line %1: does “%2” change what the answers mean?").arg(line, subject);
    case About::Lines:
        return Tr::tr("Line %1: “%2” may hold an answer, but cannot be read.").arg(line, subject);
    case About::List:
        return Tr::tr("Line %1: what are these numbers?").arg(line);
    case About::Start:
        return Tr::tr("Line %1: which position is the first answer for?").arg(line);
    case About::Groups:
        return Tr::tr("Line %1: is “%2” one position, or several?").arg(line, subject);
    case About::Grid:
        break;
    }
    return Tr::tr("Which position is each answer for?");
}

QString adviceOn(const ReadingQuestion& question) {
    QString others;
    if (const auto more = static_cast<Count>(question.subjects.size() - 1);
        question.subjects.size() > 1) {
        others = Tr::tr("The same goes for %1 more line(s): %2.", nullptr, plural(more))
                     .arg(number(more), quotedList(question.subjects.mid(1)));
    }
    switch (question.about) {
    case About::Title:
        return joinSentences(
            {others, Tr::tr("If it does in some other way, write each answer in full, with its "
                            "whole position and the winner’s name.")});
    case About::Lines:
        if (!question.sample.isEmpty()) {
            return joinSentences(
                {others, Tr::tr("Write a position and then its answer, as in “%1”. In a grid, "
                                "write ? for each one left open.")
                             .arg(question.sample)});
        }
        return joinSentences(
            {others, Tr::tr("Write a position and then its answer, as in “7: L” or “[1, 3] Ada "
                            "wins”, with any working in brackets after it.")});
    case About::Heading:
        return question.choices.empty()
                   ? Tr::tr("It holds answers, but the sheet does not say to which position.")
                   : Tr::tr("Part of this heading is not understood, and it could change what the "
                            "answers mean.");
    default:
        return {};
    }
}

QString nameOf(const ReadingChoice& choice, const ReadingQuestion& question, const Words& words) {
    const ReadingOptions chosen = ReadingOptions().with(choice.settings);
    if (question.about == About::Title && chosen.turn != 1) {
        return Tr::tr("Yes, they are all for turn %1").arg(number(chosen.turn));
    }
    if (question.about == About::Title) {
        return chosen.keys.isEmpty() ? Tr::tr("No, the answers mean what they usually do")
                                     : Tr::tr("Yes, it turns them round");
    }
    if (!chosen.ignoredLines.empty()) {
        return Tr::tr("Leave the line(s) out, and mark the rest", nullptr,
                      plural(chosen.ignoredLines.size()));
    }
    if (!chosen.columns.isEmpty() &&
        (question.about == About::Spelling ||
         (question.about == About::Grid &&
          chosen.columns.front().second.role == CellRole::NotMarked))) {
        return Tr::tr("Leave column %1 out").arg(letterOfColumn(question.cell.column));
    }
    if (!chosen.columns.isEmpty()) {
        return nameOfColumns(chosen, question.about, words);
    }
    QStringList meanings;
    for (const auto& [spelling, meaning] : chosen.keys.asKeyValueRange()) {
        meanings << meaningOf(spelling, meaning, words);
    }
    return meanings.isEmpty() ? nameOfOption(chosen) : joinSentences(meanings);
}

QString nameOf(CellRole role, const Words& words) {
    switch (role) {
    case CellRole::None:
        return Tr::tr("What is this?");
    case CellRole::Heap:
        // The numbers of a position go by several names.
        if (words.fieldLabel().startsWith(words.unit() + ", ")) {
            return Tr::tr("Position");
        }
        return words.unit().left(1).toUpper() + words.unit().mid(1);
    case CellRole::Turn:
        return Tr::tr("Turn");
    case CellRole::Outcome:
        return Tr::tr("Win or loss");
    case CellRole::Losing:
        return Tr::tr("Is it a loss?");
    case CellRole::Grundy:
        return Tr::tr("Grundy value");
    case CellRole::Scores:
        return Tr::tr("Score");
    case CellRole::Move:
        return Tr::tr("Winning move");
    case CellRole::Left:
        return Tr::tr("What the move leaves");
    case CellRole::Name:
        return Tr::tr("Name");
    case CellRole::Id:
        return Tr::tr("ID");
    case CellRole::Email:
        return Tr::tr("Email");
    case CellRole::Heading:
        return Tr::tr("Labels");
    case CellRole::NotMarked:
        break;
    }
    return Tr::tr("Not marked");
}

QString nameOf(const ColumnRole& column, const Words& words) {
    if (!column.asked) {
        return nameOf(column.role, words);
    }
    const Position position{column.asked->heaps, std::max<Count>(column.asked->turn, 1)};
    return joinTitles(words.title(position), nameOf(column.role, words));
}

QStringList originOf(const Sheet& sheet) {
    const SheetOrigin& origin = sheet.origin;
    QStringList sentences;
    if (!origin.encoding.isEmpty()) {
        sentences
            << Tr::tr("The file was read in the encoding %1.").arg(printable(origin.encoding));
    }
    if (origin.sheetNames.size() > 1) {
        sentences << Tr::tr("The sheet “%1” was read. The workbook has %2.")
                         .arg(printable(origin.sheetName), quotedList(origin.sheetNames));
    } else if (!origin.sheetName.isEmpty()) {
        sentences << Tr::tr("The sheet “%1” was read.").arg(printable(origin.sheetName));
    }
    if (const auto count = static_cast<std::size_t>(origin.hiddenLines.size()); count > 0) {
        sentences << Tr::tr("Row(s) %1: hidden in the workbook, and read like any other.", nullptr,
                            plural(count))
                         .arg(linesOf(count, [&](std::size_t index) {
                             return origin.hiddenLines[static_cast<qsizetype>(index)];
                         }));
    }
    return sentences;
}

QString unmarkedRowsOf(const std::vector<int>& rows, const Sheet& sheet) {
    if (rows.empty()) {
        return {};
    }
    return Tr::tr("Line(s) %1: headings or remarks, not marked.", nullptr, plural(rows.size()))
        .arg(linesOf(rows.size(), [&](std::size_t index) { return sheet.lineOf(rows[index]); }));
}

QStringList spellingsOf(const Spellings& spellings) {
    QStringList sentences;
    if (!spellings.wins.isEmpty()) {
        sentences << Tr::tr("A win for the player to move: %1.").arg(quotedList(spellings.wins));
    }
    if (!spellings.losses.isEmpty()) {
        sentences << Tr::tr("A loss: %1.").arg(quotedList(spellings.losses));
    }
    return sentences;
}

} // namespace lastmove::check
