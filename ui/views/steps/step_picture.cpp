#include "ui/views/steps/step_picture.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/search_drawing.h"
#include "ui/views/steps/search_panels.h"
#include "ui/views/steps/step_panels.h"
#include "ui/views/steps/table_layout.h"
#include "ui/views/steps/table_painter.h"
#include "ui/views/steps/table_plane.h"
#include "ui/views/steps/table_rows.h"
#include "ui/views/trees/tree_layout.h"
#include "ui/views/trees/tree_painter.h"

namespace lastmove::steps {
namespace {

/// What the legend on screen says, as a sentence.
QString keyTo(const Run& run) {
    const auto* trace = dynamic_cast<const Trace*>(&run);
    if (trace == nullptr) {
        return joinSentences({marksLegend(run.rules()),
                              Tr::tr("A dashed call is of a position that was solved before.")});
    }
    const Row row = trace->table().row(0);
    return joinSentences(
        {row.holdsOutcomes() || run.rules().scores ? marksLegend(run.rules()) : QString(),
         row.kind == RowKind::OutcomesOnTurn ? Tr::tr("Play cannot reach a cell that has no box.")
                                             : QString()});
}

/// Where not every read fits the view, the question must show those that its answer will: the one
/// that decides the cell, and no others that would make the table jump. Cards keep their order.
void orderAsInTheAnswer(Step& posed, const Step& answer) {
    if (!styleOf(posed.table->row(0)).hasCards) {
        std::reverse(posed.options.begin(),
                     posed.options.begin() +
                         static_cast<std::ptrdiff_t>(std::min(answer.tried, posed.options.size())));
    }
}

/// With no `tree`, the one that fits the area is drawn.
void paintSearch(QPainter& painter, const QRectF& area, const ShownStep& shown,
                 std::optional<TreeDrawing> tree, const Colours& colours) {
    const auto search = std::dynamic_pointer_cast<const SearchTrace>(shown.run);
    const SearchPanels panels(*search, shown.searchCursor(), *shown.words, area);
    if (!tree) {
        tree = drawingOf(search, shown.searchCursor(), shown.words, panels.treeArea.size()).tree;
    }
    paintTreeWithin(painter, TreeLayout(std::move(*tree)), panels.treeArea, colours);
    panels.paint(painter, colours);
}

Picture pictureOfSearch(const QString& title, const ShownStep& shown,
                        const std::shared_ptr<const SearchTrace>& search, QSize size) {
    TreeDrawing tree = drawingOf(search, shown.searchCursor(), shown.words).tree;
    // A picture does not grow, so it keeps no room for the calls to come.
    tree.parents.resize(tree.grown.value_or(tree.parents.size()));
    return lastmove::pictureOf(
        title, size.expandedTo((TreeLayout(tree).size() + scaledSize(260, 70)).toSize()),
        [shown, tree](QPainter& painter, const QRectF& area, const Colours& colours) {
            paintSearch(painter, area, shown, tree, colours);
        });
}

Picture pictureOfTable(const QString& title, const ShownStep& shown, QSize size) {
    const Step step = shown.tableStep();
    const QRectF room = QRectF(QPointF(), size).adjusted(2, 2, -2, -2);
    if (shown.posed != Question::Shows::Nothing &&
        !layOutTable(step, *shown.words, room, shown.fit).showsAllOf(*step.table)) {
        return lastmove::pictureOf(title, size.width(), panelsOf(shown, size.width()));
    }
    return lastmove::pictureOf(
        title, size, [shown](QPainter& painter, const QRectF& area, const Colours& colours) {
            paintStep(painter, area, shown, colours);
        });
}

} // namespace

Step ShownStep::tableStep() const {
    const auto& trace = dynamic_cast<const Trace&>(*run);
    if (!posed) {
        return trace.step(cursor);
    }
    Step step = trace.posed(cursor.cell);
    if (posed == Question::Shows::Arrows) {
        orderAsInTheAnswer(step, trace.step(trace.conclusionOf(cursor.cell)));
    } else {
        step.options.clear();
    }
    return step;
}

void paintStep(QPainter& painter, const QRectF& area, const ShownStep& shown,
               const Colours& colours) {
    if (std::dynamic_pointer_cast<const SearchTrace>(shown.run)) {
        paintSearch(painter, area, shown, std::nullopt, colours);
    } else if (shown.posed != Question::Shows::Nothing) {
        const Step step = shown.tableStep();
        paintTable(painter, step, layOutTable(step, *shown.words, area, shown.fit), colours);
    }
}

QSize sizeForAll(const Run& run) {
    QSizeF size = scaledSize(1'000, 420);
    if (const auto* trace = dynamic_cast<const Trace*>(&run)) {
        const Table& table = trace->table();
        const Count columns = table.row(0).lastColumn - table.row(0).firstColumn + 1;
        const double rowPitch = table.entry({table.row(0).firstColumn, 0}).lossesSoFar ? 48 : 30;
        if (table.isPlane()) {
            size = size.expandedTo(sizeOfPlane(table));
        } else if (columns <= mostColumnsWhole) {
            size = size.expandedTo(
                scaledSize(real(columns) * 34 + 130,
                           table.isGrid() ? real(table.rowCount()) * rowPitch + 30 : 0));
        }
    }
    return size.toSize();
}

Picture pictureOf(const ShownStep& shown, const Problem& problem, QSize size) {
    const QString title =
        joinTitles(problem.statement().title, shown.words->title(shown.run->position()));
    const auto search = std::dynamic_pointer_cast<const SearchTrace>(shown.run);
    Picture picture =
        search ? pictureOfSearch(title, shown, search, size) : pictureOfTable(title, shown, size);
    if (!shown.posed) {
        picture.detail =
            problem.narrator->narrate(*shown.run, shown.cursor, *shown.words).sentences.front();
    }
    picture.detail =
        joinSentences({picture.detail, keyTo(*shown.run), search ? foldingOf(*search) : QString()});
    return picture;
}

} // namespace lastmove::steps
