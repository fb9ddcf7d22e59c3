#include "ui/views/lessons/handout.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/paper.h"
#include "ui/kit/widgets/prose.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/match_text.h"
#include "ui/views/lessons/slide_pictures.h"
#include "ui/views/lessons/slide_words.h"
#include "ui/views/lessons/still_panels.h"
#include "ui/views/steps/pseudocode.h"

#include <QSet>

#include <utility>

namespace lastmove {
namespace {

using Kind = Exhibit::Kind;

constexpr double smallText = 0.9;

// Paper cannot play a game, so it shows the start and lists the moves.
QString scriptOf(const Exhibit& exhibit) {
    const Scene& scene = exhibit.slide.scene;
    return joined(scene.play.moves.size(), 20, "; ",
                  [&](std::size_t index) { return matchMove(*exhibit.problem, scene, index); });
}

Panel proseOnPaper(const QString& html, double width, double scale = 1) {
    // A text of very many lines shrinks to stay on its page.
    const double height = std::min<double>(Prose(html).heightAt(width, scale), scaled(760));
    return {
        {}, height, [html, scale](QPainter& painter, const QRectF& area, const Colours& colours) {
            Prose(html).draw(painter, area, colours.text, scale);
        }};
}

/// In a box, so that it can be told from the question and covered up.
Panel answerOnPaper(const QString& html, double width) {
    const double inset = scaled(6);
    Panel text = proseOnPaper(html, width - 2 * inset);
    return {{},
            text.height + inset,
            [text, inset](QPainter& painter, const QRectF& area, const Colours& colours) {
                drawBox(painter, area, inset, colours.highlight);
                text.paint(painter, area.adjusted(inset, inset / 2, -inset, -inset / 2), colours);
            }};
}

/// What a reader is asked to do, where a class would be led through it.
QString taskOnPaper(const Still& still) {
    const Exhibit& exhibit = still.exhibit;
    const Slide& slide = exhibit.slide;
    if (exhibit.kind == Kind::Board && slide.caption.isEmpty()) {
        return Tr::tr("Play this game, with %1 to move.")
            .arg(exhibit.problem->words->mover(slide.scene.position.turn));
    }
    if (exhibit.trace() == nullptr || slide.range == 1) {
        return {};
    }
    const bool isUnfilled =
        still.beat.posed || still.beat.scene.cursor != lastBeat(exhibit).scene.cursor;
    return isUnfilled ? Tr::tr("Go on filling the table, from the outlined cell.") : QString();
}

/// One beat's question, picture and answer.
std::vector<Panel> panelsOfBeat(const Still& still, double width) {
    const Exhibit& exhibit = still.exhibit;
    SlideWords words = wordsAt(exhibit, still.beat, coloursOf(Theme::Light));
    if (const QString task = taskOnPaper(still); !task.isEmpty()) {
        words.question = "<b>" + task.toHtmlEscaped() + "</b>";
    }
    std::vector<Panel> panels{proseOnPaper(words.question, width),
                              proseOnPaper(words.recurrence, width)};
    if (exhibit.kind == Kind::Run && exhibit.slide.showsPseudocode) {
        panels.push_back({{},
                          heightOfPseudocode(exhibit.problem->narrator->pseudocode(*exhibit.run)) +
                              1.0 * scaled(12),
                          [still](QPainter& painter, const QRectF& area, const Colours& colours) {
                              paintMethodAsCode(painter, area, still.exhibit, still.beat, colours);
                          }});
    }
    std::ranges::copy(panelsOf(still, width), std::back_inserter(panels));
    if (exhibit.kind == Kind::Board && still.beat != firstBeat(exhibit)) {
        panels.push_back(proseOnPaper(scriptOf(exhibit).toHtmlEscaped(), width, smallText));
    }
    if (!words.answer.isEmpty()) {
        panels.push_back(words.isReply ? answerOnPaper(words.answer, width)
                                       : proseOnPaper(words.answer, width, smallText));
    }
    return panels;
}

/// Paper cannot be stepped, so it has every page of a listing, and every answered frame of a
/// figure.
std::vector<Beat> beatsOnPaper(const Handout::Entry& entry) {
    const Exhibit& exhibit = entry.exhibit;
    if (exhibit.kind != Kind::Code && (exhibit.kind != Kind::Figure || entry.beat.posed)) {
        return {entry.beat};
    }
    std::vector<Beat> beats = beatsOf(exhibit);
    std::erase_if(beats, [](const Beat& beat) { return beat.posed || beat.revealed; });
    return beats;
}

double heightOf(Paper& paper, const Panel& panel) {
    return panel.height > 0
               ? paper.heightOf(panel.heading, TextRole::Small) + panel.height + scaled(6)
               : 0;
}

/// On one page if they are short. Otherwise the words are at least with the picture's first part.
void setPanels(Paper& paper, const std::vector<Panel>& panels) {
    double together = 0;
    for (const Panel& panel : panels) {
        if (together > scaled(200) && together + heightOf(paper, panel) > scaled(620)) {
            break;
        }
        together += heightOf(paper, panel);
    }
    paper.keepTogether(together);
    for (const Panel& panel : panels) {
        if (panel.height > 0) {
            paper.keepTogether(heightOf(paper, panel));
            paper.write(panel.heading, TextRole::Small);
            panel.paint(paper.painter(), paper.take(panel.height), coloursOf(Theme::Light));
            paper.take(scaled(6));
        }
    }
}

Panel roomToWrite(int height) {
    return {{}, 1.0 * scaled(height), [](QPainter&, const QRectF&, const Colours&) {}};
}

Panel dividingLine() {
    return {
        {}, 1.0 * scaled(10), [](QPainter& painter, const QRectF& area, const Colours& colours) {
            painter.fillRect(QRectF(area.left(), area.center().y(), area.width(), 0.8),
                             colours.faint);
        }};
}

void setEntry(Paper& paper, int place, const Handout::Entry& entry, const Handout& handout) {
    const Exhibit& exhibit = entry.exhibit;
    const Slide& slide = exhibit.slide;
    const double width = paper.width();
    const bool shown = handout.answers == Handout::Answers::Shown;
    std::vector<Panel> panels;
    // The handout's own heading is that of its title slide.
    if (place > 1 || exhibit.kind != Kind::Title || slide.title.isEmpty() ||
        slide.title != handout.title) {
        panels = {
            dividingLine(),
            proseOnPaper(
                QStringLiteral("<b>%1. %2</b>").arg(QString::number(place), richTitleOf(exhibit)),
                width, 1.2)};
    }
    panels.push_back(proseOnPaper(richTextOf(slide, slide.caption), width));
    panels.push_back(proseOnPaper(entry.rules.toHtmlEscaped(), width, smallText));
    if (!shown && exhibit.kind == Kind::Code) {
        panels.push_back(proseOnPaper(
            "<b>" + Tr::tr("Write your own solution here.").toHtmlEscaped() + "</b>", width));
        panels.push_back(roomToWrite(160));
        setPanels(paper, panels);
        return;
    }
    const std::vector<Beat> beats = beatsOnPaper(entry);
    for (const Beat& beat : beats) {
        std::ranges::copy(panelsOfBeat({exhibit, beat, entry.tree}, width),
                          std::back_inserter(panels));
        if (!shown && lastBeat(exhibit) != beat) {
            panels.push_back(roomToWrite(40));
        }
        setPanels(paper, std::exchange(panels, {}));
    }
    if (shown && !beats.back().revealed && !slide.answer.isEmpty()) {
        setPanels(paper, {answerOnPaper(richTextOf(slide, slide.answer), width)});
    }
}

} // namespace

Handout prepareHandout(const Lesson& lesson, Handout::Answers answers, const Catalogue& catalogue,
                       const Control& control) {
    Handout handout{lesson.title, answers};
    QSet<QString> told;
    for (const Slide& slide : lesson.slides) {
        control.report(real(handout.entries.size()) / real(lesson.slides.size()));
        const Exhibit exhibit = exhibitOf(slide, catalogue, control);
        const Problem& problem = *exhibit.problem;
        Handout::Entry entry{stillOf(
            exhibit, answers == Handout::Answers::Shown ? lastBeat(exhibit) : firstBeat(exhibit),
            control)};
        if (exhibit.kind != Kind::Text && exhibit.kind != Kind::Title &&
            exhibit.kind != Kind::Figure && !told.contains(withoutGiven(problem.id()))) {
            told << withoutGiven(problem.id());
            const Statement statement = problem.statement();
            entry.rules = joinTitles(
                statement.title,
                joinSentences(
                    {QString(statement.notation).replace(u'\n', "; "), statement.rules,
                     problem.game.rules.scores ? marksLegend(problem.game.rules) : QString()}));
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
        setEntry(paper, place++, entry, handout);
    }
    return paper.save(path);
}

} // namespace lastmove
