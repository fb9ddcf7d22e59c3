#pragma once

#include "ui/model/check/student_feedback.h"

#include <QWidget>

#include <memory>

namespace lastmove {
class Chip;
class JobRunner;
class Label;
} // namespace lastmove

namespace lastmove::check {

class FindingsView;

/// One student's own answers, marked, as their page of feedback has them.
class StudentPanel : public QWidget {
    Q_OBJECT

public:
    StudentPanel();

    /// Call it again after a change of language, theme or text size.
    void showStudent(const std::shared_ptr<const ClassReport>& report, const Problem& problem,
                     std::size_t student);

signals:
    void explainAsked(const lastmove::Position& position);
    void closeAsked();

private:
    void showFeedback(const StudentFeedback& feedback);

    JobRunner* jobs_;
    Label* name_;
    Chip* close_;
    FindingsView* findings_;
};

} // namespace lastmove::check
