#include "ui/model/games/charts/chart_data.h"

#include "ui/model/games/words.h"

namespace lastmove::charts {

std::optional<Count> currentHeap(const ChartRequest& request) {
    return request.to || isSum(request.position) ? std::nullopt
                                                 : std::optional(largestHeap(request.position));
}

ChartData zoomable(ChartRange whole, ChartRange shown, Count narrowest,
                   const std::function<ChartData(ChartRange)>& draw) {
    shown = shown.within(whole, narrowest);
    ChartData data = draw(shown);
    data.zoom = {whole, shown, narrowest,
                 [=](ChartRange next) { return zoomable(whole, next, narrowest, draw); }};
    return data;
}

QByteArray csvLine(std::initializer_list<Count> values, std::optional<Outcome> outcome) {
    QByteArrayList fields;
    for (const Count value : values) {
        fields << QByteArray::number(static_cast<qulonglong>(value));
    }
    if (outcome) {
        fields << idOf(*outcome).toLatin1();
    }
    return fields.join(',');
}

} // namespace lastmove::charts
