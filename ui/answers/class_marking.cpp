#include "ui/answers/class_marking.h"

#include "solvers/check/positions.h"
#include "ui/answers/class_file.h"
#include "ui/answers/class_rows.h"
#include "ui/games/problem.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace lastmove {
namespace {

struct QuestionOrder {
    const Game* game;

    bool operator()(const ClassQuestion& a, const ClassQuestion& b) const {
        return a.position == b.position ? a.kind < b.kind
                                        : comesBefore(*game, a.position, b.position);
    }
};

class Marker {
public:
    Marker(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
           const Control& control)
        : game_(problem.game),
          sheet_(sheet),
          options_(options),
          control_(control),
          words_(*problem.words),
          report_{findClassLayout(sheet, game_, Vocabulary(words_), options, control)} {}

    ClassReport markAll() {
        const qsizetype first = report_.layout.headingRow + 1;
        if ((sheet_.rows.size() - first) * std::ssize(columns()) > mostCells) {
            throw AnswerError(AnswerError::Cause::TooManyAnswers);
        }
        report_.unreadable = report_.layout.badHeadings;
        report_.unreadableCount = report_.unreadable.size();
        listQuestions();
        RowReader reader(sheet_, words_, options_, questionOfEachColumn(), report_);
        reader.noticeLetters(control_);
        for (qsizetype row = first; row < sheet_.rows.size(); ++row) {
            if (sheet_.rows[row].isEmpty()) {
                continue;
            }
            control_.report(static_cast<double>(row) / static_cast<double>(sheet_.rows.size()));
            if (std::optional<StudentRow> read = reader.read(row)) {
                markAnswers(AnswerKind::Outcomes, read->values, read->student);
                markAnswers(AnswerKind::Grundy, read->values, read->student);
                report_.students.push_back(std::move(read->student));
            }
        }
        if (report_.students.empty()) {
            throw ClassError(ClassError::Cause::NoStudents);
        }
        return std::move(report_);
    }

private:
    const std::vector<AnswerColumn>& columns() const { return report_.layout.answerColumns; }

    ClassQuestion askedBy(const AnswerColumn& column) const {
        return {canonical(game_, column.position), column.kind};
    }

    void listQuestions() {
        std::set<ClassQuestion, QuestionOrder> asked(QuestionOrder{&game_});
        for (const AnswerColumn& column : columns()) {
            asked.insert(askedBy(column));
        }
        report_.questions.assign(asked.begin(), asked.end());
        // Solving the largest first builds any table once.
        for (ClassQuestion& each : std::views::reverse(report_.questions)) {
            each.correct = trueValue(game_, each.kind, each.position, control_);
        }
    }

    std::vector<std::size_t> questionOfEachColumn() const {
        const std::vector<ClassQuestion>& questions = report_.questions;
        std::vector<std::size_t> indexes;
        indexes.reserve(columns().size());
        for (const AnswerColumn& column : columns()) {
            const auto found =
                std::ranges::lower_bound(questions, askedBy(column), QuestionOrder{&game_});
            indexes.push_back(static_cast<std::size_t>(found - questions.begin()));
        }
        return indexes;
    }

    void markAnswers(AnswerKind kind, const StudentRow::Values& values, StudentMarks& student) {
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

    const Game& game_;
    const Sheet& sheet_;
    const ReadingOptions& options_;
    const Control& control_;
    const Words& words_;
    ClassReport report_;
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
