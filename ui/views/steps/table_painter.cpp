#include "ui/views/steps/table_painter.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/answer.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/coin_art.h"
#include "ui/views/steps/band_ruler.h"
#include "ui/views/steps/mex_strip.h"
#include "ui/views/steps/running_count.h"
#include "ui/views/steps/table_arrows.h"
#include "ui/views/steps/table_rows.h"
#include "ui/views/steps/xor_sum.h"

#include <QPaintEngine>
#include <QPixmap>

#include <algorithm>
#include <span>

namespace lastmove::steps {
namespace {

using PlacedCell = TableLayout::PlacedCell;

bool usesRunningCount(const Step& step) {
    return !step.options.empty() && step.table->entry(step.cell).lossesSoFar;
}

class Painter {
public:
    Painter(QPainter& painter, const Step& step, const TableLayout& layout, const Colours& colours)
        : painter_(painter),
          step_(step),
          table_(*step.table),
          layout_(layout),
          colours_(colours),
          arrows_(usesRunningCount(step) ? std::vector<Arrow>() : arrowsOf(step, layout)) {}

    void paintCells() {
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const auto& [text, box] : layout_.rowTitles) {
            drawFitted(painter_, box, text, fontOf(TextRole::Small), colours_.muted,
                       Qt::AlignRight | Qt::AlignVCenter);
        }
        for (const auto& [text, box] : layout_.listItems) {
            drawCoin(painter_, box, text, fontOf(TextRole::Strong), colours_);
        }
        for (const QRectF& gap : layout_.gaps) {
            drawFitted(painter_, gap, QStringLiteral("…"), fontOf(TextRole::Body), colours_.muted);
        }
        for (const PlacedCell& placed : layout_.cells) {
            drawCaption(placed);
            if ((table_.contains(placed.cell) || writtenTable(table_) != nullptr) &&
                !stampCell(placed)) {
                drawCell(painter_, placed);
            }
        }
    }

