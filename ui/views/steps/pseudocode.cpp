#include "ui/views/steps/pseudocode.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/tr.h"

#include <QPainter>

#include <algorithm>

namespace lastmove::steps {
namespace {

constexpr int codePadding = 6;
constexpr int leastLinePitch = 15;

QString indented(const CodeLine& line) {
    return QString(qsizetype{2} * line.depth, u' ') + line.text;
}

/// A word at a time, so that keywords can have their own colour.
void drawCodeLine(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                  const Colours& colours) {
    //: The keywords of the pseudocode, separated by spaces.
    const QStringList keywords =
        Tr::tr("for each in while down to if not else next function return").split(u' ');
    const QFontMetricsF metrics(font);
    QRectF rest = box;
    for (const QString& word : text.split(u' ')) {
        const bool isKeyword = keywords.contains(word);
        font.setBold(isKeyword);
        painter.setFont(font);
        painter.setPen(isKeyword ? colours.series[0] : colours.text);
        painter.drawText(rest, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, word);
        rest.translate(metrics.horizontalAdvance(word + u' '), 0);
    }
}

} // namespace

std::optional<std::size_t> lineCarryingOut(const std::vector<CodeLine>& code,
                                           std::optional<StepKind> step) {
    std::optional<std::size_t> line;
    for (std::size_t index = 0; index < code.size(); ++index) {
        if (std::ranges::find(code[index].steps, step) != code[index].steps.end()) {
            line = index;
        }
    }
    return line;
}

int heightOfPseudocode(const std::vector<CodeLine>& code) {
    return static_cast<int>(code.size()) * scaled(leastLinePitch);
}

void paintPseudocode(QPainter& painter, const QRectF& area, const std::vector<CodeLine>& code,
                     std::optional<std::size_t> current, const Colours& colours) {
    if (code.empty()) {
        return;
    }
    const std::size_t lines = std::clamp<std::size_t>(
        static_cast<std::size_t>(area.height() / scaled(leastLinePitch)), 1, code.size());
    const std::size_t here = current.value_or(0);
    const std::size_t first = std::min(here - std::min(here, lines / 2), code.size() - lines);
    const double pitch = std::min<double>(area.height() / real(lines), scaled(22));
    // One size for all lines: the largest at which the longest fits.
    QFont font = fontOf(TextRole::Code);
    font.setPixelSize(std::min(scaled(16), static_cast<int>(pitch * 0.86)));
    for (const CodeLine& line : code) {
        while (font.pixelSize() > 6 && QFontMetricsF(font).horizontalAdvance(indented(line)) >
                                           area.width() - 2 * codePadding) {
            font.setPixelSize(font.pixelSize() - 1);
        }
    }
    QRectF box(area.left(), area.center().y() - pitch * real(lines) / 2, area.width(), pitch);
    for (std::size_t index = first; index < first + lines; ++index, box.translate(0, pitch)) {
        if (index == current) {
            drawBox(painter, box, 4, colours.highlight);
            drawBox(painter, {box.topLeft(), QSizeF(3, pitch)}, 1, colours.text);
        }
        drawCodeLine(painter, box.adjusted(codePadding, 0, 0, 0), indented(code[index]), font,
                     colours);
    }
}

} // namespace lastmove::steps
