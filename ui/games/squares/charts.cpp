#include "solvers/core/arithmetic.h"
#include "solvers/squares/solver.h"
#include "ui/games/grundy_chart.h"
#include "ui/games/squares/presenter.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

#include <algorithm>
#include <numeric>

namespace lastmove::squares {
namespace {

constexpr Count contestLimit = 100'000;

Probe spoolProbe(Count metres, bool wins) {
    return {words()->summary({{metres}}, winIf(wins)), Position{{metres}}};
}

// The window shows the contest's whole range, and more once a single spool goes past it.
Count lastOf(const ChartRequest& request) {
    return request.to.value_or(std::max(contestLimit, largestHeap(request.position)));
}

ChartData lossMap(const CachedSolver& solver, const ChartRequest& request, const Control& control) {
    const auto width = static_cast<Count>(request.setting);
    const Count metres = largestHeap(request.position);
    const Count page = width * std::max<Count>(12, width * 4 / 5);
    const Count first = request.to ? 0 : metres / page * page;
    const Count last = request.to.value_or(std::min(first + page - 1, powerOfTen(9)));
    const auto list = solver.losses(last, control);
    const Count lastRow = (last - first) / width;
    return {
        .shape = ChartData::Shape::Map,
        .x = {.last = real(width - 1), .label = [](Count tick) { return u'+' + number(tick); }},
        .y = {.last = real(lastRow),
              .label = [=](Count row) { return number(first + row * width); }},
        .size = last - first + 1,
        .mark =
            [=](Count index) {
                const Count row = index / width;
                return Mark{real(index % width), real(row), winIf(list->wins(first + index))};
            },
        .probe = [=](Count index) { return spoolProbe(first + index, list->wins(first + index)); },
        .text =
            [=] {
                const QString title = Tr::tr("Wins and losses");
                const QString range = Tr::tr("Spools of %1 to %2 metres, in rows of %3.")
                                          .arg(number(first), number(last), number(width));
                return ChartText{width % 5 == 0 ? Tr::tr("Losses line up in columns") : title,
                                 range,
                                 title,
                                 range,
                                 Tr::tr("metres along the row"),
                                 Tr::tr("row starts at")};
            },
        .csvHeader = "n,outcome",
        .csvRow =
            [=](Count index) { return csvLine({first + index}, winIf(list->wins(first + index))); },
        .current =
            request.to || isSum(request.position) ? std::nullopt : std::optional(metres - first),
        .forEachLoss =
            [=](const std::function<void(Count)>& visit) {
                const auto losses = list->upTo(last);
                std::for_each(std::ranges::lower_bound(losses, first), losses.end(),
                              [&](Count loss) { visit(loss - first); });
            },
    };
}

ChartData lossCount(const CachedSolver& solver, const ChartRequest& request,
                    const Control& control) {
    const Count last = lastOf(request);
    const auto list = solver.losses(last, control);
    const Count losses = list->upTo(last).size();
    // A point at each loss, and at both ends. A log axis has no 0, so the line starts at 1.
    const auto metresAt = [=](Count index) -> Count {
        return index < losses ? std::max<Count>(1, list->upTo(last)[index]) : last;
    };
    const auto countAt = [=](Count index) { return std::min(index + 1, losses); };
    return {
        .shape = ChartData::Shape::Line,
        .x = {1, real(std::max<Count>(last, 10)), Axis::Scale::Log},
        .y = {1, real(std::max<Count>(losses, 10)) * 1.5, Axis::Scale::Log},
        .size = metresAt(losses - 1) == last ? losses : losses + 1,
        .mark =
            [=](Count index) {
                return Mark{real(metresAt(index)), real(countAt(index)), Outcome::Loss};
            },
        .probe =
            [=](Count index) {
                return Probe{Tr::tr("Losses from 0 to %1: %2")
                                 .arg(number(metresAt(index)), number(countAt(index))),
                             Position{{metresAt(index)}}};
            },
        .text =
            [=] {
                return ChartText{Tr::tr("Losses thin out"),
                                 Tr::tr("%1 of the spools up to %2 lose.", nullptr, plural(losses))
                                     .arg(number(losses), number(last)),
                                 Tr::tr("Running count of losses"),
                                 Tr::tr("Spools up to %1.").arg(number(last)),
                                 Tr::tr("metres, n (log scale)"),
                                 Tr::tr("losses up to n")};
            },
        .csvHeader = "n,losses",
        .csvRow = [=](Count index) { return csvLine({metresAt(index), countAt(index)}); },
    };
}

QString remainderFinding(const std::vector<Count>& counts, const QString& otherwise) {
    std::vector<Count> ranked(counts.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, std::greater(), [&](Count each) { return counts[each]; });
    const Count total = std::accumulate(counts.begin(), counts.end(), Count{0});
    if (counts.size() < 4 || 4 * (counts[ranked[0]] + counts[ranked[1]]) < 3 * total) {
        return otherwise;
    }
    const auto [low, high] = std::minmax(ranked[0], ranked[1]);
    return Tr::tr("Most losses are %1 or %2 mod %3")
        .arg(number(low), number(high), number(counts.size()));
}

ChartData remainders(const CachedSolver& solver, const ChartRequest& request,
                     const Control& control) {
    const auto modulus = static_cast<Count>(request.setting);
    const Count last = lastOf(request);
    const auto list = solver.losses(last, control);
    std::vector<Count> counts(modulus);
    std::vector<Count> firsts(modulus);
    for (const Count loss : list->upTo(last)) {
        if (counts[loss % modulus]++ == 0) {
            firsts[loss % modulus] = loss;
        }
    }
    return {
        .shape = ChartData::Shape::Bars,
        .x = {.last = real(modulus - 1), .labelEach = true},
        .y = {.last = real(std::ranges::max(counts))},
        .size = modulus,
        .mark =
            [=](Count index) {
                return Mark{real(index), real(counts[index]), Outcome::Loss, 0, counts[index]};
            },
        .probe =
            [=](Count index) {
                if (counts[index] == 0) {
                    return Probe{Tr::tr("No loss here has remainder %1.").arg(number(index))};
                }
                return Probe{Tr::tr("Losses with remainder %1: %2. The first is %3.")
                                 .arg(number(index), number(counts[index]), number(firsts[index])),
                             Position{{firsts[index]}}};
            },
        .text =
            [=] {
                const QString title = Tr::tr("Losses by remainder");
                const QString range = Tr::tr("Spools up to %1.").arg(number(last));
                return ChartText{remainderFinding(counts, title), range,           title, range,
                                 Tr::tr("n mod %1").arg(modulus), Tr::tr("losses")};
            },
        .csvHeader = "remainder,losses",
        .csvRow = [=](Count index) { return csvLine({index, counts[index]}); },
    };
}

ChartData grundyDots(const CachedSolver& solver, const ChartRequest& request,
                     const Control& control) {
    const Count metres = largestHeap(request.position);
    Count last = 250;
    while (last < std::min(metres, contestLimit)) {
        last = std::min(2 * last, contestLimit);
    }
    last = request.to.value_or(last);
    const auto grundy = solver.grundy(last, control);
    ChartData data =
        grundyChart(last, [=](Count index) -> Count { return (*grundy)[index]; }, request);
    data.text = [last, highest = static_cast<Count>(data.y.last)] {
        return ChartText{Tr::tr("Grundy values grow slowly"),
                         Tr::tr("The highest up to %1 is %2. A value of 0 is a loss.")
                             .arg(number(last), number(highest)),
                         Tr::tr("Grundy values"),
                         Tr::tr("Spools up to %1.").arg(number(last)),
                         Tr::tr("metres, n"),
                         Tr::tr("Grundy value")};
    };
    return data;
}

} // namespace

std::vector<ChartKind> charts(const std::shared_ptr<const CachedSolver>& solver) {
    const auto bound = [&](auto build) {
        return [solver, build](const ChartRequest& request, const Control& control) {
            return build(*solver, request, control);
        };
    };
    return {
        {"pattern", [] { return Tr::tr("Map"); }, powerOfTen(9), bound(lossMap),
         ChartSetting{[] { return Tr::tr("Row width"); }, 2, 130, 25}},
        {"count", [] { return Tr::tr("Count"); }, powerOfTen(9), bound(lossCount)},
        {"remainders", [] { return Tr::tr("Remainders"); }, powerOfTen(9), bound(remainders),
         ChartSetting{[] { return Tr::tr("Modulus"); }, 2, 65, 5}},
        {"grundy", [] { return Tr::tr("Grundy values"); }, powerOfTen(7), bound(grundyDots)},
    };
}

} // namespace lastmove::squares