    void paint() {
        paintCells();
        paintArrows(painter_, arrows_, step_, layout_, colours_);
        if (usesRunningCount(step_)) {
            paintRunningCount(painter_, step_, layout_, colours_);
        }
        if (!layout_.ruler.isEmpty()) {
            paintBandRuler(painter_, step_, layout_, colours_);
        }
        paintMoveCards(painter_, layout_.cards, step_, colours_);
        if (!layout_.xorSum.isEmpty()) {
            paintXorSum(painter_, layout_.xorSum, xorSumOf(step_), colours_);
            return;
        }
        drawArrowCount();
        if (!layout_.mexStrip.isEmpty()) {
            paintMexStrip(painter_, step_, layout_.mexStrip, colours_);
        }
    }

private:
    void drawArrowCount() {
        auto shown = static_cast<Count>(std::ranges::count_if(
            std::span(step_.options).first(step_.tried),
            [&](const Option& option) { return layout_.find(option.reads.front()) != nullptr; }));
        if (styleOf(table_.row(0)).hasCards) {
            shown = static_cast<Count>(std::ranges::count_if(
                layout_.cards, [](const MoveCard& card) { return card.value.has_value(); }));
        }
        if (shown < step_.tried && step_.kind != StepKind::Mark && !layout_.note.isEmpty()) {
            drawFitted(painter_, layout_.note,
                       Tr::tr("%1 of the %2 moves tried are in view")
                           .arg(number(shown), number(step_.tried)),
                       fontOf(TextRole::Small), colours_.muted, Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    bool isRead(const PlacedCell& placed) const {
        if (isInSum(step_)) {
            return step_.kind != StepKind::Answer &&
                   placed.cell == table_.cellOf(table_.positionAt(step_.cell).heaps);
        }
        return std::ranges::any_of(arrows_, [&](const Arrow& arrow) {
            return arrow.target == &placed &&
                   (arrow.state != Arrow::State::Untried || step_.kind == StepKind::Ask);
        });
    }

    bool isUntried(const PlacedCell& placed) const {
        return std::ranges::count(arrows_, &placed, &Arrow::target) > 0;
    }

    void drawCaption(const PlacedCell& placed) {
        if (placed.caption.isEmpty()) {
            return;
        }
        const Cell cell = placed.cell;
        const bool active =
            cell.column == step_.cell.column && (table_.isGrid() || cell.row == step_.cell.row ||
                                                 (table_.isPlane() && !isInSum(step_)));
        if (table_.row(cell.row).kind == RowKind::Bands && cell.column % 2 == 0) {
            drawFitted(painter_,
                       placed.caption.translated(0, -placed.box.height() - placed.caption.height()),
                       QStringLiteral("m = %1").arg(number(cell.column / 2)),
                       fontOf(TextRole::Small), colours_.loss.ink);
        }
        drawFitted(painter_, placed.caption.adjusted(scaled(2), 0, -scaled(2), 0),
                   captionText(table_, cell), fontOf(active ? TextRole::Strong : TextRole::Small),
                   active ? colours_.text : colours_.muted);
    }

    /// A grid of wins and losses has hundreds of cells and only a few looks, so on screen each look
    /// is drawn once, and copied. Returns false for any other cell.
    bool stampCell(const PlacedCell& placed) {
        const bool isOnScreen = painter_.paintEngine()->type() == QPaintEngine::Raster &&
                                painter_.worldTransform() == layout_.magnifier.transform();
        if (!isOnScreen ||
            (table_.row(0).kind != RowKind::OutcomesOnTurn &&
             !(table_.isPlane() && table_.row(0).holdsOutcomes())) ||
            placed.cell == step_.cell || isUntried(placed) || isRead(placed)) {
            return false;
        }
        const Entry entry = table_.entry(placed.cell);
        const QRectF box = layout_.magnifier.transform().mapRect(placed.box);
        QPixmap& stamp =
            stamps_[{entry.reachable, step_.shows(placed.cell) ? entry.outcome : std::nullopt}];
        if (stamp.isNull()) {
            const double density = painter_.device()->devicePixelRatio();
            stamp = QPixmap((box.size() * density).toSize() + QSize(1, 1));
            stamp.setDevicePixelRatio(density);
            stamp.fill(colours_.card);
            QPainter own(&stamp);
            own.scale(layout_.magnifier.factor(), layout_.magnifier.factor());
            own.translate(-placed.box.topLeft());
            drawCell(own, placed);
        }
        painter_.setWorldMatrixEnabled(false);
        painter_.drawPixmap(box.topLeft().toPoint(), stamp);
        painter_.setWorldMatrixEnabled(true);
        return true;
    }

    void drawCell(QPainter& painter, const PlacedCell& placed) const {
        const Entry entry = table_.entry(placed.cell);
        const bool filled = step_.shows(placed.cell);
        const bool active = placed.cell == step_.cell;
        const bool read = isRead(placed);
        const Tone& tone = colours_.of(filled ? entry.outcome : std::nullopt);
        const double side = std::min(placed.box.height(), placed.box.width());
        const double radius = std::min<double>(side / 5, scaled(7));
        QFont font = fontOf(TextRole::Headline);
        // A narrow cell gives more of itself to its letter.
        const double letter =
            table_.isGrid() || table_.isPlane()
                ? side * 0.68
                : std::max(side * 0.52, std::min<double>(side * 0.66, scaled(17)));
        font.setPixelSize(std::clamp(static_cast<int>(letter), scaled(12), scaled(22)));

        // A cell that play cannot reach has no box: only a dot, and then a thin letter.
        if (!entry.reachable && !active && !read) {
            font.setBold(false);
            font.setPixelSize(std::min(font.pixelSize(), scaled(14)));
            drawFitted(painter, placed.box,
                       filled ? valueText(table_, placed.cell) : QStringLiteral("·"), font,
                       filled ? tone.ink : colours_.faint);
            return;
        }
        drawBox(painter, placed.box, radius, active && !filled ? colours_.card : tone.soft);
        if (filled || active) {
            drawFitted(painter, placed.box.adjusted(2, 0, -2, 0),
                       filled ? valueText(table_, placed.cell) : QStringLiteral("?"), font,
                       tone.ink);
        }
        if (table_.isPlane() && !active && !read && isUntried(placed)) {
            painter.setPen(QPen(colours_.muted, 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(placed.box, radius, radius);
        }
        if (active || read) {
            drawBox(painter, placed.box, radius, {}, active ? colours_.text : tone.solid,
                    scaled(active ? 25 : 18) / 10.0);
        }
    }

    QPainter& painter_;
    const Step& step_;
    const Table& table_;
    const TableLayout& layout_;
    const Colours& colours_;
    std::vector<Arrow> arrows_;
    /// By whether play can reach the cell, and what it shows.
    std::map<std::pair<bool, std::optional<Outcome>>, QPixmap> stamps_;
};

} // namespace

void paintTable(QPainter& painter, const Step& step, const TableLayout& layout,
                const Colours& colours) {
    painter.save();
    painter.setTransform(layout.magnifier.transform(), true);
    Painter(painter, step, layout, colours).paint();
    painter.restore();
}

void paintCells(QPainter& painter, const Step& step, const TableLayout& layout,
                const Colours& colours) {
    Painter(painter, step, layout, colours).paintCells();
}

} // namespace lastmove::steps
