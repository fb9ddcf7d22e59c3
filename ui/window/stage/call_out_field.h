#pragma once

#include "ui/model/games/problem.h"

#include <QWidget>

class QLineEdit;

namespace lastmove {

class JobRunner;
class Label;

/// Takes a position that someone in the class has called out.
class CallOutField : public QWidget {
    Q_OBJECT

public:
    CallOutField();

    void open(const SharedProblem& problem, const QString& firstKeys);

signals:
    void entered(const lastmove::Position& position);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void read();
    void finish();

    SharedProblem problem_;
    JobRunner* search_;
    Label* name_;
    QLineEdit* field_;
    Label* error_;
};

} // namespace lastmove
