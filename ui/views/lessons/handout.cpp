#include "ui/views/lessons/handout.h"

#include "solvers/steps/search_trace.h"
#include "ui/kit/widgets/paper.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/charts/chart_export.h"
#include "ui/views/lessons/caption.h"
#include "ui/views/lessons/slide_pictures.h"
#include "ui/views/lessons/slide_text.h"
#include "ui/views/proof/proof_drawing.h"
#include "ui/views/steps/search_drawing.h"
#include "ui/views/steps/table_painter.h"
#include "ui/views/trees/tree_painter.h"

#include <QPainter>

namespace lastmove {
namespace {

using Kind = Exhibit::Kind;

void paintRun(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
              const Colours& colours) {
    const steps::Cursor cursor = beat.scene.cursor;
    if (const auto search = std::dynamic_pointer_cast<const steps::SearchTrace>(exhibit.run)) {
        const steps::Cursor shown = beat.posed ? search->previous(cursor) : cursor;
        paintTreeWithin(painter, TreeLayout(drawingOf(search, shown, exhibit.problem->words).tree),
                        area, colours);
        return;
    }
    const auto& trace = dynamic_cast<const steps::Trace&>(*exhibit.run);
    const steps::Step step = beat.posed ? trace.posed(cursor.cell) : trace.step(cursor);
    paintTable(painter, step, layOutTable(step, *exhibit.problem->words, area), colours);
}

void paintPicture(QPainter& painter, const QRectF& area, const Handout::Entry& entry) {
    const Beat& beat = entry.beat;
    const Exhibit& exhibit = entry.exhibit;
    const Colours& colours = coloursOf(Theme::Light);
    painter.save();
    if (exhibit.kind == Kind::Verdict) {
        paintVerdict(painter, area, exhibit, beat.revealed, colours);
    } else if (exhibit.kind == Kind::Binary) {
        paintBinary(painter, area, exhibit, beat, colours);
    } else if (exhibit.kind == Kind::Run) {
        paintRun(painter, area, exhibit, beat, colours);
    } else if (exhibit.kind == Kind::Tree) {
        paintTreeWithin(
            painter,
            TreeLayout(drawingOf(entry.tree, exhibit.problem->words, beat.scene.hideAnswers)), area,
            colours);
    } else if (exhibit.kind == Kind::Chart) {
        drawChart(painter, area, exhibit.charts.at(beat.revealed ? 1 : 0), colours);
    } else if (exhibit.kind == Kind::Board) {
        const Board board{exhibit.problem.get(), beat.scene.position,
                          largestHeap(beat.scene.position)};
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
    if (const auto* trace = dynamic_cast<const steps::Trace*>(exhibit.run.get());
        trace != nullptr && trace->table().isGrid()) {
        return scaled(std::clamp(90 + 22 * real(trace->table().rowCount()), 180.0, 460.0));
    }
    const std::map<Kind, int> unusual{{Kind::Text, 0},
                                      {Kind::Board, 90},
                                      {Kind::Verdict, 150},
                                      {Kind::Chart, 250},
                                      {Kind::Binary, 210}};
    return scaled(unusual.contains(exhibit.kind) ? unusual.at(exhibit.kind) : 180);
}

void setEntry(Paper& paper, int place, const Handout::Entry& entry, Handout::Answers answers) {
    const Exhibit& exhibit = entry.exhibit;
    const bool shown = answers == Handout::Answers::Shown;
    const QString title = QStringLiteral("%1. ").arg(place) + exhibit.slide.title;
    const QString caption = withFewBreaks(exhibit.slide.caption);
    const QString commentary = exhibit.kind == Kind::Board && shown
                                   ? scriptOf(exhibit)
                                   : commentaryOn(exhibit, entry.beat);
    const QString answer = shown ? withFewBreaks(answerOf(exhibit)) : QString();
    const double gap = scaled(10);
    const double roomToWrite = shown ? 0 : scaled(44);
    paper.keepTogether(
        3 * gap + pictureHeightOf(exhibit) + paper.heightOf(title, TextRole::Heading) +
        paper.heightOf(caption, TextRole::Body) + paper.heightOf(entry.rules, TextRole::Small) +
        paper.heightOf(commentary, TextRole::Small) + paper.heightOf(answer, TextRole::Strong) +
        roomToWrite);
    const QRectF rule = paper.take(2 * gap);
    paper.painter().fillRect(QRectF(rule.left(), rule.center().y(), rule.width(), 0.8),
                             coloursOf(Theme::Light).faint);
    paper.write(title, TextRole::Heading);
    paper.write(entry.rules, TextRole::Small);
    paper.write(caption, TextRole::Body);
    paintPicture(paper.painter(),
                 paper.take(pictureHeightOf(exhibit) + gap).adjusted(0, gap / 2, 0, -gap / 2),
                 entry);
    paper.write(commentary, TextRole::Small);
    paper.write(answer, TextRole::Strong);
    paper.take(roomToWrite);
}

} // namespace

Handout prepareHandout(const Lesson& lesson, Handout::Answers answers, const Catalogue& catalogue,
                       const Control& control) {
    Handout handout{lesson.title, answers};
    for (const Slide& slide : lesson.slides) {
        control.report(real(handout.entries.size()) / real(lesson.slides.size()));
        Handout::Entry entry{exhibitOf(slide, catalogue.named(slide.scene.game, control), control)};
        const Problem& problem = *entry.exhibit.problem;
        entry.beat =
            answers == Handout::Answers::Shown ? lastBeat(entry.exhibit) : firstBeat(entry.exhibit);
        if (entry.exhibit.kind == Kind::Tree) {
            entry.tree = std::make_shared<const ProofRows>(
                ProofTree(problem.game, slide.scene.position, entry.beat.scene.why, control));
        }
        // A lesson on one of the three problems tells its rules itself.
        const bool isKnown =
            handout.entries.empty()
                ? std::ranges::count(catalogue.problems(), problem.id(), &Problem::id) > 0
                : handout.entries.back().exhibit.problem == entry.exhibit.problem;
        if (!isKnown) {
            entry.rules = joinTitles(problem.statement().title, problem.statement().rules);
        }
        handout.entries.push_back(std::move(entry));
    }
    return handout;
}

std::optional<QString> saveHandout(const Handout& handout, const QString& path) {
    Paper paper(handout.title, Paper::usualSize());
    paper.write(handout.title, TextRole::Headline);
    paper.write(lettersLegend(), TextRole::Small);
    for (int place = 1; const Handout::Entry& entry : handout.entries) {
        setEntry(paper, place++, entry, handout.answers);
    }
    return paper.save(path);
}

} // namespace lastmove
