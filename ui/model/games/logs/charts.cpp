#include "solvers/core/arithmetic.h"
#include "solvers/games/logs/methods.h"
#include "ui/model/games/logs/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <numeric>

namespace lastmove::logs {
namespace {

constexpr Count mostBars = 50;

Outcome outcomeOf(const std::vector<Count>& logs) {
    return winIf(chopsLeft(logs) % 2 == 1);
}

charts::ChartData twoLogMap(const charts::ChartRequest& request, const Control& /*control*/) {
    const Count side = request.to.value_or(static_cast<Count>(request.setting));
    // One log plays as itself beside a log of length 1.
    std::vector<Count> pair = request.position.heaps;
    const bool onMap = !request.to && pair.size() <= 2;
    pair.resize(2, 1);
    const auto firstFor = [&](Count length) {
        return onMap ? std::min((length - 1) / side * side, powerOfTen(12) - side) + 1 : 1;
    };
    const Count left = firstFor(pair[0]);
    const Count top = firstFor(pair[1]);
    const auto at = [=](Count index) {
        return std::vector<Count>{left + index % side, top + index / side};
    };
    return {
        .shape = charts::ChartData::Shape::Map,
        .x = {.last = real(side - 1),
              .label = [=](Count tick) { return number(left + tick); },
              .labelEach = true},
        .y = {.last = real(side - 1),
              .label = [=](Count tick) { return number(top + tick); },
              .labelEach = true},
        .size = side * side,
        .mark =
            [=](Count index) {
                const Count row = index / side;
                return charts::Mark{real(index % side), real(row), outcomeOf(at(index))};
            },
        .probe =
            [=](Count index) {
                const Position position{at(index)};
                return charts::Probe{words()->summary(position, outcomeOf(position.heaps)),
                                     position};
            },
        .text =
            [] {
                return charts::ChartText{
                    Tr::tr("Two logs make a chessboard"),
                    Tr::tr("One more unit of length is one more chop, which swaps "
                           "the winner."),
                    Tr::tr("Wins and losses"),
                    Tr::tr("Positions of two logs."),
                    Tr::tr("length of the first log"),
                    Tr::tr("length of the second log")};
            },
        .csvHeader = "first,second,outcome",
        .csvRow =
            [=](Count index) {
                return charts::csvLine({at(index)[0], at(index)[1]}, outcomeOf(at(index)));
            },
        .current = onMap ? std::optional((pair[1] - top) * side + pair[0] - left) : std::nullopt,
    };
}

/// A bar of the staircase: one log, or all those that come too late for a bar of their own.
struct Stair {
    Count logs = 1;
    Count length = 0;
    Count before = 0;

    Count chops() const { return length - logs; }
};

std::vector<Stair> stairsOf(const std::vector<Count>& logs) {
    std::vector<Stair> stairs;
    Count total = 0;
    for (const Count length : logs) {
        if (stairs.size() < mostBars) {
            stairs.push_back({1, length, total});
        } else {
            ++stairs.back().logs;
            stairs.back().length += length;
        }
        total += length - 1;
    }
    return stairs;
}

charts::Probe stairProbe(const Stair& stair) {
    if (stair.logs > 1) {
        return {
            Tr::tr("Chops in the last %1 logs: %2").arg(number(stair.logs), number(stair.chops()))};
    }
    return {Tr::tr("A log of length %1 takes %2 chop(s).", nullptr, plural(stair.chops()))
                .arg(number(stair.length), number(stair.chops())),
            Position{{stair.length}}};
}

charts::ChartData chopStairs(const charts::ChartRequest& request, const Control& /*control*/) {
    Position position = request.position;
    if (request.to) {
        position = {std::vector<Count>(*request.to)};
        std::iota(position.heaps.begin(), position.heaps.end(), 1);
    }
    const std::vector<Stair> stairs = stairsOf(position.heaps);
    const Count total = chopsLeft(position.heaps);
    const Outcome outcome = outcomeOf(position.heaps);
    const QString winner = words()->winner(position, outcome);
    const Count totalBar = stairs.size();
    const auto totalColour = request.hideAnswers ? std::nullopt : std::optional(outcome);
    return {
        .shape = charts::ChartData::Shape::Bars,
        .x = {.last = real(totalBar),
              .label =
                  [=](Count bar) {
                      if (bar == totalBar) {
                          return QStringLiteral("Σ");
                      }
                      return stairs[bar].logs > 1 ? QStringLiteral("…")
                                                  : number(stairs[bar].length);
                  },
              .labelEach = true},
        .y = {.last = real(total)},
        .size = totalBar + 1,
        .mark =
            [=](Count bar) {
                if (bar == totalBar) {
                    return charts::Mark{real(bar), real(total), totalColour, 0, total};
                }
                const Stair& stair = stairs[bar];
                return charts::Mark{real(bar), real(stair.before + stair.chops()), std::nullopt,
                                    real(stair.before), stair.chops()};
            },
        .probe =
            [=](Count bar) {
                return bar == totalBar
                           ? charts::Probe{Tr::tr("Chops in all: %1").arg(number(total))}
                           : stairProbe(stairs[bar]);
            },
        .text =
            [=] {
                return charts::ChartText{
                    (outcome == Outcome::Win ? Tr::tr("%1 is odd, so %2 wins")
                                             : Tr::tr("%1 is even, so %2 wins"))
                        .arg(number(total), winner),
                    Tr::tr("Each log adds its length − 1 to the chops in the game."),
                    Tr::tr("Chops in each log"),
                    Tr::tr("The last bar is their sum."),
                    Tr::tr("length of each log, and the sum"),
                    Tr::tr("chops")};
            },
        .csvHeader = "logs,length,chops",
        .csvRow =
            [=, count = position.heaps.size()](Count bar) {
                const Stair stair = bar == totalBar ? Stair{count, total + count} : stairs[bar];
                return charts::csvLine({stair.logs, stair.length, stair.chops()});
            },
    };
}

} // namespace

std::vector<charts::ChartKind> charts() {
    return {{"pattern", [] { return Tr::tr("Map"); }, 2'000, twoLogMap,
             charts::ChartSetting{[] { return Tr::tr("Lengths shown"); }, 4, 50, 12, true}},
            {.id = "chops",
             .name = [] { return Tr::tr("Chops"); },
             .largest = powerOfTen(6),
             .build = chopStairs,
             .isTrick = true}};
}

} // namespace lastmove::logs
