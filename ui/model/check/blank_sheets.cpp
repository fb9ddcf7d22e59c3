#include "ui/model/check/blank_sheets.h"

#include "solvers/check/positions.h"
#include "solvers/games/rules/rules_game.h"
#include "ui/model/check/blank_part_sheets.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <numeric>

namespace lastmove::check {
namespace {

Sheet table(const Problem& problem, Count last, const QString& label) {
    std::vector<Count> heaps(last + 1 - problem.game.limits.smallestHeap);
    std::iota(heaps.begin(), heaps.end(), problem.game.limits.smallestHeap);
    return blankTable(problem.words->unit(), heaps, label);
}

// As in every other chips-by-turn table, the chips run across and the turns down.
Sheet grid(const Problem& problem, Count last) {
    constexpr Count turns = 6;
    QList<QStringList> rows{{problem.words->unit()}};
    for (Count chips = 0; chips <= last; ++chips) {
        rows[0] << QString::number(chips);
    }
    for (Count turn = 1; turn <= turns; ++turn) {
        rows << QStringList(rows[0].size());
        rows.back()[0] =
            Tr::tr("turn %1 · %2").arg(QString::number(turn), problem.words->mover(turn));
    }
    return Sheet(rows);
}

QString inBrackets(const Position& position) {
    return u'[' + typedHeaps(position.heaps) + u']';
}

Sheet list(const std::vector<Position>& positions) {
    QList<QStringList> rows{{Tr::tr("position"), Tr::tr("result")}};
    for (const Position& position : positions) {
        rows << QStringList{inBrackets(position), QString()};
    }
    return Sheet(rows);
}

std::vector<Position> smallSets(const Game& game) {
    std::vector<Position> sets;
    eachPosition(game, 7, 1, {}, [&](const Position& position, Outcome) {
        if (position.heaps.size() == 1 ? position.heaps[0] <= 4 : position.heaps[0] > 1) {
            sets.push_back(position);
        }
        return true;
    });
    return sets;
}

Sheet lineOfPlay(const Position& start) {
    QList<QStringList> rows{
        {start.heaps.size() == 1 ? typedHeaps(start.heaps) : inBrackets(start)}};
    for (int move = 0; move < 8; ++move) {
        rows << QStringList{"→", QString()};
    }
    return Sheet(rows);
}

} // namespace

Sheet blankTable(const QString& unit, const std::vector<Count>& positions, const QString& label) {
    constexpr std::size_t cellsAcross = 10;
    QList<QStringList> rows;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        if (index % cellsAcross == 0) {
            rows << QStringList{unit} << QStringList{label};
        }
        rows[rows.size() - 2] << QString::number(positions[index]);
        rows.back() << QString();
    }
    return Sheet(rows);
}

std::vector<BlankSheet> blankSheets(const Problem& problem, const Position& position) {
    const Game& game = problem.game;
    if (game.written) {
        return blankPartSheets(game, isGivenAList(game) ? problem.example : position);
    }
    const Count last = std::clamp<Count>(largestHeap(position), game.limits.smallestHeap + 9,
                                         std::min<Count>(game.limits.largestHeap, 999));
    const ReadingOptions outcomes{.kind = AnswerKind::Outcomes};
    std::vector<BlankSheet> sheets;
    if (game.turnMatters) {
        const Count chips = std::clamp<Count>(largestHeap(position), 4, 99);
        sheets.push_back(
            {Tr::tr("Chips by turn, up to %1").arg(chips), grid(problem, chips), outcomes});
    }
    if (game.domain.shape == Domain::Shape::SetsOfHeaps) {
        sheets.push_back({Tr::tr("A list of positions"), list(smallSets(game)), outcomes});
    }
    sheets.push_back({Tr::tr("Wins and losses up to %1").arg(last),
                      table(problem, last, Tr::tr("result")), outcomes});
    if (game.grundyOfHeap) {
        sheets.push_back({Tr::tr("Grundy values up to %1").arg(last),
                          table(problem, last, "g"),
                          {.kind = AnswerKind::Grundy}});
    }
    const QString here = problem.words->describe(position);
    sheets.push_back({Tr::tr("A line of play from: %1").arg(here),
                      lineOfPlay(position),
                      {.turn = position.turn}});
    return sheets;
}

BlankSheet firstBlankSheet(const Problem& problem) {
    if (problem.game.rules.width == 2) {
        return blankSheets(problem, {{7, 7}}).front();
    }
    return blankSheets(problem, {{problem.game.turnMatters ? 6U : 29U}}).front();
}

} // namespace lastmove::check
