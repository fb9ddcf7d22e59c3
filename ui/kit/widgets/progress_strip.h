#pragma once

#include <QWidget>

class QProgressBar;

namespace lastmove {

class Chip;
class JobRunner;
class Label;

/// Appears while a job is slow, with its progress and a way to cancel it or to run it again.
class ProgressStrip : public QWidget {
public:
    explicit ProgressStrip(JobRunner& jobs);

protected:
    void changeEvent(QEvent* event) override;

private:
    void cancel();
    void showState();

    JobRunner& jobs_;
    Label* status_;
    QProgressBar* bar_;
    Chip* button_;
};

} // namespace lastmove
