#include "ui/views/board/token_painter.h"

#include "ui/kit/theme/player_colour.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/board/coin_art.h"
#include "ui/views/steps/curved_arrow.h"

namespace lastmove {
namespace {

QRectF tokenOn(const QRectF& cell) {
    const double radius = std::min(cell.width(), cell.height()) * 0.42;
    return {cell.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

class TokenPainter {
public:
    TokenPainter(QPainter& painter, const TokenBoard& board, const TokenLayout& layout,
                 const Colours& colours)
        : painter_(painter),
          board_(board),
          layout_(layout),
          colours_(colours),
          words_(*board.problem->words) {}

    void paint() {
        for (const auto& [text, box] : layout_.labels) {
            drawFitted(painter_, box, text, fontOf(TextRole::Small), colours_.muted);
        }
        if (board_.given().rules.list.empty()) {
            drawCells();
            drawCourse();
            drawTokens();
        } else {
            drawCoins();
        }
        drawStanding();
        drawOffers();
    }

private:
    const QColor& colourOf(int player) const { return colourOfPlayer(player, colours_); }
    const TokenBoard::Offer* picked() const {
        return board_.picked ? &board_.offers[*board_.picked] : nullptr;
    }
    const Tone& toneOf(const TokenBoard::Offer& offer) const {
        return offer.isBest ? colours_.win : colours_.loss;
    }

    static QFont fontFor(const QRectF& box, double share) {
        QFont font = fontOf(TextRole::Strong);
        font.setPixelSize(std::max(8, static_cast<int>(box.height() * share)));
        return font;
    }

    void drawCells() {
        for (const TokenLayout::Spot& spot : layout_.spots) {
            const double radius = std::min<double>(spot.box.height() / 5, scaled(8));
            if (!spot.offer || !board_.offersMoves) {
                drawBox(painter_, spot.box, radius, colours_.neutral.soft);
                continue;
            }
            const TokenBoard::Offer& offer = board_.offers[*spot.offer];
            const Tone& tone = board_.showsValues ? toneOf(offer) : colours_.cable;
            drawBox(painter_, spot.box, radius, tone.soft, tone.solid, 1.2);
            if (board_.showsValues) {
                drawFitted(painter_, spot.box, offer.isBest ? "✓" : "✗", fontFor(spot.box, 0.45),
                           tone.ink);
            }
        }
    }

    void drawMove(const Position& from, const Move& move, const QColor& colour, double width) {
        const TokenLayout::Spot* source =
            layout_.find(board_.rules().partsOf(from)[move.heap].heaps);
        for (const Position& part : board_.rules().partsOf({move.leaves})) {
            const TokenLayout::Spot* target = layout_.find(part.heaps);
            if (source != nullptr && target != nullptr && source != target) {
                const auto inner = [](const QRectF& box) {
                    return box.adjusted(box.width() / 5, box.height() / 5, -box.width() / 5,
                                        -box.height() / 5);
                };
                // The token would hide the arrow's head.
                const bool hasToken = part.heaps == board_.position().heaps;
                drawArrowBetween(painter_, inner(source->box),
                                 hasToken ? tokenOn(target->box) : inner(target->box), colour,
                                 width);
            }
        }
    }

    /// Each move so far is an arrow in its player's colour. In a sum they would be a tangle.
    void drawCourse() {
        const std::vector<Position>& course = board_.course;
        for (std::size_t index = 1; index < course.size() && !board_.rules().isSum(course[index]);
             ++index) {
            drawMove(course[index - 1], {.leaves = course[index].heaps},
                     colourOf(moverOn(course[index - 1].turn)), scaled(20) / 10.0);
        }
        if (picked() != nullptr) {
            drawMove(board_.position(), picked()->move, colours_.text, scaled(28) / 10.0);
        }
    }

    void drawTokens() {
        std::map<std::vector<Count>, Count> tokens;
        for (const Position& part : board_.rules().partsOf(board_.position())) {
            ++tokens[part.heaps];
        }
        for (const auto& [numbers, count] : tokens) {
            if (const TokenLayout::Spot* spot = layout_.find(numbers)) {
                const QRectF token = tokenOn(spot->box);
                const double radius = token.width() / 2;
                drawBox(painter_, token, radius, colours_.text, colours_.card, radius / 8);
                drawFitted(painter_, token, count > 1 ? u'×' + number(count) : QString(),
                           fontFor(token, 0.42), colours_.card);
            }
        }
    }

    void drawCoins() {
        for (const TokenLayout::Spot& spot : layout_.spots) {
            const Count index = spot.numbers[0];
            const QString text = signedNumber(board_.given().list.items[index]);
            const auto taken =
                std::ranges::find_if(board_.taken, [&](const TokenBoard::Taken& each) {
                    return each.items.holds(index);
                });
            if (taken != board_.taken.end()) {
                QRectF name = spot.box;
                name.setTop(spot.box.top() + spot.box.height() * 0.58);
                drawFitted(
                    painter_,
                    {spot.box.topLeft() + QPointF(0, spot.box.height() / 8), name.topRight()}, text,
                    fontFor(spot.box, 0.34), colourOf(taken->player));
                drawFitted(painter_, name, words_.player(taken->player), fontFor(spot.box, 0.19),
                           colourOf(taken->player), Qt::AlignHCenter | Qt::AlignTop);
                continue;
            }
            const bool isPicked =
                picked() != nullptr &&
                std::ranges::any_of(picked()->takes, [&](ItemRun run) { return run.holds(index); });
            const QRectF outer = spot.box.adjusted(-3, -3, 3, 3);
            if (isPicked) {
                drawBox(painter_, outer, scaled(10), colours_.highlight, colours_.text, 2);
            } else if (spot.offer && board_.offersMoves) {
                drawBox(painter_, outer, scaled(10), colours_.cable.soft, colours_.cable.solid,
                        1.2);
            }
            drawCoin(painter_, spot.box, text, fontFor(spot.box, 0.42), colours_);
        }
    }

    void drawStanding() {
        for (int player = 0; player < 2 && !layout_.plates[0].isEmpty(); ++player) {
            const QRectF& plate = layout_.plates.at(static_cast<std::size_t>(player));
            const bool isToMove =
                moverOn(board_.position().turn) == player && !board_.offers.empty();
            drawBox(painter_, plate, scaled(10), colours_.window,
                    isToMove ? colourOf(player) : colours_.border, isToMove ? 2 : 1);
            const QRectF name(plate.topLeft() + QPointF(0, scaled(3)),
                              QSizeF(plate.width(), scaled(20)));
            drawFitted(painter_, name, words_.player(player), fontOf(TextRole::Strong),
                       colourOf(player));
            drawFitted(painter_,
                       QRectF(name.bottomLeft(), plate.bottomRight()).adjusted(4, 0, -4, -2),
                       signedNumber(board_.totals.at(static_cast<std::size_t>(player))),
                       fontOf(TextRole::Headline), colours_.text);
        }
        if (!layout_.position.isEmpty()) {
            const QString names =
                board_.rules().width == 2 ? u'(' + words_.fieldLabel() + u')' : words_.fieldLabel();
            drawFitted(painter_, layout_.position, names + " = " + words_.label(board_.position()),
                       fontOf(TextRole::Lead), colours_.muted);
        }
    }

    void drawTile(const TokenLayout::Tile& tile) {
        const TokenBoard::Offer& offer = board_.offers[tile.offer];
        const bool isPicked = board_.picked == tile.offer;
        drawBox(painter_, tile.box, scaled(8),
                board_.showsValues ? toneOf(offer).soft : colours_.window,
                isPicked ? colours_.text : colours_.border, isPicked ? scaled(2) : 1);
        QString above = Tr::tr("move to");
        QString below = words_.leftLabel(offer.move);
        if (board_.rules().scores) {
            above = "→ " + std::exchange(below, words_.moveMark(offer.move));
        } else if (board_.rules().isSum(board_.position())) {
            above = words_.label(board_.rules().partsOf(board_.position())[offer.move.heap]) + " →";
        }
        const QRectF inside = tile.box.adjusted(scaled(5), scaled(6), -scaled(5), -scaled(6));
        const QRectF upper(inside.topLeft(), QSizeF(inside.width(), scaled(20)));
        drawFitted(painter_, upper, above, fontOf(TextRole::Small), colours_.muted);
        drawFitted(painter_, {upper.bottomLeft(), inside.bottomRight()}, below,
                   fontOf(board_.rules().scores ? TextRole::Heading : TextRole::Strong),
                   colours_.text);
        if (board_.showsValues) {
            // The worth comes first, as “✗ 2” would read as “times two”.
            const QString mark = (offer.worth.score ? markOf(offer.worth) + u' ' : QString()) +
                                 (offer.isBest ? "✓" : "✗");
            const double width = std::min(
                tile.box.width(),
                QFontMetricsF(fontOf(TextRole::Caption)).horizontalAdvance(mark) + scaled(9));
            const QRectF badge(tile.box.right() + scaled(2) - width, tile.box.top() - scaled(8),
                               width, scaled(17));
            drawBox(painter_, badge, scaled(5), toneOf(offer).solid);
            drawFitted(painter_, badge, mark, fontOf(TextRole::Caption), colours_.onSolid);
        }
    }

    void drawOffers() {
        if (board_.hasStrip && board_.offers.empty() && board_.course.size() > 1) {
            const QString course = joined(board_.course.size(), 8, " → ", [&](std::size_t index) {
                return words_.label(board_.course[index]);
            });
            drawFitted(painter_, layout_.strip, course, fontOf(TextRole::Lead), colours_.text);
        }
        painter_.setOpacity(board_.offersMoves ? 1 : 0.45);
        for (const TokenLayout::Tile& tile : layout_.tiles) {
            drawTile(tile);
        }
        drawPageArrows(painter_, layout_.earlier, layout_.later, colours_);
    }

    QPainter& painter_;
    const TokenBoard& board_;
    const TokenLayout& layout_;
    const Colours& colours_;
    const Words& words_;
};

} // namespace

void paintTokens(QPainter& painter, const TokenBoard& board, const TokenLayout& layout,
                 const Colours& colours) {
    painter.save();
    painter.setTransform(layout.magnifier.transform(), true);
    painter.setRenderHint(QPainter::Antialiasing);
    TokenPainter(painter, board, layout, colours).paint();
    painter.restore();
}

} // namespace lastmove
