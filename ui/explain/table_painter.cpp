#include "ui/explain/table_painter.h"

#include "solvers/core/rules.h"
#include "ui/explain/running_count.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"
#include "ui/theme/drawing.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

#include <cmath>
#include <set>
#include <span>

namespace lastmove {
namespace {

using PlacedCell = TableLayout::PlacedCell;

double lineWidth(double pixels) {
    return scaled(10 * pixels) / 10.0;
}

struct Arrow {
    enum class State { Untried, Tried, Current };

    const PlacedCell* target;
    State state;
    QString label;
};

bool usesRunningCount(const Step& step) {
    return !step.options.empty() && step.table->entry(step.cell).lossesSoFar;
}

// In the order of drawing, so that the current arrow lies on top.
std::vector<Arrow> arrowsOf(const Step& step, const TableLayout& layout) {
    using enum Arrow::State;
    if (usesRunningCount(step)) {
        return {};
    }
    const bool lastDecides = step.kind == StepKind::Mark || step.kind == StepKind::Try ||
                             step.kind == StepKind::Fold ||
                             (step.tried > 0 && step.options[step.tried - 1].value == 0 &&
                              step.table->row(step.cell.row).kind != RowKind::Grundy);
    std::vector<Arrow> arrows;
    for (std::size_t index = 0; index < step.options.size(); ++index) {
        const Option& option = step.options[index];
        const Arrow::State looked = lastDecides && index + 1 == step.tried ? Current : Tried;
        for (const Cell read : option.reads) {
            if (const PlacedCell* target = layout.find(read)) {
                const QChar sign = read.column > step.cell.column ? u'+' : u'−';
                arrows.push_back(
                    {target, index < step.tried ? looked : Untried,
                     option.move.take > 0 ? sign + number(option.move.take) : QString()});
            }
        }
    }
    std::ranges::stable_sort(arrows, {}, &Arrow::state);
    return arrows;
}

class Painter {
public:
    Painter(QPainter& painter, const Step& step, const TableLayout& layout, const Colours& colours)
        : painter_(painter),
          step_(step),
          table_(*step.table),
          layout_(layout),
          colours_(colours),
          arrows_(arrowsOf(step, layout)),
          source_(layout.find(step.cell)->box) {}

