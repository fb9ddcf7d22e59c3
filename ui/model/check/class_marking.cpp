#include "ui/model/check/class_marking.h"

#include "solvers/check/positions.h"
#include "ui/model/check/examples.h"
#include "ui/model/games/problem.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace lastmove::check {
namespace {

struct QuestionOrder {
    const Game* game;

    bool operator()(const ClassQuestion& a, const ClassQuestion& b) const {
        return a.position == b.position ? a.kind < b.kind
                                        : comesBefore(*game, a.position, b.position);
    }
};

AnswerKind kindOf(CellRole role) {
    return role == CellRole::Grundy ? AnswerKind::Grundy : AnswerKind::Outcomes;
}

class Marker {
public:
    Marker(const Game& game, const Sheet& sheet, ClassReading reading, const Control& control)
        : game_(game),
          sheet_(sheet),
          control_(control),
          answers_(std::move(reading.answers)),
          report_{std::move(reading)} {}

    ClassReport markAll() {
        listQuestions();
        for (Student& student : std::exchange(report_.reading.students, {})) {
            report_.students.push_back({std::move(student)});
        }
        std::vector<std::vector<std::size_t>> answersOf(report_.students.size());
        for (std::size_t index = 0; index < answers_.size(); ++index) {
            answersOf[static_cast<std::size_t>(answers_[index].student)].push_back(index);
            if (!report_.firstAnswer && answers_[index].kind != CellRole::None) {
                report_.firstAnswer = answers_[index];
            }
        }
        for (const ClaimedMove& each : report_.reading.moves) {
            const bool isBad = markMove(game_, each.claim, {control_.stop}).mark != MoveMark::Ok;
            badMoves_[each.cell] |= isBad;
        }
        for (std::size_t student = 0; student < answersOf.size(); ++student) {
            control_.report(static_cast<double>(student) / static_cast<double>(answersOf.size()));
            markStudent(report_.students[student], answersOf[student]);
        }
        std::ranges::stable_sort(report_.reading.unreadable.first, {}, &Unreadable::cell);
        return std::move(report_);
    }

private:
    void listQuestions() {
        std::erase_if(answers_,
                      [](const reader::Slot& each) { return each.asked == CellRole::None; });
        std::map<ClassQuestion, std::size_t, QuestionOrder> indexes(QuestionOrder{&game_});
        // The cells of a column share a position, which spares a search for each.
        std::vector<decltype(indexes)::iterator> lastAt(report_.reading.positions.size(),
                                                        indexes.end());
        const auto entryFor = [&](const reader::Slot& answer) {
            auto& last = lastAt[answer.position];
            if (last == indexes.end() || last->first.kind != answer.asked) {
                const Position& position = report_.reading.positions[answer.position].position;
                last = indexes.try_emplace({canonical(game_, position), answer.asked}).first;
            }
            return last;
        };
        std::ranges::for_each(answers_, entryFor);
        for (auto& [question, index] : indexes) {
            index = report_.questions.size();
            report_.questions.push_back(question);
        }
        questionOf_.reserve(answers_.size());
        for (const reader::Slot& answer : answers_) {
            questionOf_.push_back(entryFor(answer)->second);
        }
        // Solving the largest first builds any table once.
        for (ClassQuestion& each : std::views::reverse(report_.questions)) {
            each.correct = trueValue(game_, kindOf(each.kind), each.position, control_);
        }
    }

    /// A move is 1 if it wins. Nothing for a cell that claims nothing.
    std::optional<Count> valueOf(const reader::Slot& answer) const {
        if (answer.kind != CellRole::None) {
            return answer.value;
        }
        const auto move = badMoves_.find(answer.cell);
        if (answer.asked != CellRole::Move || move == badMoves_.end()) {
            return std::nullopt;
        }
        return move->second ? 0 : 1;
    }

