#include "ui/views/lessons/still.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/ballot.h"
#include "ui/views/board/board.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/board/match_still.h"
#include "ui/views/charts/chart_export.h"
#include "ui/views/lessons/listing_painter.h"
#include "ui/views/lessons/slide_pictures.h"
#include "ui/views/trees/tree_painter.h"

namespace lastmove {

Still stillOf(Exhibit exhibit, const Beat& beat, const Control& control) {
    Still still{std::move(exhibit), beat};
    if (still.exhibit.kind == Exhibit::Kind::Tree) {
        still.tree = std::make_shared<const ProofRows>(
            ProofTree(still.exhibit.problem->game, beat.scene.position, beat.scene.why, control));
    } else if (still.exhibit.kind == Exhibit::Kind::Board) {
        still.match = std::make_shared<const MatchStill>(
            matchStillOf(*still.exhibit.problem, beat.scene, control));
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
        shown.posed = voteAt(exhibit, beat.scene.cursor).value().shows;
    }
    return shown;
}

void paintStill(QPainter& painter, const QRectF& area, const Still& still, const Colours& colours) {
    const Exhibit& exhibit = still.exhibit;
    const Beat& beat = still.beat;
    painter.save();
    switch (exhibit.kind) {
    case Exhibit::Kind::Verdict:
        paintNamedPosition(painter, area, exhibit, colours);
        break;
    case Exhibit::Kind::Binary:
        paintBinarySum(painter, area, exhibit, beat, colours);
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
    case Exhibit::Kind::Code:
        paintListing(painter, area, *exhibit.listing,
                     static_cast<qsizetype>(beat.scene.cursor.step), colours);
        break;
    case Exhibit::Kind::Title:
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
