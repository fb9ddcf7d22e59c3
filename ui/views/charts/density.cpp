#include "ui/views/charts/density.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lastmove::charts {
namespace {

QRgb blend(QRgb from, QRgb to, double share) {
    const auto mix = [&](int a, int b) { return a + static_cast<int>((b - a) * share); };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)),
                mix(qBlue(from), qBlue(to)));
}

QRgb* pixelsOf(QImage& image) {
    return reinterpret_cast<QRgb*>(image.bits());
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

std::vector<double> lossShares(const ChartData& data, const Bins& across, const Bins& down) {
    std::vector<Count> binOfColumn(across.cells);
    for (Count column = 0; column < across.cells; ++column) {
        binOfColumn[column] = across.of(column);
    }
    std::vector<double> shares(across.count * down.count);
    const LossIndexes rare = data.rareLosses.value_or(LossIndexes());
    auto next = rare.losses.begin();
    for (Count row = 0; row < down.count; ++row) {
        const std::span bins = std::span(shares).subspan(row * across.count, across.count);
        const Count end = std::min(down.startOf(row + 1) * across.cells, data.size - data.unsolved);
        for (; next != rare.losses.end() && *next - rare.offset < end; ++next) {
            ++bins[binOfColumn[(*next - rare.offset) % across.cells]];
        }
        for (Count index = down.startOf(row) * across.cells; !data.rareLosses && index < end;
             ++index) {
            bins[binOfColumn[index % across.cells]] +=
                data.mark(index).outcome == Outcome::Loss ? 1 : 0;
        }
        const double rows = real(down.sizeOf(row));
        for (Count column = 0; column < across.count; ++column) {
            bins[column] /= rows * (across.count == across.cells ? 1 : real(across.sizeOf(column)));
        }
    }
    return shares;
}

// The very first bins of a long range are far denser than the rest, and would leave those pale.
double nearlyMost(std::vector<double> shares) {
    std::erase(shares, 0);
    if (shares.empty()) {
        return 1;
    }
    const auto high = shares.end() - 1 - std::ssize(shares) / 30;
    std::ranges::nth_element(shares, high);
    return *high;
}

/// From a single dot to the most in any bin. The few that stray matter, so it rises steeply.
using Shades = std::array<QRgb, 1024>;

Shades shadesOf(const QColor& colour) {
    Shades shades{};
    for (std::size_t index = 0; index < shades.size(); ++index) {
        const double share = std::sqrt(std::sqrt(real(index + 1) / real(shades.size())));
        shades[index] = qPremultiply(
            qRgba(colour.red(), colour.green(), colour.blue(), static_cast<int>(65 + 190 * share)));
    }
    return shades;
}

struct DotBin {
    float dots = 0;
    bool loses = false;
};

std::vector<DotBin> dotBins(const ChartData& data, const Plot& plot, QSize size) {
    const Extent up = Plot::yExtent(data);
    const double rowsPerUnit = size.height() / (up.high - up.low);
    const auto width = static_cast<std::size_t>(size.width());
    std::vector<DotBin> bins(width * static_cast<std::size_t>(size.height()));
    std::vector<Count> counts(data.tally ? static_cast<Count>(data.y.last) + 1 : 0);
    const auto rowOf = [&](double y) {
        return static_cast<std::size_t>(
            std::clamp(static_cast<int>((up.high - y) * rowsPerUnit), 0, size.height() - 1));
    };
    // Some rows cover one whole height more than others, and would otherwise show as stripes.
    std::vector<float> heights(static_cast<std::size_t>(size.height()), rowsPerUnit < 0.05 ? 1 : 0);
    for (int y = 0; rowsPerUnit >= 0.05 && y <= data.y.last; ++y) {
        ++heights[rowOf(y)];
    }
    Count first = 0;
    for (std::size_t column = 0; column < width; ++column) {
        const auto add = [&](double y, Count dots, bool loses) {
            const std::size_t row = rowOf(y);
            DotBin& bin = bins[row * width + column];
            bin.dots += static_cast<float>(dots) / std::max(heights[row], 1.0F);
            bin.loses = bin.loses || (loses && dots > 0);
        };
        const Count end = plot.firstMarkFrom(plot.area().left() +
                                             plot.area().width() * real(column + 1) / real(width));
        if (end - first > counts.size() && data.tally) {
            data.tally(first, end, counts);
            for (Count value = 0; value < counts.size(); ++value) {
                add(real(value), std::exchange(counts[value], 0), value == 0);
            }
            first = end;
        }
        for (; first < end; ++first) {
            const Mark mark = data.mark(first);
            add(mark.y, 1, mark.outcome == Outcome::Loss);
        }
    }
    return bins;
}

} // namespace

