#include "ui/present/handout.h"

#include "solvers/trace/search_trace.h"
#include "ui/charts/chart_export.h"
#include "ui/explain/search_drawing.h"
#include "ui/explain/table_painter.h"
#include "ui/lessons/beats.h"
#include "ui/play/board_painter.h"
#include "ui/present/caption.h"
#include "ui/present/slide_pictures.h"
#include "ui/present/slide_text.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"
#include "ui/trees/tree_painter.h"
#include "ui/why/why_drawing.h"
#include "ui/widgets/paper.h"

#include <QPainter>

namespace lastmove {
namespace {

using Kind = Exhibit::Kind;

void paintRun(QPainter& painter, const QRectF& area, const Exhibit& exhibit, Cursor cursor,
              const Colours& colours) {
    if (const auto search = std::dynamic_pointer_cast<const SearchTrace>(exhibit.run)) {
        paintTreeWithin(painter, TreeLayout(drawingOf(search, cursor, exhibit.problem->words).tree),
                        area, colours);
        return;
    }
    const Step step = dynamic_cast<const Trace&>(*exhibit.run).step(cursor);
    paintTable(painter, step, layOutTable(step, *exhibit.problem->words, area), colours);
}

void paintPicture(QPainter& painter, const QRectF& area, const Handout::Entry& entry,
                  const Beat& beat) {
    const Exhibit& exhibit = entry.exhibit;
    const Colours& colours = coloursOf(Theme::Light);
    painter.save();
    if (exhibit.kind == Kind::Verdict) {
        paintVerdict(painter, area, exhibit, true, colours);
    } else if (exhibit.kind == Kind::Binary) {
        paintBinary(painter, area, exhibit, beat, colours);
    } else if (exhibit.kind == Kind::Run) {
        paintRun(painter, area, exhibit, beat.scene.cursor, colours);
    } else if (exhibit.kind == Kind::Tree) {
        paintTreeWithin(painter, TreeLayout(drawingOf(entry.tree, exhibit.problem->words, false)),
                        area, colours);
    } else if (exhibit.kind == Kind::Chart) {
        drawChart(painter, area, exhibit.charts[1], colours);
    } else if (exhibit.kind == Kind::Board) {
        const Board board{exhibit.problem, beat.scene.position, largestHeap(beat.scene.position)};
        paintBoard(painter, board, layOutBoard(board, area), colours);
    }
    painter.restore();
}

// Paper cannot play a game, so it shows the start and lists the moves.
QString scriptOf(const Exhibit& exhibit) {
    const Scene& scene = exhibit.slide.scene;
    const Words& words = *exhibit.problem->words;
    return joined(scene.play.moves.size(), 20, "; ", [&](std::size_t index) {
        return words.played(words.mover(scene.position.turn + index), scene.play.moves[index],
                            isSum(scene.position));
    });
}

double pictureHeightOf(const Exhibit& exhibit) {
    const std::map<Kind, int> unusual{{Kind::Text, 0},
                                      {Kind::Board, 90},
                                      {Kind::Verdict, 150},
                                      {Kind::Chart, 250},
                                      {Kind::Binary, 210}};
    return scaled(unusual.contains(exhibit.kind) ? unusual.at(exhibit.kind) : 180);
}

} // namespace

Handout prepareHandout(const Lesson& lesson, const Catalogue& catalogue, const Control& control) {
    Handout handout{lesson.title};
    for (const Slide& slide : lesson.slides) {
        control.report(real(handout.entries.size()) / real(lesson.slides.size()));
        const Problem& problem = *catalogue.find(slide.scene.game);
        Handout::Entry entry{exhibitOf(slide, problem, control)};
        if (entry.exhibit.kind == Kind::Tree) {
            entry.tree = std::make_shared<const WhyRows>(WhyTree(
                problem.game, slide.scene.position, lastBeat(entry.exhibit).scene.why, control));
        }
        handout.entries.push_back(std::move(entry));
    }
    return handout;
}

std::optional<QString> saveHandout(const Handout& handout, const QString& path) {
    Paper paper(handout.title, Paper::usualSize());
    paper.write(handout.title, TextRole::Headline);
    paper.write(Tr::tr("W: the player about to move wins. L: that player loses."), TextRole::Small);
    for (int slideNumber = 1; const Handout::Entry& entry : handout.entries) {
        const Exhibit& exhibit = entry.exhibit;
        const Beat beat = lastBeat(exhibit);
        const QString title = QStringLiteral("%1. ").arg(slideNumber++) + exhibit.slide.title;
        const QString caption = withFewBreaks(exhibit.slide.caption);
        const QString commentary =
            exhibit.kind == Kind::Board ? scriptOf(exhibit) : commentaryOn(exhibit, beat);
        const QString answer = withFewBreaks(answerOf(exhibit));
        const double gap = scaled(10);
        paper.keepTogether(
            3 * gap + pictureHeightOf(exhibit) + paper.heightOf(title, TextRole::Heading) +
            paper.heightOf(caption, TextRole::Body) + paper.heightOf(commentary, TextRole::Small) +
            paper.heightOf(answer, TextRole::Strong));
        const QRectF rule = paper.take(2 * gap);
        paper.painter().fillRect(QRectF(rule.left(), rule.center().y(), rule.width(), 0.8),
                                 coloursOf(Theme::Light).faint);
        paper.write(title, TextRole::Heading);
        paper.write(caption, TextRole::Body);
        paintPicture(paper.painter(),
                     paper.take(pictureHeightOf(exhibit) + gap).adjusted(0, gap / 2, 0, -gap / 2),
                     entry, beat);
        paper.write(commentary, TextRole::Small);
        paper.write(answer, TextRole::Strong);
    }
    return paper.save(path);
}

} // namespace lastmove
