#include "ui/views/board/match_text.h"

#include "solvers/play/match.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

Position positionAfter(const Problem& problem, const Scene& scene, std::size_t played) {
    return afterMoves(problem.game.rules, scene.position, scene.play.moves, played);
}

} // namespace

std::vector<Move> movesPlayedIn(const Scene& scene) {
    const PlayState& state = scene.play;
    return {state.moves.begin(), state.moves.begin() + static_cast<std::ptrdiff_t>(state.played)};
}

Position positionPlayedTo(const Problem& problem, const Scene& scene) {
    return positionAfter(problem, scene, scene.play.played);
}

QString matchStatus(const Problem& problem, const Scene& scene, bool isOver) {
    const Words& words = *problem.words;
    const Position position = positionPlayedTo(problem, scene);
    if (isOver && problem.game.rules.scores) {
        const auto [first, second] = totalsAfter(scene.position, movesPlayedIn(scene));
        return words.headline({}, Worth::ofScore(leadOf(first, second)));
    }
    if (isOver) {
        return words.headline(position, winIf(problem.game.rules.misere));
    }
    const QString mover = words.mover(position.turn);
    return problem.game.turnMatters
               ? Tr::tr("Turn %1: %2 to move").arg(number(position.turn), mover)
               : Tr::tr("%1 to move").arg(mover);
}

QString matchMove(const Problem& problem, const Scene& scene, std::size_t index) {
    const Words& words = *problem.words;
    const Position before = positionAfter(problem, scene, index);
    const Move& move = scene.play.moves[index];
    // A sum keeps naming its heaps to the end, and one heap that has split is a sum.
    return problem.game.rules.heaps ? words.played(words.mover(before.turn), move,
                                                   isSum(scene.position) || isSum(before))
                                    : words.playedFrom(before, move);
}

QString matchDetail(const Problem& problem, const Scene& scene, bool withMovesLeft) {
    const Words& words = *problem.words;
    const PlayState& state = scene.play;
    const Position position = positionPlayedTo(problem, scene);
    QStringList details{withMovesLeft && !scene.hideAnswers ? words.movesLeft(position)
                                                            : QString()};
    if (state.played > 0) {
        details.prepend(matchMove(problem, scene, state.played - 1));
    }
    details.removeAll(QString());
    return details.join(" · ");
}

QString matchTrail(const Problem& problem, const Scene& scene) {
    const Position position = positionPlayedTo(problem, scene);
    const std::size_t inOneLine = position.heaps.size() > 1 ? 5 : 9;
    // An empty board leaves room for several lines.
    return joined(
        scene.play.played + 1, largestHeap(position) == 0 ? 24 : inOneLine, " → ",
        [&](std::size_t played) { return heapsLabel(positionAfter(problem, scene, played)); });
}

} // namespace lastmove
