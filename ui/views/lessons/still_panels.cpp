#include "ui/views/lessons/still_panels.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/figures/figure.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/steps/step_panels.h"
#include "ui/views/trees/tree_panels.h"

#include <algorithm>

namespace lastmove {
namespace {

/// As far as the width allows, a cell of a figure is large enough for letters of the usual size.
double heightOnPaper(const course::Diagram& diagram, double width) {
    const double unit = std::min<double>(width / diagram.bounds.width(), scaled(30));
    return std::max<double>(unit * diagram.bounds.height(), scaled(140));
}

/// That of its longest page, so that all have one size of type.
double heightOnPaper(const SlideListing& listing) {
    qsizetype lines = 0;
    for (const QString& page : listing.pages) {
        lines = std::max(lines, page.count(u'\n') + 1);
    }
    return scaled(36 + 15 * static_cast<double>(lines));
}

double heightOnPaper(const Still& still, double width) {
    const Exhibit& exhibit = still.exhibit;
    const Position& position = still.beat.scene.position;
    switch (exhibit.kind) {
    case Exhibit::Kind::Board:
        return heightForPosition(*exhibit.problem, position, width);
    case Exhibit::Kind::Verdict:
        // A line names the position.
        return heightForPosition(*exhibit.problem, position, width) + scaled(30);
    case Exhibit::Kind::Binary:
        return scaled(std::max(170.0, 66 + 28 * real(exhibit.values.size())));
    case Exhibit::Kind::Code:
        return heightOnPaper(*exhibit.listing);
    case Exhibit::Kind::Figure:
        return heightOnPaper(exhibit.figure->frames.at(still.beat.scene.cursor.step).settled,
                             width);
    default:
        return scaled(320);
    }
}

} // namespace

std::vector<Panel> panelsOf(const Still& still, double width) {
    switch (still.exhibit.kind) {
    case Exhibit::Kind::Text:
    case Exhibit::Kind::Title:
        return {};
    case Exhibit::Kind::Run:
        return steps::panelsOf(stepOf(still.exhibit, still.beat), width);
    case Exhibit::Kind::Tree:
        return panelsOf(treeOf(still), width);
    default:
        return {{{},
                 heightOnPaper(still, width),
                 [still](QPainter& painter, const QRectF& area, const Colours& colours) {
                     paintStill(painter, area, still, colours);
                 }}};
    }
}

} // namespace lastmove
