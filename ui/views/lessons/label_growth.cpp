#include "ui/views/lessons/label_growth.h"

#include "ui/kit/theme/drawing.h"

#include <QFontMetricsF>

#include <algorithm>
#include <map>
#include <tuple>

namespace lastmove {
namespace {

/// With the space that keeps it from reading as one with its neighbour.
QRectF withSpace(const FigureLabel& label) {
    const double space = label.font.pixelSize() * 0.2;
    return label.ink().adjusted(-space, 0, space, 0);
}

class LabelGrower {
public:
    using Group = std::vector<std::size_t>;

    LabelGrower(std::vector<FigureLabel>& labels, const std::vector<QRectF>& obstacles,
                const QRectF& area)
        : labels_(labels), obstacles_(obstacles), area_(area) {
        for (const FigureLabel& label : labels) {
            taken_.push_back(withSpace(label));
            firstInk_.push_back(label.ink());
        }
    }

    /// All of the group or none. Larger letters may need to move off what they label.
    bool grow(const Group& group, int size) {
        return tryAt(group, size, 0) || tryAt(group, size, 0.6) || tryAt(group, size, -0.6);
    }

private:
    bool tryAt(const Group& group, int size, double drop) {
        std::vector<QRectF> taken = taken_;
        std::map<std::size_t, FigureLabel> grown;
        for (const std::size_t index : group) {
            FigureLabel label = labels_[index];
            if (label.font.pixelSize() < size) {
                label.font.setPixelSize(size);
                label.box.translate(0, drop);
                taken[index] = withSpace(label);
                grown.emplace(index, std::move(label));
            }
        }
        for (const auto& [index, label] : grown) {
            if (!isClear(index, label.ink(), taken)) {
                return false;
            }
        }
        for (const auto& [index, label] : grown) {
            labels_[index] = label;
        }
        taken_ = std::move(taken);
        return true;
    }

    bool isClear(std::size_t index, const QRectF& ink, const std::vector<QRectF>& taken) const {
        for (std::size_t other = 0; other < taken.size(); ++other) {
            if (other != index && taken[other].intersects(taken[index])) {
                return false;
            }
        }
        // A label that the figure itself put on something may stay on it.
        return area_.contains(ink) && std::ranges::none_of(obstacles_, [&](const QRectF& obstacle) {
                   return obstacle.intersects(ink) && !obstacle.intersects(firstInk_[index]);
               });
    }

    std::vector<FigureLabel>& labels_;
    const std::vector<QRectF>& obstacles_;
    QRectF area_;
    std::vector<QRectF> taken_;
    std::vector<QRectF> firstInk_;
};

} // namespace

QRectF FigureLabel::ink() const {
    QRectF ink(0, 0, QFontMetricsF(font).horizontalAdvance(text), font.pixelSize());
    ink.moveCenter(box.center());
    if (alignment.testFlag(Qt::AlignLeft)) {
        ink.moveLeft(box.left());
    } else if (alignment.testFlag(Qt::AlignRight)) {
        ink.moveRight(box.right());
    }
    return ink;
}

void growLabels(std::vector<FigureLabel>& labels, const std::vector<QRectF>& obstacles,
                const QRectF& area, int wanted) {
    std::erase_if(labels, [](const FigureLabel& label) { return label.text.isEmpty(); });
    std::map<std::tuple<int, int, QRgb>, LabelGrower::Group> groups;
    int smallest = wanted;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        FigureLabel& label = labels[index];
        groups[{label.alignment.toInt(), qRound(label.box.height()), label.colour.rgb()}].push_back(
            index);
        label.font = fittedFont(label.font, label.text, label.box.width());
        smallest = std::min(smallest, label.font.pixelSize());
    }
    // A pixel at a time, so that neighbours share the room between them.
    LabelGrower grower(labels, obstacles, area);
    for (int size = smallest + 1; size <= wanted; ++size) {
        std::erase_if(groups, [&](const auto& group) { return !grower.grow(group.second, size); });
    }
}

} // namespace lastmove
