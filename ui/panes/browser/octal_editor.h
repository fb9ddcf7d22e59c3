#pragma once

#include <QWidget>

#include <array>

class QCheckBox;
class QLineEdit;

namespace lastmove {

/// An octal code as text and as tick boxes, each of which follows the other.
class OctalEditor : public QWidget {
    Q_OBJECT

public:
    OctalEditor();

    QString code() const;

signals:
    void edited();

private:
    static constexpr std::size_t takesShown = 4;

    void tickBoxes();
    void writeCode();

    QLineEdit* code_;
    QCheckBox* splitsOnly_;
    /// By take − 1, then by bit.
    std::array<std::array<QCheckBox*, 3>, takesShown> boxes_{};
};

} // namespace lastmove
