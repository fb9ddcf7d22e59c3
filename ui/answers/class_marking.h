#pragma once

#include "ui/answers/class_layout.h"

namespace lastmove {

struct Problem;

/// A position that the class was asked about, in one column or in several.
struct ClassQuestion {
    /// Canonical.
    Position position;
    AnswerKind kind = AnswerKind::Outcomes;
    /// In the form of Given::value.
    Count correct = 0;
    Count answered = 0;
    Count missed = 0;
};

struct StudentMarks {
    /// Empty where the sheet gives none.
    QString name;
    qsizetype row = 0;
    Count right = 0;
    Count checked = 0;
    Count unreadable = 0;
    /// Of the wrong answers, those that only follow from earlier ones.
    Count carried = 0;
    /// An index into the questions.
    std::optional<std::size_t> firstSlip;
    /// The mistakes that give every one of the student's wins and losses.
    std::vector<std::string> matches;
};

struct ClassReport {
    ClassLayout layout;
    /// In the order of comesBefore().
    std::vector<ClassQuestion> questions;
    std::vector<StudentMarks> students;
    /// The names of rows of totals, which are not marked.
    QStringList summaries;
    /// The first `mostUnreadableKept`, in the order of the sheet.
    std::vector<Unreadable> unreadable;
    Count unreadableCount = 0;
    /// The spellings that were taken for a win, and for a loss: a few of each.
    QStringList winWords;
    QStringList lossWords;
    bool turnedRound = false;

    bool isAllRight() const;
};

inline constexpr std::size_t mostUnreadableKept = 10'000;

/// Of the options, `kind`, `letters` and `turn` apply. Throws ClassError and AnswerError.
ClassReport markClass(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                      const Control& control);

using MarkedClass = std::variant<ClassReport, ClassError, AnswerError>;

MarkedClass markClassFile(const Problem& problem, const QString& path,
                          const ReadingOptions& options, const Control& control);

} // namespace lastmove
