#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace lastmove {

/// Sets items side by side, and starts a new line where they run out of room.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* owner = nullptr);

    void addItem(QLayoutItem* item) override { items_.emplace_back(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    std::vector<QRect> places(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

} // namespace lastmove
