#include "ui/panes/explain/code_view.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

constexpr int padding = 6;
constexpr int leastLinePitch = 15;

QString indented(const steps::CodeLine& line) {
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

CodeView::CodeView() {
    setAccessibleRole(*this, QAccessible::StaticText);
}

void CodeView::showCode(std::vector<steps::CodeLine> code, std::optional<steps::StepKind> step) {
    code_ = std::move(code);
    current_.reset();
    for (std::size_t index = 0; index < code_.size(); ++index) {
        if (std::ranges::find(code_[index].steps, step) != code_[index].steps.end()) {
            current_ = index;
        }
    }
    setAccessibleValue(*this, current_ ? code_[*current_].text : QString());

    update();
}

int CodeView::heightForAll() const {
    return static_cast<int>(code_.size()) * scaled(leastLinePitch) + 2 * padding;
}

QSize CodeView::minimumSizeHint() const {
    return {scaled(230), scaled(40)};
}

void CodeView::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    if (code_.empty()) {
        return;
    }
    const Colours& colours = coloursOf(*this);
    const QRectF area = QRectF(rect()).adjusted(padding, padding, -padding, -padding);
    const std::size_t lines = std::clamp<std::size_t>(
        static_cast<std::size_t>(area.height() / scaled(leastLinePitch)), 1, code_.size());
    const std::size_t here = current_.value_or(0);
    const std::size_t first = std::min(here - std::min(here, lines / 2), code_.size() - lines);
    const double pitch = std::min<double>(area.height() / real(lines), scaled(22));
    // One size for all lines: the largest at which the longest fits.
    QFont font = fontOf(TextRole::Code);
    font.setPixelSize(std::min(scaled(16), static_cast<int>(pitch * 0.86)));
    for (const steps::CodeLine& line : code_) {
        while (font.pixelSize() > 6 &&
               QFontMetricsF(font).horizontalAdvance(indented(line)) > area.width() - 2 * padding) {
            font.setPixelSize(font.pixelSize() - 1);
        }
    }
    QPainter painter(this);
    QRectF box(area.left(), area.center().y() - pitch * real(lines) / 2, area.width(), pitch);
    for (std::size_t index = first; index < first + lines; ++index, box.translate(0, pitch)) {
        if (index == current_) {
            drawBox(painter, box, 4, colours.highlight);
            drawBox(painter, {box.topLeft(), QSizeF(3, pitch)}, 1, colours.text);
        }
        drawCodeLine(painter, box.adjusted(padding, 0, 0, 0), indented(code_[index]), font,
                     colours);
    }
}

} // namespace lastmove
