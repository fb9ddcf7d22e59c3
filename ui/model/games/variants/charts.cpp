#include "solvers/core/arithmetic.h"
#include "ui/model/games/charts/grundy_chart.h"
#include "ui/model/games/charts/turn_map.h"
#include "ui/model/games/charts/value_map.h"
#include "ui/model/games/charts/wrapped_map.h"
#include "ui/model/games/period_text.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::variants {
namespace {

constexpr int widestRow = 200;
constexpr int usualRow = 10;

// Rows a whole number of periods wide put the repeats in columns.
Count rowWidthFor(const std::optional<Period>& period, int setting) {
    if (setting > 0 || !period || period->period > widestRow) {
        return static_cast<Count>(setting > 0 ? setting : usualRow);
    }
    return period->period * ((5 + period->period) / period->period);
}

// In Kayles the values repeat, but every heap from 1 wins, so a map has nothing to line up.
bool lossesRepeat(const Game& game, const Period& period) {
    for (Count heap = period.preperiod; heap < period.preperiod + period.period; ++heap) {
        if (game.grundyOfHeap(heap, {}) == 0) {
            return true;
        }
    }
    return false;
}

charts::ChartData heapMap(const Game& game, const std::shared_ptr<const Words>& words,
                          const charts::ChartRequest& request, const Control& control) {
    const std::optional<Period> period =
        game.periodic && !request.hideAnswers ? game.periodic->knownPeriod() : std::nullopt;
    const Count width = rowWidthFor(period, request.setting);
    const Count heap = largestHeap(request.position);
    const Count page = width * std::max<Count>(10, width / 2);
    const Count first = std::max(request.to ? 0 : heap / page * page, game.limits.smallestHeap);
    const Count last =
        request.to.value_or(std::min(first + page - 1, std::max(heap, game.limits.largestHeap)));
    // Where values are tabulated, a few thousand heaps round the page cost nothing.
    const Count margin = game.grundyOfHeap && !request.to ? 5'000 / width * width : 0;
    const charts::ChartRange whole{
        first - std::min(margin, (first - game.limits.smallestHeap) / width * width),
        std::max(last, std::min(last + margin, game.limits.largestHeap))};
    game.solver->outcome({{whole.last}}, control);
    const auto wins = std::make_shared<std::vector<bool>>();
    game.solver->eachOutcome(whole.first, whole.last, 1, control, [&](Count, Outcome outcome) {
        wins->push_back(outcome == Outcome::Win);
    });
    const bool linesUp = period && width % period->period == 0 && lossesRepeat(game, *period);
    const auto text = [=](charts::ChartRange shown) {
        const QString title = Tr::tr("Wins and losses");
        const QString range = Tr::tr("One heap of %1 to %2, in rows of %3.")
                                  .arg(number(shown.first), number(shown.last), number(width));
        const bool snapped = linesUp && shown.last > period->preperiod + 2 * width;
        return charts::ChartText{snapped ? Tr::tr("The period lines up in columns") : title,
                                 range,
                                 title,
                                 range,
                                 Tr::tr("along the row"),
                                 Tr::tr("row starts at")};
    };
    charts::ChartData data =
        wrappedMap({.words = words,
                    .width = width,
                    .whole = whole,
                    .solvedEnd = whole.last + 1,
                    .wins = [=](Count size) -> bool { return (*wins)[size - whole.first]; },
                    .text = text},
                   {first, last}, request);
    data.setting = static_cast<int>(width);
    return data;
}

charts::ChartData pileMap(const Game& game, const std::shared_ptr<const Words>& words,
                          const charts::ChartRequest& request, const Control& /*control*/) {
    const charts::TurnPage page(request, 4, game.limits.largestHeap, game.limits.lastTurn);
    charts::ChartData data = turnMap(page, words, [solver = game.solver](const Position& position) {
        return solver->outcome(position, {});
    });
    data.text = [=] {
        const QString range =
            Tr::tr("Piles of %1 to %2, turn by turn.").arg(number(page.first), number(page.last()));
        return charts::ChartText{Tr::tr("Losses lie in bands"),
                                 range,
                                 Tr::tr("Wins and losses"),
                                 range,
                                 words->unit(),
                                 Tr::tr("turn")};
    };
    return data;
}

/// The window that proves a period, and its repeat.
std::vector<charts::Span> windowsOf(const HeapValues& values, const Period& period) {
    const auto [first, last] = values.provingWindow(period);
    const Count shift = period.period;
    return {{first, last, Tr::tr("The values from %1 to %2…").arg(number(first), number(last))},
            {first + shift, last + shift,
             Tr::tr("…come again from %1 to %2").arg(number(first + shift), number(last + shift))}};
}

charts::ChartData valueChart(const Game& game, const std::shared_ptr<const Words>& words,
                             const charts::ChartRequest& request, const Control& control,
                             bool searches) {
    const Count heap = largestHeap(request.position);
    const Count searched = request.to.value_or(usualPeriodSearch);
    std::optional<Period> period = game.periodic ? game.periodic->knownPeriod() : std::nullopt;
    period = searches ? game.periodic->prove(searched, control) : period;
    const std::vector<charts::Span> windows = period && !request.hideAnswers
                                                  ? windowsOf(*game.periodic, *period)
                                                  : std::vector<charts::Span>();
    const Count around =
        period
            ? std::max<Count>(game.periodic->provingWindow(*period).second + 2 * period->period, 20)
            : std::clamp<Count>(heap, 100, 20'000);
    const Count last =
        request.to.value_or(std::min({searches && !period ? searched : around,
                                      game.limits.largestHeapInSum, usualPeriodSearch}));
    const auto values = std::make_shared<std::vector<Count>>(last + 1);
    for (Count size = last + 1; size-- > 0;) {
        (*values)[size] = game.grundyOfHeap(size, control);
    }
    const auto text = [=, periodic = game.periodic](charts::ChartRange shown,
                                                    const charts::Records::Record&) {
        const QString title = Tr::tr("Grundy values");
        const QString range =
            Tr::tr("Heaps up to %1. A value of 0 is a loss.").arg(number(shown.last));
        const QString unproved = searches ? noPeriodUpTo(searched) : range;
        return charts::ChartText{period ? periodHeadline(*period) : title,
                                 period ? periodProof(periodic->theorem()) : unproved,
                                 title,
                                 range,
                                 words->unit(),
                                 Tr::tr("Grundy value")};
    };
    return grundyChart(
        {last, last + 1, [values](Count size) { return (*values)[size]; }, text, false, windows},
        {0, last}, request);
}

} // namespace

std::vector<charts::ChartKind> chartsOf(const Game& game,
                                        const std::shared_ptr<const Words>& words) {
    const Count largest = std::min(game.limits.largestHeap, Variant::largestHeap);
    const auto mapName = [] { return Tr::tr("Map"); };
    if (game.turnMatters) {
        return {{"pattern", mapName, powerOfTen(5), std::bind_front(pileMap, game, words),
                 charts::ChartSetting{[] { return Tr::tr("Piles shown"); }, 16, 400, 36, true},
                 true}};
    }
    std::vector<charts::ChartKind> charts{
        {"pattern", mapName, largest, std::bind_front(heapMap, game, words),
         charts::ChartSetting{[] { return Tr::tr("Row width"); }, 2, widestRow, 0}}};
    const auto values = [=](bool searches) {
        return [=](const charts::ChartRequest& request, const Control& control) {
            return valueChart(game, words, request, control, searches);
        };
    };
    if (game.grundyOfHeap) {
        charts.push_back({"grundy", [] { return Tr::tr("Grundy values"); },
                          std::min(largest, game.limits.largestHeapInSum), values(false)});
    }
    charts.push_back(charts::pairsChart(game, words));
    if (game.periodic) {
        charts.push_back({.id = "period",
                          .name = [] { return Tr::tr("Prove the period"); },
                          .largest = usualPeriodSearch,
                          .build = values(true),
                          .onRequest = true});
    }
    return charts;
}

} // namespace lastmove::variants
