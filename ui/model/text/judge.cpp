#include "ui/model/text/judge.h"

#include "ui/model/text/contest_reader.h"
#include "ui/model/text/numbers.h"

namespace lastmove {

Judgement judge(QStringView input, const Game& game, const Control& control) {
    constexpr Count casesKept = 3;
    Judgement judgement;
    Position largest;
    readContest(
        input, game,
        [&](const Position& position) {
            control.throwIfStopped();
            if (++judgement.cases <= casesKept) {
                judgement.firstCases.push_back(position);
            }
            judgement.outsideContest |=
                game.contest.isReal &&
                (judgement.cases > game.contest.mostCases || game.contest.limits.refusal(position));
            if (largest.heaps.empty() || largest.heaps[0] < position.heaps[0]) {
                largest = position;
            }
        },
        control);
    // Solving the largest first builds any table once, and its progress is the job's.
    game.solver->outcome(largest, control);
    Count done = 0;
    readContest(input, game, [&](const Position& position) {
        control.tick(done++, judgement.cases);
        const int winner = winnerOf(position, game.solver->outcome(position, control));
        judgement.output.append(game.contest.answers.at(static_cast<std::size_t>(winner)).c_str());
        judgement.output.append('\n');
    });
    return judgement;
}

QString contestInput(const Contest& contest, const std::vector<Position>& cases) {
    const bool counted = contest.layout == Contest::Layout::CountedLists;
    QString text = counted ? QString::number(cases.size()) + u'\n' : QString();
    for (const Position& position : cases) {
        if (counted) {
            text += QString::number(position.heaps.size()) + u'\n';
        }
        text += typedHeaps(position.heaps).remove(u',') + u'\n';
    }
    return text;
}

} // namespace lastmove
