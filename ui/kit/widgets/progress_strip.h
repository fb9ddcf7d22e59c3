#pragma once

#include <QWidget>

class QProgressBar;

namespace lastmove {

class Chip;
class JobRunner;
class Label;

/// Appears while a job is slow, with its progress and a way to cancel it or to run it again.
/// It also says why a job failed.
class ProgressStrip : public QWidget {
public:
    /// A job that only adds to what is on screen need not show its progress.
    enum class Shows { Everything, OnlyFailure };

    explicit ProgressStrip(JobRunner& jobs, Shows shows = Shows::Everything);

    void setShows(Shows shows);

protected:
    void changeEvent(QEvent* event) override;

private:
    void cancel();
    void showState();

    JobRunner& jobs_;
    Shows shows_;
    Label* status_;
    Label* failure_;
    QProgressBar* bar_;
    Chip* button_;
};

} // namespace lastmove
