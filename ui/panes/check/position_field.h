#pragma once

#include "solvers/core/limits.h"
#include "ui/model/text/input_error.h"

#include <QWidget>

class QLineEdit;

namespace lastmove {
class Label;
struct Problem;
} // namespace lastmove

namespace lastmove::check {

/// A typed position, with its turn where that matters, and a message below it for bad input.
class PositionField : public QWidget {
    Q_OBJECT

public:
    /// Its parts are called `name`, `name`-turn and `name`-error.
    explicit PositionField(const QString& name);

    /// Call it again after a change of language. `label` names the field to a screen reader.
    void prepare(const Problem& problem, const QString& label);
    void setPosition(const Position& position);
    bool isEmpty() const;
    /// Nothing for bad input, which is then explained and gets the focus.
    std::optional<Position> read(const Limits& limits);

signals:
    void edited();
    void entered();

private:
    void showError();

    bool turnMatters_ = false;
    std::optional<InputError> error_;
    QLineEdit* heaps_;
    Label* turnLabel_;
    QLineEdit* turn_;
    Label* message_;
};

} // namespace lastmove::check
