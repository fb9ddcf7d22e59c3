#include "ui/views/steps/xor_sum.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/games/answer.h"
#include "ui/model/games/steps/narrator.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <bit>

namespace lastmove::steps {
namespace {

constexpr Count mostXorRows = 6;
constexpr int digitPitch = 32;

/// Draws one sum at the usual size, from the origin.
class SumPainter {
public:
    SumPainter(QPainter& painter, const XorSum& sum, const Colours& colours)
        : painter_(painter), sum_(sum), colours_(colours) {
        const QFontMetricsF metrics(fontOf(TextRole::Heading));
        for (const XorSum::Row& row : sum.rows) {
            nameWidth_ = std::max(nameWidth_, metrics.horizontalAdvance(row.name) + scaled(20));
        }
    }

    double width() const { return nameWidth_ + sum_.digits * pitch_ + scaled(2); }
    double height() const { return rowBox(sum_.rows.size()).bottom() + scaled(2); }

    /// The row after the last is that of the XOR.
    QRectF rowBox(std::size_t row) const {
        return {0, scaled(18) + real(row) * pitch_ + (row == sum_.rows.size() ? scaled(8) : 0),
                width(), pitch_};
    }

    void paint() const {
        const QRectF last = rowBox(sum_.rows.size());
        if (sum_.current) {
            drawBox(painter_, rowBox(*sum_.current), scaled(6), colours_.highlight);
        }
        for (int place = 0; place < sum_.digits; ++place) {
            const QRectF digit = digitBox(last, place);
            drawFitted(painter_, {digit.left(), 0, digit.width(), scaled(17) * 1.0},
                       number(Count{1} << place), fontOf(TextRole::Small), colours_.muted);
        }
        for (std::size_t row = 0; row < sum_.rows.size(); ++row) {
            paintRow(rowBox(row), sum_.rows[row], colours_.neutral);
        }
        drawBox(painter_, {0, last.top() - scaled(5), width(), scaled(2) * 1.0}, 1, colours_.text);
        paintRow(last, {"XOR = " + (sum_.total ? number(*sum_.total) : "?"), sum_.total},
                 colours_.win);
        if (sum_.change) {
            QRectF column =
                digitBox(last, std::countr_zero(sum_.change->column)).adjusted(-2, 0, 2, 2);
            column.setTop(0);
            drawBox(painter_, column, scaled(6), {}, colours_.text, 1.5);
        }
    }

private:
    QRectF digitBox(const QRectF& row, int place) const {
        return QRectF(nameWidth_ + pitch_ * (sum_.digits - 1 - place), row.top(), pitch_, pitch_)
            .adjusted(2, 2, -2, -2);
    }

    void paintRow(const QRectF& box, const XorSum::Row& row, const Tone& ones) const {
        drawFitted(painter_, {box.topLeft(), QSizeF(nameWidth_ - scaled(10), pitch_)}, row.name,
                   fontOf(TextRole::Heading), colours_.text, Qt::AlignRight | Qt::AlignVCenter);
        for (int place = 0; place < sum_.digits; ++place) {
            const bool isOne = row.value && (*row.value >> place & 1U) != 0;
            drawBox(painter_, digitBox(box, place), scaled(5),
                    isOne ? ones.solid : colours_.neutral.soft);
            if (row.value) {
                drawFitted(painter_, digitBox(box, place), isOne ? "1" : "0",
                           fontOf(TextRole::Heading), isOne ? colours_.onSolid : colours_.text);
            }
        }
    }

    QPainter& painter_;
    const XorSum& sum_;
    const Colours& colours_;
    double pitch_ = scaled(digitPitch);
    double nameWidth_ = scaled(104);
};

} // namespace

QString valueName(Count heap, Count value) {
    return QStringLiteral("g(%1) = %2").arg(number(heap), number(value));
}

XorSum xorSumOf(const Step& step) {
    const Table& table = *step.table;
    const Count count = table.row(step.cell.row).lastColumn + 1;
    const Count total = table.entry(step.cell).value;
    const auto cellAt = [&](Count place) {
        return table.cellOf(table.positionAt({place, step.cell.row}).heaps);
    };
    const auto valueAt = [&](Count place) { return table.entry(cellAt(place)).value; };
    const auto nameAt = [&](Count place) { return grundyLabel(table, std::array{cellAt(place)}); };
    const auto rowAt = [&](Count place) {
        return XorSum::Row{nameAt(place) + " = " + number(valueAt(place)), valueAt(place)};
    };
    const std::optional<XorMove> found =
        step.kind == StepKind::Answer ? table.xorMove() : std::nullopt;
    const Count focus = found ? found->move.heap : step.cell.column;
    XorSum sum;
    for (Count place = 0; place < count; ++place) {
        sum.digits = std::max(sum.digits, static_cast<int>(std::bit_width(valueAt(place))));
        if (count <= mostXorRows) {
            sum.rows.push_back(place <= step.cell.column ? rowAt(place)
                                                         : XorSum::Row{nameAt(place)});
        }
    }
    if (count > mostXorRows) {
        const Count others = total ^ valueAt(focus);
        sum.rows = {{Tr::tr("%1 others: %2").arg(number(step.cell.column), number(others)), others},
                    rowAt(focus)};
    }
    const std::size_t row = count > mostXorRows ? 1 : focus;
    if (step.shows(step.cell)) {
        sum.total = total;
    }
    if (step.kind != StepKind::Answer) {
        sum.current = row;
    }
    if (found) {
        const QString left = grundyLabel(table, cellsLeftBy(table, found->move));
        sum.current = row;
        sum.change = {row, found->column, {left + " = " + number(found->wanted), found->wanted}};
    }
    return sum;
}

void paintXorSum(QPainter& painter, const QRectF& area, const XorSum& sum, const Colours& colours) {
    XorSum after = sum;
    if (sum.change) {
        after.rows[sum.change->row] = sum.change->after;
        after.total = 0;
        after.change.reset();
    }
    const SumPainter left(painter, sum, colours);
    const SumPainter right(painter, after, colours);
    const double arrowWidth = scaled(110);
    const QSizeF size(left.width() + (sum.change ? arrowWidth + right.width() : 0), left.height());
    const double factor =
        std::min({area.width() / size.width(), area.height() / size.height(), 2.0});
    painter.save();
    painter.translate(area.center());
    painter.scale(factor, factor);
    painter.translate(-size.width() / 2, -size.height() / 2);
    left.paint();
    if (sum.change) {
        const QRectF gap(left.width(), left.rowBox(sum.change->row).top(), arrowWidth,
                         scaled(digitPitch));
        drawFitted(painter, gap, QStringLiteral("→"), fontOf(TextRole::Headline), colours.text);
        drawFitted(painter, gap.translated(0, -scaled(19)).adjusted(scaled(8), 0, -scaled(8), 0),
                   Tr::tr("winning move"), fontOf(TextRole::Small), colours.muted);
        painter.translate(left.width() + arrowWidth, 0);
        right.paint();
    }
    painter.restore();
}

} // namespace lastmove::steps
