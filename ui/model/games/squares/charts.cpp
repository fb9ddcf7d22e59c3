#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/solver.h"
#include "ui/model/games/charts/grundy_chart.h"
#include "ui/model/games/charts/wrapped_map.h"
#include "ui/model/games/squares/loss_charts.h"
#include "ui/model/games/squares/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::squares {
namespace {

constexpr Count contestLimit = 100'000;
constexpr Count longestSpool = powerOfTen(9);
constexpr Count longestWithValue = powerOfTen(7);

// Unless told, a chart covers the contest's range, and any more that is already on show.
Count lastOf(const charts::ChartRequest& request, Count wanted, Count most) {
    const Count usual = std::max({contestLimit, wanted, request.range ? request.range->last : 0});
    return std::min(request.to.value_or(request.reach.value_or(usual)), most);
}

Count solvedOf(const charts::ChartRequest& request, Count last, Count held) {
    return request.soFar ? std::min(last, std::max<Count>(held, 1) - 1) : last;
}

Explored explore(const CachedSolver& solver, const charts::ChartRequest& request, Count wanted,
                 const Control& control) {
    const Count last = lastOf(request, wanted, longestSpool);
    const Count solved = solvedOf(request, last, solver.lossesSolved());
    return {solver.losses(solved, control), last, solved};
}

charts::ChartText mapText(Count width, charts::ChartRange shown) {
    const QString title = Tr::tr("Wins and losses");
    const QString range = Tr::tr("Spools of %1 to %2 metres, in rows of %3.")
                              .arg(number(shown.first), number(shown.last), number(width));
    return {width % 5 == 0 ? Tr::tr("Losses line up in columns") : title,
            range,
            title,
            range,
            Tr::tr("metres along the row"),
            Tr::tr("row starts at")};
}

charts::ChartData lossMap(const CachedSolver& solver, const charts::ChartRequest& request,
                          const Control& control) {
    const auto width = static_cast<Count>(request.setting);
    const Count pageSize = width * std::max<Count>(12, width * 4 / 5);
    const Count first = largestHeap(request.position) / pageSize * pageSize;
    const Explored explored = explore(solver, request, first + pageSize - 1, control);
    const charts::ChartRange whole{0, explored.last};
    const charts::ChartRange page{first, std::min(first + pageSize - 1, longestSpool)};
    const auto list = explored.list;
    return wrappedMap(
        {.words = words(),
         .width = width,
         .whole = whole,
         .solvedEnd = explored.solved + 1,
         .wins = [list](Count metres) { return list->wins(metres); },
         .losses =
             [list](charts::ChartRange range) { return list->between(range.first, range.last); },
         .text = std::bind_front(mapText, width)},
        request.to || request.reach ? whole : page, request);
}

charts::ChartText grundyText(charts::ChartRange shown, const charts::Records::Record& highest) {
    const QString record = Tr::tr("The record is %1, first reached at %2. A value of 0 is a loss.")
                               .arg(number(highest.value), number(highest.heap));
    const QString stop =
        shown.last == longestWithValue ? Tr::tr("This chart stops at 10⁷ metres.") : QString();
    return {Tr::tr("Grundy values grow slowly"),
            joinSentences({record, stop}),
            Tr::tr("Grundy values"),
            Tr::tr("Spools up to %1.").arg(number(shown.last)),
            Tr::tr("metres, n"),
            Tr::tr("Grundy value")};
}

charts::ChartData grundyDots(const CachedSolver& solver, const charts::ChartRequest& request,
                             const Control& control) {
    const Count last = lastOf(request, 0, longestWithValue);
    const Count solved = solvedOf(request, last, solver.grundySolved());
    Count around = 250;
    while (around < std::min(largestHeap(request.position), last)) {
        around *= 2;
    }
    const auto grundy = solver.grundy(solved, control);
    return grundyChart({last, solved + 1,
                        [grundy](Count metres) -> Count { return (*grundy)[metres]; }, grundyText,
                        true},
                       {0, request.to || request.reach ? last : around}, request);
}

} // namespace

std::vector<charts::ChartKind> charts(const std::shared_ptr<const CachedSolver>& solver) {
    const auto bound = [&](auto build) {
        return [solver, build](const charts::ChartRequest& request, const Control& control) {
            return build(*solver, request, control);
        };
    };
    const auto ofLosses = [&](auto build) {
        return [solver, build](const charts::ChartRequest& request, const Control& control) {
            return build(explore(*solver, request, largestHeap(request.position), control),
                         request);
        };
    };
    std::vector<charts::ChartKind> kinds{
        {"pattern", [] { return Tr::tr("Map"); }, longestSpool, bound(lossMap),
         charts::ChartSetting{[] { return Tr::tr("Row width"); }, 2, 130, 25}},
        {"count", [] { return Tr::tr("Count"); }, longestSpool, ofLosses(lossCount)},
        {"remainders", [] { return Tr::tr("Remainders"); }, longestSpool, ofLosses(remainders),
         charts::ChartSetting{[] { return Tr::tr("Modulus"); }, 2, 65, 5}},
        {"digits", [] { return Tr::tr("Last digits"); }, longestSpool, ofLosses(lastDigits)},
        {"gaps", [] { return Tr::tr("Gaps"); }, longestSpool, ofLosses(lossGaps)},
        {"grundy", [] { return Tr::tr("Grundy values"); }, longestWithValue, bound(grundyDots)},
    };
    for (charts::ChartKind& kind : kinds) {
        kind.explores = true;
        kind.isAdvanced = kind.id == "digits" || kind.id == "gaps";
        kind.hasFits = kind.id == "count";
    }
    return kinds;
}

} // namespace lastmove::squares
