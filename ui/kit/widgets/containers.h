#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QScrollArea>

namespace lastmove {

/// A rounded panel.
class Card : public QWidget {
protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A panel below a widget that closes, and deletes itself, at Esc or a click elsewhere.
class Popup : public QFrame {
public:
    explicit Popup(QWidget& anchor);

    void open(QSize size);
};

/// A row that becomes a column where large type leaves it less than `least` scaled pixels.
class Reflow : public QWidget {
public:
    static constexpr int alwaysColumn = 100'000;

    explicit Reflow(int least);

    QBoxLayout& box() const { return *box_; }
    void setLeast(int least);

protected:
    bool event(QEvent* event) override;

private:
    int least_;
    QBoxLayout* box_;
};

/// Without an owner, the layout is for nesting in another.
QBoxLayout* column(QWidget* owner, int margin, int spacing);
QBoxLayout* row(QWidget* owner, int margin, int spacing);

/// Scrolls its content where large type or a small window leaves too little room.
QScrollArea* scrolling(QWidget* content);

/// Keeps the control that has the focus in sight.
void followFocus(QScrollArea& area);

/// A dialog that holds `content` and a Close button, and deletes itself when closed.
void openReadingDialog(QWidget& parent, const QString& title, QWidget* content);

/// Removes everything from a layout. Deletion waits, as a widget may be in mid-click.
void clearLayout(QLayout& layout);

} // namespace lastmove
