#include "ui/model/check/worksheets/worksheet_marking.h"

#include "solvers/check/positions.h"
#include "solvers/core/has_value.h"
#include "solvers/practice/grading.h"
#include "ui/model/check/worksheets/answer_rows.h"
#include "ui/model/check/worksheets/written_answer.h"

#include <algorithm>
#include <map>

namespace lastmove::check {
namespace {

/// What a question asks about, with one for each entry of its answer.
std::vector<ClassQuestion> partsAskedBy(const Game& game, const Exercise& exercise) {
    if (exercise.kind == ExerciseKind::WinningMove) {
        return {{canonical(game, exercise.position), CellRole::Move}};
    }
    const CellRole kind = roleOfKind(exercise.values);
    if (exercise.kind != ExerciseKind::FillTable) {
        return {{canonical(game, exercise.position), kind}};
    }
    std::vector<ClassQuestion> parts;
    for (const ExerciseCell& cell : exercise.cells) {
        if (cell.role == ExerciseCell::Role::Blank) {
            parts.push_back({canonical(game, cell.position), kind});
        }
    }
    return parts;
}

/// To pick a move or a cell says nothing about the value of a position.
bool givesValues(const Exercise& exercise) {
    return exercise.kind != ExerciseKind::WinningMove && exercise.kind != ExerciseKind::WrongCell;
}

/// In the order of the sheet, but a slip comes before those that follow from it.
std::optional<std::size_t> firstSlipAmong(const std::vector<StudentAnswer>& answers) {
    for (const AnswerMark mark : {AnswerMark::Wrong, AnswerMark::Carried}) {
        if (const auto slip = std::ranges::find(answers, mark, &StudentAnswer::mark);
            slip != answers.end()) {
            return slip->question;
        }
    }
    return std::nullopt;
}

constexpr Count mostVersionsCompared = 10;

class AnswerSheetMarker {
public:
    AnswerSheetMarker(const Problem& problem, const Sheet& sheet, const Control& control)
        : problem_(problem),
          sheet_(sheet),
          control_(control),
          lexicon_(problem),
          indexes_(QuestionOrder{&problem.game}) {}

    ClassReport markAll(const ReadingOptions& options) {
        const AnswerSheetHead head = readAnswerSheetHead(sheet_, problem_);
        reader::AnswerRows rows = readAnswerRows(sheet_, head, lexicon_, options);
        columns_ = std::move(rows.questionColumns);
        report_ = {.reading = std::move(rows.reading), .sheet = sheet_};
        for (Student& student : std::exchange(report_.reading.students, {})) {
            report_.students.push_back({std::move(student)});
        }
        deal(head.order);
        listQuestions();
        for (std::size_t done = 0; StudentMarks & student : report_.students) {
            control_.report(static_cast<double>(done++) /
                            static_cast<double>(report_.students.size()));
            markStudent(student);
        }
        return std::move(report_);
    }

private:
    /// One student's values, by question, and which of them are wrong in each of their answers.
    struct Work {
        std::multimap<std::size_t, Count> values;
        std::vector<std::vector<std::size_t>> wrongParts;
    };

    const std::vector<Exercise>& exercisesOf(const Student& student) const {
        return report_.worksheet->versions.at(student.version.value() - 1);
    }

    void deal(WorksheetOrder order) {
        // Versions after the last one that is used only serve to spot a mistyped one.
        order.versions =
            std::max(*std::ranges::max(report_.students, {}, &Student::version).version,
                     std::min(order.versions, mostVersionsCompared));
        const Count length =
            report_.worksheet.emplace(prepareWorksheet(problem_, order, {control_.stop})).length();
        if (length != columns_.size()) {
            const Count fault = std::min<Count>(length, columns_.size()) + 1;
            AnswerError error(AnswerError::Cause::DamagedHeadings, u'Q' + QString::number(fault));
            error.line = sheet_.lineOf(report_.reading.headingRow);
            throw AnswerError(error);
        }
    }

    void listQuestions() {
        for (const StudentMarks& student : report_.students) {
            if (!student.version) {
                continue;
            }
            for (const Exercise& exercise : exercisesOf(student)) {
                for (const ClassQuestion& part : partsAskedBy(problem_.game, exercise)) {
                    indexes_.try_emplace(part);
                }
            }
        }
        for (auto& [question, index] : indexes_) {
            index = report_.questions.size();
            report_.questions.push_back(question);
            report_.questions.back().correct =
                trueValue(problem_.game, question.answerKind(), question.position, {control_.stop});
        }
    }

