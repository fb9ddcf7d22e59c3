#include "ui/views/lessons/slide_words.h"

#include "solvers/steps/trace.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/markdown.h"
#include "ui/model/lessons/ballot.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/model/text/typeset.h"

#include <QRegularExpression>

namespace lastmove {
namespace {

QString inBold(const QString& text) {
    return text.isEmpty() ? QString() : "<b>" + typeset(text) + "</b>";
}

/// Puts some words at the start of a rich text's first paragraph.
QString startedWith(const QString& opening, const QString& html) {
    const qsizetype start = html.startsWith("<p") ? html.indexOf(u'>') + 1 : 0;
    return opening.isEmpty() ? html : QString(html).insert(start, opening + u' ');
}

QString reasonForVerdict(const Exhibit& exhibit) {
    const Words& words = *exhibit.problem->words;
    const Position& position = exhibit.slide.scene.position;
    QString reason = words.reason(position, exhibit.verdict);
    if (!exhibit.verdict.moves.empty() && !words.whyMovesDoNotMatter()) {
        return joinSentences(
            {reason, Tr::tr("One way: %1.")
                         .arg(words.advice(exhibit.verdict.moves.front(),
                                           exhibit.problem->game.rules.isSum(position)))});
    }
    return reason;
}

// The solver names the winner, whatever the slide's own answer goes on to say.
SlideWords wordsOnVerdict(const Exhibit& exhibit, const Beat& beat) {
    static const QRegularExpression questionMark("[?？]");
    const Slide& slide = exhibit.slide;
    SlideWords words{.isReply = true};
    if (slide.asksWinner && !slide.caption.contains(questionMark)) {
        words.question = inBold(Tr::tr("Who wins?"));
    }
    const QString headline =
        exhibit.problem->words->headline(slide.scene.position, exhibit.verdict.worth());
    const QString winner =
        beat.vote && beat.vote->said == headline ? QString() : inBold(Tr::tr("%1.").arg(headline));
    if (beat.revealed) {
        words.answer = startedWith(slide.answer.startsWith(headline) ? QString() : winner,
                                   slide.answer.isEmpty() ? typeset(reasonForVerdict(exhibit))
                                                          : richTextOf(slide, slide.answer));
    } else if (exhibit.kind == Exhibit::Kind::Tree && !beat.scene.hideAnswers) {
        words.answer = winner;
    }
    return words;
}

bool namesTheWinner(const Exhibit& exhibit) {
    return exhibit.kind == Exhibit::Kind::Verdict || exhibit.kind == Exhibit::Kind::Binary ||
           (exhibit.kind == Exhibit::Kind::Tree && exhibit.slide.asksWinner);
}

/// It names its cell, as it is still on show once that is filled.
QString promptOf(const Exhibit& exhibit, const steps::Question& question, steps::Cursor cursor) {
    const auto* trace = exhibit.trace();
    if (trace == nullptr || question.asks != steps::Question::Asks::Outcome) {
        return question.prompt;
    }
    const steps::Table& table = trace->table();
    return Tr::tr("%1: a win or a loss for the player about to move?")
        .arg(exhibit.problem->words->title(table.positionAt(table.cellAt(cursor.cell))));
}

SlideWords wordsOnRun(const Exhibit& exhibit, const Beat& beat) {
    const Problem& problem = *exhibit.problem;
    const steps::Cursor cursor = beat.scene.cursor;
    SlideWords words;
    if (exhibit.slide.showsRecurrence) {
        words.recurrence = typeset(problem.narrator->ruleAt(*exhibit.run, cursor));
    }
    const std::optional<steps::Question> question =
        exhibit.slide.stepSize == StepSize::Vote ? voteAt(exhibit, cursor) : std::nullopt;
    const QString step =
        problem.narrator->narrate(*exhibit.run, cursor, *problem.words).sentences.front();
    if (!question) {
        words.answer = typeset(step);
        return words;
    }
    words.question = inBold(promptOf(exhibit, *question, cursor));
    if (!beat.posed) {
        // A reason of more than two lines would take the table's room.
        constexpr qsizetype longestReason = 120;
        const QString reason = question->judge(question->expected).reason;
        words.answer = typeset(reason.size() <= longestReason ? reason : step);
    }
    words.isReply = true;
    return words;
}

SlideWords wordsOnFrame(const course::Frame& frame, const Beat& beat) {
    SlideWords words{(typeset(frame.lead) + u' ' + inBold(frame.question.prompt)).trimmed()};
    if (!beat.posed) {
        // A conclusion takes the answer as known, which it is only after a right vote.
        // The answer is in bold, or "Answer: 8. 3 + 5 = 8" would read as 8.3.
        const QString answer = beat.vote && beat.vote->isRight
                                   ? QString()
                                   : inBold(Tr::tr("Answer: %1.").arg(frame.question.answer()));
        words.answer = joinSentences(
            {typeset(beat.vote ? beat.vote->fault : QString()), answer, typeset(frame.conclusion)});
    }
    words.isReply = true;
    return words;
}

SlideWords wordsOnChart(const Exhibit& exhibit, const Beat& beat) {
    const charts::ChartText text = exhibit.charts[1]->text();
    // A chart with nothing to find out says how to read it.
    const QString finding = text.finding == text.title ? text.detail : text.finding;
    return {inBold(exhibit.charts[0]->text().title), beat.revealed ? typeset(finding) : QString(),
            true};
}

SlideWords wordsOfPicture(const Exhibit& exhibit, const Beat& beat) {
    switch (exhibit.kind) {

    case Exhibit::Kind::Run:
        return wordsOnRun(exhibit, beat);
    case Exhibit::Kind::Figure:
        return wordsOnFrame(exhibit.figure->frames.at(beat.scene.cursor.step), beat);
    case Exhibit::Kind::Chart:
        return exhibit.slide.caption.isEmpty() ? wordsOnChart(exhibit, beat) : SlideWords();
    default:
        return {};
    }
}

} // namespace

QString richTitleOf(const Exhibit& exhibit) {
    const Slide& slide = exhibit.slide;
    if (slide.title.isEmpty() && exhibit.problem) {
        return automaticTitleOf(slide, *exhibit.problem).toHtmlEscaped();
    }
    return slide.isMarkdown ? richFromHeading(slide.title) : slide.title.toHtmlEscaped();
}

QString richTextOf(const Slide& slide, const QString& text) {
    return slide.isMarkdown ? richFromMarkdown(text) : richFromLiteral(text);
}

SlideWords wordsAt(const Exhibit& exhibit, const Beat& beat, const Colours& colours) {
    const bool isVerdict = namesTheWinner(exhibit);
    SlideWords words = isVerdict ? wordsOnVerdict(exhibit, beat) : wordsOfPicture(exhibit, beat);
    if (beat.revealed && !isVerdict && !exhibit.slide.answer.isEmpty()) {
        words.answer = richTextOf(exhibit.slide, exhibit.slide.answer);
        words.isReply = true;
        // After several questions, the slide's answer is to its caption and not to the last.
        if (exhibit.kind != Exhibit::Kind::Run || exhibit.slide.range != 1) {
            words.question.clear();
        }
    }
    if (const std::optional<Vote>& vote = beat.vote) {
        const QString mark =
            vote->isRight ? "✓ " + Tr::tr("“%1” is right.") : "✗ " + Tr::tr("“%1” is not right.");
        words.answer =
            startedWith(QStringLiteral("<b style='color:%1'>%2</b>")
                            .arg((vote->isRight ? colours.series[1] : colours.error).name(),
                                 mark.arg(vote->said).toHtmlEscaped()),
                        words.answer);
    }
    return words;
}

std::vector<SlideWords> wordsToFit(const Exhibit& exhibit) {
    constexpr std::size_t mostBeats = 40;
    const Colours& colours = coloursOf(Theme::Light);
    std::vector<SlideWords> all{wordsAt(exhibit, lastBeat(exhibit), colours)};
    if (exhibit.kind != Exhibit::Kind::Run && exhibit.kind != Exhibit::Kind::Figure &&
        !ballotAt(exhibit, firstBeat(exhibit))) {
        return all;
    }
    for (std::optional<Beat> beat = firstBeat(exhibit); beat && all.size() < mostBeats;
         beat = nextBeat(exhibit, *beat)) {
        const bool isOpen = ballotAt(exhibit, *beat).has_value();
        all.push_back(wordsAt(
            exhibit, isOpen ? beatAfterVote(exhibit, *beat, {Tr::tr("Loss"), false}) : *beat,
            colours));
    }
    return all;
}

} // namespace lastmove
