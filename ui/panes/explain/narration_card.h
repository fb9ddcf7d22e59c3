#pragma once

#include "ui/games/quiz.h"
#include "ui/widgets/containers.h"

class QTextBrowser;

namespace lastmove {

class Label;
class Run;
struct Problem;

/// What a step does, in sentences.
class NarrationCard : public Card {
public:
    NarrationCard();

    /// `feedback` is on the student's answer to the step, if they were asked.
    void showStep(const Problem& problem, const Run& run, Cursor cursor,
                  const std::optional<Feedback>& feedback);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Label* heading_;
    QTextBrowser* text_;
};

} // namespace lastmove
