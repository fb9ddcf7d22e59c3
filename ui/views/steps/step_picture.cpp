#include "ui/views/steps/step_picture.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/text/sentences.h"
#include "ui/views/steps/search_drawing.h"
#include "ui/views/steps/search_panels.h"
#include "ui/views/steps/table_layout.h"
#include "ui/views/steps/table_painter.h"
#include "ui/views/trees/tree_layout.h"
#include "ui/views/trees/tree_painter.h"

namespace lastmove::steps {
namespace {

// Where not every read fits the view, the one that decides the cell must.
void bringDecidingReadForward(Step& step) {
    const auto deciding = std::ranges::find(step.options, Count{0}, &Option::value);
    if (step.options.size() > 2 && deciding != step.options.end() && !step.table->row(0).splits) {
        std::iter_swap(step.options.begin(), deciding);
    }
}

} // namespace

Step ShownStep::tableStep() const {
    const auto& trace = dynamic_cast<const Trace&>(*run);
    if (!posed) {
        return trace.step(cursor);
    }
    Step step = trace.posed(cursor.cell);
    if (posed == Question::Shows::Arrows) {
        bringDecidingReadForward(step);
    } else {
        step.options.clear();
    }
    return step;
}

void paintStep(QPainter& painter, const QRectF& area, const ShownStep& shown,
               const Colours& colours) {
    if (const auto search = std::dynamic_pointer_cast<const SearchTrace>(shown.run)) {
        const SearchPanels panels(*search, shown.searchCursor(), *shown.words, area);
        paintTreeWithin(painter,
                        TreeLayout(drawingOf(search, shown.searchCursor(), shown.words).tree),
                        panels.treeArea, colours);
        panels.paint(painter, colours);
    } else if (shown.posed != Question::Shows::Nothing) {
        const Step step = shown.tableStep();
        paintTable(painter, step, layOutTable(step, *shown.words, area), colours);
    }
}

Picture pictureOf(const ShownStep& shown, const Problem& problem, QSize size) {
    if (const auto search = std::dynamic_pointer_cast<const SearchTrace>(shown.run)) {
        const QSizeF tree =
            TreeLayout(drawingOf(search, shown.searchCursor(), shown.words).tree).size();
        size = size.expandedTo((tree + scaledSize(260, 70)).toSize());
    }
    const QString title =
        joinTitles(problem.statement().title, shown.words->title(shown.run->position()));
    Picture picture = lastmove::pictureOf(
        title, size, [shown](QPainter& painter, const QRectF& area, const Colours& colours) {
            paintStep(painter, area, shown, colours);
        });
    if (!shown.posed) {
        picture.detail =
            problem.narrator->narrate(*shown.run, shown.cursor, *shown.words).sentences.front();
    }
    return picture;
}

} // namespace lastmove::steps
