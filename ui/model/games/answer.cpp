#include "ui/model/games/answer.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

Answer answerFor(const Problem& problem, const Position& position, const Method* method,
                 const Control& control) {
    Answer answer{position, problem.game.solve(position, method, control)};
    answer.inSum = problem.game.rules.isSum(position);
    if (answer.verdict.outcome == Outcome::Loss && !problem.game.rules.scores &&
        !problem.words->whyMovesDoNotMatter()) {
        answer.replies = replies(problem.game, position, mostMovesListed + 1, control);
        answer.moreReplies = answer.replies.size() > mostMovesListed;
        if (answer.moreReplies) {
            answer.replies.pop_back();
        }
    }
    return answer;
}

std::vector<Evidence> evidenceFor(const Answer& answer, const Words& words) {
    std::vector<Evidence> evidence;
    if (words.whyMovesDoNotMatter()) {
        return evidence;
    }
    const bool inSum = answer.inSum;
    for (const Move& move : answer.verdict.moves) {
        evidence.push_back({words.advice(move, inSum), {move}});
    }
    for (const Reply& reply : answer.replies) {
        evidence.push_back(reply.answer
                               ? Evidence{words.reply(reply, inSum), {reply.move, *reply.answer}}
                               : Evidence{Tr::tr("%1 → the last move, which loses")
                                              .arg(words.advice(reply.move, inSum)),
                                          {reply.move}});
    }
    return evidence;
}

std::optional<QString> truncationNote(const Answer& answer, const Words& words) {
    if (words.whyMovesDoNotMatter() || !(answer.verdict.moreMoves || answer.moreReplies)) {
        return std::nullopt;
    }
    return Tr::tr("Only the first %1 moves are listed.").arg(number(mostMovesListed));
}

std::optional<QString> contestNote(const Game& game, const Position& position) {
    if (!game.contest.isReal || !game.contest.limits.refusal(position)) {
        return std::nullopt;
    }
    return Tr::tr("This is outside the contest’s limits.");
}

} // namespace lastmove
