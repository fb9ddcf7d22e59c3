#include "ui/panes/solver/badge.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/model/games/words.h"
#include "ui/model/text/tr.h"

namespace lastmove {

Badge::Badge() {
    setAccessibleRole(*this, QAccessible::Indicator);
}

void Badge::setOutcome(std::optional<Outcome> outcome) {
    outcome_ = outcome;
    const QString meaning = outcome == Outcome::Win ? Tr::tr("the player about to move wins")
                                                    : Tr::tr("the player about to move loses");
    setToolTip(outcome ? meaning : QString());
    setAccessibleName(Tr::tr("Who wins?"));
    setAccessibleValue(*this, outcome ? meaning : QStringLiteral("?"));
    setFixedSize(scaled(42), scaled(42));
    update();
}

void Badge::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = coloursOf(*this);
    QPainter painter(this);
    drawBox(painter, rect(), scaled(9),
            outcome_ ? colours.of(outcome_).solid : colours.neutral.soft);
    drawFitted(painter, rect(), outcome_ ? letterOf(*outcome_) : QStringLiteral("?"),
               fontOf(TextRole::Headline), outcome_ ? colours.onSolid : colours.muted);
}

} // namespace lastmove
