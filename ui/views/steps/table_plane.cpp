#include "ui/views/steps/table_plane.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/views/steps/table_rows.h"

#include <QFontMetricsF>

namespace lastmove::steps {
namespace {

constexpr int planeCaptionHeight = 20;
constexpr int endMarkWidth = 14;
constexpr int cardsWidth = 250;
constexpr int sumWidth = 360;

/// The cell being filled, then what the current option reads, then earlier and later options.
std::vector<Cell> cellsWanted(const Step& step) {
    constexpr std::size_t most = 200;
    if (isInSum(step)) {
        return {step.table->cellOf(step.table->positionAt(step.cell).heaps)};
    }
    std::vector<Cell> wanted{step.cell};
    for (std::size_t index = 0; index < step.options.size() && wanted.size() < most; ++index) {
        const Option& option = step.options[index < step.tried ? step.tried - 1 - index : index];
        wanted.insert(wanted.end(), option.reads.begin(), option.reads.end());
    }
    return wanted;
}

/// What stands beside the cells. It depends on the table alone, so that they never move.
int widthBeside(const Table& table) {
    if (table.row(table.rowCount() - 1).kind == RowKind::RunningXor) {
        return sumWidth;
    }
    return styleOf(table.row(0)).hasCards ? cardsWidth : 0;
}

/// From a sample of the cells, with every digit as wide as a 0.
double widestCell(const RulesTable& table) {
    qsizetype longest = 1;
    const Count count = table.cellCount();
    for (Count back = 0; back < count; back += 1 + count / 64) {
        longest = std::max(longest, valueText(table, table.cellAt(count - 1 - back)).size());
    }
    return std::max(
        QFontMetricsF(fontOf(TextRole::Strong)).horizontalAdvance(QString(longest, u'0')),
        QFontMetricsF(fontOf(TextRole::Small))
            .horizontalAdvance(number(table.lastCorner().column)));
}

QString nameOfNumber(const RulesTable& table, std::size_t index) {
    return QString::fromStdString(table.given().rules.numbers[index]);
}

/// Says where the table goes on past the cells in view.
void markEndsLeftOut(TableLayout& layout, const RulesTable& table, const QRectF& cells) {
    const Cell first = layout.cells.front().cell;
    const Cell last = layout.cells.back().cell;
    // The first title is that of the captions.
    if (first.column > table.firstCorner().column) {
        layout.rowTitles.front().text += " …";
    }
    if (last.column < table.lastCorner().column) {
        layout.gaps.emplace_back(cells.right(), cells.top() - scaled(planeCaptionHeight),
                                 scaled(endMarkWidth), scaled(planeCaptionHeight));
    }
    if (first.row > table.firstCorner().row) {
        layout.rowTitles[1].text.prepend("↑ ");
    }
    if (last.row < table.lastCorner().row) {
        layout.rowTitles.back().text.prepend("↓ ");
    }
}

/// Takes the room for the working from the area, and returns what is left for the cells.
QRectF placeWorking(TableLayout& layout, const Step& step, QRectF area) {
    const RowStyle style = styleOf(step.table->row(0));
    if (style.hasMexStrip) {
        const QRectF strip(area.left(), area.bottom() - scaled(24), area.width(), scaled(24));
        layout.mexStrip = isInSum(step) ? QRectF() : strip;
        area.setBottom(strip.top() - scaled(6));
    }
    QRectF beside = area;
    beside.setLeft(area.right() -
                   std::min<double>(scaled(widthBeside(*step.table)), area.width() * 0.45));
    area.setRight(beside.left());
    if (isInSum(step)) {
        layout.xorSum = beside.adjusted(scaled(10), 0, 0, 0);
    } else if (style.hasCards) {
        layout.note = {beside.topLeft(), QSizeF(beside.width(), scaled(18))};
        layout.cards = layOutMoveCards(step, beside.adjusted(0, scaled(18), 0, -scaled(18)));
    }
    return area;
}

} // namespace

Lines linesIn(Count first, Count last, const std::vector<Count>& wanted, double room) {
    Lines lines;
    if (real(last - first + 1) <= room) {
        for (Count number = first; number <= last; ++number) {
            lines.numbers.push_back(number);
        }
    } else {
        lines.numbers = pickColumns(first, last, wanted, room);
    }
    for (std::size_t index = 0; index < lines.numbers.size(); ++index) {
        lines.length += index > 0 && lines.numbers[index - 1] + 1 != lines.numbers[index] ? 0.5 : 0;
        lines.places.push_back(lines.length++);
    }
    return lines;
}

bool hasList(const Table& table) {
    return !listTitle(table).isEmpty();
}

QString listTitle(const Table& table) {
    const RulesTable* written = writtenTable(table);
    if (written == nullptr || written->given().rules.list.empty()) {
        return {};
    }
    return QString::fromStdString(written->given().rules.list) + u'[' + nameOfNumber(*written, 0) +
           u']';
}

void placeList(TableLayout& layout, const Table& table, const QRectF& band) {
    const std::vector<Score>& items = writtenTable(table)->given().list.items;
    const QRectF& title = layout.rowTitles.back().box;
    layout.rowTitles.push_back(
        {listTitle(table), {title.left(), band.top(), title.width(), band.height()}});
    for (const TableLayout::PlacedCell& placed : layout.cells) {
        if (!placed.caption.isEmpty() && placed.cell.column < items.size()) {
            layout.listItems.push_back(
                {signedNumber(items[placed.cell.column]),
                 {placed.box.left(), band.top(), placed.box.width(), band.height()}});
        }
    }
}

QSizeF sizeOfPlane(const Table& table) {
    const RulesTable& written = *writtenTable(table);
    const auto span = [](Count first, Count last) {
        return real(std::min(last - first + 1, mostColumnsWhole));
    };
    return scaledSize(span(written.firstCorner().column, written.lastCorner().column) * 52 + 60 +
                          widthBeside(table),
                      span(written.firstCorner().row, written.lastCorner().row) * 36 +
                          planeCaptionHeight + (hasList(table) ? listHeight : 0) +
                          (styleOf(table.row(0)).hasMexStrip ? 30 : 0));
}

QString planeColumnTitle(const Table& table) {
    return nameOfNumber(*writtenTable(table), 0) + " =";
}

QString planeRowTitle(const Table& table, Count row) {
    return nameOfNumber(*writtenTable(table), 1) + " = " + number(row);
}

Magnifier magnifierForPlane(const Table& table, const QRectF& room) {
    return {room, sizeOfPlane(table).expandedTo(scaledSize(300, 200)), scaled(190) * 1.0};
}

TableLayout layOutPlane(const Step& step, const Magnifier& magnifier) {
    const RulesTable& table = *writtenTable(*step.table);
    TableLayout layout{magnifier};
    QRectF area = placeWorking(layout, step, layout.magnifier.area());
    const double gutter =
        std::min(area.width() / 3,
                 QFontMetricsF(fontOf(TextRole::Small))
                         .horizontalAdvance("↑ " + planeRowTitle(table, table.lastCorner().row)) +
                     scaled(10));
    const double above = scaled(planeCaptionHeight + (hasList(table) ? listHeight : 0));
    area.adjust(gutter, above, -scaled(endMarkWidth), 0);

    std::vector<Count> wantedColumns;
    std::vector<Count> wantedRows;
    for (const Cell cell : cellsWanted(step)) {
        wantedColumns.push_back(cell.column);
        wantedRows.push_back(cell.row);
    }
    const double snug = std::max<double>(widestCell(table) + scaled(12), scaled(26));
    const Lines columns = linesIn(table.firstCorner().column, table.lastCorner().column,
                                  wantedColumns, area.width() / snug);
    const Lines rows = linesIn(table.firstCorner().row, table.lastCorner().row, wantedRows,
                               area.height() / scaled(21));
    const double height = std::min<double>(area.height() / rows.length, scaled(54));
    const double width =
        std::min(area.width() / columns.length, std::max({snug, height * 1.45, scaled(52) * 1.0}));
    const QPointF corner =
        area.center() - QPointF(columns.length * width, rows.length * height) / 2;
    // The lanes between the cells are for the arrows to their neighbours.
    const QPointF inset(std::min(width * 0.11, (width - snug) / 2 + 2),
                        height * (height < scaled(28) ? 0.05 : 0.11));

    const auto title = [&](const QString& text, double top, double tall) {
        layout.rowTitles.push_back({text, {corner.x() - gutter, top, gutter - scaled(6), tall}});
    };
    const double captionTop = corner.y() - scaled(planeCaptionHeight);
    title(planeColumnTitle(table), captionTop, scaled(planeCaptionHeight));
    for (std::size_t down = 0; down < rows.numbers.size(); ++down) {
        const double top = corner.y() + rows.places[down] * height;
        title(planeRowTitle(table, rows.numbers[down]), top, height);
        if (down > 0 && rows.numbers[down - 1] + 1 != rows.numbers[down]) {
            layout.gaps.emplace_back(corner.x() - gutter, top - height * 0.7, gutter, height / 2);
        }
        for (std::size_t across = 0; across < columns.numbers.size(); ++across) {
            const QRectF slot(corner.x() + columns.places[across] * width, top, width, height);
            const QRectF caption =
                down == 0 ? QRectF(slot.left(), captionTop, width, scaled(planeCaptionHeight))
                          : QRectF();
            layout.cells.push_back({{columns.numbers[across], rows.numbers[down]},
                                    {slot.topLeft() + inset, slot.bottomRight() - inset},
                                    caption});
            if (down == 0 && across > 0 &&
                columns.numbers[across - 1] + 1 != columns.numbers[across]) {
                layout.gaps.emplace_back(slot.left() - width / 2, captionTop, width / 2,
                                         caption.height());
            }
        }
    }
    markEndsLeftOut(layout, table, {corner, QSizeF(columns.length * width, rows.length * height)});
    if (hasList(table)) {
        placeList(
            layout, table,
            {area.left(), captionTop - scaled(listHeight), area.width(), scaled(listHeight) * 1.0});
    }
    return layout;
}

} // namespace lastmove::steps
