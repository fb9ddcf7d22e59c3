#include "solvers/core/arithmetic.h"
#include "solvers/games/growing/formula.h"
#include "ui/model/games/charts/turn_map.h"
#include "ui/model/games/growing/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::growing {
namespace {

constexpr Count largest = powerOfTen(18);

Outcome outcomeOf(const Position& position) {
    return winIf(standingOf(position.heaps[0], position.turn).wins());
}

charts::Probe pileProbe(const Position& position) {
    const Standing standing = standingOf(position.heaps[0], position.turn);
    const QString summary = words()->summary(position, outcomeOf(position));
    return {standing.wins()
                ? summary
                : summary + u'\n' + Tr::tr("It lies in band %1.").arg(number(standing.band)),
            position};
}

// The bands as they cross the map's first row.
std::vector<charts::Span> bandsOn(Count turn, Count first, Count last) {
    std::vector<charts::Span> spans;
    for (Count band = standingOf(first, turn).band; bandStart(band, turn) <= last; ++band) {
        if (bandEnd(band, turn) >= first) {
            spans.push_back({std::max(bandStart(band, turn), first) - first,
                             std::min(bandEnd(band, turn), last) - first,
                             QStringLiteral("m = %1").arg(band)});
        }
    }
    return spans;
}

charts::ChartData bandMap(const charts::ChartRequest& request, const Control& /*control*/) {
    const charts::TurnPage page(request, 6, largest, largest);
    charts::ChartData data = turnMap(page, words(), outcomeOf);
    data.probe = [=](Count index) { return pileProbe(page.at(index)); };
    data.text = [=] {
        return charts::ChartText{
            Tr::tr("Losses lie in bands"),
            Tr::tr("On turn t, band m runs from m(t + m) to m(t + m + 1) chips."),
            Tr::tr("Wins and losses"),
            Tr::tr("Piles of %1 to %2 chips, turn by turn.")
                .arg(number(page.first), number(page.last())),
            words()->unit(),
            Tr::tr("turn")};
    };
    if (!request.hideAnswers) {
        data.spans = bandsOn(page.firstTurn, page.first, page.last());
    }
    return data;
}

charts::ChartData winShare(const charts::ChartRequest& request, const Control& /*control*/) {
    const Count chips = request.position.heaps[0];
    const Count last = request.to.value_or(std::clamp<Count>(chips, 200, 100'000));
    const auto wins = std::make_shared<std::vector<Count>>();
    for (Count pile = 1, total = 0; pile <= last; ++pile) {
        total += standingOf(pile, 1).wins() ? 1U : 0U;
        wins->push_back(total);
    }
    return {
        .shape = charts::ChartData::Shape::Line,
        .x = {.last = real(last)},
        .y = {.last = 100, .label = [](Count tick) { return Tr::tr("%1%").arg(tick); }},
        .size = last,
        .mark =
            [=](Count index) {
                return charts::Mark{real(index + 1), 100 * real((*wins)[index]) / real(index + 1),
                                    Outcome::Win};
            },
        .probe =
            [=](Count index) {
                return charts::Probe{Tr::tr("Jane’s wins from 1 to %1: %2")
                                         .arg(number(index + 1), number((*wins)[index])),
                                     Position{{index + 1}}};
            },
        .text =
            [=] {
                return charts::ChartText{Tr::tr("Jane’s share of the wins tends to one half"),
                                         Tr::tr("On turn 1 she wins %1 of the piles from 1 to %2.")
                                             .arg(number(wins->back()), number(last)),
                                         Tr::tr("Share of wins"),
                                         Tr::tr("Piles from 1 to %1, on turn 1.").arg(number(last)),
                                         Tr::tr("chips, N"),
                                         Tr::tr("wins up to N")};
            },
        .csvHeader = "n,wins",
        .csvRow = [=](Count index) { return charts::csvLine({index + 1, (*wins)[index]}); },
        .current = request.to || request.position.turn != 1 || chips < 1 || chips > last
                       ? std::nullopt
                       : std::optional(chips - 1),
    };
}

} // namespace

std::vector<charts::ChartKind> charts() {
    return {{"pattern", [] { return Tr::tr("Map"); }, powerOfTen(5), bandMap,
             charts::ChartSetting{[] { return Tr::tr("Piles shown"); }, 16, 400, 36, true}, true},
            {"share", [] { return Tr::tr("Share of wins"); }, powerOfTen(6), winShare}};
}

} // namespace lastmove::growing
