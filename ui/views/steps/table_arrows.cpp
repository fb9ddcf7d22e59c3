#include "ui/views/steps/table_arrows.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/views/steps/curved_arrow.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace lastmove::steps {
namespace {

using PlacedCell = TableLayout::PlacedCell;

class ArrowPainter {
public:
    ArrowPainter(QPainter& painter, const std::vector<Arrow>& arrows, const Step& step,
                 const TableLayout& layout, const Colours& colours)
        : painter_(painter),
          arrows_(arrows),
          step_(step),
          table_(*step.table),
          layout_(layout),
          colours_(colours),
          source_(layout.find(step.cell)->box) {}

    // The labels come last, so that no line crosses one.
    void paint() {
        if (table_.isPlane()) {
            paintInPlane();
            return;
        }
        for (const Arrow& arrow : arrows_) {
            drawArrow(arrow);
        }
        // Where two moves lead to one cell, only the one on top has room for a label.
        std::set<const PlacedCell*> labelled;
        for (const Arrow& arrow : std::views::reverse(arrows_)) {
            if (labelled.insert(arrow.target).second) {
                drawLabel(arrow);
            }
        }
    }

private:
    const Tone& toneOf(const Arrow& arrow) const {
        // One part of a pair says nothing of who wins the two together.
        if (table_.row(0).splits) {
            return colours_.neutral;
        }
        return colours_.of(table_.entry(arrow.target->cell).outcome);
    }

    // Many arrows would hide the cells that they cross, and outlines show those that are read.
    void paintInPlane() {
        constexpr std::size_t mostTogether = 4;
        for (const Arrow& arrow : arrows_) {
            const bool isCurrent = arrow.state == Arrow::State::Current;
            if (isCurrent ||
                (arrows_.size() <= mostTogether && arrow.state == Arrow::State::Tried)) {
                drawArrowBetween(painter_, source_, arrow.target->box, toneOf(arrow).solid,
                                 scaled(isCurrent ? 28 : 14) / 10.0);
            }
        }
    }

    // Within a row. The farther the target, the higher the arc.
    QPainterPath arcTo(QPointF tip) const {
        const QPointF start(source_.center().x(), source_.top() - 1);
        double farthest = 1;
        for (const Arrow& arrow : arrows_) {
            farthest = std::max(farthest, std::abs(start.x() - arrow.target->box.center().x()));
        }
        const double lowest = std::min<double>(scaled(36), layout_.arcHeight);
        const double height =
            lowest + (layout_.arcHeight - lowest) * std::abs(start.x() - tip.x()) / farthest;
        // Straight sides with round shoulders keep each arrow's label clear of the others.
        const double top = start.y() - height;
        const double reach = std::min(std::abs(start.x() - tip.x()) / 2, height * 1.6);
        const double shoulder = std::min(height, reach);
        const double towards = std::copysign(reach, tip.x() - start.x());
        QPainterPath path(start);
        path.lineTo(start.x(), top + shoulder);
        path.quadTo({start.x(), top}, {start.x() + towards, top});
        path.lineTo(tip.x() - towards, top);
        path.quadTo({tip.x(), top}, {tip.x(), std::min(top + shoulder, tip.y())});
        path.lineTo(tip);
        return path;
    }

    // Into another row, along the lane between the two.
    QPainterPath elbowTo(QPointF tip) const {
        const bool down = tip.y() > source_.center().y();
        const QPointF start(source_.center().x(), down ? source_.bottom() : source_.top());
        const double bend = (down ? 1 : -1) * std::min<double>(scaled(5), layout_.lane / 4);
        const double level = down ? start.y() + bend : tip.y() - 2 * bend;
        const double side = std::copysign(
            std::min(std::abs(bend), std::abs(tip.x() - start.x()) / 2), tip.x() - start.x());
        QPainterPath path(start);
        path.lineTo(start.x(), level - bend);
        path.quadTo({start.x(), level}, {start.x() + side, level});
        path.lineTo(tip.x() - side, level);
        path.quadTo({tip.x(), level}, {tip.x(), level + bend});
        path.lineTo(tip);
        return path;
    }

