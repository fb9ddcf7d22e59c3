#include "ui/views/steps/table_layout.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/words.h"
#include "ui/views/steps/table_plane.h"
#include "ui/views/steps/table_rows.h"

#include <QFontMetricsF>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace lastmove::steps {
namespace {

constexpr double gapSlots = 0.5;
constexpr std::size_t mostWanted = 200;
constexpr int leastRowPitch = 28;
constexpr int rulerHeight = 72;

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
std::vector<Count> wantedColumns(const Step& step) {
    if (isInSum(step)) {
        std::vector<Count> heaps;
        for (Count back = 0; back <= std::min<Count>(step.cell.column, mostWanted); ++back) {
            heaps.push_back(step.table->entry({step.cell.column - back, step.cell.row}).heap);
        }
        return heaps;
    }
    std::vector<Count> wanted{step.cell.column};
    for (std::size_t index = 0; index < step.options.size() && wanted.size() < mostWanted;
         ++index) {
        for (const Cell read :
             step.options[index < step.tried ? step.tried - 1 - index : index].reads) {
            wanted.push_back(read.column);
        }
    }
    return wanted;
}

/// It depends on the table alone, so that nothing changes size from step to step.
Magnifier magnifierFor(const Table& table, const QRectF& room) {
    if (table.isPlane()) {
        return magnifierForPlane(table, room);
    }
    const Row top = table.row(0);
    const double columns = real(top.lastColumn - top.firstColumn + 1);
    if (table.isGrid()) {
        const double rows = real(table.rowCount());
        const double most = real(mostColumnsWhole);
        return {room,
                scaledSize(std::min(columns, most) * 46 + 100,
                           std::min(rows, most) * styleOf(top).tallestRow * 0.75 + 24),
                scaled(150) * 1.0};
    }
    const bool isTall = styleOf(top).hasCards || table.rowCount() > 1;
    const double mostColumns = top.kind == RowKind::Bands ? 9 : 18;
    return {
        room,
        scaledSize(std::min(columns, mostColumns) * 50 + (top.kind == RowKind::Bands ? 160 : 70),
                   isTall ? 300 : 230),
        scaled(isTall ? 225 : 140) * 1.0};
}

class Builder {
public:
    Builder(const Step& step, const Words& words, const Magnifier& magnifier)
        : step_(step),
          table_(*step.table),
          words_(words),
          layout_{magnifier},
          area_(layout_.magnifier.area()) {
        layout_.note = {area_.left(), area_.top(), area_.width(), metrics_.height()};
    }

    /// The first row, with arrows above it, and below it whatever the step works out.
    TableLayout strip() {
        const Row row = table_.row(0);
        const bool inSum = isInSum(step_);
        QRectF below = area_;
        if (styleOf(row).hasMexStrip && !inSum) {
            layout_.mexStrip = area_;
            layout_.mexStrip.setTop(area_.bottom() - scaled(24));
            area_.setBottom(layout_.mexStrip.top() - scaled(4));
        }
        area_.setTop(inSum ? area_.top() : layout_.note.bottom());
        reserveGutter(0);
        const Slots columns = slotsOf(wantedColumns(step_));
        const bool hasWorking = inSum || styleOf(row).hasCards;
        const double tallest = std::clamp<double>(columns.pitch * 1.1, scaled(hasWorking ? 22 : 38),
                                                  scaled(hasWorking ? 38 : 54));
        const double height = std::clamp<double>(area_.height() - captionHeight_ - scaled(44),
                                                 scaled(22), std::max<double>(tallest, scaled(22)));
        const double lane = inSum ? 0
                                  : std::min<double>(area_.height() - height - captionHeight_,
                                                     scaled(styleOf(row).tallestArcs));
        const double free = area_.height() - lane - height - captionHeight_;
        const double ruler =
            row.kind == RowKind::Bands && free >= scaled(rulerHeight) ? scaled(rulerHeight) : 0;
        const double spare = hasWorking ? 0 : free - ruler;
        const QRectF band(area_.left(), area_.top() + spare / 2 + lane, area_.width(), height);
        const QRectF captions(band.bottomLeft(), QSizeF(band.width(), captionHeight_));
        layout_.arcHeight = lane - scaled(10);
        placeRow(0, columns, band, captions);
        below.setTop(captions.bottom() + scaled(2));
        if (hasList(table_)) {
            placeList(layout_, table_,
                      {below.topLeft(), QSizeF(below.width(), scaled(listHeight))});
            below.setTop(below.top() + scaled(listHeight + 4));
        }
        below.setBottom(area_.bottom());
        layout_.ruler = {below.topLeft(), QSizeF(below.width(), ruler)};
        if (inSum) {
            layout_.xorSum = below;
        } else if (styleOf(row).hasCards) {
            layout_.cards = layOutMoveCards(step_, below);
        }
        return layout_;
    }

