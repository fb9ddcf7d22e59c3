#include "ui/model/check/class_text.h"

#include "ui/model/check/quoting.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/games/reasons.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::check {
namespace {

/// The columns that have one of these roles, each by its letter and its heading or its position.
QString columnsWith(std::initializer_list<CellRole> roles, const ClassReading& reading,
                    const Sheet& sheet, Count& count) {
    QStringList labels;
    for (int index = 0; const ColumnRole& column : reading.columns) {
        QString label = inQuotes(sheet.at({reading.headingRow, index}));
        if (const std::optional<Position>& asked = column.asked) {
            const QString heaps = heapsLabel(*asked);
            label = u'(' +
                    (asked->turn <= 1 ? heaps
                                      : Tr::tr("%1 on turn %2").arg(heaps, number(asked->turn))) +
                    u')';
        }
        if (std::ranges::count(roles, column.role) > 0 &&
            (column.asked || !sheet.view({reading.headingRow, index}).isEmpty() ||
             column.role != CellRole::NotMarked)) {
            labels << letterOfColumn(index) + QChar(QChar::Nbsp) + label;
        }
        ++index;
    }
    count = static_cast<Count>(labels.size());
    return joined(count, 12, ", ",
                  [&](std::size_t index) { return labels[static_cast<qsizetype>(index)]; });
}

QString causeOf(const Unreadable& cell) {
    const QString found = printable(cell.found.simplified());
    switch (cell.cause) {
        using enum Unreadable::Cause;
    case NotAnAnswer:
        return Tr::tr("“%1” is not a win, a loss or a player’s name.").arg(found);
    case NotAGrundyValue:
        return Tr::tr("“%1” is not a Grundy value, which is a whole number.").arg(found);
    case AmbiguousN:
        return Tr::tr("“%1” could mean a win or a loss, and the other answers do not settle it.")
            .arg(found);
    case Contradiction:
        return Tr::tr("“%1” contradicts this student’s earlier answer for the same position, so "
                      "neither is marked.")
            .arg(found);
    case NoHeading:
        return Tr::tr("“%1” is under no heading. Check that this row’s cells have not shifted.")
            .arg(found);
    case DependsOnQuestion:
        return Tr::tr(
                   "Under this heading, “%1” could mean either. The winner’s name is always clear.")
            .arg(found);
    case AboutMisere:
        return Tr::
            tr("The heading “%1” speaks of misère play, which is off, so its column is not marked.")
                .arg(found);
    case WrongMover:
        return Tr::tr("The heading “%1” has the other player to move, so its column is not marked.")
            .arg(found);
    case OtherGame:
        return Tr::tr("“%1” answers a question about another turn, or about other rules.")
            .arg(found);
    case NotAMove:
        return Tr::tr("“%1” is not one move. Write how much it takes as a number, or what it "
                      "leaves as “to” and a number.")
            .arg(found);
    case NoGrundyValues:
        return Tr::tr("The heading “%1” asks for a Grundy value, and this game has none.")
            .arg(found);
    case UnclearMove:
        return Tr::tr("“%1” could be a move that wins or one that does not. Write the size before "
                      "it and what is left, such as “7 → 3”.")
            .arg(found);
    case NotBeforeAndAfter:
        return Tr::tr("“%1” is not a move. Write the size before it and what is left, such as “7 > "
                      "3”, or “7 > 2 + 4” for two pieces.")
            .arg(found);
    case TakenOrLeft:
        return Tr::
            tr("No move takes %1, but one that wins leaves it. If that is meant, write “to %1”.")
                .arg(found);
    case MoveFromElsewhere:
        return Tr::tr("“%1” starts from a size that this question does not have. Check this "
                      "student’s version.")
            .arg(found);
    case NotACell:
        return Tr::tr("“%1” names no cell of this table. Write what is printed above the cell.")
            .arg(found);
    case NotTheEntries:
        return Tr::tr("“%1” does not give this table’s %2 missing cells. Write them in order, "
                      "with ? for one that was left open.")
            .arg(found, number(cell.wanted));
    case TurnedIntoDate:
        return Tr::tr("A spreadsheet has turned this answer into the date “%1”. Type it again "
                      "with spaces or an arrow.")
            .arg(found);
    case TooLong:
        return Tr::tr("“%1” is too long to be an answer.").arg(found);
    case ShiftedRow:
        return Tr::tr("This row has more cells than there are headings, so “%1” may be under the "
                      "wrong one. Put spaces between a table’s entries, not commas.")
            .arg(found);
    case PastLimit:
        break;
    }
    return joinSentences({Tr::tr("The column “%1” is not marked.").arg(found),
                          describe(cell.refusal, QString::number(cell.refusal.found))});
}

QString placed(const Unreadable& cell) {
    return Tr::tr("Row %1, column %2: %3")
        .arg(QString::number(cell.cell.row + 1), letterOfColumn(cell.cell.column), causeOf(cell));
}

/// On a worksheet, with the student and the question.
QString placed(const Unreadable& cell, const ClassReport& report) {
    const auto student = report.worksheet
                             ? std::ranges::find(report.students, cell.cell.row, &Student::row)
                             : report.students.end();
    if (student == report.students.end()) {
        return placed(cell);
    }
    return Tr::tr("Row %1, column %2 (%3, %4): %5")
        .arg(QString::number(cell.cell.row + 1), letterOfColumn(cell.cell.column),
             printable(nameOf(*student)),
             printable(report.sheet.at({report.reading.headingRow, cell.cell.column})),
             causeOf(cell));
}

QStringList columnsOf(const ClassReport& report) {
    using enum CellRole;
    const ClassReading& reading = report.reading;
    const Sheet& sheet = report.sheet;
    QStringList sentences;
    const auto add = [&](std::initializer_list<CellRole> roles, const auto& sentenceFor) {
        Count count = 0;
        if (const QString list = columnsWith(roles, reading, sheet, count); count > 0) {
            sentences << sentenceFor(plural(count)).arg(list);
        }
    };
    add({Name},
        [](int form) { return Tr::tr("Names are read from column(s) %1.", nullptr, form); });
    add({Heap, Turn}, [](int form) {
        return Tr::tr("Each row’s question is read from column(s) %1.", nullptr, form);
    });
    // What a worksheet's column holds depends on the student's version.
    if (!report.worksheet) {
        add({Outcome, Losing}, [](int form) {
            return Tr::tr("Wins and losses are read from column(s) %1.", nullptr, form);
        });
    }
    add({Grundy}, [](int form) {
        return Tr::tr("Grundy values are read from column(s) %1.", nullptr, form);
    });
    add({Move, Left}, [](int form) {
        return Tr::tr("Winning moves are read from column(s) %1.", nullptr, form);
    });
    if (reading.turnedRound) {
        add({Losing}, [](int form) {
            return Tr::tr("In column(s) %1, “yes” means a loss for the player to move.", nullptr,
                          form);
        });
    }
    add({None}, [](int form) {
        return Tr::tr("Column(s) %1 may hold answers, but no position is named there.", nullptr,
                      form);
    });
    add({NotMarked},
        [](int form) { return Tr::tr("Column(s) %1 are passed over.", nullptr, form); });
    return sentences;
}

QStringList worksheetOf(const Worksheet& worksheet) {
    const ExerciseSeries& series = worksheet.order.series;
    return {Tr::tr("This is the answer sheet for %1: %2, series %3, seed %4.")
                .arg(worksheet.problem.statement().title, nameOf(series.level),
                     QString::number(static_cast<int>(series.number) + 1),
                     QString::number(series.seed)),
            Tr::tr("Each student is marked on their own version. A table counts as one question, "
                   "and a move that is a bare number is how much it takes.")};
}

QStringList repeatedNames(const ClassReport& report) {
    QHash<QString, int> rows;
    QStringList repeated;
    for (const StudentMarks& each : report.students) {
        if (!each.name.isEmpty() && ++rows[each.name] == 2) {
            repeated << each.name;
        }
    }
    return repeated;
}

} // namespace

