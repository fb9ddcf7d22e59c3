#include "ui/views/charts/zooming.h"

#include <cmath>

namespace lastmove::charts {
namespace {

// Heaps reach 10¹⁸, which a double would round, so only the distance moved is a double.
ChartRange linearRange(const ChartZoom& zoom, double shift, double size) {
    const double offset = std::clamp(real(zoom.shown.first - zoom.whole.first) + shift, 0.0,
                                     real(zoom.whole.size() - 1));
    const Count first = zoom.whole.first + static_cast<Count>(std::round(offset));
    const auto count = static_cast<Count>(std::clamp(size, 1.0, real(zoom.whole.size())));
    return ChartRange{first, first + count - 1}.within(zoom.whole, zoom.narrowest);
}

/// From one share of what is shown to another, which may lie outside it.
ChartRange logRange(const ChartZoom& zoom, double from, double to) {
    const double first = std::log(real(zoom.shown.first));
    const double shown = std::log(real(zoom.shown.last)) - first;
    const double least = std::log(real(zoom.whole.first));
    const double whole = std::log(real(zoom.whole.last)) - least;
    const double span = std::min((to - from) * shown, whole);
    const double start = std::clamp(first + from * shown, least, least + (whole - span));
    const auto heapAt = [](double place) {
        return static_cast<Count>(std::round(std::exp(place)));
    };
    return ChartRange{heapAt(start), heapAt(start + span)}.within(zoom.whole, zoom.narrowest);
}

} // namespace

ChartRange zoomedRange(const ChartData& data, double share, double factor) {
    const ChartZoom& zoom = *data.zoom;
    if (data.x.scale == Axis::Scale::Log) {
        return logRange(zoom, share - share * factor, share + (1 - share) * factor);
    }
    const double size = real(zoom.shown.size());
    // Rounded away from the size it has, so that the finest wheel still gets somewhere.
    const double next = std::max(factor < 1 ? std::floor(size * factor) : std::ceil(size * factor),
                                 std::min(size, real(zoom.narrowest)));
    return linearRange(zoom, share * (size - next), next);
}

ChartRange pannedRange(const ChartData& data, double share) {
    const double size = real(data.zoom->shown.size());
    return data.x.scale == Axis::Scale::Log ? logRange(*data.zoom, share, 1 + share)
                                            : linearRange(*data.zoom, share * size, size);
}

} // namespace lastmove::charts
