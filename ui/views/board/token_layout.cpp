#include "ui/views/board/token_layout.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/views/steps/table_plane.h"

#include <QFontMetricsF>

namespace lastmove {
namespace {

using steps::Lines;
using steps::linesIn;

constexpr int stripHeight = 58;
constexpr int plateHeight = 62;
constexpr int indexHeight = 18;

/// One of each part's numbers: first those of the tokens, then those of the moves, from the first
/// in view, and then those of the game so far.
std::vector<Count> numbersWanted(const TokenBoard& board, std::size_t axis) {
    constexpr std::size_t mostOffers = 200;
    std::vector<Count> wanted;
    const auto add = [&](const std::vector<Count>& numbers) {
        for (std::size_t index = axis; index < numbers.size(); index += board.rules().width) {
            wanted.push_back(numbers[index]);
        }
    };
    add(board.position().heaps);
    for (std::size_t step = 0; step < std::min(board.offers.size(), mostOffers); ++step) {
        add(board.offers[(board.firstOffer + step) % board.offers.size()].move.leaves);
    }
    for (std::size_t back = 1; back <= board.course.size(); ++back) {
        add(board.course[board.course.size() - back].heaps);
    }
    return wanted;
}

double widthOfNumber(Count value) {
    return QFontMetricsF(fontOf(TextRole::Small)).horizontalAdvance(number(value)) + scaled(8);
}

/// "… " where the numbers before this one are left out.
QString gapBefore(const std::vector<Count>& shown, std::size_t index) {
    return shown[index] == (index == 0 ? 0 : shown[index - 1] + 1) ? QString()
                                                                   : QStringLiteral("… ");
}

/// Every line has its label where there is room, and otherwise every fifth.
std::size_t strideFor(double pitch, double label) {
    return pitch >= label ? 1 : 5;
}

void placeGrid(const TokenBoard& board, QRectF area, TokenLayout& layout) {
    const std::vector<std::string>& names = board.given().rules.numbers;
    const std::vector<Count> across = numbersWanted(board, 0);
    const std::vector<Count> down = numbersWanted(board, 1);
    const auto rowName = [&](Count row) {
        return QString::fromStdString(names[1]) + " = " + number(row);
    };
    const double gutter = std::min(
        area.width() / 3, QFontMetricsF(fontOf(TextRole::Small))
                                  .horizontalAdvance("… " + rowName(std::ranges::max(down))) +
                              scaled(10));
    area.adjust(gutter, scaled(indexHeight + 2), 0, 0);
    // Small cells that show the whole board are better than large ones that show a part of it.
    const Count lastColumn = std::ranges::max(across);
    const Count lastRow = std::ranges::max(down);
    const double smallest = scaled(9);
    const bool isWhole = real(lastColumn + 1) * smallest <= area.width() &&
                         real(lastRow + 1) * smallest <= area.height();
    const double snug =
        isWhole ? smallest : std::max<double>(widthOfNumber(lastColumn) + scaled(10), scaled(20));
    const Lines columns = linesIn(0, lastColumn, across, area.width() / snug);
    const Lines rows = linesIn(0, lastRow, down, area.height() / (isWhole ? smallest : scaled(18)));
    const double height = std::min<double>(area.height() / rows.length, scaled(56));
    const double width = std::min(area.width() / columns.length, std::max(snug, height * 1.15));
    const QPointF corner =
        area.center() - QPointF(columns.length * width, rows.length * height) / 2;
    const double inset = std::min(1.5, height / 14);
    const double top = corner.y() - scaled(indexHeight + 2);
    layout.labels.push_back({QString::fromStdString(names[0]) + " =",
                             QRectF(corner.x() - gutter, top, gutter, scaled(indexHeight))});
    const std::size_t columnStride = strideFor(width, widthOfNumber(lastColumn));
    for (std::size_t column = 0; column < columns.numbers.size(); column += columnStride) {
        const QRectF box(corner.x() + columns.places[column] * width, top, width,
                         scaled(indexHeight));
        const double spare = width * real(columnStride - 1) / 2;
        layout.labels.push_back(
            {gapBefore(columns.numbers, column) + number(columns.numbers[column]),
             box.adjusted(-spare, 0, spare, 0)});
    }
    for (std::size_t row = 0; row < rows.numbers.size(); ++row) {
        const double y = corner.y() + rows.places[row] * height;
        if (row % strideFor(height, scaled(15)) == 0) {
            layout.labels.push_back({gapBefore(rows.numbers, row) + rowName(rows.numbers[row]),
                                     {corner.x() - gutter, y, gutter, height}});
        }
        for (std::size_t column = 0; column < columns.numbers.size(); ++column) {
            layout.spots.push_back(
                {{columns.numbers[column], rows.numbers[row]},
                 QRectF(corner.x() + columns.places[column] * width, y, width, height)
                     .adjusted(inset, inset, -inset, -inset)});
        }
    }
}

/// Places from 0 to `last`, each above its number, in as few lines as leave them large.
void placeTrack(Count last, const std::vector<Count>& wanted, double leastWidth, const QRectF& area,
                TokenLayout& layout) {
    const double caption = scaled(indexHeight + 6);
    const double snug =
        std::min(std::max({leastWidth, widthOfNumber(last), scaled(36) * 1.0}), area.width() / 2);
    const auto mostLines =
        static_cast<std::size_t>(std::max(1.0, area.height() / (scaled(36) + caption)));
    const auto mostAcross = static_cast<std::size_t>(std::max(2.0, area.width() / snug));
    const std::vector<Count> shown = linesIn(0, last, wanted, real(mostLines * mostAcross)).numbers;
    std::size_t across = shown.size();
    double side = 0;
    for (std::size_t lines = 1; lines <= mostLines; ++lines) {
        const std::size_t count = (shown.size() + lines - 1) / lines;
        const double fitting = std::min(
            {area.width() / real(count), area.height() / real(lines) - caption, scaled(108) * 1.0});
        if ((count <= mostAcross && fitting > side * 1.3) || (side == 0 && lines == mostLines)) {
            across = count;
            side = std::max(fitting, 4.0);
        }
    }
    const double width = std::min(std::max(side, snug), area.width() / real(across));
    const std::size_t lines = (shown.size() + across - 1) / across;
    const QPointF corner =
        area.center() - QPointF(real(across) * width, real(lines) * (side + caption)) / 2;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const std::size_t line = index / across;
        const QRectF box(corner +
                             QPointF(real(index % across) * width, real(line) * (side + caption)),
                         QSizeF(width, side));
        const bool endsEarly = index + 1 == shown.size() && shown[index] < last;
        layout.spots.push_back(
            {{shown[index]}, box.adjusted(side / 16, side / 16, -side / 16, -side / 16)});
        layout.labels.push_back(
            {gapBefore(shown, index) + number(shown[index]) + (endsEarly ? " …" : ""),
             {box.bottomLeft(), QSizeF(width, scaled(indexHeight))}});
    }
}

void placeCoins(const TokenBoard& board, const QRectF& area, TokenLayout& layout) {
    const std::vector<Score>& items = board.given().list.items;
    std::vector<Count> wanted;
    for (const TokenBoard::Offer& offer : board.offers) {
        for (const ItemRun run : offer.takes) {
            wanted.insert(wanted.end(), {run.first, run.end - 1});
        }
    }
    wanted.push_back(std::min<Count>(board.position().heaps.front(), items.size() - 1));
    const auto [least, most] = std::ranges::minmax(items);
    const QFontMetricsF metrics(fontOf(TextRole::Strong));
    placeTrack(items.size() - 1, wanted,
               std::max(metrics.horizontalAdvance(signedNumber(least)),
                        metrics.horizontalAdvance(signedNumber(most))) +
                   scaled(14),
               area, layout);
    // A coin stands for the move that takes it with the fewest others.
    const auto sizeOf = [&](std::size_t offer) {
        return board.offers[offer].takes.back().end - board.offers[offer].takes.front().first;
    };
    for (TokenLayout::Spot& spot : layout.spots) {
        for (std::size_t offer = 0; offer < board.offers.size(); ++offer) {
            const bool takesIt = std::ranges::any_of(
                board.offers[offer].takes, [&](ItemRun run) { return run.holds(spot.numbers[0]); });
            if (takesIt && (!spot.offer || sizeOf(offer) < sizeOf(*spot.offer))) {
                spot.offer = offer;
            }
        }
    }
}

void linkCellsToMoves(const TokenBoard& board, TokenLayout& layout) {
    std::map<std::vector<Count>, std::size_t> firstTo;
    for (std::size_t offer = 0; offer < board.offers.size(); ++offer) {
        firstTo.try_emplace(board.offers[offer].move.leaves, offer);
    }
    for (TokenLayout::Spot& spot : layout.spots) {
        if (const auto found = firstTo.find(spot.numbers); found != firstTo.end()) {
            spot.offer = found->second;
        }
    }
}

void placeOffers(const TokenBoard& board, TokenLayout& layout) {
    const std::size_t count = board.offers.size();
    const QRectF& strip = layout.strip;
    double pitch = scaled(board.rules().scores ? 88 : 64);
    for (std::size_t index = 0; index < count; index += 1 + count / 32) {
        const QString label = board.problem->words->leftLabel(board.offers[index].move);
        pitch = std::max(pitch, QFontMetricsF(fontOf(TextRole::Strong)).horizontalAdvance(label) +
                                    scaled(22));
    }
    pitch = std::min(pitch, strip.width() / 2);
    const double arrow = scaled(30);
    layout.page =
        real(count) * pitch <= strip.width()
            ? count
            : static_cast<std::size_t>(std::max(1.0, (strip.width() - 2 * arrow) / pitch));
    const std::size_t first = std::min(board.firstOffer, count - layout.page);
    QRectF box(strip.center().x() - real(layout.page) * pitch / 2 + 2, strip.top(), pitch - 4,
               strip.height());
    if (first > 0) {
        layout.earlier = {box.left() - arrow, box.top(), arrow - 4, box.height()};
    }
    for (std::size_t index = first; index < first + layout.page; ++index, box.translate(pitch, 0)) {
        layout.tiles.push_back({index, box});
    }
    if (first + layout.page < count) {
        layout.later = {box.topLeft(), QSizeF(arrow - 4, box.height())};
    }
}

/// A position by itself has no totals yet, and its numbers stand in its title.
bool showsStanding(const TokenBoard& board) {
    return (board.hasStrip || board.course.size() > 1) &&
           (board.rules().scores || !board.given().rules.list.empty());
}

/// It depends on the start alone, so that nothing changes size during a game.
QSizeF roomWanted(const TokenBoard& board) {
    const double extra =
        (board.hasStrip ? stripHeight + 10 : 0) + (showsStanding(board) ? plateHeight + 10 : 0);
    const std::vector<Count>& start = board.course.front().heaps;
    if (board.given().rules.list.empty() && board.rules().width == 2) {
        return scaledSize(std::clamp(real(start[0]) * 44 + 120, 600.0, 2'000.0),
                          std::clamp(real(start[1]) * 36 + 60, 200.0, 900.0) + extra);
    }
    const double places = board.given().rules.list.empty() ? real(start[0]) + 1
                                                           : real(board.given().list.items.size());
    return scaledSize(std::clamp(places * 56, 620.0, 1'400.0), 170 + extra);
}

} // namespace

const TokenLayout::Spot* TokenLayout::find(const std::vector<Count>& numbers) const {
    const auto found = std::ranges::find(spots, numbers, &Spot::numbers);
    return found == spots.end() ? nullptr : &*found;
}

std::optional<std::size_t> TokenLayout::offerAt(QPointF point) const {
    for (const Tile& tile : tiles) {
        if (tile.box.contains(point)) {
            return tile.offer;
        }
    }
    const auto spot =
        std::ranges::find_if(spots, [&](const Spot& each) { return each.box.contains(point); });
    return spot == spots.end() ? std::nullopt : spot->offer;
}

TokenLayout layOutTokens(const TokenBoard& board, const QRectF& room) {
    const bool hasList = !board.given().rules.list.empty();
    TokenLayout layout{
        Magnifier(room, roomWanted(board), scaled(showsStanding(board) ? 230 : 160))};
    QRectF area = layout.magnifier.area();
    if (board.hasStrip) {
        layout.strip = {area.left(), area.bottom() - scaled(stripHeight), area.width(),
                        scaled(stripHeight) * 1.0};
        area.setBottom(layout.strip.top() - scaled(10));
        placeOffers(board, layout);
    }
    if (showsStanding(board)) {
        const QRectF band(area.topLeft(),
                          QSizeF(area.width(), scaled(board.rules().scores ? plateHeight : 24)));
        const QSizeF plate(std::min<double>(scaled(170), band.width() * 0.3), band.height());
        if (board.rules().scores) {
            layout.plates = {QRectF(band.topLeft(), plate),
                             QRectF(band.topRight() - QPointF(plate.width(), 0), plate)};
        }
        layout.position = band.adjusted(plate.width() + 6, 0, -plate.width() - 6, 0);
        area.setTop(band.bottom() + scaled(10));
    }
    if (hasList) {
        placeCoins(board, area, layout);
        return layout;
    }
    if (board.rules().width == 2) {
        placeGrid(board, area, layout);
    } else {
        const std::vector<Count> wanted = numbersWanted(board, 0);
        placeTrack(std::ranges::max(wanted), wanted, 0, area, layout);
    }
    linkCellsToMoves(board, layout);
    return layout;
}

} // namespace lastmove
