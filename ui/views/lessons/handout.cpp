#include "ui/views/lessons/handout.h"

#include "ui/kit/widgets/paper.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/views/lessons/caption.h"
#include "ui/views/lessons/slide_text.h"
#include "ui/views/lessons/still_panels.h"

namespace lastmove {
namespace {

using Kind = Exhibit::Kind;

// Paper cannot play a game, so it shows the start and lists the moves.
QString scriptOf(const Exhibit& exhibit) {
    const Scene& scene = exhibit.slide.scene;
    const Words& words = *exhibit.problem->words;
    return joined(scene.play.moves.size(), 20, "; ", [&](std::size_t index) {
        return words.played(words.mover(scene.position.turn + index), scene.play.moves[index],
                            exhibit.problem->game.rules.isSum(scene.position));
    });
}

double heightOf(Paper& paper, const Panel& panel) {
    return paper.heightOf(panel.heading, TextRole::Small) + panel.height + scaled(10);
}

/// On one page with the `following` height of words.
void setPanel(Paper& paper, const Panel& panel, double following) {
    paper.keepTogether(heightOf(paper, panel) + following);
    paper.write(panel.heading, TextRole::Small);
    paper.take(scaled(5));
    panel.paint(paper.painter(), paper.take(panel.height), coloursOf(Theme::Light));
    paper.take(scaled(5));
}

/// Paper cannot be stepped, so it has every frame but the last, which the entry shows itself.
void setEarlierFrames(Paper& paper, const Exhibit& exhibit) {
    const std::vector<course::Frame>& frames = exhibit.figure->frames;
    for (const course::Frame& frame : std::span(frames).first(frames.size() - 1)) {
        const QString text = joinSentences({frame.text(false), frame.text(true)});
        setPanel(paper, panelOf(frame.settled, paper.width()),
                 paper.heightOf(text, TextRole::Small));
        paper.write(text, TextRole::Small);
    }
}

QString wordsUnderPicture(const Handout::Entry& entry, bool shown) {
    const Exhibit& exhibit = entry.exhibit;
    if (shown && exhibit.kind == Kind::Figure) {
        const course::Frame& last = exhibit.figure->frames.back();
        return joinSentences({last.text(false), last.text(true)});
    }
    return exhibit.kind == Kind::Board && shown ? scriptOf(exhibit)
                                                : commentaryOn(exhibit, entry.beat);
}

void setEntry(Paper& paper, int place, const Handout::Entry& entry, Handout::Answers answers) {
    const Exhibit& exhibit = entry.exhibit;
    const bool shown = answers == Handout::Answers::Shown;
    const QString title = QStringLiteral("%1. ").arg(place) + exhibit.slide.title;
    const QString caption = withFewBreaks(exhibit.slide.caption);
    const QString commentary = wordsUnderPicture(entry, shown);
    const QString answer = shown ? withFewBreaks(answerOf(exhibit)) : QString();
    const double gap = scaled(10);
    const double roomToWrite = shown ? 0 : scaled(44);
    const std::vector<Panel> panels = panelsOf(entry, paper.width());
    const double above = 2 * gap + paper.heightOf(title, TextRole::Heading) +
                         paper.heightOf(entry.rules, TextRole::Small) +
                         paper.heightOf(caption, TextRole::Body);
    const double below = paper.heightOf(commentary, TextRole::Small) +
                         paper.heightOf(answer, TextRole::Strong) + roomToWrite;
    double pictures = 0;
    for (const Panel& panel : panels) {
        pictures += heightOf(paper, panel);
    }
    // A long picture may start on this page, but then with the words above it.
    const bool isLong = panels.size() > 1 && pictures > scaled(500);
    paper.keepTogether(above + (isLong ? heightOf(paper, panels.front()) : pictures + below));
    const QRectF rule = paper.take(2 * gap);
    paper.painter().fillRect(QRectF(rule.left(), rule.center().y(), rule.width(), 0.8),
                             coloursOf(Theme::Light).faint);
    paper.write(title, TextRole::Heading);
    paper.write(entry.rules, TextRole::Small);
    paper.write(caption, TextRole::Body);
    if (shown && exhibit.kind == Kind::Figure) {
        setEarlierFrames(paper, exhibit);
    }
    for (const Panel& panel : panels) {
        setPanel(paper, panel, &panel == &panels.back() ? below : 0);
    }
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
        const Exhibit exhibit =
            exhibitOf(slide, catalogue.named(slide.scene.game, control), control);
        const Problem& problem = *exhibit.problem;
        Handout::Entry entry{stillOf(
            exhibit, answers == Handout::Answers::Shown ? lastBeat(exhibit) : firstBeat(exhibit),
            control)};
        // A lesson on one of the three problems tells its rules itself.
        const bool isKnown =
            handout.entries.empty()
                ? std::ranges::count(catalogue.problems(), problem.id(), &Problem::id) > 0
                : handout.entries.back().exhibit.problem == entry.exhibit.problem;
        if (!isKnown) {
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
        setEntry(paper, place++, entry, handout.answers);
    }
    return paper.save(path);
}

} // namespace lastmove
