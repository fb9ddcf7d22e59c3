#include "ui/views/lessons/slide_pictures.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/steps/xor_sum.h"

#include <QPainter>

#include <algorithm>
#include <bit>
#include <numeric>

namespace lastmove {
namespace {

// No letter stands beside the winner's name: an L there would read as the winner's own loss.
void drawHeadline(QPainter& painter, const QRectF& line, const Exhibit& exhibit, bool revealed,
                  const Colours& colours) {
    const QString text = revealed ? exhibit.problem->words->headline(exhibit.slide.scene.position,
                                                                     exhibit.verdict.worth())
                                  : Tr::tr("Who wins?");
    drawFitted(painter, line, text, fontOf(TextRole::Headline), colours.text);
}

QRectF lastLineOf(const QRectF& area) {
    return {area.left(), area.bottom() - scaled(38), area.width(), scaled(36) * 1.0};
}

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
    paintPosition(
        painter,
        {name.bottomLeft() + QPointF(0, scaled(6)), line.topRight() - QPointF(0, scaled(10))},
        *exhibit.problem, position, colours);
    drawHeadline(painter, line, exhibit, revealed, colours);
}

void paintBinary(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                 const Colours& colours) {
    const auto stage = static_cast<BinaryStage>(beat.scene.cursor.step);
    const std::vector<Count>& values = exhibit.values;
    steps::XorSum sum{.digits =
                          std::max(2, static_cast<int>(std::bit_width(std::ranges::max(values))))};
    for (std::size_t heap = 0; heap < values.size(); ++heap) {
        sum.rows.push_back(
            {steps::valueName(exhibit.slide.scene.position.heaps[heap], values[heap]),
             stage >= BinaryStage::Digits ? std::optional(values[heap]) : std::nullopt});
    }
    if (stage == BinaryStage::Columns) {
        sum.total = std::reduce(values.begin(), values.end(), Count{0}, std::bit_xor());
    }
    const QRectF line = lastLineOf(area);
    paintXorSum(painter, {area.topLeft(), line.topRight() - QPointF(0, scaled(6))}, sum, colours);
    drawHeadline(painter, line, exhibit, beat.revealed, colours);
}

} // namespace lastmove