    void paint() {
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const auto& [text, box] : layout_.rowTitles) {
            drawFitted(painter_, box, text, fontOf(TextRole::Small), colours_.muted,
                       Qt::AlignRight | Qt::AlignVCenter);
        }
        for (const QRectF& gap : layout_.gaps) {
            drawFitted(painter_, gap, QStringLiteral("…"), fontOf(TextRole::Body), colours_.muted);
        }
        for (const PlacedCell& placed : layout_.cells) {
            drawCaption(placed);
            if (table_.contains(placed.cell)) {
                drawCell(placed);
            }
        }
        for (const Arrow& arrow : arrows_) {
            drawArrow(arrow);
        }
        for (const Arrow& arrow : arrows_) {
            drawLabel(arrow);
        }
        if (usesRunningCount(step_)) {
            paintRunningCount(painter_, step_, layout_, colours_);
        }
        drawArrowCount();
        if (!layout_.mexStrip.isEmpty()) {
            drawMex();
        }
    }

private:
    void drawArrowCount() {
        const auto shown = static_cast<Count>(std::ranges::count_if(
            std::span(step_.options).first(step_.tried),
            [&](const Option& option) { return layout_.find(option.reads.front()) != nullptr; }));
        if (shown < step_.tried && step_.kind != StepKind::Mark) {
            drawFitted(painter_, layout_.note,
                       Tr::tr("%1 of the %2 moves tried are in view")
                           .arg(number(shown), number(step_.tried)),
                       fontOf(TextRole::Small), colours_.muted, Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    void drawCaption(const PlacedCell& placed) {
        if (placed.caption.isEmpty()) {
            return;
        }
        const Cell cell = placed.cell;
        const bool active =
            cell.column == step_.cell.column && (table_.isGrid() || cell.row == step_.cell.row);
        if (table_.row(cell.row).kind == RowKind::Bands && cell.column % 2 == 0) {
            drawFitted(painter_,
                       placed.caption.translated(0, -placed.box.height() - placed.caption.height()),
                       QStringLiteral("m = %1").arg(number(cell.column / 2)),
                       fontOf(TextRole::Small), colours_.loss.ink);
        }
        drawFitted(painter_, placed.caption.adjusted(1, 0, -1, 0), captionText(table_, cell),
                   fontOf(active ? TextRole::Strong : TextRole::Small),
                   active ? colours_.text : colours_.muted);
    }

    void drawCell(const PlacedCell& placed) {
        const Entry entry = table_.entry(placed.cell);
        const bool filled = step_.shows(placed.cell);
        const bool active = placed.cell == step_.cell;
        const bool read = std::ranges::any_of(arrows_, [&](const Arrow& arrow) {
            return arrow.target == &placed &&
                   (arrow.state != Arrow::State::Untried || step_.kind == StepKind::Ask);
        });
        const Tone& tone = colours_.of(filled ? entry.outcome : std::nullopt);
        const double side = std::min(placed.box.height(), placed.box.width());
        const double radius = std::min<double>(side / 5, scaled(7));
        QFont font = fontOf(TextRole::Headline);
        font.setPixelSize(std::clamp(static_cast<int>(side * 0.52), scaled(12), scaled(22)));

        // A cell that play cannot reach has no fill and thin letters, which can still be read.
        const bool faded = !entry.reachable && !active && !read;
        font.setBold(!faded);
        drawBox(painter_, placed.box, radius,
                faded || (active && !filled) ? colours_.card : tone.soft,
                faded ? colours_.faint : QColor());
        if (filled || active) {
            drawFitted(painter_, placed.box.adjusted(2, 0, -2, 0),
                       filled ? valueText(table_, placed.cell) : QStringLiteral("?"), font,
                       tone.ink);
        }
        if (active || read) {
            drawBox(painter_, placed.box, radius, {}, active ? colours_.text : tone.solid,
                    lineWidth(active ? 2.5 : 1.8));
        }
    }

    const Tone& toneOf(const Arrow& arrow) const {
        return colours_.of(table_.entry(arrow.target->cell).outcome);
    }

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

    QPainterPath elbowTo(QPointF tip) const {
        const bool down = tip.y() > source_.center().y();
        const QPointF start(source_.center().x(), down ? source_.bottom() : source_.top());
        const double bend = scaled(down ? 5 : -5);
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
        const double head = scaled(arrow.state == Arrow::State::Current ? 8 : 6);
        const QPointF neck = tip + QPointF(0, upwards ? head : -head);
        const QColor& untriedInk = colours_.muted;
        const bool untried = arrow.state == Arrow::State::Untried;
        const QColor colour = untried ? untriedInk : toneOf(arrow).solid;
        painter_.strokePath(target.cell.row == step_.cell.row ? arcTo(neck) : elbowTo(neck),
                            QPen(colour, lineWidth(arrow.state == Arrow::State::Current ? 3 : 1.4),
                                 untried ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        const QPointF half(head * 0.62, 0);
        painter_.drawPolygon(QPolygonF{tip, neck - half, neck + half});
    }

    void drawLabel(const Arrow& arrow) {
        if (arrow.label.isEmpty()) {
            return;
        }
        const QFont font = fontOf(TextRole::Caption);
        const QRectF& cell = arrow.target->box;
        QRectF box(
            0, 0,
            std::min(QFontMetricsF(font).horizontalAdvance(arrow.label) + 2, cell.width() + 3),
            scaled(13));
        box.moveCenter({cell.center().x(), cell.top() - scaled(table_.isGrid() ? 16 : 19)});
        drawBox(painter_, box, 3, colours_.card);
        drawFitted(painter_, box, arrow.label, font,
                   arrow.state == Arrow::State::Untried ? colours_.muted : toneOf(arrow).ink);
    }

    // The values 0, 1, 2, … light up as they are seen; the first still dark is the mex.
    void drawMex() {
        const Count mex = table_.entry(step_.cell).value;
        const bool done = step_.shows(step_.cell);
        const Count latest = step_.tried > 0 ? step_.options[step_.tried - 1].value : 0;
        std::set<Count> seen;
        Count highest = 2;
        for (std::size_t index = 0; index < step_.options.size(); ++index) {
            highest = std::max(highest, step_.options[index].value);
            if (index < step_.tried) {
                seen.insert(step_.options[index].value);
            }
        }
        const QString title = Tr::tr("values seen");
        const QFont font = fontOf(TextRole::Small);
        const QRectF& strip = layout_.mexStrip;
        const double titleWidth = QFontMetricsF(font).horizontalAdvance(title) + scaled(8);
        const double pitch = scaled(30);
        const std::vector<Count> values = pickColumns(0, highest + 1, {done ? mex : latest},
                                                      (strip.width() - titleWidth) / pitch);
        QRectF box(strip.center().x() -
                       (pitch * static_cast<double>(values.size()) + titleWidth) / 2,
                   strip.top(), titleWidth, strip.height());
        drawFitted(painter_, box, title, font, colours_.muted, Qt::AlignLeft | Qt::AlignVCenter);
        for (const Count value : values) {
            box = {box.right() + 3, box.top(), pitch - 3, box.height()};
            const bool lit = seen.contains(value);
            const bool isMex = done && value == mex;
            const QColor unlit = isMex ? colours_.highlight : colours_.card;
            drawBox(painter_, box, scaled(5), lit ? colours_.neutral.solid : unlit,
                    isMex ? colours_.text : colours_.border, isMex ? 2 : 1);
            drawFitted(painter_, box, number(value), fontOf(TextRole::Caption),
                       lit ? colours_.onSolid : colours_.text);
        }
    }

    QPainter& painter_;
    const Step& step_;
    const Table& table_;
    const TableLayout& layout_;
    const Colours& colours_;
    std::vector<Arrow> arrows_;
    QRectF source_;
};

} // namespace

void paintTable(QPainter& painter, const Step& step, const TableLayout& layout,
                const Colours& colours) {
    Painter(painter, step, layout, colours).paint();
}

} // namespace lastmove
