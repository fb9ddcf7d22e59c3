#include "ui/views/steps/step_panels.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/search_drawing.h"
#include "ui/views/steps/search_panels.h"
#include "ui/views/steps/table_blocks.h"
#include "ui/views/steps/table_painter.h"
#include "ui/views/steps/table_rows.h"
#include "ui/views/trees/tree_panels.h"

#include <algorithm>

namespace lastmove::steps {
namespace {

constexpr int usualPanelHeight = 200;
constexpr int tallestPanel = 620;
constexpr int panelGrowth = 30;

Panel viewOf(ShownStep shown, double height, const QString& heading = {}) {
    // Paper has more pages, so nothing need shrink.
    shown.fit = TableFit::UsualSize;
    return {heading, height,
            [shown](QPainter& painter, const QRectF& area, const Colours& colours) {
                paintStep(painter, area, shown, colours);
            }};
}

/// The least height from `least` up at which `suffices` is true, if a page has room for it.
std::optional<double> heightWhere(int least, const std::function<bool(double)>& suffices) {
    for (int height = least; height <= tallestPanel; height += panelGrowth) {
        if (suffices(scaled(height))) {
            return scaled(height);
        }
    }
    return std::nullopt;
}

std::vector<Panel> tablePanels(const ShownStep& shown, double width) {
    const Step step = shown.tableStep();
    const Table& table = *step.table;
    const auto layoutAt = [&](double height) {
        return layOutTable(step, *shown.words, {0, 0, width, height});
    };
    const auto hasEveryCard = [&](double height) {
        const TableLayout layout = layoutAt(height);
        return layout.cards.empty() || layout.cards.size() == step.options.size();
    };
    const Count rows = rowsOf(table).size();
    const int least =
        static_cast<int>(std::clamp<double>(40 + 30 * real(rows), usualPanelHeight, 460));
    const double forCards = heightWhere(usualPanelHeight, hasEveryCard).value_or(scaled(330));
    if (const std::optional<double> whole = heightWhere(least, [&](double height) {
            return height >= forCards && layoutAt(height).showsAllOf(table);
        })) {
        return {viewOf(shown, *whole)};
    }

    std::vector<Panel> panels;
    const TableBlocks broken = breakIntoBlocks(step, *shown.words, width);
    panels.reserve(broken.blocks.size() + 1);
    for (const TableBlocks::Block& block : broken.blocks) {
        // The run owns the step's table.
        panels.push_back({panels.empty() ? broken.partShown : QString(), block.height,
                          [run = shown.run, step, layout = block.layout](
                              QPainter& painter, const QRectF& area, const Colours& colours) {
                              painter.save();
                              painter.translate(area.topLeft());
                              paintCells(painter, step, layout, colours);
                              painter.restore();
                          }});
    }
    // Among many rows the outlines show what a cell reads, but not any working.
    const RowStyle style = styleOf(table.row(0));
    const bool hasWorking = style.hasCards || style.hasMexStrip || isInSum(step) ||
                            table.entry(step.cell).lossesSoFar.has_value();
    if (!step.options.empty() && (rows == 1 || hasWorking)) {
        panels.push_back(viewOf(shown, forCards, Tr::tr("A closer look at this step:")));
    }
    return panels;
}

std::vector<Panel> searchPanels(const ShownStep& shown,
                                const std::shared_ptr<const SearchTrace>& search, double width) {
    if (const QString folding = foldingOf(*search); !folding.isEmpty()) {
        return {viewOf(shown, scaled(380), folding)};
    }
    const Cursor cursor = shown.searchCursor();
    if (const std::optional<double> whole = heightWhere(usualPanelHeight, [&](double height) {
            const SearchPanels sides(*search, cursor, *shown.words, {0, 0, width, height});
            return !drawingOf(search, cursor, shown.words, sides.treeArea.size()).isFolded;
        })) {
        return {viewOf(shown, *whole)};
    }
    TreeDrawing calls = drawingOf(search, cursor, shown.words).tree;
    calls.parents.resize(calls.grown.value_or(calls.parents.size()));
    std::vector<Panel> panels = lastmove::panelsOf(calls, width);
    panels.push_back(viewOf(shown, scaled(230), Tr::tr("A closer look at this step:")));
    return panels;
}

} // namespace

std::vector<Panel> panelsOf(const ShownStep& shown, double width) {
    if (const auto search = std::dynamic_pointer_cast<const SearchTrace>(shown.run)) {
        return searchPanels(shown, search, width);
    }
    if (shown.posed == Question::Shows::Nothing) {
        return {};
    }
    return tablePanels(shown, width);
}

QString foldingOf(const SearchTrace& search) {
    if (search.cellCount() <= mostCallsUnfolded) {
        return {};
    }
    return Tr::tr("The search makes more than %1 calls, too many to draw. These are the calls "
                  "nearest to this step.")
        .arg(number(mostCallsUnfolded));
}

} // namespace lastmove::steps
