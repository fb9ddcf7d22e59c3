#pragma once

#include <QHeaderView>

namespace lastmove::check {

class SheetModel;

/// A drop-down button over each column, which names its role. They are drawn rather than made, as
/// a sheet can have thousands of columns; Tab stops at the row once, and the arrows move along it.
class RoleHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit RoleHeader(const SheetModel& model);

    /// What the button over a column needs.
    int widthFor(int column) const;
    QSize sizeHint() const override;
    /// Does nothing for a column without a button.
    void openMenu(int column);

signals:
    void menuAsked(int column, QPoint globalPlace);
    void columnReached(int column);

protected:
    void paintSection(QPainter* painter, const QRect& area, int column) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int buttonCount() const;
    QStringList linesOf(int column) const;
    void goTo(int column);

    const SheetModel& model_;
    int current_ = 0;
};

} // namespace lastmove::check