    void drawArrow(const Arrow& arrow) {
        const PlacedCell& target = *arrow.target;
        const bool upwards = target.cell.row < step_.cell.row;
        const double edge = upwards ? std::max(target.box.bottom(), target.caption.bottom()) + 1
                                    : target.box.top() - 1;
        const QPointF tip(target.box.center().x(), edge);
        const bool current = arrow.state == Arrow::State::Current;
        const double head = std::min<double>(scaled(current ? 8 : 6),
                                             table_.isGrid() ? layout_.lane / 2 : scaled(8));
        const QPointF neck = tip + QPointF(0, upwards ? head : -head);
        const bool untried = arrow.state == Arrow::State::Untried;
        const QColor colour = untried ? colours_.muted : toneOf(arrow).solid;
        QPen pen(colour, scaled(current ? 30 : 14) / 10.0, untried ? Qt::DashLine : Qt::SolidLine,
                 Qt::FlatCap);
        // Among many, the untried are hairlines, which crowd less and are far quicker to draw.
        if (untried && arrows_.size() > 8) {
            pen.setWidth(1);
            pen.setCosmetic(true);
        }
        painter_.strokePath(target.cell.row == step_.cell.row ? arcTo(neck) : elbowTo(neck), pen);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        const QPointF half(head * 0.62, 0);
        painter_.drawPolygon(QPolygonF{tip, neck - half, neck + half});
    }

    void drawLabel(const Arrow& arrow) {
        if (arrow.label.isEmpty() || (table_.isGrid() && layout_.lane < scaled(22))) {
            return;
        }
        const QFont font = fontOf(TextRole::Caption);
        const QRectF& cell = arrow.target->box;
        // Narrower than its cell, so that a space is left before the next label.
        QRectF box(0, 0,
                   std::min(QFontMetricsF(font).horizontalAdvance(arrow.label) + 2,
                            cell.width() - scaled(2)),
                   scaled(13));
        box.moveCenter({cell.center().x(), cell.top() - scaled(table_.isGrid() ? 14 : 19)});
        drawBox(painter_, box, 3, colours_.card);
        drawFitted(painter_, box, arrow.label, font,
                   arrow.state == Arrow::State::Untried ? colours_.muted : toneOf(arrow).ink);
    }

    QPainter& painter_;
    const std::vector<Arrow>& arrows_;
    const Step& step_;
    const Table& table_;
    const TableLayout& layout_;
    const Colours& colours_;
    QRectF source_;
};

/// Where moves split heaps, the cards show them all, and arrows only the parts of the current one.
bool hasArrows(const Step& step, std::size_t option) {
    return !step.table->row(0).splits || (step.kind == StepKind::Try && option + 1 == step.tried);
}

QString arrowLabel(const Step& step, const Option& option, Cell read) {
    if (step.table->row(0).kind == RowKind::Scores) {
        return gainLabel(gainOf(option.move));
    }
    if (option.move.take == 0 || step.table->row(0).splits) {
        return {};
    }
    return (read.column > step.cell.column ? u'+' : u'−') + number(option.move.take);
}

} // namespace

std::optional<std::size_t> decidingOption(const Step& step) {
    if (step.tried == 0) {
        return std::nullopt;
    }
    const RowKind kind = step.table->row(step.cell.row).kind;
    if (kind == RowKind::Scores && step.kind != StepKind::Try) {
        return static_cast<std::size_t>(std::ranges::max_element(step.options, {}, &Option::score) -
                                        step.options.begin());
    }
    const bool lastDecides = step.kind == StepKind::Mark || step.kind == StepKind::Try ||
                             step.kind == StepKind::Fold ||
                             (step.options[step.tried - 1].value == 0 && kind != RowKind::Grundy);
    return lastDecides ? std::optional(step.tried - 1) : std::nullopt;
}

std::vector<Arrow> arrowsOf(const Step& step, const TableLayout& layout) {
    using enum Arrow::State;
    const std::optional<std::size_t> deciding = decidingOption(step);
    std::vector<Arrow> arrows;
    if (!layout.xorSum.isEmpty()) {
        return arrows;
    }

    for (std::size_t index = 0; index < step.options.size(); ++index) {
        const Option& option = step.options[index];
        const Arrow::State looked = index == deciding ? Current : Tried;
        if (!hasArrows(step, index)) {
            continue;
        }
        for (const Cell read : option.reads) {
            if (const PlacedCell* target = layout.find(read)) {
                arrows.push_back({target, index < step.tried ? looked : Untried,
                                  arrowLabel(step, option, read)});
            }
        }
    }
    std::ranges::stable_sort(arrows, {}, &Arrow::state);
    return arrows;
}

void paintArrows(QPainter& painter, const std::vector<Arrow>& arrows, const Step& step,
                 const TableLayout& layout, const Colours& colours) {
    if (!arrows.empty()) {
        ArrowPainter(painter, arrows, step, layout, colours).paint();
    }
}

} // namespace lastmove::steps
