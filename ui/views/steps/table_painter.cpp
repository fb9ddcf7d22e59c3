#include "ui/views/steps/table_painter.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/mex_strip.h"
#include "ui/views/steps/running_count.h"
#include "ui/views/steps/table_arrows.h"
#include "ui/views/steps/table_rows.h"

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
        paintArrows(painter_, arrows_, step_, layout_, colours_);
        if (usesRunningCount(step_)) {
            paintRunningCount(painter_, step_, layout_, colours_);
        }
        drawArrowCount();
        if (!layout_.mexStrip.isEmpty()) {
            paintMexStrip(painter_, step_, layout_.mexStrip, colours_);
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
        drawFitted(painter_, placed.caption.adjusted(scaled(2), 0, -scaled(2), 0),
                   captionText(table_, cell), fontOf(active ? TextRole::Strong : TextRole::Small),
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
                    scaled(active ? 25 : 18) / 10.0);
        }
    }

    QPainter& painter_;
    const Step& step_;
    const Table& table_;
    const TableLayout& layout_;
    const Colours& colours_;
    std::vector<Arrow> arrows_;
};

} // namespace

void paintTable(QPainter& painter, const Step& step, const TableLayout& layout,
                const Colours& colours) {
    Painter(painter, step, layout, colours).paint();
}

} // namespace lastmove::steps
