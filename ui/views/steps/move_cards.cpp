#include "ui/views/steps/move_cards.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/views/lessons/caption.h"

#include <map>
#include <set>

namespace lastmove::steps {
namespace {

constexpr int cardPitch = 63;

std::vector<std::size_t> optionsShown(const Step& step, std::size_t room) {
    const std::size_t count = step.options.size();
    std::set<std::size_t> chosen;
    std::size_t next = 0;
    if (step.kind == StepKind::Try) {
        next = std::min((step.tried - 1) / room * room, count - std::min(count, room));
    } else {
        // The smallest values are those that decide the mex.
        std::map<Count, std::size_t> firstWithValue;
        for (std::size_t index = 0; index < count; ++index) {
            firstWithValue.try_emplace(step.options[index].value, index);
        }
        for (const auto& [value, index] : firstWithValue) {
            if (chosen.size() < room) {
                chosen.insert(index);
            }
        }
    }
    for (; next < count && chosen.size() < room; ++next) {
        chosen.insert(next);
    }
    return {chosen.begin(), chosen.end()};
}

MoveCard cardOf(const Step& step, std::size_t index, const QRectF& box) {
    const Option& option = step.options[index];
    MoveCard card{index, box, moveLabel(option.move)};
    std::vector<Count> parts;
    for (const Cell read : option.reads) {
        parts.push_back(read.column);
        card.operands.push_back(step.table->entry(read).value);
    }
    card.parts = grundyLabel(parts);
    if (index < step.tried) {
        card.value = option.value;
    }
    return card;
}

// The value has the look of those in the strip of values seen, which is where it goes.
void paintValue(QPainter& painter, const QRectF& line, const MoveCard& card,
                const Colours& colours) {
    const QFont font = fontOf(TextRole::Strong);
    const QString working =
        card.operands.size() > 1
            ? QStringLiteral("%1 ⊕ %2 = ").arg(number(card.operands[0]), number(card.operands[1]))
            : QString();
    const double side = scaled(22);
    const double width =
        std::min(QFontMetricsF(font).horizontalAdvance(working), line.width() - side);
    const QRectF text(line.center().x() - (width + side) / 2, line.top(), width, line.height());
    const QRectF box(text.topRight(), QSizeF(side, line.height()));
    drawFitted(painter, text, working, font, card.value ? colours.text : colours.muted,
               Qt::AlignLeft | Qt::AlignVCenter);
    drawBox(painter, box, scaled(5), card.value ? colours.neutral.solid : colours.neutral.soft);
    drawFitted(painter, box, card.value ? number(*card.value) : QStringLiteral("?"), font,
               card.value ? colours.onSolid : colours.muted);
}

} // namespace

std::vector<MoveCard> layOutMoveCards(const Step& step, const QRectF& area) {
    const QString widest = grundyLabel({step.cell.column, step.cell.column});
    const QSizeF pitch(QFontMetricsF(fontOf(TextRole::Small)).horizontalAdvance(widest) +
                           scaled(18),
                       scaled(cardPitch));
    const auto fitting = [](double room, double each) {
        return static_cast<std::size_t>(std::max(1.0, room / each));
    };
    const std::size_t across = fitting(area.width(), pitch.width());
    const std::vector<std::size_t> options =
        optionsShown(step, across * fitting(area.height(), pitch.height()));
    const std::size_t rows = (options.size() + across - 1) / across;
    // Evened out, so that no card is left alone on the last line.
    const std::size_t columns = rows == 0 ? 1 : (options.size() + rows - 1) / rows;
    const QPointF corner =
        area.center() - QPointF(real(columns) * pitch.width(), real(rows) * pitch.height()) / 2;
    std::vector<MoveCard> cards;
    for (const std::size_t option : options) {
        const std::size_t line = cards.size() / columns;
        const QPointF place(real(cards.size() % columns) * pitch.width(),
                            real(line) * pitch.height());
        cards.push_back(cardOf(step, option, QRectF(corner + place, pitch).adjusted(2, 2, -2, -2)));
    }
    return cards;
}

void paintMoveCards(QPainter& painter, const std::vector<MoveCard>& cards, const Step& step,
                    const Colours& colours) {
    for (const MoveCard& card : cards) {
        const bool isCurrent = step.kind == StepKind::Try && card.option + 1 == step.tried;
        drawBox(painter, card.box, scaled(7), isCurrent ? colours.highlight : colours.card,
                isCurrent ? colours.text : colours.border, isCurrent ? 2 : 1);
        QRectF line(card.box.left() + 3, card.box.top() + 2, card.box.width() - 6, scaled(16));
        drawFitted(painter, line, card.move, fontOf(TextRole::Caption), colours.muted);
        line.translate(0, scaled(15));
        drawFitted(painter, line, card.parts, fontOf(TextRole::Small), colours.text);
        paintValue(painter, {line.left(), line.bottom() + 2, line.width(), scaled(20) * 1.0}, card,
                   colours);
    }
}

} // namespace lastmove::steps