    reader::Letters lettersOf(const Student& student) const {
        reader::Letters letters;
        for (const int column : columns_) {
            for (const reader::Lexeme& each : lexicon_.scan(sheet_.view({student.row, column}))) {
                if (each.is(reader::Sense::Letter)) {
                    letters.notice({.letter = each.letter});
                }
            }
        }
        return letters;
    }

    /// A table that is typed with commas and no quotes pushes the rest of its row to the right.
    bool hasShifted(const Student& student,
                    const std::vector<reader::WrittenAnswer>& answers) const {
        const int width = sheet_.widthOf(report_.reading.headingRow);
        if (sheet_.widthOf(student.row) <= width) {
            return false;
        }
        const auto isUnread = [](const reader::WrittenAnswer& each) {
            return std::holds_alternative<Unreadable::Cause>(each);
        };
        return std::ranges::any_of(answers, isUnread) ||
               !sheet_.row(student.row).mid(width).join(QString()).isEmpty();
    }

    std::vector<reader::WrittenAnswer> readRow(const Student& student) const {
        const reader::Letters letters = lettersOf(student);
        std::vector<reader::WrittenAnswer> answers;
        for (const Exercise& exercise : exercisesOf(student)) {
            const QString cell = sheet_.at({student.row, columns_[answers.size()]});
            answers.push_back(readWrittenAnswer(cell, exercise, problem_.game, lexicon_, letters));
        }
        if (hasShifted(student, answers)) {
            std::ranges::fill(answers, Unreadable::Cause::ShiftedRow);
        }
        return answers;
    }

    /// Returns the parts that are wrong.
    std::vector<std::size_t> tally(const Exercise& exercise,
                                   const std::vector<ClassQuestion>& parts,
                                   const reader::Entries& entries, Work& work) {
        std::vector<std::size_t> wrong;
        for (std::size_t place = 0; place < parts.size(); ++place) {
            const std::size_t index = indexes_.at(parts[place]);
            ClassQuestion& question = report_.questions[index];
            const std::optional<Count>& entry = entries.at(place);
            bool isRight = false;
            if (entry && givesValues(exercise)) {
                work.values.emplace(index, *entry);
                isRight = *entry == question.correct;
            } else if (entry && *entry != reader::claimOfNoMove) {
                isRight = gradeExercise(problem_.game, exercise, {*entry}).right;
            }
            ++question.answered;
            if (!isRight) {
                ++question.missed;
                wrong.push_back(index);
            }
        }
        return wrong;
    }

    void markAnswer(StudentMarks& student, const Exercise& exercise,
                    const reader::WrittenAnswer& written, Work& work) {
        const std::vector<ClassQuestion> parts = partsAskedBy(problem_.game, exercise);
        const CellRef cell{student.row, columns_[student.answers.size()]};
        StudentAnswer& answer =
            student.answers.emplace_back(StudentAnswer{cell, indexes_.at(parts.back())});
        std::vector<std::size_t>& wrong = work.wrongParts.emplace_back();
        if (const auto* cause = std::get_if<Unreadable::Cause>(&written)) {
            answer.mark = AnswerMark::Unread;
            ++student.unreadable;
            report_.reading.unreadable.add(
                {.cause = *cause, .cell = cell, .found = sheet_.at(cell), .wanted = parts.size()});
            return;
        }
        const auto& entries = std::get<reader::Entries>(written);
        if (entries.empty()) {
            return;
        }
        ++student.checked;
        answer.value = entries.front();
        wrong = tally(exercise, parts, entries, work);
        if (wrong.empty()) {
            answer.mark = AnswerMark::Right;
            ++student.right;
            return;
        }
        answer.mark = AnswerMark::Wrong;
        answer.question = std::ranges::min(wrong);
        const auto slip = std::ranges::find(
            parts, answer.question, [&](const ClassQuestion& part) { return indexes_.at(part); });
        answer.value = entries.at(static_cast<std::size_t>(slip - parts.begin()));
    }

