#include "ui/model/games/charts/records.h"
#include "ui/model/games/squares/loss_charts.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::squares {
namespace {

charts::ChartText gapText(const charts::Records::Record& longest, Count last) {
    const QString title = Tr::tr("Gaps between losses");
    const QString range = Tr::tr("Spools up to %1.").arg(number(last));
    const bool grown = last >= 1'000;
    return {grown ? Tr::tr("The longest gaps keep growing") : title,
            longest.value == 0
                ? range
                : Tr::tr("The longest up to %1 is %2, from %3 to %4.")
                      .arg(number(last), number(longest.value),
                           number(longest.heap - longest.value), number(longest.heap)),
            title,
            range,
            Tr::tr("losing spool, in metres"),
            Tr::tr("metres since the last loss")};
}

charts::ChartData gapsOver(const Explored& explored,
                           const std::shared_ptr<const charts::Records>& records,
                           charts::ChartRange shown) {
    const Count last = std::min(shown.last, explored.solved);
    // The loss at 0 has none before it.
    const auto inside = explored.list->between(std::max<Count>(shown.first, 1), last);
    const auto gapAt = [inside, list = explored.list](Count index) -> Count {
        return inside[index] - *std::prev(&inside[index]);
    };
    return {
        .shape = charts::ChartData::Shape::Dots,
        .x = {real(shown.first), real(shown.last)},
        .y = {.last = real(records->at(last).value)},
        .size = inside.size(),
        .mark =
            [=](Count index) {
                return charts::Mark{real(inside[index]), real(gapAt(index)), Outcome::Loss};
            },
        .probe =
            [=](Count index) {
                return charts::Probe{Tr::tr("The loss at %1 comes %2 after the one before.")
                                         .arg(number(inside[index]), number(gapAt(index))),
                                     Position{{inside[index]}}};
            },
        .text = [=] { return gapText(records->at(last), last); },
        .csvHeader = "n,gap",
        .csvRow = [=](Count index) { return charts::csvLine({inside[index], gapAt(index)}); },
        .solvedTo = explored.solvedWithin(shown),
        .curves = {{[=](double metres) {
                        return real(records->at(static_cast<Count>(metres)).value);
                    },
                    [] { return Tr::tr("The record so far"); }}},
    };
}

} // namespace

charts::ChartData lossGaps(const Explored& explored, const charts::ChartRequest& request) {
    const auto records = std::make_shared<charts::Records>();
    for (Count before = 0; const Count loss : explored.losses()) {
        records->offer(loss, loss - std::exchange(before, loss));
    }
    const charts::ChartRange whole{0, explored.last};
    return charts::zoomable(whole, request.range.value_or(whole), 50,
                            std::bind_front(gapsOver, explored, records));
}

} // namespace lastmove::squares
