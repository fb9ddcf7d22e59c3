#pragma once

#include "ui/model/check/class_reading.h"
#include "ui/model/practice/worksheet.h"

namespace lastmove::check {

/// Something that the class was asked, in one column or in several. Each blank of a worksheet's
/// table is one.
struct ClassQuestion {
    /// Canonical.
    Position position;
    /// Outcome, Grundy or Move.
    CellRole kind = CellRole::Outcome;
    /// In the form of Given::value. For a move, that of the outcome.
    Count correct = 0;
    Count answered = 0;
    Count missed = 0;

    AnswerKind answerKind() const {
        return kind == CellRole::Grundy ? AnswerKind::Grundy : AnswerKind::Outcomes;
    }
};

/// By comesBefore(), and then by kind.
struct QuestionOrder {
    const Game* game;

    bool operator()(const ClassQuestion& a, const ClassQuestion& b) const {
        return a.position == b.position ? a.kind < b.kind
                                        : comesBefore(*game, a.position, b.position);
    }
};

/// Carried is wrong, but only follows from the student's earlier answers.
enum class AnswerMark { Blank, Right, Wrong, Carried, Unread };

struct StudentAnswer {
    CellRef cell;
    /// An index into the questions. For a table that is wrong, it is that of its first slip.
    std::size_t question = 0;
    AnswerMark mark = AnswerMark::Blank;
    /// In the form of Given::value. A move is an index into the moves of the reading, or of the
    /// worksheet's exercise, where an illegal one has none. A wrong table has that of its first
    /// slip, or none if that cell was left open.
    std::optional<Count> value;

    bool isWrong() const { return mark == AnswerMark::Wrong || mark == AnswerMark::Carried; }
};

struct StudentMarks : Student {
    Count right = 0;
    Count checked = 0;
    Count asked = 0;
    /// Of the wrong answers, those that only follow from earlier ones.
    Count carried = 0;
    /// An index into the questions.
    std::optional<std::size_t> firstSlip;
    /// The mistakes that give every one of the student's wins and losses.
    std::vector<std::string> matches;
    /// The one of those that the answers single out.
    std::optional<std::string> diagnosis;
    /// Another version, on which nearly all of their answers would be right.
    std::optional<Count> likelierVersion;
    /// In the order of their worksheet, or else of the questions.
    std::vector<StudentAnswer> answers;

    Count blank() const { return asked - std::min(asked, checked + unreadable); }
};

struct ClassReport {
    /// Without its answers and students, which are in what follows.
    ClassReading reading;
    Sheet sheet;
    /// Where the sheet is its answer sheet.
    std::optional<Worksheet> worksheet;
    /// In the order of comesBefore().
    std::vector<ClassQuestion> questions;
    std::vector<StudentMarks> students;
    std::optional<reader::Slot> firstAnswer;

    bool isAllRight() const;
};

/// A report, or what stands in its way: questions, or else an error.
struct MarkedClass {
    std::optional<ClassReport> report;
    std::vector<ReadingQuestion> questions;
    std::optional<AnswerError> error;
    /// With the error NoStudents: a heading that could not be marked, which may be the cause.
    std::optional<Unreadable> badHeading;
    /// It cannot be marked as it is, and reads as one student's sheet.
    bool looksLikeStudent = false;

    // As far as they are known.
    int headingRow = 0;
    std::vector<ColumnRole> columns;
    /// By Sheet::indexOf().
    std::vector<CellRole> roles;
};

MarkedClass markClass(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                      const Control& control);

} // namespace lastmove::check
