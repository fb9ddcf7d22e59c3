#include "ui/panes/explain/code_view.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"

namespace lastmove {
namespace {

constexpr int padding = 8;

QString indented(const steps::CodeLine& line) {
    return QString(qsizetype{2} * line.depth, u' ') + line.text;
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
    updateGeometry();
    update();
}

QSize CodeView::minimumSizeHint() const {
    return {scaled(230), std::max(scaled(98), static_cast<int>(code_.size()) *
                                                  scaled(code_.size() > 7 ? 17 : 15)) +
                             2 * padding};
}

void CodeView::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    if (code_.empty()) {
        return;
    }
    const Colours& colours = coloursOf(*this);
    const QRectF area = QRectF(rect()).adjusted(padding, padding, -padding, -padding);
    const double pitch =
        std::min<double>(area.height() / static_cast<double>(code_.size()), scaled(28));
    // One size for all lines: the largest at which the longest fits.
    QFont font = fontOf(TextRole::Code);
    font.setPixelSize(std::min(scaled(16), static_cast<int>(pitch * 0.82)));
    for (const steps::CodeLine& line : code_) {
        while (font.pixelSize() > 6 &&
               QFontMetricsF(font).horizontalAdvance(indented(line)) > area.width() - 2 * padding) {
            font.setPixelSize(font.pixelSize() - 1);
        }
    }
    QPainter painter(this);
    QRectF box(area.left(), area.center().y() - pitch * static_cast<double>(code_.size()) / 2,
               area.width(), pitch);
    for (std::size_t index = 0; index < code_.size(); ++index, box.translate(0, pitch)) {
        if (index == current_) {
            drawBox(painter, box, 4, colours.highlight);
            drawBox(painter, {box.topLeft(), QSizeF(3, pitch)}, 1, colours.text);
        }
        drawFitted(painter, box.adjusted(padding, 0, 0, 0), indented(code_[index]), font,
                   colours.text, Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace lastmove
