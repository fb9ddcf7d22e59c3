#include "ui/views/lessons/slide_pictures.h"

#include "solvers/play/match.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_painter.h"

#include <QPainter>

#include <algorithm>
#include <bit>
#include <numeric>

namespace lastmove {
namespace {

void drawHeadline(QPainter& painter, const QRectF& line, const Exhibit& exhibit, bool revealed,
                  const Colours& colours) {
    const Outcome outcome = exhibit.verdict.outcome;
    const QString text =
        revealed ? exhibit.problem->words->headline(exhibit.slide.scene.position, outcome)
                 : Tr::tr("Who wins?");
    const QFont font = fontOf(TextRole::Headline);
    const double side = line.height();
    const double width =
        std::min(line.width(), side * 1.3 + QFontMetricsF(font).horizontalAdvance(text) + 2);
    const QRectF badge(line.center().x() - width / 2, line.top(), side, side);
    drawBox(painter, badge, side / 5, revealed ? colours.of(outcome).solid : colours.neutral.soft);
    drawFitted(painter, badge, revealed ? letterOf(outcome) : QStringLiteral("?"), font,
               revealed ? colours.onSolid : colours.text);
    drawFitted(painter, {badge.left() + side * 1.3, line.top(), width - side * 1.3, side}, text,
               font, colours.text);
}

QRectF lastLineOf(const QRectF& area) {
    return {area.left(), area.bottom() - scaled(38), area.width(), scaled(36) * 1.0};
}

/// One line of the sum: its name, then a box for each binary digit.
struct BinaryRow {
    QRectF box;
    int digits = 0;

    QRectF digitBox(int place) const {
        return {box.center().x() + scaled(40) + box.height() * (digits - 1 - place), box.top(),
                box.height() - 3, box.height() - 3};
    }

    void drawName(QPainter& painter, const QString& name, const Colours& colours) const {
        drawFitted(painter, {box.topLeft(), QSizeF(box.width() / 2 + scaled(24), box.height() - 3)},
                   name, fontOf(TextRole::Field), colours.text, Qt::AlignRight | Qt::AlignVCenter);
    }

    void drawDigits(QPainter& painter, std::optional<Count> value, const Tone& ones,
                    const Colours& colours) const {
        for (int place = 0; place < digits; ++place) {
            const bool one = value && (*value >> place & 1U) != 0;
            drawBox(painter, digitBox(place), scaled(5), one ? ones.solid : colours.neutral.soft);
            if (value) {
                drawFitted(painter, digitBox(place), one ? "1" : "0", fontOf(TextRole::Field),
                           one ? colours.onSolid : colours.text);
            }
        }
    }
};

} // namespace

void paintVerdict(QPainter& painter, const QRectF& area, const Exhibit& exhibit, bool revealed,
                  const Colours& colours) {
    const Position& position = exhibit.slide.scene.position;
    const Words& words = *exhibit.problem->words;
    const QRectF line = lastLineOf(area);
    const QRectF name(area.topLeft(), QSizeF(area.width(), scaled(24)));
    drawFitted(painter, name,
               Tr::tr("%1, %2 to move").arg(words.title(position), words.mover(position.turn)),
               fontOf(TextRole::Lead), colours.text);
    if (!drawable.refusal(position)) {
        const Board board{exhibit.problem.get(), position, largestHeap(position)};
        paintBoard(painter, board,
                   layOutBoard(board, {name.bottomLeft() + QPointF(0, scaled(6)),
                                       line.topRight() - QPointF(0, scaled(10))}),
                   colours);
    }
    drawHeadline(painter, line, exhibit, revealed, colours);
}

void paintBinary(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                 const Colours& colours) {
    const auto stage = static_cast<BinaryStage>(beat.scene.cursor.step);
    const std::vector<Count>& values = exhibit.values;
    const Count total = std::reduce(values.begin(), values.end(), Count{0}, std::bit_xor());
    const QRectF line = lastLineOf(area);
    const int digits = std::max(2, static_cast<int>(std::bit_width(std::ranges::max(values))));
    const double room = line.top() - area.top() - scaled(34);
    const double pitch = std::min({room / real(values.size() + 1), scaled(44) * 1.0,
                                   (area.width() / 2 - scaled(44)) / digits});
    BinaryRow row{{area.left(),
                   area.top() + scaled(18) + (room - pitch * real(values.size() + 1)) / 2,
                   area.width(), pitch},
                  digits};
    for (int place = 0; place < digits; ++place) {
        const QRectF box = row.digitBox(place);
        drawFitted(painter, {box.left(), box.top() - scaled(18), box.width(), scaled(17) * 1.0},
                   number(Count{1} << place), fontOf(TextRole::Body), colours.muted);
    }
    for (std::size_t heap = 0; heap < values.size(); ++heap, row.box.translate(0, pitch)) {
        row.drawName(
            painter,
            QStringLiteral("g(%1) = %2")
                .arg(number(exhibit.slide.scene.position.heaps[heap]), number(values[heap])),
            colours);
        row.drawDigits(painter,
                       stage >= BinaryStage::Digits ? std::optional(values[heap]) : std::nullopt,
                       colours.neutral, colours);
    }
    drawBox(painter,
            {row.box.center().x() - scaled(90), row.box.top() + 1,
             row.digitBox(0).right() - row.box.center().x() + scaled(90), scaled(2) * 1.0},
            1, colours.text);
    row.box.translate(0, scaled(7));
    const bool summed = stage == BinaryStage::Columns;
    row.drawName(painter, "XOR = " + (summed ? number(total) : "?"), colours);
    row.drawDigits(painter, summed ? std::optional(total) : std::nullopt, colours.win, colours);
    drawHeadline(painter, line, exhibit, beat.revealed, colours);
}

} // namespace lastmove
