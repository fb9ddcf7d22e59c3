#include "ui/views/steps/table_layout.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/games/words.h"
#include "ui/views/steps/table_rows.h"

#include <QFontMetricsF>

#include <algorithm>
#include <set>

namespace lastmove::steps {
namespace {

constexpr double gapSlots = 0.5;

template <typename Columns>
double slotsFor(const Columns& columns) {
    double used = 0;
    std::optional<Count> previous;
    for (const Count column : columns) {
        used += previous && *previous + 1 != column ? 1 + gapSlots : 1;
        previous = column;
    }
    return used;
}

/// The cell being filled, then what the current option reads, then earlier and later options.
std::vector<Count> wantedColumns(const Step& step, std::optional<Count> onlyRow) {
    std::vector<Count> wanted;
    const auto want = [&](Cell cell) {
        if (!onlyRow || cell.row == *onlyRow) {
            wanted.push_back(cell.column);
        }
    };
    want(step.cell);
    for (std::size_t index = 0; index < step.options.size() && wanted.size() < 200; ++index) {
        std::ranges::for_each(
            step.options[index < step.tried ? step.tried - 1 - index : index].reads, want);
    }
    return wanted;
}

class Builder {
public:
    Builder(const Step& step, const Words& words, const QRectF& area)
        : step_(step), table_(*step.table), words_(words), area_(area) {
        if (step.options.size() > 5) {
            layout_.note = {area.left(), area.top(), area.width(), metrics_.height()};
            area_.setTop(layout_.note.bottom());
        }
    }

    /// Each row so far, with columns and captions of its own.
    TableLayout strips() {
        const Count rows = step_.cell.row + 1;
        if (styleOf(table_.row(step_.cell.row)).hasMexStrip) {
            layout_.mexStrip = area_;
            layout_.mexStrip.setTop(area_.bottom() - scaled(22));
            area_.setBottom(layout_.mexStrip.top() - scaled(4));
        }
        reserveGutter(0, rows);
        const double share =
            (area_.height() - scaled(rows > 1 ? 30 : 44)) / static_cast<double>(rows);
        const double tallest =
            std::min<double>(slotsOf(0, wantedColumns(step_, 0)).pitch * 1.25, scaled(54));
        const double height =
            std::max<double>(std::min(share - captionHeight_, tallest), scaled(22));
        const double used = static_cast<double>(rows) * (height + captionHeight_);
        // Arrows arc above a lone row, and cross a lane between several.
        const bool isAlone = rows == 1;
        const int tallestLane = isAlone ? styleOf(table_.row(0)).tallestArcs : 56;
        const double lane = std::min<double>(area_.height() - used, scaled(tallestLane));
        double top = area_.center().y() - (used + lane) / 2 + (isAlone ? lane : 0);
        layout_.arcHeight = isAlone ? lane - 4 : lane * 0.45;
        for (Count index = 0; index < rows; ++index) {
            const Slots columns = slotsOf(index, wantedColumns(step_, index));
            const QRectF band(area_.left(), top, area_.width(), height);
            const QRectF captions(band.bottomLeft(), QSizeF(band.width(), captionHeight_));
            placeRow(index, columns, band, captions);
            top += height + captionHeight_ + lane;
        }
        return layout_;
    }

    /// The rows round the step's own, under one line of captions.
    TableLayout grid() {
        const RowStyle style = styleOf(table_.row(0));
        const Count rowAboveLane = style.laneFollowsStep ? step_.cell.row : 0;
        const double lane = scaled(style.lane);
        const double room = area_.height() - captionHeight_ - lane;
        const Count rows =
            std::clamp<Count>(static_cast<Count>(std::max(0.0, room) / scaled(21)),
                              std::min<Count>(2, table_.rowCount()), table_.rowCount());
        const double pitch =
            std::clamp<double>(room / static_cast<double>(rows), scaled(21), scaled(50));
        const Count first = std::min(step_.cell.row - std::min(step_.cell.row, (rows - 1) / 3),
                                     table_.rowCount() - rows);
        reserveGutter(first, first + rows);
        const Slots columns = slotsOf(0, wantedColumns(step_, std::nullopt));
        layout_.arcHeight = lane * 0.45;
        double top = area_.top() + captionHeight_ +
                     std::max(0.0, room - pitch * static_cast<double>(rows)) / 2;
        const QRectF captions(area_.left(), top - captionHeight_, area_.width(), captionHeight_);
        for (Count index = first; index < first + rows; ++index) {
            placeRow(index, columns, {area_.left(), top, area_.width(), pitch - 3},
                     index == first ? captions : QRectF());
            top += pitch + (index == rowAboveLane ? lane : 0);
        }
        markRowsLeftOut(first > 0, first + rows < table_.rowCount());
        return layout_;
    }

private:
    struct Slots {
        std::vector<Count> columns;
        double pitch = 0;
        double left = 0;
    };

    void reserveGutter(Count firstRow, Count endRow) {
        gutter_ = metrics_.horizontalAdvance(words_.unit());
        for (Count index = firstRow; index < endRow; ++index) {
            gutter_ =
                std::max(gutter_, metrics_.horizontalAdvance(titleOf(table_.row(index), words_)));
        }
        if (endRow - firstRow < table_.rowCount() && table_.isGrid()) {
            gutter_ += metrics_.horizontalAdvance("↑ ");
        }
        gutter_ = std::min(gutter_ + 2, area_.width() / 3);
        area_.setLeft(area_.left() + gutter_ + scaled(6));
    }

