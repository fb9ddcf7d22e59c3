#include "ui/model/check/examples.h"

#include "ui/model/check/class_reading.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/sentences.h"

#include <algorithm>

namespace lastmove::check {
namespace {

constexpr int rowsBelow = 100;
// Each example reads the sheet again, so a very large one gets none.
constexpr int mostCellsReread = 50'000;
constexpr std::size_t mostWithExamples = 12;

using Sentences = std::map<CellRef, QString>;

/// Of the sentences for some cells: that for the cell in question, or else the first from its row
/// on.
QString nearest(const Sentences& sentences, const ReadingQuestion& question) {
    if (sentences.contains(question.cell)) {
        return sentences.at(question.cell);
    }
    auto found = sentences.lower_bound({question.cell.row, 0});
    if (found == sentences.end()) {
        found = sentences.begin();
    }
    QStringList row;
    const std::size_t most = question.about == ReadingQuestion::About::Numbers ? 2 : 1;
    for (auto each = found; each != sentences.end() && each->first.row == found->first.row &&
                            std::cmp_less(row.size(), most);
         ++each) {
        row << each->second;
    }
    return joinSentences(row);
}

bool isNear(CellRef cell, const ReadingQuestion& question, const Sentences& sentences) {
    return cell != nowhere && (cell.row == question.cell.row || sentences.empty());
}

std::optional<QString> exampleOfStudent(const Problem& problem, const Sheet& sheet,
                                        const ReadingQuestion& question,
                                        const ReadingOptions& options, const Control& control) {
    const ReadSheet read = readSheet(problem, sheet, options, control);
    if (!read.reading) {
        return std::nullopt;
    }
    Sentences sentences;
    for (const AnswerKind kind : read.reading->kinds()) {
        const Answers& answers = read.reading->of(kind);
        for (std::size_t index = 0; index < answers.cells.size(); ++index) {
            if (const CellRef cell = answers.cells[index]; isNear(cell, question, sentences)) {
                sentences.try_emplace(cell, statementOf(answers.given[index], kind,
                                                        sheet.lineOf(cell.row), *problem.words,
                                                        !problem.game.written));
            }
        }
    }
    for (const ClaimedMove& move : read.reading->moves) {
        if (isNear(move.cell, question, sentences)) {
            sentences.try_emplace(
                move.cell, statementOf(move.claim, sheet.lineOf(move.cell.row), *problem.words));
        }
    }
    return nearest(sentences, question);
}

QString exampleOfClass(const Problem& problem, const Sheet& sheet, const ReadingQuestion& question,
                       const ReadingOptions& options, const Control& control) {
    const ReadClass read = readClass(problem, sheet, options, control);
    const auto isWanted = [&](CellRef cell) {
        return cell.row >= question.cell.row && (cell.column == question.cell.column ||
                                                 question.about == ReadingQuestion::About::Title);
    };
    for (const reader::Slot& each : read.reading.answers) {
        if (each.kind != CellRole::None && isWanted(each.cell)) {
            return statementOf(read.reading.givenIn(each), each.answerKind(),
                               sheet.lineOf(each.cell.row), *problem.words);
        }
    }
    for (const ClaimedMove& each : read.reading.moves) {
        if (isWanted(each.cell)) {
            return statementOf(each.claim, sheet.lineOf(each.cell.row), *problem.words);
        }
    }
    return {};
}

} // namespace

void addExamples(std::vector<ReadingQuestion>& questions, const Problem& problem,
                 const Sheet& sheet, SheetOf whose, const ReadingOptions& options,
                 const Control& control) {
    for (ReadingQuestion& question :
         std::span(questions).first(std::min(questions.size(), mostWithExamples))) {
        const Sheet top = sheet.head(question.cell.row + rowsBelow);
        if (top.cellCount() > mostCellsReread) {
            continue;
        }
        std::vector<ReadingChoice> possible;
        for (ReadingChoice choice : question.choices) {
            const ReadingOptions chosen = options.with(choice.settings);
            const std::optional<QString> example =
                whose == SheetOf::Class ? exampleOfClass(problem, top, question, chosen, control)
                                        : exampleOfStudent(problem, top, question, chosen, control);
            if (example || top.rowCount() < sheet.rowCount()) {
                choice.example = question.about == ReadingQuestion::About::Lines
                                     ? QString()
                                     : example.value_or(QString());
                possible.push_back(std::move(choice));
            }
        }
        if (!possible.empty() || question.about == ReadingQuestion::About::Lines) {
            question.choices = std::move(possible);
        }
    }
}

bool readsAsClass(const Problem& problem, const Sheet& sheet, const Control& control) {
    const Sheet top = sheet.head(rowsBelow);
    if (!problem.game.rules.heaps || top.cellCount() > mostCellsReread) {
        return false;
    }
    if (isAnswerSheet(top)) {
        return true;
    }
    const ReadClass read = readClass(problem, top, {}, control);
    const auto isNamed = [](const Student& each) {
        return !(each.name + each.id + each.email).isEmpty();
    };
    const auto isAnswer = [](const reader::Slot& each) { return each.kind != CellRole::None; };
    const bool asksOfHeadings = std::ranges::count(read.questions, ReadingQuestion::About::Heading,
                                                   &ReadingQuestion::about) > 0;
    return !read.error && (asksOfHeadings || std::ranges::any_of(read.reading.answers, isAnswer)) &&
           read.reading.students.size() > 1 &&
           std::ranges::all_of(read.reading.students, isNamed) &&
           std::ranges::count(read.reading.columns, CellRole::Name, &ColumnRole::role) > 0;
}

bool readsAsStudent(const Problem& problem, const Sheet& sheet, const Control& control) {
    const Sheet top = sheet.head(rowsBelow);
    if (top.cellCount() > mostCellsReread || readsAsClass(problem, top, control)) {
        return false;
    }
    QStringList lines;
    for (int row = 0; row < top.rowCount(); ++row) {
        lines << top.row(row).join(u'\t').replace(u'\n', u' ');
    }
    try {
        const ReadSheet read = readSheet(
            problem, sheetFromText(lines.join(u'\n'), problem, SheetOf::Student), {}, control);
        return read.reading && (read.questions.empty() ||
                                read.questions.front().about != ReadingQuestion::About::Lines);
    } catch (const AnswerError&) {
        return false;
    }
}

} // namespace lastmove::check
