#include "ui/views/steps/mex_strip.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/table_layout.h"

#include <algorithm>
#include <set>

namespace lastmove::steps {

void paintMexStrip(QPainter& painter, const Step& step, const QRectF& strip,
                   const Colours& colours) {
    const Count mex = step.table->entry(step.cell).value;
    const bool done = step.shows(step.cell);
    // A question about the moves holds them back, and with them their values.
    if (step.options.empty() && !done) {
        return;
    }
    const Count latest = step.tried > 0 ? step.options[step.tried - 1].value : 0;
    std::set<Count> seen;
    Count highest = 2;
    for (std::size_t index = 0; index < step.options.size(); ++index) {
        highest = std::max(highest, step.options[index].value);
        if (index < step.tried) {
            seen.insert(step.options[index].value);
        }
    }
    const QString title = Tr::tr("values seen");
    const QFont font = fontOf(TextRole::Small);
    const double titleWidth = QFontMetricsF(font).horizontalAdvance(title) + scaled(8);
    const double pitch = scaled(30);
    const std::vector<Count> values =
        pickColumns(0, highest + 1, {done ? mex : latest}, (strip.width() - titleWidth) / pitch);
    QRectF box(strip.center().x() - (pitch * static_cast<double>(values.size()) + titleWidth) / 2,
               strip.top(), titleWidth, strip.height());
    drawFitted(painter, box, title, font, colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
    for (const Count value : values) {
        box = {box.right() + 3, box.top(), pitch - 3, box.height()};
        const bool lit = seen.contains(value);
        const bool isMex = done && value == mex;
        const QColor unlit = isMex ? colours.highlight : colours.card;
        const QColor unlitInk = isMex ? colours.text : colours.muted;
        drawBox(painter, box, scaled(5), lit ? colours.neutral.solid : unlit,
                isMex ? colours.text : colours.border, isMex ? 2 : 1);
        drawFitted(painter, box, number(value), fontOf(TextRole::Caption),
                   lit ? colours.onSolid : unlitInk);
    }
}

} // namespace lastmove::steps
