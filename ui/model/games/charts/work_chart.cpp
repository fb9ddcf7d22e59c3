#include "ui/model/games/charts/work_chart.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/work_curve.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::charts {
namespace {

struct Point {
    std::size_t method = 0;
    WorkSample sample;
};

ChartData build(const Game& game, const std::shared_ptr<const Words>& words, Count last,
                const Control& control) {
    std::vector<Point> points;
    WorkSample most{10, 10};
    for (std::size_t method = 0; method < game.methods.size(); ++method) {
        control.report(real(method) / real(game.methods.size()));
        for (const WorkSample& sample :
             workCurve(game, game.methods[method], std::max<Count>(last, 2), control)) {
            points.push_back({method, sample});
            most = {std::max(most.size, sample.size), std::max(most.work, sample.work)};
        }
    }
    const std::vector<Method> methods = game.methods;
    const auto nameOf = [=](std::size_t method) { return words->method(methods[method].id).name; };
    return {
        .shape = ChartData::Shape::Lines,
        .x = {1, real(most.size), Axis::Scale::Log},
        .y = {1, real(most.work) * 2, Axis::Scale::Log},
        .size = points.size(),
        .mark =
            [=](Count index) {
                const auto& [method, sample] = points[index];
                return Mark{.x = real(sample.size),
                            .y = real(std::max<Count>(sample.work, 1)),
                            .series = method};
            },
        .probe =
            [=](Count index) {
                const auto& [method, sample] = points[index];
                return Probe{QStringLiteral("n ≤ %1\n").arg(number(sample.size)) + nameOf(method) +
                                 ": " + describeWork(sample.work, methods[method].unit),
                             Position{{sample.size}}};
            },
        .text =
            [=] {
                const QString title = Tr::tr("The work of each method as n grows");
                const QString detail =
                    Tr::tr("The most counted in real runs on sizes up to n, until two million or "
                           "the method’s limit. A steeper line is a higher power of n.");
                return ChartText{title,
                                 detail,
                                 title,
                                 detail,
                                 QStringLiteral("n (%1)").arg(words->unit()),
                                 Tr::tr("operations")};
            },
        .csvHeader = "method,n,operations",
        .csvRow = [=](Count index) -> QByteArray {
            const auto& [method, sample] = points[index];
            return QByteArray::fromStdString(methods[method].id) + ',' +
                   csvLine({sample.size, sample.work});
        },
        .seriesName = nameOf,
    };
}

} // namespace

ChartKind workChart(const Game& game, const std::shared_ptr<const Words>& words) {
    return {.id = "work",
            .name = [] { return Tr::tr("Work as n grows"); },
            .largest = std::min(game.limits.largestHeap, powerOfTen(9)),
            .build =
                [=](const ChartRequest& request, const Control& control) {
                    return build(game, words, request.to.value_or(powerOfTen(5)), control);
                },
            .aboutMethods = true};
}

} // namespace lastmove::charts
