#include "ui/answers/class_text.h"

#include "ui/answers/quoting.h"
#include "ui/games/reasons.h"
#include "ui/text/numbers.h"
#include "ui/text/refusals.h"
#include "ui/text/sentences.h"
#include "ui/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

/// As a spreadsheet names it: A to Z, then AA.
QString letterOfColumn(qsizetype column) {
    QString letters;
    for (qsizetype rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.prepend(QChar(static_cast<char16_t>(u'A' + (rest - 1) % 26)));
    }
    return letters;
}

QString listOf(const std::vector<qsizetype>& columns, const ClassLayout& layout) {
    return joined(columns.size(), 8, ", ", [&](std::size_t index) {
        const QString& heading = layout.headings[columns[index]];
        return letterOfColumn(columns[index]) +
               (heading.isEmpty() ? QString() : QChar(QChar::Nbsp) + inQuotes(heading));
    });
}

/// Each with the position that its heading was taken for: "E (12)".
QString listOf(const std::vector<AnswerColumn>& columns) {
    return joined(columns.size(), 12, ", ", [&](std::size_t index) {
        const AnswerColumn& each = columns[index];
        const Count turn = each.position.turn;
        const QString heaps = heapsLabel(each.position);
        const QString label = turn == 1 ? heaps : Tr::tr("%1 on turn %2").arg(heaps, number(turn));
        return letterOfColumn(each.column) + QChar(QChar::Nbsp) + u'(' + label + u')';
    });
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
    case UnclearHeading:
        return Tr::tr("The heading “%1” does not name one position, so its column is not marked. "
                      "End it with the position in brackets, such as [7].")
            .arg(found);
    case NoGrundyValues:
        return Tr::tr("The heading “%1” asks for a Grundy value, and this game has none.")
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

QStringList answerColumnsOf(const ClassReport& report) {
    const ClassLayout& layout = report.layout;
    std::vector<AnswerColumn> outcomes;
    std::vector<AnswerColumn> values;
    std::vector<AnswerColumn> opposite;
    for (const AnswerColumn& each : layout.answerColumns) {
        (each.kind == AnswerKind::Grundy ? values : outcomes).push_back(each);
        if (each.asked.yes == Asked::Yes::Loss && report.turnedRound) {
            opposite.push_back(each);
        }
    }
    QStringList sentences;
    if (!outcomes.empty()) {
        sentences << Tr::tr("Wins and losses are read from column(s) %1.", nullptr,
                            plural(outcomes.size()))
                         .arg(listOf(outcomes));
    }
    if (!values.empty()) {
        sentences << Tr::tr("Grundy values are read from column(s) %1.", nullptr,
                            plural(values.size()))
                         .arg(listOf(values));
    }
    if (!opposite.empty()) {
        sentences << Tr::tr("In column(s) %1, “yes” means a loss for the player to move.", nullptr,
                            plural(opposite.size()))
                         .arg(listOf(opposite));
    }
    if (layout.answerColumns.size() > report.questions.size()) {
        sentences << Tr::tr("A position that is asked in several columns counts once.");
    }
    return sentences;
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

QString scoreOf(const ClassReport& report) {
    Count right = 0;
    Count checked = 0;
    for (const StudentMarks& each : report.students) {
        right += each.right;
        checked += each.checked;
    }
    return Tr::tr("%1 student(s) got %2 of %3 right.", nullptr, plural(report.students.size()))
        .arg(number(report.students.size()), number(right), number(checked));
}

QStringList readingOf(const ClassReport& report) {
    const ClassLayout& layout = report.layout;
    QStringList sentences{Tr::tr("The headings are in row %1.").arg(layout.headingRow + 1),
                          layout.nameColumns.empty()
                              ? Tr::tr("No column holds names, so students go by their rows.")
                              : Tr::tr("Names are read from column(s) %1.", nullptr,
                                       plural(layout.nameColumns.size()))
                                    .arg(listOf(layout.nameColumns, layout))};
    sentences << answerColumnsOf(report);
    if (!layout.withoutPosition.empty()) {
        sentences << Tr::tr("Column(s) %1 may hold answers, but no position is named there.",
                            nullptr, plural(layout.withoutPosition.size()))
                         .arg(listOf(layout.withoutPosition, layout));
    }
    if (!layout.passedOver.empty()) {
        sentences << Tr::tr("Column(s) %1 are passed over.", nullptr,
                            plural(layout.passedOver.size()))
                         .arg(listOf(layout.passedOver, layout));
    }
    if (!report.summaries.isEmpty()) {
        sentences
            << Tr::tr("Rows of totals are passed over: %1.").arg(quotedList(report.summaries));
    }
    if (!report.winWords.isEmpty()) {
        sentences << Tr::tr("A win for the player to move: %1.").arg(quotedList(report.winWords));
    }
    if (!report.lossWords.isEmpty()) {
        sentences << Tr::tr("A loss: %1.").arg(quotedList(report.lossWords));
    }
    if (const QStringList names = repeatedNames(report); !names.isEmpty()) {
        sentences
            << Tr::tr("There are several rows for %1, and each is marked.").arg(quotedList(names));
    }
    return sentences;
}

QStringList unreadableOf(const ClassReport& report, std::size_t most) {
    const std::size_t shown = std::min(most, report.unreadable.size());
    QStringList sentences;
    for (std::size_t index = 0; index < shown; ++index) {
        sentences << placed(report.unreadable[index]);
    }
    if (const Count more = report.unreadableCount - shown; more > 0) {
        sentences << Tr::tr("%1 more cell(s) could not be read.", nullptr, plural(more))
                         .arg(number(more));
    }
    return sentences;
}

QString failureOf(const MarkedClass& marked, const Words& words) {
    if (const auto* error = std::get_if<AnswerError>(&marked)) {
        return describe(*error, words);
    }
    const auto* error = std::get_if<ClassError>(&marked);
    if (error == nullptr) {
        return {};
    }
    if (error->cause == ClassError::Cause::NoStudents) {
        return Tr::tr("There are headings, but no students below them.");
    }
    return error->heading
               ? placed(*error->heading)
               : Tr::tr("No column of answers is headed by a position. Give each student a row, "
                        "under headings such as “Name”, “7” and “Who wins with 12?”.");
}

QString nameOf(const StudentMarks& student) {
    return student.name.isEmpty() ? Tr::tr("Row %1").arg(student.row + 1) : student.name;
}

QString nameOf(const ClassQuestion& question, const Words& words) {
    return question.kind == AnswerKind::Grundy
               ? Tr::tr("Grundy value of %1").arg(words.describe(question.position))
               : words.title(question.position);
}

QString likelyMistakeOf(const StudentMarks& student) {
    QStringList ideas;
    for (const std::string& id : student.matches) {
        ideas << misconceptionOf(id).idea;
    }
    return ideas.join(" / ");
}

} // namespace lastmove