QString scoreOf(const StudentMarks& student) {
    const Count blank = student.blank();
    const QString score =
        QStringLiteral("%1 / %2").arg(number(student.right), number(student.asked));
    if (blank == 0) {
        return student.unreadable == 0
                   ? score
                   : Tr::tr("%1, %2 unread").arg(score, number(student.unreadable));
    }
    return student.unreadable == 0 ? Tr::tr("%1, %2 blank").arg(score, number(blank))
                                   : Tr::tr("%1, %2 blank, %3 unread")
                                         .arg(score, number(blank), number(student.unreadable));
}

QString scoreOf(const ClassReport& report) {
    Count right = 0;
    Count checked = 0;
    Count asked = 0;
    for (const StudentMarks& each : report.students) {
        right += each.right;
        checked += each.checked;
        asked += each.asked;
    }
    QStringList sentences{
        Tr::tr("%1 student(s) got %2 of %3 right.", nullptr, plural(report.students.size()))
            .arg(number(report.students.size()), number(right), number(checked))};
    if (asked > checked) {
        sentences << Tr::tr("Blank or unread: %1 of the %2 asked.")
                         .arg(number(asked - checked), number(asked));
    }
    return joinSentences(sentences);
}

QStringList readingOf(const ClassReport& report, const Problem& problem) {
    const Sheet& sheet = report.sheet;
    const ClassReading& reading = report.reading;
    QStringList sentences = originOf(sheet);
    for (const StudentMarks& each : report.students) {
        if (each.likelierVersion) {
            sentences << Tr::tr(
                             "The answers of %1 fit version %2 far better. Check which they had.")
                             .arg(printable(nameOf(each)), number(*each.likelierVersion));
        }
    }
    if (report.worksheet) {
        sentences << worksheetOf(*report.worksheet);
    }
    sentences << Tr::tr("The headings are in row %1.").arg(reading.headingRow + 1)
              << columnsOf(report) << unmarkedRowsOf(reading.unmarkedRows, sheet);
    if (!reading.passedOverRows.isEmpty()) {
        sentences << Tr::tr("Rows of totals and keys are passed over: %1.")
                         .arg(quotedList(reading.passedOverRows));
    }
    if (const std::optional<CellRef> note = reading.firstNote) {
        sentences << Tr::tr(
                         "A move or a reason beside an answer is not marked, as in “%1” in row %2.")
                         .arg(printable(sheet.at(*note)), QString::number(note->row + 1));
    }
    if (const std::optional<reader::Slot>& first = report.firstAnswer) {
        sentences << statementOf(reading.givenIn(*first), first->answerKind(),
                                 sheet.lineOf(first->cell.row), *problem.words);
    }
    sentences << spellingsOf(reading.spellings);
    if (const QStringList names = repeatedNames(report); !names.isEmpty()) {
        sentences
            << Tr::tr("There are several rows for %1, and each is marked.").arg(quotedList(names));
    }
    sentences << firstAmountsOf(problem);
    sentences.removeAll(QString());
    return sentences;
}

