#pragma once

#include <QAbstractButton>

namespace lastmove {

/// An entry in a list of the sidebar: its title, above a line about it if it has one.
class ProblemButton : public QAbstractButton {
public:
    ProblemButton();

    void setTexts(const QString& title, const QString& topics = {});

    /// A sign before the title, and a few words at the far end. Either may be empty.
    void setMarks(const QString& before, const QString& after);
    const QString& markAfter() const { return after_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
    QString topics_;
    QString before_;
    QString after_;
};

} // namespace lastmove
