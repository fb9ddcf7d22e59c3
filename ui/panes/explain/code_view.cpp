#include "ui/panes/explain/code_view.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/views/steps/pseudocode.h"

#include <QPainter>

namespace lastmove {
namespace {

constexpr int padding = 6;

} // namespace

CodeView::CodeView() {
    setAccessibleRole(*this, QAccessible::StaticText);
}

void CodeView::showCode(std::vector<steps::CodeLine> code, std::optional<steps::StepKind> step) {
    code_ = std::move(code);
    current_ = lineCarryingOut(code_, step);
    setAccessibleValue(*this, current_ ? code_[*current_].text : QString());
    update();
}

int CodeView::heightForAll() const {
    return heightOfPseudocode(code_) + 2 * padding;
}

QSize CodeView::minimumSizeHint() const {
    return {scaled(230), scaled(40)};
}

void CodeView::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    paintPseudocode(painter, QRectF(rect()).adjusted(padding, padding, -padding, -padding), code_,
                    current_, coloursOf(*this));
}

} // namespace lastmove
