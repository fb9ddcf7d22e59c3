#pragma once

#include "solvers/practice/grading.h"

#include <QWidget>

namespace lastmove {

class FlowLayout;
class AnswerButton;

/// A question's large buttons: win and loss, its moves, or the values for its table.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    ChoiceRow();

    /// `largestValue` is the last on offer for a table.
    void offer(const Exercise& exercise, Count largestValue);
    void clear();
    bool isEmpty() const { return buttons_.empty(); }
    /// Ticks the right answers, crosses the chosen one if it is not among them, and takes no more.
    void mark(const std::vector<Count>& right, std::optional<Count> chosen);
    void moveFocus(int direction);
    void retranslate();

signals:
    /// A value, or an index into the exercise's moves.
    void chosen(lastmove::Count choice);

private:
    QString nameOfChoice(Count choice) const;

    Exercise exercise_;
    FlowLayout* flow_;
    std::vector<std::pair<Count, AnswerButton*>> buttons_;
};

} // namespace lastmove
