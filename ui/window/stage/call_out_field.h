#pragma once

#include "ui/model/games/problem.h"

#include <QWidget>

class QLineEdit;

namespace lastmove {

class JobRunner;
class Label;

/// Takes a position, or an answer, that someone in the class has called out.
class CallOutField : public QWidget {
    Q_OBJECT

public:
    CallOutField();

    void askForPosition(const SharedProblem& problem, const QString& firstKeys);
    void askForAnswer(const QString& firstKeys);

signals:
    void positionEntered(const lastmove::Position& position);
    void answerEntered(const std::vector<lastmove::Score>& numbers);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void open(const QString& name, const QString& firstKeys);
    void read();
    void finish();

    /// Null while it asks for an answer.
    SharedProblem problem_;
    JobRunner* search_;
    Label* name_;
    QLineEdit* field_;
    Label* error_;
};

} // namespace lastmove