    void markRowsLeftOut(bool above, bool below) {
        if (above) {
            layout_.rowTitles.front().text.prepend("↑ ");
        }
        if (below) {
            layout_.rowTitles.back().text.prepend("↓ ");
        }
    }

    double widestNear(Count rowIndex, Count column) const {
        const Row row = table_.row(rowIndex);
        const QFontMetricsF strong(fontOf(TextRole::Strong));
        double widest = 0;
        for (Count each = std::max(row.firstColumn, column - std::min<Count>(column, 30));
             each <= std::min(row.lastColumn, column + 30); ++each) {
            const Cell cell{each, widestRowFor(table_, rowIndex)};
            widest = std::max({widest, metrics_.horizontalAdvance(captionText(table_, cell)),
                               strong.horizontalAdvance(valueText(table_, cell))});
        }
        return widest;
    }

    Slots slotsOf(Count rowIndex, const std::vector<Count>& wanted) const {
        const Row row = table_.row(rowIndex);
        const double snug = std::min(
            std::max<double>(widestNear(rowIndex, wanted.front()) + scaled(10), scaled(27)),
            area_.width() / 4);
        const double share =
            area_.width() / static_cast<double>(row.lastColumn - row.firstColumn + 1);
        const bool wholeRowFits = share >= std::max<double>(snug, table_.isGrid() ? 0 : scaled(40));
        double pitch = std::max<double>(snug, scaled(table_.isGrid() ? 32 : 48));
        if (wholeRowFits) {
            pitch = std::min(share, std::max<double>(snug, scaled(60)));
        }
        Slots result{
            pickColumns(row.firstColumn, row.lastColumn, wanted, area_.width() / pitch + 1e-6),
            pitch};
        result.left = area_.center().x() - slotsFor(result.columns) * pitch / 2;
        return result;
    }

    void placeRow(Count index, const Slots& row, const QRectF& band, const QRectF& captions) {
        const auto title = [&](const QString& text, const QRectF& line) {
            layout_.rowTitles.push_back(
                {text, {row.left - scaled(6) - gutter_, line.top(), gutter_, line.height()}});
        };
        title(titleOf(table_.row(index), words_), band);
        if (!captions.isEmpty()) {
            title(words_.unit(), captions);
        }
        const double inset = std::min<double>(row.pitch * 0.06, scaled(3));
        double left = row.left;
        for (std::size_t slot = 0; slot < row.columns.size(); ++slot) {
            const Cell cell{row.columns[slot], index};
            if (slot > 0 && row.columns[slot - 1] + 1 != cell.column) {
                if (table_.contains(cell)) {
                    layout_.gaps.emplace_back(left, band.top(), row.pitch * gapSlots,
                                              band.height());
                }
                left += row.pitch * gapSlots;
            }
            layout_.cells.push_back(
                {cell,
                 {left + inset, band.top(), row.pitch - 2 * inset, band.height()},
                 {left, captions.top(), row.pitch, captions.height()}});
            left += row.pitch;
        }
    }

    const Step& step_;
    const Table& table_;
    const Words& words_;
    QRectF area_;
    QFontMetricsF metrics_{fontOf(TextRole::Small)};
    double captionHeight_ = scaled(21);
    double gutter_ = 0;
    TableLayout layout_;
};

} // namespace

std::vector<Count> pickColumns(Count first, Count last, const std::vector<Count>& wanted,
                               double room) {
    std::set<Count> chosen{wanted.front()};
    const auto add = [&](Count column) {
        const bool added = chosen.insert(column).second;
        const bool fits = slotsFor(chosen) <= room;
        if (added && !fits) {
            chosen.erase(column);
        }
        return fits;
    };
    const auto [low, high] = std::ranges::minmax(wanted);
    if (static_cast<double>(high - low + 1) <= room) {
        for (Count column = low; column <= high; ++column) {
            chosen.insert(column);
        }
    }
    std::ranges::find_if_not(wanted, add);
    // Any room left goes to the neighbours: the next cell, then earlier ones, then later ones.
    if (wanted.front() < last) {
        add(wanted.front() + 1);
    }
    for (Count column = wanted.front(); column > first && add(column - 1);) {
        --column;
    }
    for (Count column = wanted.front(); column < last && add(column + 1);) {
        ++column;
    }
    return {chosen.begin(), chosen.end()};
}

const TableLayout::PlacedCell* TableLayout::find(Cell cell) const {
    const auto found = std::ranges::find(cells, cell, &PlacedCell::cell);
    return found == cells.end() ? nullptr : &*found;
}

const TableLayout::PlacedCell* TableLayout::at(QPointF point) const {
    const auto found = std::ranges::find_if(
        cells, [&](const PlacedCell& each) { return each.box.contains(point); });
    return found == cells.end() ? nullptr : &*found;
}

TableLayout layOutTable(const Step& step, const Words& words, const QRectF& area) {
    Builder builder(step, words, area);
    return step.table->isGrid() ? builder.grid() : builder.strips();
}

} // namespace lastmove::steps
