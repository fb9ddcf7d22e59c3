#include "ui/answers/class_marking.h"

#include "solvers/check/positions.h"
#include "ui/answers/class_file.h"
#include "ui/answers/letters.h"
#include "ui/answers/reading.h"
#include "ui/games/problem.h"
#include "ui/text/east_asian.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>

namespace lastmove {
namespace {

using Cause = Unreadable::Cause;
using Kind = Item::Kind;
using Sense = Item::Sense;

/// A student's value for each question.
using Values = std::vector<std::optional<Count>>;

bool isAnswerable(const Item& item, AnswerKind kind) {
    if (item.is(Kind::Number)) {
        return item.numbers[0] <= (kind == AnswerKind::Grundy ? largestGrundyHeap : 1);
    }
    return kind == AnswerKind::Outcomes && item.is(Kind::Answer);
}

class Marker {
public:
    Marker(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
           const Control& control)
        : game_(problem.game),
          sheet_(sheet),
          options_(options),
          control_(control),
          vocabulary_(*problem.words),
          headings_(vocabulary_),
          classLetters_(options.letters),
          report_{findClassLayout(sheet, game_, Vocabulary(*problem.words), options, control)} {}

    ClassReport markAll() {
        const qsizetype first = report_.layout.headingRow + 1;
        if ((sheet_.rows.size() - first) * std::ssize(columns()) > mostCells) {
            throw AnswerError(AnswerError::Cause::TooManyAnswers);
        }
        report_.unreadable = report_.layout.badHeadings;
        report_.unreadableCount = report_.unreadable.size();
        listQuestions();
        for (qsizetype row = first; row < sheet_.rows.size(); ++row) {
            control_.throwIfStopped();
            if (sheet_.rows[row].isEmpty()) {
                continue;
            }
            for (const Item& item : itemsOf(row)) {
                classLetters_.notice(item);
            }
        }
        for (qsizetype row = first; row < sheet_.rows.size(); ++row) {
            if (!sheet_.rows[row].isEmpty()) {
                control_.report(static_cast<double>(row) / static_cast<double>(sheet_.rows.size()));
                markRow(row);
            }
        }
        if (report_.students.empty()) {
            throw ClassError(ClassError::Cause::NoStudents);
        }
        return std::move(report_);
    }

private:
    const std::vector<AnswerColumn>& columns() const { return report_.layout.answerColumns; }

    void listQuestions() {
        const auto before = [&](const ClassQuestion& a, const ClassQuestion& b) {
            return a.position == b.position ? a.kind < b.kind
                                            : comesBefore(game_, a.position, b.position);
        };
        const auto askedBy = [&](const AnswerColumn& column) {
            return ClassQuestion{canonical(game_, column.position), column.kind};
        };
        std::set<ClassQuestion, decltype(before)> asked(before);
        std::ranges::transform(columns(), std::inserter(asked, asked.end()), askedBy);
        std::vector<ClassQuestion>& questions = report_.questions;
        questions.assign(asked.begin(), asked.end());
        for (const AnswerColumn& column : columns()) {
            questionOf_.push_back(static_cast<std::size_t>(
                std::ranges::lower_bound(questions, askedBy(column), before) - questions.begin()));
        }
        // Solving the largest first builds any table once.
        for (ClassQuestion& each : std::views::reverse(questions)) {
            each.correct = trueValue(game_, each.kind, each.position, control_);
        }
    }

    std::vector<Item> itemsOf(qsizetype row) const {
        std::vector<Item> items;
        items.reserve(columns().size());
        for (const AnswerColumn& each : columns()) {
            items.push_back(headings_.classifyAnswer(sheet_.at({row, each.column})));
        }
        return items;
    }

    QString nameIn(qsizetype row) const {
        QString name;
        for (const qsizetype column : report_.layout.nameColumns) {
            // A Chinese name has the surname first, and no space.
            const QString part = sheet_.at({row, column}).trimmed();
            const bool chinese =
                !name.isEmpty() && !part.isEmpty() && isHan(name.back()) && isHan(part.back());
            name = chinese ? part + name.trimmed() : name + u' ' + part;
        }
        if (name.trimmed().isEmpty() && report_.layout.spareName) {
            name = sheet_.at({row, *report_.layout.spareName});
        }
        return name.simplified();
    }

    // Students write in their own ways, but one letter alone shows no way.
    Letters lettersFor(const std::vector<Item>& items) const {
        Letters own(options_.letters);
        QChar first;
        bool several = false;
        for (const Item& item : items) {
            own.notice(item);
            first = first.isNull() ? item.letter : first;
            several = several || (!item.letter.isNull() && item.letter != first);
        }
        return several || own.wins(u'n') ? own : classLetters_;
    }

    void reject(Cause cause, CellRef cell, StudentMarks& student) {
        ++student.unreadable;
        ++report_.unreadableCount;
        if (report_.unreadable.size() < mostUnreadableKept) {
            report_.unreadable.push_back({cause, cell, sheet_.at(cell)});
        }
    }

    bool saysYesOrNo(const Item& item, bool wins, const QString& text) const {
        if (item.sense == Sense::Letter) {
            return (wins ? QStringView(u"ytvs") : QStringView(u"nf")).contains(item.letter);
        }
        return item.is(Kind::Number) || item.sense == Sense::Yes || item.sense == Sense::No ||
               headings_.isTrueOrFalse(text);
    }