    /// Names the student's mistake, and returns the wrong values that only follow from others.
    std::set<std::size_t> diagnose(StudentMarks& student, const Work& work, AnswerKind kind) const {
        std::vector<Given> given;
        std::vector<std::size_t> asked;
        for (const auto& [index, value] : work.values) {
            // Series 1 can ask for one value twice, and two answers that differ claim nothing.
            const auto [first, last] = work.values.equal_range(index);
            const bool agree =
                std::all_of(first, last, [&](const auto& each) { return each.second == value; });
            const ClassQuestion& question = report_.questions[index];
            if (question.answerKind() == kind && agree &&
                (asked.empty() || asked.back() != index)) {
                given.push_back({question.position, value});
                asked.push_back(index);
            }
        }
        Marking marking = mark(problem_.game, kind, given, {control_.stop});
        if (kind == AnswerKind::Outcomes) {
            student.matches = std::move(marking.matches);
            student.diagnosis = std::move(marking.diagnosis);
        }
        std::set<std::size_t> carried;
        for (const Wrong& wrong : marking.wrong) {
            if (wrong.carriedFrom) {
                carried.insert(asked[wrong.answer]);
            }
        }
        return carried;
    }

    Count rightOnVersion(Student student, Count version) const {
        student.version = version;
        Count right = 0;
        for (std::size_t place = 0; const reader::WrittenAnswer& written : readRow(student)) {
            const Exercise& exercise = exercisesOf(student)[place++];
            const auto* entries = std::get_if<reader::Entries>(&written);
            if (entries != nullptr && std::ranges::all_of(*entries, hasValue)) {
                ExerciseAnswer answer;
                std::ranges::transform(*entries, std::back_inserter(answer),
                                       [](const auto& each) { return *each; });
                right += static_cast<Count>(fitsExercise(exercise, answer) &&
                                            gradeExercise(problem_.game, exercise, answer).right);
            }
        }
        return right;
    }

    /// With only a few questions, chance alone would often find one.
    std::optional<Count> likelierVersionOf(const StudentMarks& student) const {
        const Count versions =
            std::min<Count>(report_.worksheet->versions.size(), mostVersionsCompared);
        const bool isPoor = student.asked >= 6 && 2 * student.right <= student.asked;
        for (Count version = 1; isPoor && version <= versions; ++version) {
            if (version != student.version &&
                5 * rightOnVersion(student, version) >= 4 * student.asked) {
                return version;
            }
        }
        return std::nullopt;
    }

    void markStudent(StudentMarks& student) {
        student.asked = columns_.size();
        if (!student.version) {
            return;
        }
        const std::vector<Exercise>& exercises = exercisesOf(student);
        const std::vector<reader::WrittenAnswer> written = readRow(student);
        Work work;
        for (std::size_t place = 0; place < exercises.size(); ++place) {
            markAnswer(student, exercises[place], written[place], work);
        }
        std::set<std::size_t> carried = diagnose(student, work, AnswerKind::Outcomes);
        carried.merge(diagnose(student, work, AnswerKind::Grundy));
        student.likelierVersion = likelierVersionOf(student);
        if (student.likelierVersion) {
            student.matches.clear();
            student.diagnosis.reset();
        }
        const auto isCarried = [&](std::size_t index) { return carried.contains(index); };
        for (std::size_t place = 0; place < exercises.size(); ++place) {
            const std::vector<std::size_t>& wrong = work.wrongParts[place];
            if (givesValues(exercises[place]) && !wrong.empty() &&
                std::ranges::all_of(wrong, isCarried)) {
                student.answers[place].mark = AnswerMark::Carried;
                ++student.carried;
            }
        }
        student.firstSlip = firstSlipAmong(student.answers);
    }

    const Problem& problem_;
    const Sheet& sheet_;
    const Control& control_;
    reader::Lexicon lexicon_;
    std::vector<int> columns_;
    /// Into the report's questions.
    std::map<ClassQuestion, std::size_t, QuestionOrder> indexes_;
    ClassReport report_;
};

} // namespace

ClassReport markAnswerSheet(const Problem& problem, const Sheet& sheet,
                            const ReadingOptions& options, const Control& control) {
    return AnswerSheetMarker(problem, sheet, control).markAll(options);
}

} // namespace lastmove::check
