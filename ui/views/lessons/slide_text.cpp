#include "ui/views/lessons/slide_text.h"

#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {

steps::Question voteAt(const Exhibit& exhibit, steps::Cursor cursor) {
    const std::vector<steps::Question> questions =
        quizAt(*exhibit.problem, *exhibit.run, cursor).questions;
    return *std::ranges::find_if(questions, [](const steps::Question& each) {
        return each.asks != steps::Question::Asks::Cells;
    });
}

QString commentaryOn(const Exhibit& exhibit, const Beat& beat) {
    if (exhibit.kind == Exhibit::Kind::Chart && exhibit.slide.caption.isEmpty()) {
        return beat.revealed ? exhibit.charts[1]->text().finding : exhibit.charts[0]->text().title;
    }
    if (exhibit.kind == Exhibit::Kind::Figure) {
        return exhibit.figure->frames.at(beat.scene.cursor.step).text(!beat.posed);
    }
    if (exhibit.kind != Exhibit::Kind::Run) {
        return {};
    }
    const steps::Cursor cursor = beat.scene.cursor;
    return beat.posed
               ? voteAt(exhibit, cursor).prompt
               : exhibit.problem->narrator->narrate(*exhibit.run, cursor, *exhibit.problem->words)
                     .sentences.front();
}

QString answerOf(const Exhibit& exhibit) {
    if (!exhibit.slide.answer.isEmpty() ||
        (exhibit.kind != Exhibit::Kind::Verdict && exhibit.kind != Exhibit::Kind::Binary)) {
        return exhibit.slide.answer;
    }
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

} // namespace lastmove
