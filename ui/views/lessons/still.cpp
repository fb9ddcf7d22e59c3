#include "ui/views/lessons/still.h"

#include "ui/kit/theme/theme.h"
#include "ui/views/board/board.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/charts/chart_export.h"
#include "ui/views/lessons/slide_pictures.h"
#include "ui/views/lessons/slide_text.h"
#include "ui/views/trees/tree_painter.h"

namespace lastmove {

Still stillOf(Exhibit exhibit, const Beat& beat, const Control& control) {
    Still still{std::move(exhibit), beat};
    if (still.exhibit.kind == Exhibit::Kind::Tree) {
        still.tree = std::make_shared<const ProofRows>(
            ProofTree(still.exhibit.problem->game, beat.scene.position, beat.scene.why, control));
    }
    return still;
}

TreeDrawing treeOf(const Still& still) {
    const Problem& problem = *still.exhibit.problem;
    return drawingOf(still.tree, problem.words, problem.game.turnMatters,
                     still.beat.scene.hideAnswers);
}

steps::ShownStep stepOf(const Exhibit& exhibit, const Beat& beat) {
    steps::ShownStep shown{exhibit.run, beat.scene.cursor, exhibit.problem->words};
    shown.fit = steps::TableFit::Whole;
    if (beat.posed) {
        shown.posed = voteAt(exhibit, beat.scene.cursor).shows;
    }
    return shown;
}

void paintStill(QPainter& painter, const QRectF& area, const Still& still, const Colours& colours) {
    const Exhibit& exhibit = still.exhibit;
    const Beat& beat = still.beat;
    painter.save();
    switch (exhibit.kind) {
    case Exhibit::Kind::Verdict:
        paintVerdict(painter, area, exhibit, beat.revealed, colours);
        break;
    case Exhibit::Kind::Binary:
        paintBinary(painter, area, exhibit, beat, colours);
        break;
    case Exhibit::Kind::Run:
        paintStep(painter, area, stepOf(exhibit, beat), colours);
        break;
    case Exhibit::Kind::Tree:
        paintTreeWithin(painter, TreeLayout(treeOf(still)), area, colours);
        break;
    case Exhibit::Kind::Chart:
        drawChart(painter, area, exhibit.charts.at(beat.revealed ? 1 : 0), colours);
        break;
    case Exhibit::Kind::Board:
        paintPosition(painter, area, *exhibit.problem, beat.scene.position, colours);
        break;
    case Exhibit::Kind::Figure:
        paintFrame(painter, area, exhibit, beat, colours);
        break;
    case Exhibit::Kind::Text:
        break;
    }
    painter.restore();
}

} // namespace lastmove