QImage lossDensity(const ChartData& data, QSize pixels, const Colours& colours) {
    const Bins across(data.columns(), pixels.width());
    const Bins down(data.rows(), pixels.height());
    const std::vector<double> shares = lossShares(data, across, down);
    // Rare losses would not show at their true share, so those are scaled up.
    const bool rare = std::reduce(shares.begin(), shares.end()) < 0.2 * real(shares.size());
    const double most = nearlyMost(shares);
    QImage image(static_cast<int>(across.count), static_cast<int>(down.count),
                 QImage::Format_RGB32);
    const QRgb none = colours.win.soft.rgb();
    const QRgb all = colours.loss.solid.rgb();
    std::ranges::transform(shares, pixelsOf(image), [&](double share) {
        return blend(none, all, std::min(rare ? std::sqrt(share / most) : share, 1.0));
    });
    if (data.unsolved > 0) {
        const Count solvedBins = down.of((data.size - data.unsolved) / across.cells) * across.count;
        std::fill(pixelsOf(image) + solvedBins, pixelsOf(image) + shares.size(),
                  colours.neutral.soft.rgb());
    }
    return image;
}

QImage dotDensity(const ChartData& data, const Plot& plot, const Colours& colours) {
    const QSize size = (plot.area().size() / 3).toSize().expandedTo({1, 1});
    const std::vector<DotBin> bins = dotBins(data, plot, size);
    const float most = std::ranges::max(bins, {}, &DotBin::dots).dots;
    const Shades wins = shadesOf(colours.win.solid);
    const Shades losses = shadesOf(colours.loss.solid);
    const float scale = static_cast<float>(wins.size() - 1) / std::max(most, 1e-6F);
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(bins, pixelsOf(image), [&](const DotBin& bin) {
        const auto shade = std::min(static_cast<std::size_t>(bin.dots * scale), wins.size() - 1);
        return bin.dots == 0 ? QRgb{0} : (bin.loses ? losses : wins)[shade];
    });
    return image;
}

QList<QPointF> reducedLine(const ChartData& data, int columns) {
    const Plot strips(std::make_shared<const ChartData>(data), QRectF(0, 0, columns, 1));
    const auto pointAt = [&](Count index) {
        const Mark mark = data.mark(index);
        return QPointF(along(data.x, mark.x), along(data.y, mark.y));
    };
    QList<QPointF> line;
    Count first = 0;
    for (int strip = 1; first < data.size; ++strip) {
        const Count end = strip < columns ? strips.firstMarkFrom(strip) : data.size;
        if (first == end) {
            continue;
        }
        QPointF low = pointAt(first);
        QPointF high = pointAt(end - 1);
        for (Count index = first; !data.steps && index < end; ++index) {
            const QPointF point = pointAt(index);
            low = point.y() < low.y() ? point : low;
            high = point.y() > high.y() ? point : high;
        }
        if (data.steps && !line.isEmpty() && end - first < 3) {
            line << QPointF(low.x(), line.back().y());
        }
        line << (low.x() <= high.x() ? low : high);
        if (low != high) {
            line << (low.x() <= high.x() ? high : low);
        }
        first = end;
    }
    return line;
}

} // namespace lastmove::charts
