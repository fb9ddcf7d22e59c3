#pragma once

#include <QAbstractButton>

namespace lastmove {

/// A large button for one answer to a question: its name, above what would follow from it.
class ChoiceCard : public QAbstractButton {
public:
    /// Both are plain text, and wrap.
    ChoiceCard(const QString& name, const QString& detail);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace lastmove
