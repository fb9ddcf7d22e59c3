#include "ui/model/games/charts/value_map.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/game.h"
#include "solvers/core/has_value.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::charts {
namespace {

QString numberIn(const ValueMap::Cell& cell) {
    return cell.grundy ? number(*cell.grundy) : markOf(cell.worth);
}

Probe probeOf(const ValueMap& map, Count index) {
    const Position position = map.page.at(index);
    const std::optional<ValueMap::Cell>& cell = map.cells[index];
    if (!cell) {
        return {Tr::tr("Play cannot reach this cell.")};
    }
    return {
        joinSentences({map.words->summary(position, cell->worth),
                       cell->grundy ? Tr::tr("Grundy value: %1").arg(numberIn(*cell)) : QString()}),
        position};
}

QByteArray csvRowOf(const ValueMap& map, Count index, bool hasValues) {
    QByteArray row = typedHeaps(map.page.at(index).heaps).remove(u' ').toLatin1() + ',';
    if (const std::optional<ValueMap::Cell>& cell = map.cells[index]) {
        row += resultId(cell->worth).toLatin1();
        if (cell->grundy || cell->worth.score) {
            row += ',' + QByteArray::number(static_cast<qlonglong>(cell->worth.score.value_or(
                             static_cast<Score>(cell->grundy.value_or(0)))));
        }
    } else if (hasValues) {
        row += ',';
    }
    return row;
}

ChartData pairsOf(const Game& game, const std::shared_ptr<const Words>& words, Count largest,
                  const ChartRequest& request, const Control& control) {
    const Count least = game.limits.smallestHeap;
    const Count side =
        std::min(request.to.value_or(static_cast<Count>(request.setting)), largest) + 1 - least;
    ValueMap map{{{least, least}, side, side * side}, {}, {"a", "b"}, words};
    for (Count index = 0; index < map.page.size; ++index) {
        control.tick(index, map.page.size);
        map.cells.emplace_back(ValueMap::Cell{game.solver->worth(map.page.at(index), control)});
    }
    ChartData data = valueMap(std::move(map), request.position);
    data.text = [words, adds = game.hasGrundyValues(), last = side - 1 + least] {
        const QString title = Tr::tr("Wins and losses with two heaps");
        const QString range = Tr::tr("Each heap runs up to %1.").arg(number(last));
        return ChartText{adds ? Tr::tr("Two heaps lose when their Grundy values are equal") : title,
                         range,
                         title,
                         range,
                         Tr::tr("one heap (%1)").arg(words->unit()),
                         Tr::tr("the other heap")};
    };
    return data;
}

} // namespace

Position MapPage::at(Count index) const {
    if (first.size() == 1) {
        return {{first[0] + index}};
    }
    return {{first[0] + index % columns, first[1] + index / columns}};
}

std::optional<Count> MapPage::indexOf(const std::vector<Count>& numbers) const {
    if (numbers.size() != first.size()) {
        return std::nullopt;
    }
    // A number before the page wraps round to one far past it.
    const Count across = numbers.front() - first.front();
    const Count down = numbers.back() - first.back();
    if (first.size() == 1) {
        return across < size ? std::optional(across) : std::nullopt;
    }
    return across < columns && down < size / columns ? std::optional(down * columns + across)
                                                     : std::nullopt;
}

ChartData valueMap(ValueMap whole, const Position& current) {
    const auto map = std::make_shared<const ValueMap>(std::move(whole));
    const MapPage& page = map->page;
    const bool wraps = page.first.size() == 1;
    const Count lastRow = (page.size - 1) / page.columns;
    ChartData data{
        .shape = ChartData::Shape::Map,
        .x = {.last = real(page.columns - 1),
              .label =
                  [=](Count tick) {
                      return wraps ? u'+' + number(tick) : number(page.first[0] + tick);
                  }},
        .y = {.last = real(lastRow),
              .label = [=](Count row) { return number(page.at(row * page.columns).heaps.back()); }},
        .size = page.size,
        .mark =
            [map](Count index) {
                const std::optional<ValueMap::Cell>& cell = map->cells[index];
                const Count row = index / map->page.columns;
                return Mark{.x = real(index % map->page.columns),
                            .y = real(row),
                            .outcome = cell ? cell->worth.result() : std::nullopt,
                            .isBlank = !cell};
            },
        .probe = [map](Count index) { return probeOf(*map, index); },
        .csvHeader = map->names.join(u',').toUtf8() + ",outcome",

        .current = page.indexOf(current.heaps),
    };
    if (wraps && lastRow == 0) {
        data.x.label = [first = page.first[0]](Count tick) { return number(first + tick); };
        data.y = {.last = 0, .label = [](Count) { return QString(); }, .namesItself = true};
    }
    data.keepsShape = true;
    data.x.labelEach = data.y.labelEach = page.columns <= 16;
    const auto filled = std::ranges::find_if(map->cells, hasValue);
    if (filled != map->cells.end() && ((*filled)->grundy || (*filled)->worth.score)) {
        data.csvHeader += (*filled)->grundy ? ",grundy" : ",score";
        data.cellText = [map](Count index) { return numberIn(map->cells[index].value()); };
    }
    data.csvRow = [map, hasValues = data.cellText != nullptr](Count index) {
        return csvRowOf(*map, index, hasValues);
    };
    return data;
}

ChartKind pairsChart(const Game& game, const std::shared_ptr<const Words>& words) {
    constexpr int usualSide = 15;
    constexpr Count widestInWindow = 200;
    const Count largest = largestWhere(
        2'000, [&](Count heap) { return heap < 2 || !game.limits.refusal({{heap, heap}}); });
    return {"pairs", [] { return Tr::tr("Two heaps"); }, largest,
            std::bind_front(pairsOf, game, words, largest),
            ChartSetting{[] { return Tr::tr("Up to"); }, 4,
                         static_cast<int>(std::min(largest, widestInWindow)),
                         std::min(usualSide, static_cast<int>(largest)), true}};
}

} // namespace lastmove::charts