    /// One value for each question that the student answers. Two that differ give none.
    std::vector<std::pair<std::size_t, Count>> valuesOf(StudentMarks& student,
                                                        std::vector<std::size_t>& indexes) {
        std::ranges::stable_sort(indexes, {},
                                 [&](std::size_t index) { return questionOf_[index]; });
        std::vector<std::pair<std::size_t, Count>> values;
        std::optional<std::size_t> last;
        std::optional<std::size_t> contradicted;
        for (const std::size_t index : indexes) {
            const std::size_t question = questionOf_[index];
            const std::optional<Count> value = valueOf(answers_[index]);
            student.asked += std::exchange(last, question) != question ? 1U : 0U;
            if (!value || contradicted == question) {
                continue;
            }
            if (values.empty() || values.back().first != question) {
                values.emplace_back(question, *value);
            } else if (values.back().second != *value) {
                const CellRef cell = answers_[index].cell;
                report_.reading.unreadable.add(
                    {Unreadable::Cause::Contradiction, cell, sheet_.at(cell)});
                ++student.unreadable;
                contradicted = question;
                values.pop_back();
            }
        }
        return values;
    }

    void miss(StudentMarks& student, std::size_t question) {
        --student.right;
        ++report_.questions[question].missed;
        student.firstSlip = std::min(student.firstSlip.value_or(question), question);
    }

    void markStudent(StudentMarks& student, std::vector<std::size_t>& indexes) {
        const std::vector<std::pair<std::size_t, Count>> values = valuesOf(student, indexes);
        student.checked = values.size();
        student.right = values.size();
        for (const auto& [question, value] : values) {
            ++report_.questions[question].answered;
            if (report_.questions[question].kind == CellRole::Move && value == 0) {
                miss(student, question);
            }
        }
        for (const CellRole kind : {CellRole::Outcome, CellRole::Grundy}) {
            std::vector<std::size_t> asked;
            for (const auto& [question, value] : values) {
                if (report_.questions[question].kind == kind) {
                    asked.push_back(question);
                }
            }
            // Each student's positions are written over the last one's, which saves making them.
            std::vector<Given>& given = given_[kind];
            given.resize(asked.size());
            auto next = given.begin();
            for (const auto& [question, value] : values) {
                if (report_.questions[question].kind == kind) {
                    next->position = report_.questions[question].position;
                    next++->value = value;
                }
            }
            // Progress is by students, so that of each one is not passed on.
            Marking marking = mark(game_, kindOf(kind), given, {control_.stop});
            for (const Wrong& wrong : marking.wrong) {
                miss(student, asked[wrong.answer]);
                student.carried += wrong.carriedFrom ? 1U : 0U;
            }
            if (kind == CellRole::Outcome) {
                student.matches = std::move(marking.matches);
                student.diagnosis = std::move(marking.diagnosis);
            }
        }
    }

    const Game& game_;
    const Sheet& sheet_;
    const Control& control_;
    std::vector<reader::Slot> answers_;
    /// For each of the answers, an index into the questions.
    std::vector<std::size_t> questionOf_;
    /// For each cell that claims moves, whether any of them is bad.
    std::map<CellRef, bool> badMoves_;
    std::map<CellRole, std::vector<Given>> given_;
    ClassReport report_;
};

} // namespace

bool ClassReport::isAllRight() const {
    return reading.unreadable.count == 0 &&
           std::ranges::all_of(students,
                               [](const StudentMarks& each) { return each.right == each.checked; });
}

MarkedClass markClass(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                      const Control& control) {
    ReadClass read = readClass(problem, sheet, options, control);
    MarkedClass marked{.questions = std::move(read.questions),
                       .error = std::move(read.error),
                       .headingRow = read.reading.headingRow,
                       .columns = read.reading.columns,
                       .roles = std::move(read.roles)};
    if (marked.questions.empty() && !marked.error) {
        marked.report = Marker(problem.game, sheet, std::move(read.reading), control).markAll();
        return marked;
    }
    if (marked.error && !read.reading.unreadable.first.empty()) {
        marked.badHeading = read.reading.unreadable.first.front();
    }
    addExamples(marked.questions, problem, sheet, SheetOf::Class, options, control);
    marked.looksLikeStudent = !marked.badHeading && readsAsStudent(problem, sheet, control);
    return marked;
}

} // namespace lastmove::check
