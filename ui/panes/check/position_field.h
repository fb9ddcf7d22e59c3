#pragma once

#include "ui/model/games/problem.h"
#include "ui/model/text/input_error.h"

#include <QWidget>

class QLineEdit;

namespace lastmove {
class JobRunner;
class Label;
} // namespace lastmove

namespace lastmove::check {

/// A typed position, with its turn where that matters, and a message below it for bad input.
class PositionField : public QWidget {
    Q_OBJECT

public:
    /// Its parts are called `name`, `name`-turn and `name`-error.
    explicit PositionField(const QString& name);

    /// Call it again after a change of language. `label` names the field to a screen reader.
    void prepare(const SharedProblem& problem, const QString& label);
    void setPosition(const Position& position);
    bool isEmpty() const;
    /// Nothing for bad input, which is then explained and gets the focus. Also nothing while the
    /// game is searched for a period: then searched() says when to ask again.
    std::optional<Position> read(const Limits& limits);

    /// What is typed, if it reads at once. It says nothing of any fault.
    std::optional<Position> peek() const;

signals:
    void edited();
    void entered();
    void searched();

private:
    void showError();

    SharedProblem problem_;
    std::optional<InputError> error_;
    JobRunner* search_;
    QLineEdit* heaps_;
    Label* turnLabel_;
    QLineEdit* turn_;
    Label* message_;
};

} // namespace lastmove::check
