#include "ui/views/lessons/slide_pictures.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/lessons/diagram_painter.h"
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

void paintNamedPosition(QPainter& painter, const QRectF& area, const Exhibit& exhibit,
                        const Colours& colours) {
    const Position& position = exhibit.slide.scene.position;
    const Words& words = *exhibit.problem->words;
    const QRectF name(area.topLeft(), QSizeF(area.width(), scaled(24)));
    drawFitted(painter, name,
               Tr::tr("%1, %2 to move").arg(words.title(position), words.mover(position.turn)),
               fontOf(TextRole::Lead), colours.text);
    paintPosition(painter, {name.bottomLeft() + QPointF(0, scaled(6)), area.bottomRight()},
                  *exhibit.problem, position, colours);
}

void paintVerdict(QPainter& painter, const QRectF& area, const Exhibit& exhibit, bool revealed,
                  const Colours& colours) {
    const QRectF line = lastLineOf(area);
    paintNamedPosition(painter, {area.topLeft(), line.topRight() - QPointF(0, scaled(10))}, exhibit,
                       colours);
    drawHeadline(painter, line, exhibit, revealed, colours);
}

void paintFrame(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                const Colours& colours) {
    const course::Frame& frame = exhibit.figure->frames.at(beat.scene.cursor.step);
    paintDiagram(painter, area, beat.posed ? frame.posed : frame.settled, colours);
}

void paintBinarySum(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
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
    paintXorSum(painter, area, sum, colours);
}

void paintBinary(QPainter& painter, const QRectF& area, const Exhibit& exhibit, const Beat& beat,
                 const Colours& colours) {
    const QRectF line = lastLineOf(area);
    paintBinarySum(painter, {area.topLeft(), line.topRight() - QPointF(0, scaled(6))}, exhibit,
                   beat, colours);
    drawHeadline(painter, line, exhibit, beat.revealed, colours);
}

} // namespace lastmove
