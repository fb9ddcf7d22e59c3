#include "ui/panes/practice/round_dots.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/answer_marks.h"

#include <algorithm>

namespace lastmove {

RoundDots::RoundDots() {
    setObjectName("practice-dots");
    setAccessibleRole(*this, QAccessible::Graphic);
}

void RoundDots::showRound(const PracticeRecord& record, std::optional<Count> current) {
    current_ = current;
    marks_.clear();
    for (Count question = 0; question < record.series().roundLength(); ++question) {
        const std::optional<FirstTry> first = record.tryAt(question);
        marks_.push_back(first ? std::optional(first->right) : std::nullopt);
    }
    const auto right = static_cast<Count>(std::ranges::count(marks_, std::optional(true)));
    setAccessibleName(Tr::tr("This round"));
    setAccessibleValue(
        *this, Tr::tr("Right: %1 of %2").arg(number(right), number(record.current().tries.size())));
    updateGeometry();
    update();
}

QSize RoundDots::sizeHint() const {
    return {static_cast<int>(marks_.size()) * scaled(24), scaled(24)};
}

QSize RoundDots::minimumSizeHint() const {
    return {sizeHint().width() / 2, sizeHint().height()};
}

void RoundDots::paintEvent(QPaintEvent* /*event*/) {
    if (marks_.empty()) {
        return;
    }
    const Colours& colours = coloursOf(*this);
    QPainter painter(this);
    const double pitch = std::min<double>(scaled(24), width() / static_cast<double>(marks_.size()));
    QRectF place(0, (height() - pitch) / 2, pitch, pitch);
    for (Count question = 0; const std::optional<bool>& right : marks_) {
        const QRectF dot = place.adjusted(3, 3, -3, -3);
        drawBox(painter, dot, dot.width() / 2,
                right ? answerInk(*right, colours) : colours.neutral.soft);
        if (right) {
            drawFitted(painter, dot, *right ? "✓" : "✗", fontOf(TextRole::Caption),
                       colours.onSolid);
        }
        if (question++ == current_) {
            drawBox(painter, place, pitch / 2, {}, colours.text, 1.5);
        }
        place.translate(pitch, 0);
    }
}

} // namespace lastmove
