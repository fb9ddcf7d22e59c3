#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/model/games/steps/quiz.h"

class QTextBrowser;

namespace lastmove::steps {
class Run;
}

namespace lastmove {

class Label;
struct Problem;

/// What a step does, in sentences.
class NarrationCard : public Card {
public:
    NarrationCard();

    /// `feedback` is on the student's answer to the step, if they were asked.
    void showStep(const Problem& problem, const steps::Run& run, steps::Cursor cursor,
                  const std::optional<steps::Feedback>& feedback);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitText();

    /// What the step builds on, which is left out where there is no room for it.
    QString recalled_;
    QString html_;
    Count letters_ = 0;
    Label* heading_;
    QTextBrowser* text_;
};

} // namespace lastmove
