#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/model/text/input_error.h"

class QLineEdit;

namespace lastmove {

class Chip;
class Label;

/// Puts one question, and takes its answer as typed numbers or as a win or a loss.
class QuestionCard : public Card {
    Q_OBJECT

public:
    QuestionCard();

    /// `earlier` is the feedback on the question before. What is typed stays until clearAnswer().
    void ask(const QString& heading, steps::Question question,
             const std::optional<steps::Feedback>& earlier);
    void clearAnswer();
    /// Adds a cell to the answer, or takes it out again.
    void toggle(Count cell);
    /// Gives up, and is shown the answer.
    void pass();
    void startAnswering();

signals:
    void answered(const lastmove::steps::Feedback& feedback);
    void cellsNamed(const std::vector<lastmove::Count>& cells);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Parsed<std::vector<Count>> typed() const;
    void submit();

    steps::Question question_;
    Label* heading_;
    Label* earlier_;
    Label* prompt_;
    Label* error_;
    QLineEdit* field_;
    Chip* check_;
    Chip* win_;
    Chip* loss_;
    Chip* pass_;
};

} // namespace lastmove
