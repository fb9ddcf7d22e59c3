#include "ui/model/games/charts/grundy_chart.h"

#include "solvers/core/rules.h"
#include "ui/model/games/charts/value_tally.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::charts {
namespace {

struct Values : GrundyChart {
    explicit Values(const GrundyChart& chart) : GrundyChart(chart) {
        solvedEnd = std::min(solvedEnd, last + 1);
        for (Count heap = 0; heap < solvedEnd; ++heap) {
            records.offer(heap, valueAt(heap));
        }
        if (const Count highest = records.at(last).value; solvedEnd > 50'000 && highest < 1'000) {
            tally.emplace(valueAt, solvedEnd, highest);
        }
    }

    Probe probe(Count heap) const {
        const QString value = QStringLiteral("g(%1) = %2").arg(number(heap), number(valueAt(heap)));
        return {drawsRecords && records.at(heap).heap == heap
                    ? Tr::tr("%1, a new record").arg(value)
                    : value,
                Position{{heap}}};
    }

    Records records;
    std::optional<ValueTally> tally;
};

ChartData dotsOf(const std::shared_ptr<const Values>& values, ChartRange shown,
                 std::optional<Count> current) {
    const Count first = shown.first;
    ChartData data{
        .shape = ChartData::Shape::Dots,
        .x = {real(first), real(shown.last)},
        .y = {.last = real(values->records.at(shown.last).value)},
        .size = std::clamp(values->solvedEnd, first, shown.last + 1) - first,
        .mark =
            [=](Count index) {
                const Count value = values->valueAt(first + index);
                return Mark{real(first + index), real(value), winIf(value != 0)};
            },
        .probe = [=](Count index) { return values->probe(first + index); },
        .text = [=] { return values->text(shown, values->records.at(shown.last)); },
        .csvHeader = "n,grundy",
        .csvRow =
            [=](Count index) { return csvLine({first + index, values->valueAt(first + index)}); },
    };
    data.spans = values->spans;
    if (current && *current >= first && *current - first < data.size) {
        data.current = *current - first;
    }
    if (values->solvedEnd <= shown.last) {
        data.solvedTo = real(values->solvedEnd) - 0.5;
    }
    if (values->tally) {
        data.tally = [=](Count from, Count end, std::span<Count> counts) {
            values->tally->add(first + from, first + end, counts);
        };
    }
    if (values->drawsRecords) {
        data.curves.push_back(
            {[=](double heap) { return real(values->records.at(static_cast<Count>(heap)).value); },
             [] { return Tr::tr("The record so far"); }});
    }
    return data;
}

} // namespace

ChartData grundyChart(const GrundyChart& chart, ChartRange usual, const ChartRequest& request) {
    return zoomable({0, chart.last}, request.range.value_or(usual), 12,
                    [values = std::make_shared<const Values>(chart),
                     current = currentHeap(request)](ChartRange range) {
                        return dotsOf(values, range, current);
                    });
}

} // namespace lastmove::charts
