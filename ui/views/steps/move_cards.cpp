#include "ui/views/steps/move_cards.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/steps/narrator.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/views/steps/table_arrows.h"
#include "ui/views/steps/table_rows.h"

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
        // The smallest values are those that decide the mex, and the largest score the best.
        std::map<std::pair<Score, Count>, std::size_t> firstWithValue;
        for (std::size_t index = 0; index < count; ++index) {
            firstWithValue.try_emplace({-step.options[index].score, step.options[index].value},
                                       index);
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
    const Table& table = *step.table;
    MoveCard card{index, box, moveLabel(option.move), grundyLabel(table, option.reads)};
    if (writtenTable(table) != nullptr) {
        card.move = "→ " + joined(option.reads.size(), 4, " + ", [&](std::size_t part) {
                        return partLabel(table.positionAt(option.reads[part]).heaps);
                    });
    }
    auto value = static_cast<Score>(option.value);
    if (const std::optional<Score> left = table.entry(option.reads.front()).score) {
        const QString gain = signedNumber(gainOf(option.move));
        card.parts = gain + " − v(" + argumentsOf(table, option.reads.front()) + u')';
        card.working = gain + " − " + operand(*left) + " = ";
        value = option.score;
    } else if (option.reads.size() > 1) {
        card.working = joined(option.reads.size(), 4, " ⊕ ",
                              [&](std::size_t part) {
                                  return number(table.entry(option.reads[part]).value);
                              }) +
                       " = ";
    }
    if (index < step.tried) {
        card.value = value;
    }
    return card;
}

// The value has the look of those in the strip of values seen, which is where it goes.
void paintValue(QPainter& painter, const QRectF& line, const MoveCard& card,
                const Colours& colours) {
    const QFont font = fontOf(TextRole::Strong);
    const QString& working = card.working;
    const QString value = card.value ? signedNumber(*card.value) : QStringLiteral("?");
    const double side =
        std::clamp<double>(QFontMetricsF(font).horizontalAdvance(value) + scaled(8),
                           std::min<double>(scaled(22), line.width() / 2), line.width() / 2);
    const double width =
        std::min(QFontMetricsF(font).horizontalAdvance(working), line.width() - side);
    const QRectF text(line.center().x() - (width + side) / 2, line.top(), width, line.height());
    const QRectF box(text.topRight(), QSizeF(side, line.height()));
    drawFitted(painter, text, working, font, card.value ? colours.text : colours.muted,
               Qt::AlignLeft | Qt::AlignVCenter);
    drawBox(painter, box, scaled(5), card.value ? colours.neutral.solid : colours.neutral.soft);
    drawFitted(painter, box, value, font, card.value ? colours.onSolid : colours.muted);
}

} // namespace

std::vector<MoveCard> layOutMoveCards(const Step& step, const QRectF& area) {
    double width =
        QFontMetricsF(fontOf(TextRole::Small))
            .horizontalAdvance(grundyLabel(*step.table, std::array{step.cell, step.cell}));
    if (step.table->row(0).kind == RowKind::Scores) {
        width = scaled(100);
        for (std::size_t index = 0; index < step.options.size();
             index += 1 + step.options.size() / 16) {
            const QString line =
                cardOf(step, index, {}).working + signedNumber(step.options[index].score);
            width =
                std::max(width, QFontMetricsF(fontOf(TextRole::Strong)).horizontalAdvance(line));
        }
    }
    const QSizeF pitch(std::min(width + scaled(20), area.width()), scaled(cardPitch));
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
        const bool isCurrent = card.option == decidingOption(step);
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
