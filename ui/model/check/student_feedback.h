#pragma once

#include "ui/model/check/class_marking.h"
#include "ui/model/check/finding.h"

#include <map>

namespace lastmove::check {

/// What one student is told about their work, in plain text. Nothing in it is about anyone else.
struct StudentFeedback {
    struct Line {
        AnswerMark mark = AnswerMark::Blank;
        QString question;
        QString given;
        QString correct;
        /// For the first few that are wrong, besides the first slip.
        QString reason;
    };

    QString name;
    /// The game, their version, their ID and their email.
    QString details;
    QString score;
    std::optional<Finding> firstSlip;
    /// On the mistake that their answers single out.
    std::optional<Finding> lesson;
    std::vector<Line> lines;
    /// Says what the lines leave out, if they do.
    QString leftOut;
};

/// "right", "wrong" and so on, for those who cannot see the sign.
QString nameOf(AnswerMark mark);
/// "✓", "✗" and so on.
QString signOf(AnswerMark mark);

/// Words the marks of one student after another, and keeps the reasons that they share. It may have
/// to solve, so use it off the window's thread. The report and the problem must outlive it.
class FeedbackWriter {
public:
    FeedbackWriter(const ClassReport& report, const Problem& problem)
        : report_(report), problem_(problem) {}

    /// Of more than `mostLines` answers, it lists only some of those that are not right.
    StudentFeedback feedbackFor(const StudentMarks& student, std::size_t mostLines);

private:
    /// Null unless the class had a worksheet.
    const Exercise* exerciseOf(const StudentMarks& student, std::size_t place) const;
    StudentFeedback::Line lineOn(const StudentMarks& student, std::size_t place);
    QString correctAnswerTo(std::size_t question);
    QString reasonFor(const StudentMarks& student, std::size_t place);
    QString reasonOnForm(const StudentAnswer& answer);
    QString reasonOnWorksheet(const StudentAnswer& answer, const Exercise& exercise) const;
    void addLines(StudentFeedback& feedback, const StudentMarks& student, std::size_t mostLines);

    const ClassReport& report_;
    const Problem& problem_;
    /// By the index of the question.
    std::map<std::size_t, QString> corrections_;
    std::map<std::size_t, QString> reasons_;
    /// By the id of the mistake.
    std::map<std::string, Finding> lessons_;
};

} // namespace lastmove::check
