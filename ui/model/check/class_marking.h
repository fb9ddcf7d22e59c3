#pragma once

#include "ui/model/check/class_reading.h"

namespace lastmove::check {

/// Something that the class was asked, in one column or in several.
struct ClassQuestion {
    /// Canonical.
    Position position;
    /// Outcome, Grundy or Move.
    CellRole kind = CellRole::Outcome;
    /// In the form of Given::value. For a move, that of the outcome.
    Count correct = 0;
    Count answered = 0;
    Count missed = 0;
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
};

struct ClassReport {
    /// Without its answers and students, which are in what follows.
    ClassReading reading;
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