QStringList unreadableOf(const ClassReport& report, std::size_t most) {
    const std::size_t shown = std::min(most, report.reading.unreadable.first.size());
    QStringList sentences;
    for (std::size_t index = 0; index < shown; ++index) {
        sentences << placed(report.reading.unreadable.first[index], report);
    }
    if (const Count more = report.reading.unreadable.count - shown; more > 0) {
        sentences << Tr::tr("%1 more cell(s) could not be read.", nullptr, plural(more))
                         .arg(number(more));
    }
    return sentences;
}

QString failureOf(const MarkedClass& marked, const Words& words) {
    if (marked.badHeading) {
        return placed(*marked.badHeading);
    }
    return marked.error ? describe(*marked.error, words) : QString();
}

QString adviceOnFirstRow(const Sheet& sheet) {
    if (!lacksFirstRow(sheet)) {
        return {};
    }
    return Tr::tr("This looks like an answer sheet that has lost its first row. Copy that row from "
                  "a new blank answer sheet for the same worksheets.");
}

QString nameOf(const StudentMarks& student) {
    const QString identity = identityOf(student);
    return identity.isEmpty() ? Tr::tr("Row %1").arg(student.row + 1) : identity;
}

QString nameOf(const ClassQuestion& question, const Words& words) {
    if (question.kind == CellRole::Outcome) {
        return words.title(question.position);
    }
    return (question.kind == CellRole::Grundy ? Tr::tr("Grundy value of %1")
                                              : Tr::tr("Winning move from %1"))
        .arg(words.describe(question.position));
}

QString likelyMistakeOf(const StudentMarks& student) {
    if (student.likelierVersion) {
        return Tr::tr("Is this version %1?").arg(number(*student.likelierVersion));
    }
    return student.diagnosis ? misconceptionOf(*student.diagnosis).idea : QString();
}

} // namespace lastmove::check
