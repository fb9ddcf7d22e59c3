#include "solvers/games/squares/growth_law.h"
#include "ui/model/games/squares/loss_charts.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QLocale>

namespace lastmove::squares {
namespace {

QString formulaOf(const GrowthLaw& law) {
    return QLocale().toString(law.factor, 'f', 3) + " · n^" +
           QLocale().toString(law.exponent, 'f', 3);
}

std::vector<charts::Curve> curvesOf(const GrowthLaw& fitted) {
    return {{[=](double metres) { return fitted.at(metres); },
             [=] { return Tr::tr("Fitted here: %1").arg(formulaOf(fitted)); }},
            {[](double metres) { return publishedLaw.at(metres); },
             [] { return Tr::tr("Eppstein’s fit: %1").arg(formulaOf(publishedLaw)); }}};
}

charts::ChartData stepsOver(const Explored& explored, const std::optional<GrowthLaw>& law,
                            charts::ChartRange shown) {
    const Count last = std::min(shown.last, explored.solved);
    const Count before = explored.list->upTo(std::min(shown.first, last)).size();
    const Count losses = explored.list->upTo(last).size();
    const auto inside = explored.losses().subspan(before, losses - before);
    // A point at each loss, and at both ends.
    const auto metresAt = [=, list = explored.list](Count index) -> Count {
        if (index == 0) {
            return shown.first;
        }
        return index <= inside.size() ? inside[index - 1] : last;
    };
    const auto countAt = [=](Count index) { return std::min(before + index, losses); };
    const bool logs = shown.last >= 30 * shown.first;
    const auto scale = logs ? charts::Axis::Scale::Log : charts::Axis::Scale::Linear;
    const double expected = last < shown.last
                                ? std::max(real(losses), publishedLaw.at(real(shown.last)))
                                : real(losses);
    const Count size = inside.size() + (metresAt(inside.size()) == last ? 1 : 2);
    return {
        .shape = charts::ChartData::Shape::Line,
        .x = {real(shown.first), real(std::max<Count>(shown.last, 2)), scale},
        .y = {logs ? real(before) : real(before) - 1, logs ? 1.5 * expected : expected + 1, scale},
        .size = last < shown.first ? 0 : size,
        .mark =
            [=](Count index) {
                return charts::Mark{real(metresAt(index)), real(countAt(index)), Outcome::Loss};
            },
        .probe =
            [=](Count index) {
                return charts::Probe{Tr::tr("Losses from 0 to %1: %2")
                                         .arg(number(metresAt(index)), number(countAt(index))),
                                     Position{{metresAt(index)}}};
            },
        .text =
            [=] {
                return charts::ChartText{
                    Tr::tr("Losses grow more slowly than n"),
                    Tr::tr("%1 of the spools up to %2 lose.", nullptr, plural(losses))
                        .arg(number(losses), number(last)),
                    Tr::tr("Running count of losses"),
                    Tr::tr("Spools up to %1.").arg(number(last)),
                    logs ? Tr::tr("metres, n (log-log axes)") : Tr::tr("metres, n"),
                    Tr::tr("losses up to n")};
            },
        .csvHeader = "n,losses",
        .csvRow = [=](Count index) { return charts::csvLine({metresAt(index), countAt(index)}); },
        .solvedTo = explored.solvedWithin(shown),
        .steps = true,
        .curves =
            law && shown.last >= 2 * shown.first ? curvesOf(*law) : std::vector<charts::Curve>(),
    };
}

} // namespace

charts::ChartData lossCount(const Explored& explored, const charts::ChartRequest& request) {
    // A log axis has no 0.
    const charts::ChartRange whole{1, explored.last};
    const auto law = request.hideAnswers || !request.withFits
                         ? std::nullopt
                         : fitGrowthLaw(*explored.list, explored.solved);
    return charts::zoomable(whole, request.range.value_or(whole), 20,
                            std::bind_front(stepsOver, explored, law));
}

} // namespace lastmove::squares
