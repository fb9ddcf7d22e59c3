#pragma once

#include <lastmove/position.h>

#include <QWidget>

class QLineEdit;

namespace lastmove {

class Label;
struct Problem;

/// Takes a position that someone in the class has called out.
class CallOutField : public QWidget {
    Q_OBJECT

public:
    CallOutField();

    void open(const Problem& problem, const QString& firstKeys);

signals:
    void entered(const lastmove::Position& position);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void read();
    void finish();

    const Problem* problem_ = nullptr;
    Label* name_;
    QLineEdit* field_;
    Label* error_;
};

} // namespace lastmove
