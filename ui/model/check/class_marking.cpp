#include "ui/model/check/class_marking.h"

#include "solvers/check/positions.h"
#include "ui/model/check/examples.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/check/worksheets/worksheet_marking.h"
#include "ui/model/games/problem.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace lastmove::check {
namespace {

class Marker {
public:
    Marker(const Game& game, const Sheet& sheet, ClassReading reading, const Control& control)
        : game_(game),
          control_(control),
          answers_(std::move(reading.answers)),
          report_{std::move(reading), sheet} {}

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
        markMoves();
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
            each.correct = trueValue(game_, each.answerKind(), each.position, control_);
        }
    }

    void markMoves() {
        const std::vector<ClaimedMove>& moves = report_.reading.moves;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const bool isBad =
                markMove(game_, moves[index].claim, {control_.stop}).mark != MoveMark::Ok;
            const CellMove move{index, isBad};
            CellMove& known = moveIn_.try_emplace(moves[index].cell, move).first->second;
            if (isBad && !known.isBad) {
                known = move;
            }
        }
    }

    /// A value passes for right until it is checked with the student's others.
    StudentAnswer answerIn(std::size_t index) const {
        const reader::Slot& slot = answers_[index];
        StudentAnswer answer{slot.cell, questionOf_[index]};
        if (slot.kind != CellRole::None) {
            answer.mark = AnswerMark::Right;
            answer.value = slot.value;
        } else if (slot.isUnreadable) {
            answer.mark = AnswerMark::Unread;
        } else if (const auto move = moveIn_.find(slot.cell);
                   slot.asked == CellRole::Move && move != moveIn_.end()) {
            answer.mark = move->second.isBad ? AnswerMark::Wrong : AnswerMark::Right;
            answer.value = move->second.index;
        }
        return answer;
    }

    bool agree(const StudentAnswer& a, const StudentAnswer& b) const {
        const bool areMoves = report_.questions[a.question].kind == CellRole::Move;
        return areMoves ? a.mark == b.mark : a.value == b.value;
    }

    /// One answer for each question that the student was asked. Two that differ give none.
    void gatherAnswers(StudentMarks& student, std::vector<std::size_t>& indexes) {
        std::ranges::stable_sort(indexes, {},
                                 [&](std::size_t index) { return questionOf_[index]; });
        student.answers.reserve(indexes.size());
        std::optional<std::size_t> contradicted;
        for (const std::size_t index : indexes) {
            const StudentAnswer answer = answerIn(index);
            if (student.answers.empty() || student.answers.back().question != answer.question) {
                student.answers.push_back(answer);
                continue;
            }
            StudentAnswer& earlier = student.answers.back();
            if (answer.mark == AnswerMark::Blank || contradicted == answer.question) {
                continue;
            }
            if (!earlier.value) {
                earlier = answer;
            } else if (answer.value && !agree(earlier, answer)) {
                report_.reading.unreadable.add(
                    {Unreadable::Cause::Contradiction, answer.cell, report_.sheet.at(answer.cell)});
                ++student.unreadable;
                contradicted = answer.question;
                earlier = {answer.cell, answer.question, AnswerMark::Unread};
            }
        }
    }

    void markValues(StudentMarks& student, AnswerKind kind) {
        std::vector<StudentAnswer*> answers;
        for (StudentAnswer& answer : student.answers) {
            if (answer.value && report_.questions[answer.question].kind == roleOfKind(kind)) {
                answers.push_back(&answer);
            }
        }
        // Each student's positions are written over the last one's, which saves making them.
        std::vector<Given>& given = given_[kind];
        given.resize(answers.size());
        for (std::size_t index = 0; index < answers.size(); ++index) {
            given[index].position = report_.questions[answers[index]->question].position;
            given[index].value = *answers[index]->value;
        }
        // Progress is by students, so that of each one is not passed on.
        Marking marking = mark(game_, kind, given, {control_.stop});
        for (const Wrong& wrong : marking.wrong) {
            answers[wrong.answer]->mark =
                wrong.carriedFrom ? AnswerMark::Carried : AnswerMark::Wrong;
        }
        if (kind == AnswerKind::Outcomes) {
            student.matches = std::move(marking.matches);
            student.diagnosis = std::move(marking.diagnosis);
        }
    }

    void markStudent(StudentMarks& student, std::vector<std::size_t>& indexes) {
        gatherAnswers(student, indexes);
        markValues(student, AnswerKind::Outcomes);
        markValues(student, AnswerKind::Grundy);
        student.asked = student.answers.size();
        for (const StudentAnswer& answer : student.answers) {
            if (!answer.value) {
                continue;
            }
            ++student.checked;
            ++report_.questions[answer.question].answered;
            if (!answer.isWrong()) {
                ++student.right;
                continue;
            }
            ++report_.questions[answer.question].missed;
            student.carried += answer.mark == AnswerMark::Carried ? 1U : 0U;
            student.firstSlip = student.firstSlip.value_or(answer.question);
        }
    }

    /// Of the moves that one cell claims, the first that is bad, or else the first.
    struct CellMove {
        /// Into the reading's moves.
        std::size_t index = 0;
        bool isBad = false;
    };

    const Game& game_;
    const Control& control_;
    std::vector<reader::Slot> answers_;
    /// For each of the answers, an index into the questions.
    std::vector<std::size_t> questionOf_;
    std::map<CellRef, CellMove> moveIn_;
    std::map<AnswerKind, std::vector<Given>> given_;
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
    if (isAnswerSheet(sheet)) {
        try {
            return {.report = markAnswerSheet(problem, sheet, options, control)};
        } catch (const AnswerError& error) {
            return {.error = error};
        }
    }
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