    /// Empty for a letter that could mean either.
    std::optional<bool> winsBy(const Item& item, const QString& text, const AnswerColumn& column,
                               const Letters& letters) {
        const std::optional<bool> wins = letters.wins(item, column.position.turn);
        if (wins && column.asksWhoLoses && headings_.isBareName(item, text)) {
            return !*wins;
        }
        if (!wins || item.namesPlayer()) {
            return wins;
        }
        if (column.asksOpposite && saysYesOrNo(item, *wins, text)) {
            report_.turnedRound = true;
            return !*wins;
        }
        QStringList& spellings = *wins ? report_.winWords : report_.lossWords;
        if (spellings.size() < 5 && !spellings.contains(text, Qt::CaseInsensitive)) {
            spellings << text;
        }
        return wins;
    }

    Values readValues(const std::vector<Item>& items, StudentMarks& student) {
        const Letters letters = lettersFor(items);
        Values values(report_.questions.size());
        std::vector<std::size_t> contradicted;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const Item& item = items[index];
            const AnswerColumn& column = columns()[index];
            const CellRef cell{student.row, column.column};
            const bool grundy = column.kind == AnswerKind::Grundy;
            if (item.is(Kind::Blank)) {
                continue;
            }
            if (!isAnswerable(item, column.kind)) {
                reject(grundy ? Cause::NotAGrundyValue : Cause::NotAnAnswer, cell, student);
                continue;
            }
            const std::optional<Count> value =
                grundy ? item.numbers[0]
                       : std::optional<Count>(winsBy(item, sheet_.at(cell), column, letters));
            std::optional<Count>& kept = values[questionOf_[index]];
            if (!value) {
                reject(Cause::AmbiguousN, cell, student);
            } else if (kept && kept != value) {
                reject(Cause::Contradiction, cell, student);
                contradicted.push_back(questionOf_[index]);
            } else {
                kept = value;
            }
        }
        for (const std::size_t question : contradicted) {
            values[question].reset();
        }
        return values;
    }

    void markAnswers(AnswerKind kind, const Values& values, StudentMarks& student) {
        std::vector<Given> answers;
        std::vector<std::size_t> asked;
        for (std::size_t index = 0; index < values.size(); ++index) {
            ClassQuestion& question = report_.questions[index];
            if (values[index] && question.kind == kind) {
                ++question.answered;
                answers.push_back({question.position, *values[index]});
                asked.push_back(index);
            }
        }
        // Progress is by students, so that of each one is not passed on.
        Marking marking = mark(game_, kind, answers, {control_.stop});
        student.checked += answers.size();
        student.right += answers.size() - marking.wrong.size();
        for (const Wrong& wrong : marking.wrong) {
            const std::size_t index = asked[wrong.answer];
            ++report_.questions[index].missed;
            student.carried += wrong.carriedFrom ? 1U : 0U;
            student.firstSlip = std::min(student.firstSlip.value_or(index), index);
        }
        if (kind == AnswerKind::Outcomes) {
            student.matches = std::move(marking.matches);
        }
    }

    // An answer past the last heading is the sign of a row that a stray comma has shifted.
    void rejectOverhang(StudentMarks& student) {
        const QStringList& cells = sheet_.rows[student.row];
        for (qsizetype column = report_.layout.headings.size(); column < cells.size(); ++column) {
            if (vocabulary_.classify(cells[column]).is(Kind::Answer)) {
                reject(Cause::NoHeading, {student.row, column}, student);
            }
        }
    }

    void markRow(qsizetype row) {
        StudentMarks student{nameIn(row), row};
        const std::vector<Item> items = itemsOf(row);
        const bool blank =
            std::ranges::all_of(items, [](const Item& each) { return each.is(Kind::Blank); });
        if ((blank && student.name.isEmpty()) || sheet_.rows[row] == report_.layout.headings) {
            return;
        }
        if (headings_.isSummary(student.name)) {
            report_.summaries << student.name;
            return;
        }
        const Values values = readValues(items, student);
        rejectOverhang(student);
        markAnswers(AnswerKind::Outcomes, values, student);
        markAnswers(AnswerKind::Grundy, values, student);
        report_.students.push_back(std::move(student));
    }

    const Game& game_;
    const Sheet& sheet_;
    const ReadingOptions& options_;
    const Control& control_;
    Vocabulary vocabulary_;
    HeadingReader headings_;
    Letters classLetters_;
    ClassReport report_;
    /// For each column of answers, its index in the questions.
    std::vector<std::size_t> questionOf_;
};

} // namespace

bool ClassReport::isAllRight() const {
    return unreadableCount == 0 && std::ranges::all_of(students, [](const StudentMarks& each) {
               return each.right == each.checked;
           });
}

ClassReport markClass(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                      const Control& control) {
    return Marker(problem, sheet, options, control).markAll();
}

MarkedClass markClassFile(const Problem& problem, const QString& path,
                          const ReadingOptions& options, const Control& control) {
    try {
        return markClass(problem, classSheetFromFile(path), options, control);
    } catch (const ClassError& error) {
        return error;
    } catch (const AnswerError& error) {
        return error;
    }
}

} // namespace lastmove
