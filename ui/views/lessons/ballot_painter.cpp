#include "ui/views/lessons/ballot_painter.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/ballot.h"
#include "ui/model/text/tr.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace lastmove {
namespace {

std::vector<Ballot::Option> shownOptions(const Ballot& ballot) {
    if (ballot.options.empty()) {
        return {{.vote = {Tr::tr("Type the class’s answer")}}};
    }
    return ballot.options;
}

} // namespace

std::vector<QRectF> buttonsOf(const Ballot& ballot, const QRectF& strip) {
    const QFontMetricsF metrics(fontOf(TextRole::Strong));
    const double height = std::min<double>(strip.height(), scaled(30));
    const double gap = scaled(8);
    std::vector<double> widths;
    for (const Ballot::Option& option : shownOptions(ballot)) {
        widths.push_back(metrics.horizontalAdvance(option.vote.said) + height +
                         (option.key.isEmpty() ? 0 : height * 0.7));
    }
    const double wanted = std::reduce(widths.begin(), widths.end()) + gap * real(widths.size() - 1);
    const double squeeze = std::min(1.0, strip.width() / wanted);
    std::vector<QRectF> buttons;
    for (double left = strip.left(); const double width : widths) {
        buttons.emplace_back(left, strip.top(), width * squeeze, height);
        left += (width + gap) * squeeze;
    }
    return buttons;
}

void paintBallot(QPainter& painter, const QRectF& strip, const Ballot& ballot,
                 const Colours& colours) {
    const std::vector<QRectF> buttons = buttonsOf(ballot, strip);
    for (std::size_t index = 0; const Ballot::Option& option : shownOptions(ballot)) {
        const QRectF& button = buttons[index++];
        const Tone& tone = colours.of(option.outcome);
        const double inset = button.height() / 7;
        QRectF label = button.adjusted(inset, 0, -inset, 0);
        drawBox(painter, button, scaled(7), tone.soft, tone.solid, scaled(1));
        if (!option.key.isEmpty()) {
            const double side = button.height() - 2 * inset;
            const QRectF key(label.left(), button.top() + inset, side, side);
            drawBox(painter, key, scaled(4), tone.solid);
            drawFitted(painter, key, option.key, fontOf(TextRole::Strong), colours.onSolid);
            label.setLeft(key.right() + inset);
        }
        drawFitted(painter, label, option.vote.said, fontOf(TextRole::Strong), tone.ink);
    }
}

} // namespace lastmove
