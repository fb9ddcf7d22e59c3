#include "ui/kit/widgets/flow_layout.h"

#include <map>

namespace lastmove {

FlowLayout::FlowLayout(QWidget* owner) : QLayout(owner) {
    setContentsMargins({});
    setSpacing(6);
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[static_cast<std::size_t>(index)].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (itemAt(index) == nullptr) {
        return nullptr;
    }
    QLayoutItem* item = items_[static_cast<std::size_t>(index)].release();
    items_.erase(items_.begin() + index);
    return item;
}

std::vector<QRect> FlowLayout::places(int width) const {
    std::vector<QRect> result;
    QPoint next;
    int bottom = 0;
    for (const auto& item : items_) {
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, bottom + spacing()};
        }
        result.emplace_back(next, size);
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += item->isEmpty() ? 0 : size.width() + spacing();
    }
    return result;
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& place : places(width)) {
        height = std::max(height, place.y() + place.height());
    }
    return height;
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const auto& item : items_) {
        size = size.expandedTo(item->sizeHint());
    }
    return size;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const std::vector<QRect> placed = places(area.width());
    std::map<int, int> lineHeights;
    for (const QRect& place : placed) {
        lineHeights[place.top()] = std::max(lineHeights[place.top()], place.height());
    }
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const QRect& place = placed[index];
        items_[index]->setGeometry(place.translated(
            area.topLeft() + QPoint(0, (lineHeights[place.top()] - place.height()) / 2)));
    }
}

} // namespace lastmove
