#include "ui/model/games/charts/turn_map.h"

#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"

namespace lastmove::charts {

TurnPage::TurnPage(const ChartRequest& request, Count columnsPerRow, Count largestPile,
                   Count lastTurn)
    : width(request.to ? *request.to + 1 : static_cast<Count>(request.setting)),
      height(std::clamp<Count>(width / columnsPerRow, 6, 80)) {
    if (!request.to) {
        const Count chips = request.position.heaps[0];
        const Count turn = request.position.turn;
        first = std::min(chips / width * width, largestPile + 1 - width);
        firstTurn = std::min((turn - 1) / height * height, lastTurn - height) + 1;
        current = (turn - firstTurn) * width + chips - first;
    }
}

ChartData turnMap(const TurnPage& page, const std::shared_ptr<const Words>& words,
                  const std::function<Outcome(const Position&)>& outcomeOf) {
    return {
        .shape = ChartData::Shape::Map,
        .x = {.last = real(page.width - 1),
              .label = [=](Count tick) { return number(page.first + tick); }},
        .y = {.last = real(page.height - 1),
              .label =
                  [=](Count row) {
                      const Count turn = page.firstTurn + row;
                      return number(turn) + " · " + words->mover(turn);
                  },
              .labelEach = true},
        .size = page.width * page.height,
        .mark =
            [=](Count index) {
                const Count row = index / page.width;
                return Mark{real(index % page.width), real(row), outcomeOf(page.at(index))};
            },
        .probe =
            [=](Count index) {
                const Position position = page.at(index);
                return Probe{words->summary(position, outcomeOf(position)), position};
            },
        .csvHeader = "n,turn,outcome",
        .csvRow =
            [=](Count index) {
                const Position position = page.at(index);
                return csvLine({position.heaps[0], position.turn}, outcomeOf(position));
            },
        .current = page.current,
    };
}

} // namespace lastmove::charts
