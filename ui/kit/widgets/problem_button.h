#pragma once

#include <QAbstractButton>

namespace lastmove {

/// An entry in a list of the sidebar: its title, above a line about it if it has one.
class ProblemButton : public QAbstractButton {
public:
    ProblemButton();

    void setTexts(const QString& title, const QString& topics = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
    QString topics_;
};

} // namespace lastmove
