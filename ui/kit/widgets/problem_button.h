#pragma once

#include <QAbstractButton>

namespace lastmove {

/// A problem in the browser's list: its title above its topics.
class ProblemButton : public QAbstractButton {
public:
    ProblemButton();

    void setTexts(const QString& title, const QString& topics);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
    QString topics_;
};

} // namespace lastmove
