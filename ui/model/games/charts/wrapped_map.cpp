#include "ui/model/games/charts/wrapped_map.h"

#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::charts {
namespace {

// As many rows wherever the range starts, so that cells keep their size as the map pans.
ChartRange inWholeRows(const WrappedMap& map, ChartRange range) {
    const Count rows = (range.size() + map.width - 1) / map.width;
    const Count lastRow = (map.whole.size() - 1) / map.width;
    const Count firstRow = range.last == map.whole.last
                               ? lastRow + 1 - rows
                               : (range.first - map.whole.first) / map.width;
    const Count first = map.whole.first + firstRow * map.width;
    return {first, std::min(first + rows * map.width - 1, map.whole.last)};
}

ChartData rowsOf(const std::shared_ptr<const WrappedMap>& map, ChartRange shown,
                 std::optional<Count> current) {
    const Count first = shown.first;
    const Count width = map->width;
    const Count lastRow = (shown.size() - 1) / width;
    const auto outcomeAt = [=](Count index) {
        return first + index < map->solvedEnd ? std::optional(winIf(map->wins(first + index)))
                                              : std::nullopt;
    };
    const Count solvedEnd = std::clamp(map->solvedEnd, first, shown.last + 1);
    ChartData data{
        .shape = ChartData::Shape::Map,
        .x = {.last = real(width - 1), .label = [](Count tick) { return u'+' + number(tick); }},
        .y = {.last = real(lastRow),
              .label = [=](Count row) { return number(first + row * width); },
              .origin = (first - map->whole.first) / width},
        .size = shown.size(),
        .mark =
            [=](Count index) {
                const Count row = index / width;
                return Mark{real(index % width), real(row), outcomeAt(index)};
            },
        .probe =
            [=](Count index) {
                const Position position{{first + index}};
                const std::optional<Outcome> outcome = outcomeAt(index);
                return outcome ? Probe{map->words->summary(position, *outcome), position}
                               : Probe{Tr::tr("This is not solved yet.")};
            },
        .text = [=] { return map->text(shown); },
        .csvHeader = "n,outcome",
        .csvRow = [=](Count index) { return csvLine({first + index}, outcomeAt(index)); },
        .unsolved = shown.last + 1 - solvedEnd,
    };
    if (current && shown.holds(*current)) {
        data.current = *current - first;
    }
    if (map->losses && solvedEnd > first) {
        data.rareLosses = {map->losses({first, solvedEnd - 1}), first};
    }
    return data;
}

} // namespace

ChartData wrappedMap(const WrappedMap& map, ChartRange usual, const ChartRequest& request) {
    // Any closer, and cells would only get taller.
    const Count fewestRows = std::max<Count>(6, map.width * 2 / 5);
    return zoomable(map.whole, request.range.value_or(usual), fewestRows * map.width,
                    [held = std::make_shared<const WrappedMap>(map),
                     current = currentHeap(request)](ChartRange range) {
                        return rowsOf(held, inWholeRows(*held, range), current);
                    });
}

} // namespace lastmove::charts
