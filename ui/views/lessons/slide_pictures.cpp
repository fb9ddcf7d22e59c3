#include "ui/views/lessons/slide_pictures.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/lessons/diagram_painter.h"
#include "ui/views/steps/pseudocode.h"
#include "ui/views/steps/xor_sum.h"

#include <QPainter>

#include <algorithm>
#include <bit>
#include <numeric>

namespace lastmove {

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

void paintMethodAsCode(QPainter& painter, const QRectF& box, const Exhibit& exhibit,
                       const Beat& beat, const Colours& colours) {
    const std::vector<steps::CodeLine> code = exhibit.problem->narrator->pseudocode(*exhibit.run);
    // The line that is about to run would give a posed step away.
    const std::optional<steps::StepKind> step =
        beat.posed ? std::nullopt : std::optional(exhibit.run->kindAt(beat.scene.cursor));
    const double inset = scaled(4);
    drawBox(painter, box, scaled(8), colours.window, colours.border);
    paintPseudocode(painter, box.adjusted(inset, inset, -inset, -inset), code,
                    lineCarryingOut(code, step), colours);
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

} // namespace lastmove