    /// Rows of one height under one line of captions. Where not all fit they come a page at a time,
    /// so that none moves while it is being filled.
    TableLayout grid() {
        RowStyle style = styleOf(table_.row(0));
        // A running count is written in the lane.
        const bool counts = table_.entry({}).lossesSoFar.has_value();
        style.laneShare = counts ? 0.5 : style.laneShare;
        const double room = std::max(0.0, area_.height() - captionHeight_ - 2);
        const Count rows =
            std::clamp<Count>(static_cast<Count>(room / scaled(counts ? 46 : leastRowPitch)),
                              std::min<Count>(2, table_.rowCount()), table_.rowCount());
        // The last row needs no lane.
        const double pitch =
            std::min<double>(room / (real(rows) - style.laneShare), scaled(style.tallestRow));
        // A page ends with the row that its last but one reads.
        const Count page = std::max<Count>(rows - 1, 1);
        const Count first = std::min(step_.cell.row / page * page, table_.rowCount() - rows);
        reserveGutter(table_.rowCount() - 1);
        const Slots columns = slotsOf(wantedColumns(step_));
        layout_.lane = pitch * style.laneShare;
        layout_.arcHeight = layout_.lane * 0.45;
        layout_.note = {};
        double top = area_.top() + captionHeight_ + (room - pitch * real(rows) + layout_.lane) / 2;
        const QRectF captions(area_.left(), top - captionHeight_, area_.width(), captionHeight_);
        for (Count index = first; index < first + rows; ++index, top += pitch) {
            placeRow(index, columns, {area_.left(), top, area_.width(), pitch - layout_.lane},
                     index == first ? captions : QRectF());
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

    void reserveGutter(Count lastRow) {
        gutter_ = std::max(metrics_.horizontalAdvance(words_.unit()),
                           metrics_.horizontalAdvance(listTitle(table_)));
        // The last two rows have the longest numbers, and the names of both players.
        for (const Count index : {Count{0}, lastRow - std::min<Count>(lastRow, 1), lastRow}) {
            gutter_ =
                std::max(gutter_, metrics_.horizontalAdvance((lastRow > 1 ? "↑ " : "") +
                                                             titleOf(table_.row(index), words_)));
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

    double widestNear(Count column) const {
        const Row row = table_.row(0);
        QString caption;
        QString value;
        const auto keepLonger = [](QString& kept, const QString& other) {
            kept = other.size() > kept.size() ? other : kept;
        };
        for (Count each = std::max(row.firstColumn, column - std::min<Count>(column, 30));
             each <= std::min(row.lastColumn, column + 30); ++each) {
            const Cell cell{each, widestRowFor(table_, 0)};
            keepLonger(caption, captionText(table_, cell));
            keepLonger(value, valueText(table_, cell));
        }
        // With every digit as wide as a 0, so that the columns keep their width from step to step.
        static const QRegularExpression digit("\\d");
        return std::max(
            metrics_.horizontalAdvance(caption.replace(digit, "0")),
            QFontMetricsF(fontOf(TextRole::Strong)).horizontalAdvance(value.replace(digit, "0")));
    }

    /// A run of columns that moves by half its length at a time. Empty if it cannot hold all that
    /// are wanted.
    static std::vector<Count> pageOfColumns(const Row& row, const std::vector<Count>& wanted,
                                            Count room) {
        const auto [low, high] = std::ranges::minmax(wanted);
        const Count stride = std::max<Count>(room / 2, 1);
        const Count first = high < room ? 0
                                        : std::min(((high - room) / stride + 1) * stride,
                                                   row.lastColumn + 1 - room);
        std::vector<Count> columns;
        for (Count column = first;
             low >= first && column <= row.lastColumn && column < first + room; ++column) {
            columns.push_back(column);
        }
        return columns;
    }

    Slots slotsOf(const std::vector<Count>& wanted) const {
        const Row row = table_.row(0);
        const bool isGrid = table_.isGrid();
        const double snug = std::min(
            std::max<double>(widestNear(isGrid ? row.lastColumn : wanted.front()) + scaled(10),
                             scaled(27)),
            area_.width() / 4);
        const double share = area_.width() / real(row.lastColumn - row.firstColumn + 1);
        const bool wholeRowFits = share >= snug;
        Slots result{.pitch = std::max<double>(snug, scaled(isGrid ? 32 : 48))};
        if (wholeRowFits) {
            result.pitch = std::min(share, std::max<double>(snug, scaled(isGrid ? 76 : 60)));
        }
        const double room = area_.width() / result.pitch + 1e-6;
        if (isGrid) {
            result.columns =
                pageOfColumns(row, wanted, std::max<Count>(1, static_cast<Count>(room)));
        }
        if (result.columns.empty()) {
            result.columns = pickColumns(row.firstColumn, row.lastColumn, wanted, room);
        }
        result.left = area_.center().x() - slotsFor(result.columns) * result.pitch / 2;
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
                if (table_.contains(cell) || writtenTable(table_) != nullptr) {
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
    TableLayout layout_;
    QRectF area_;
    QFontMetricsF metrics_{fontOf(TextRole::Small)};
    double captionHeight_ = scaled(21);
    double gutter_ = 0;
};

TableLayout layOutAt(const Step& step, const Words& words, const Magnifier& magnifier) {
    if (step.table->isPlane()) {
        return layOutPlane(step, magnifier);
    }
    Builder builder(step, words, magnifier);
    return step.table->isGrid() ? builder.grid() : builder.strip();
}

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
    for (const auto each : wanted) {
        if (!add(each)) {
            break;
        }
    }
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
    const auto found = std::ranges::find_if(cells, [&](const PlacedCell& each) {
        return each.box.contains(magnifier.fromRoom(point));
    });
    return found == cells.end() ? nullptr : &*found;
}

bool TableLayout::showsAllOf(const Table& table) const {
    return real(cells.size()) == real(columnsOf(table).size()) * real(rowsOf(table).size());
}

TableLayout layOutTable(const Step& step, const Words& words, const QRectF& room, TableFit fit) {
    const Table& table = *step.table;
    TableLayout usual = layOutAt(step, words, magnifierFor(table, room));
    if (fit == TableFit::UsualSize || usual.showsAllOf(table) ||
        std::max(columnsOf(table).size(), rowsOf(table).size()) > mostColumnsWhole) {
        return usual;
    }
    // In sixteenths, as a Magnifier goes.
    constexpr int leastLegible = 11;
    for (int size = static_cast<int>(usual.magnifier.factor() * 16) - 1; size >= leastLegible;
         --size) {
        TableLayout smaller = layOutAt(step, words, Magnifier(room, size / 16.0));
        if (smaller.showsAllOf(table)) {
            return smaller;
        }
    }
    return usual;
}

} // namespace lastmove::steps
