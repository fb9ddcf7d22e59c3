#include "ui/charts/density.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lastmove {
namespace {

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) {
        return a + static_cast<int>(std::lround((b - a) * share));
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

/// Shares `cells` among at most `pixels` bins.
struct Bins {
    Bins(Count cellCount, int pixels)
        : cells(cellCount), count(std::min(cellCount, static_cast<Count>(std::max(pixels, 1)))) {}

    Count of(Count cell) const { return cell * count / cells; }
    Count sizeOf(Count bin) const { return startOf(bin + 1) - startOf(bin); }
    Count startOf(Count bin) const { return (bin * cells + count - 1) / count; }

    Count cells;
    Count count;
};

} // namespace

QImage lossDensity(const ChartData& data, QSize pixels, const Colours& colours) {
    const Bins across(data.columns(), pixels.width());
    const Bins down(data.rows(), pixels.height());
    std::vector<double> share(across.count * down.count);
    const auto countLoss = [&](Count index) {
        const Count column = across.of(index % across.cells);
        const Count row = down.of(index / across.cells);
        share[row * across.count + column] += 1 / real(across.sizeOf(column) * down.sizeOf(row));
    };
    if (data.forEachLoss) {
        data.forEachLoss(countLoss);
    } else {
        for (Count index = 0; index < data.size; ++index) {
            if (data.mark(index).outcome == Outcome::Loss) {
                countLoss(index);
            }
        }
    }
    // Rare losses would not show at their true share, so those are scaled up.
    const bool rare = std::reduce(share.begin(), share.end()) < 0.2 * real(share.size());
    const double most = std::max(std::ranges::max(share), 1e-12);
    QImage image(static_cast<int>(across.count), static_cast<int>(down.count),
                 QImage::Format_RGB32);
    for (Count bin = 0; bin < share.size(); ++bin) {
        image.setPixelColor(static_cast<int>(bin % across.count),
                            static_cast<int>(bin / across.count),
                            blend(colours.win.soft, colours.loss.solid,
                                  rare ? std::sqrt(share[bin] / most) : std::min(share[bin], 1.0)));
    }
    // Enlarged here, since SVG and PDF viewers would blur the cells into each other.
    return image.scaled(pixels * 2);
}

QImage dotDensity(const ChartData& data, const Plot& plot, const Colours& colours) {
    const QRectF& area = plot.area();
    const QSize size = (area.size() / 3).toSize().expandedTo({1, 1});
    struct Bin {
        Count dots = 0;
        std::optional<Outcome> outcome;
    };
    std::vector<Bin> bins(static_cast<std::size_t>(size.width()) *
                          static_cast<std::size_t>(size.height()));
    Count most = 1;
    for (Count index = 0; index < data.size; ++index) {
        const Mark mark = data.mark(index);
        const QPointF point = plot.pointOf(mark) - area.topLeft();
        const int x = std::clamp(static_cast<int>(point.x() / area.width() * size.width()), 0,
                                 size.width() - 1);
        const int y = std::clamp(static_cast<int>(point.y() / area.height() * size.height()), 0,
                                 size.height() - 1);
        const int place = y * size.width() + x;
        Bin& bin = bins[static_cast<std::size_t>(place)];
        bin.outcome = bin.outcome == Outcome::Loss ? bin.outcome : mark.outcome;
        most = std::max(most, ++bin.dots);
    }
    QImage image(size, QImage::Format_ARGB32);
    for (int place = 0; const Bin& bin : bins) {
        QColor colour = colours.of(bin.outcome).solid;
        colour.setAlphaF(
            bin.dots == 0 ? 0
                          : static_cast<float>(0.3 + 0.7 * std::sqrt(real(bin.dots) / real(most))));
        image.setPixelColor(place % size.width(), place / size.width(), colour);
        ++place;
    }
    return image.scaled(size * 6);
}

QList<QPointF> reducedLine(const ChartData& data, int columns) {
    const Extent extent = Plot::xExtent(data);
    QList<QPointF> line;
    std::optional<int> strip;
    QPointF low;
    QPointF high;
    const auto flush = [&] {
        line << (low.x() <= high.x() ? low : high);
        if (low != high) {
            line << (low.x() <= high.x() ? high : low);
        }
    };
    for (Count index = 0; index < data.size; ++index) {
        const Mark mark = data.mark(index);
        const QPointF point(along(data.x, mark.x), along(data.y, mark.y));
        const int here =
            static_cast<int>((point.x() - extent.low) / (extent.high - extent.low) * columns);
        if (strip != here) {
            if (strip) {
                flush();
            }
            strip = here;
            low = high = point;
        }
        low = point.y() < low.y() ? point : low;
        high = point.y() >= high.y() ? point : high;
    }
    flush();
    return line;
}

} // namespace lastmove
