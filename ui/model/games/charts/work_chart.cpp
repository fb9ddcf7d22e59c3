#include "ui/model/games/charts/work_chart.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/work_curve.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QLocale>

#include <algorithm>

namespace lastmove::charts {
namespace {

struct Point {
    std::size_t method = 0;
    WorkSample sample;
};

/// A method's name, and the power of n that its line follows over its last tenfold of sizes.
QString withGrowth(const QString& name, const std::vector<WorkSample>& curve) {
    // Over less, a power cannot be told from an exponential.
    if (curve.empty() || curve.back().size < 300) {
        return name;
    }
    const WorkSample& last = curve.back();
    const WorkSample& from =
        *std::ranges::lower_bound(curve, last.size / 10, {}, &WorkSample::size);
    const double power =
        std::log(real(std::max<Count>(last.work, 1)) / real(std::max<Count>(from.work, 1))) /
        std::log(real(last.size) / real(from.size));
    return Tr::tr("%1 (slope %2)").arg(name, QLocale().toString(power, 'f', 1));
}

ChartData build(const Game& game, const std::shared_ptr<const Words>& words, std::size_t heaps,
                const ChartRequest& request, const Control& control) {
    const Count last = request.to.value_or(powerOfTen(5));
    std::vector<Method> methods = game.methods;
    std::erase_if(methods, [&](const Method& method) {
        return request.hideAnswers && words->method(method.id).isTrick;
    });
    std::vector<Point> points;
    std::vector<std::vector<WorkSample>> curves;
    std::vector<bool> followsAPower;
    WorkSample most{10, 10};
    for (std::size_t method = 0; method < methods.size(); ++method) {
        control.report(real(method) / real(methods.size()));
        curves.push_back(
            workCurve(game, methods[method], heaps, std::max<Count>(last, 2), control));
        const Walkthrough* shown = game.walkthrough(methods[method].id);
        followsAPower.push_back(shown == nullptr || !shown->search || shown->search->useMemo);
        for (const WorkSample& sample : curves.back()) {
            points.push_back({method, sample});
            most = {std::max(most.size, sample.size), std::max(most.work, sample.work)};
        }
    }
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
                                 ": " + describeSteps(sample.work),
                             Position{std::vector<Count>(heaps, sample.size)}};
            },
        .text =
            [=] {
                const QString title = Tr::tr("The work of each method as n grows");
                const QString detail = joinSentences(
                    {heaps == 1 ? Tr::tr("The most steps counted on one heap, over a sample of "
                                         "sizes up to n.")
                                : Tr::tr("The most steps counted on two equal heaps, over a sample "
                                         "of sizes up to n."),
                     Tr::tr("A line of slope 2 grows like n², and one that keeps bending upwards "
                            "is exponential.")});
                return ChartText{title,
                                 detail,
                                 title,
                                 detail,
                                 QStringLiteral("n (%1)").arg(words->unit()),
                                 Tr::tr("steps")};
            },
        .csvHeader = "method,n,operations",
        .csvRow = [=](Count index) -> QByteArray {
            const auto& [method, sample] = points[index];
            return QByteArray::fromStdString(methods[method].id) + ',' +
                   csvLine({sample.size, sample.work});
        },
        .seriesName =
            [=](std::size_t method) {
                return followsAPower[method] ? withGrowth(nameOf(method), curves[method])
                                             : nameOf(method);
            },
    };
}

} // namespace

ChartKind workChart(const Problem& problem) {
    const Game& game = problem.game;
    // One heap of Nim is won at once, and would make every search look free.
    const std::size_t heaps = isSum(problem.example) && !game.contest.isReal ? 2 : 1;
    return {.id = "work",
            .name = [] { return Tr::tr("Work as n grows"); },
            .largest = std::min(game.limits.largestHeap, powerOfTen(9)),
            .build =
                [game, words = problem.words, heaps](const ChartRequest& request,
                                                     const Control& control) {
                    return build(game, words, heaps, request, control);
                },
            .aboutMethods = true};
}

} // namespace lastmove::charts
