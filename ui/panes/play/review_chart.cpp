#include "ui/panes/play/review_chart.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/kit/widgets/data_table.h"
#include "ui/model/games/charts/chart_data.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace lastmove {

ReviewChart::ReviewChart() {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleRole(*this, QAccessible::Chart);
    offerDataTable(*this, [this] { openTable(); });
}

void ReviewChart::openTable() {
    showDataTable(*this,
                  {accessibleName(),
                   {Tr::tr("after move"), Tr::tr("Meaning")},
                   review_.leaders.size(),
                   [leaders = review_.leaders, names = names_](Count played) {
                       return QStringList{number(played),
                                          names.at(static_cast<std::size_t>(leaders[played]))};
                   }});
}

QSize ReviewChart::minimumSizeHint() const {
    return {scaled(260), scaled(72)};
}

void ReviewChart::showReview(Review review, const std::array<QString, 2>& players,
                             std::size_t played) {
    review_ = std::move(review);
    names_ = {Tr::tr("%1 is winning").arg(players[0]), Tr::tr("%1 is winning").arg(players[1]),
              Tr::tr("A draw")};
    played_ = played;
    setAccessibleValue(*this, names_.at(static_cast<std::size_t>(review_.leaders[played])));
    update();
}

QRectF ReviewChart::lanes() const {
    const QFontMetricsF metrics(fontOf(TextRole::Small));
    const double gutter =
        std::max(metrics.horizontalAdvance(names_[0]), metrics.horizontalAdvance(names_[1]));
    return QRectF(rect()).adjusted(gutter + scaled(10), 2, -2, -scaled(18));
}

QPointF ReviewChart::pointOf(std::size_t played) const {
    // A draw lies on the line between the two lanes.
    constexpr std::array heights{0.25, 0.75, 0.5};
    const QRectF area = lanes().adjusted(scaled(16), 0, -scaled(16), 0);
    return {area.left() + area.width() * real(played) / real(std::max<std::size_t>(moveCount(), 1)),
            area.top() +
                area.height() * heights.at(static_cast<std::size_t>(review_.leaders[played]))};
}

void ReviewChart::drawAxis(QPainter& painter, const Colours& colours) const {
    const QRectF area = lanes();
    QRectF lane(area.topLeft(), QSizeF(area.width(), area.height() / 2 - 1));
    for (const QString& name : std::span(names_).first(2)) {
        drawBox(painter, lane, scaled(6), colours.window, colours.border);
        drawFitted(painter, {0, lane.top(), area.left() - scaled(6), lane.height()}, name,
                   fontOf(TextRole::Small), colours.text, Qt::AlignRight | Qt::AlignVCenter);
        lane.translate(0, area.height() / 2 + 1);
    }
    drawFitted(painter, QRectF(0, area.bottom(), area.left() - scaled(6), scaled(18)),
               Tr::tr("after move"), fontOf(TextRole::Small), colours.muted,
               Qt::AlignRight | Qt::AlignVCenter);
    const std::size_t stride = 1 + moveCount() * static_cast<std::size_t>(scaled(40)) /
                                       static_cast<std::size_t>(std::max(1.0, area.width()));
    for (std::size_t played = 0; played <= moveCount(); played += stride) {
        drawFitted(painter,
                   QRectF(pointOf(played).x() - scaled(20), area.bottom(), scaled(40), scaled(18)),
                   number(played), fontOf(TextRole::Small), colours.muted);
    }
}

void ReviewChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    draw(painter, coloursOf(*this));
}

Picture ReviewChart::picture(const QString& title) const {
    return pictureOf(title, size(),
                     [this](QPainter& painter, const QRectF& /*area*/, const Colours& colours) {
                         draw(painter, colours);
                     });
}

void ReviewChart::draw(QPainter& painter, const Colours& colours) const {
    painter.setRenderHint(QPainter::Antialiasing);
    drawAxis(painter, colours);
    const auto dot = [&](std::size_t played, double radius) {
        return QRectF(pointOf(played) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    };
    QPolygonF line;
    for (std::size_t played = 0; played <= moveCount(); ++played) {
        line << pointOf(played);
        if (moveCount() <= 60) {
            drawBox(painter, dot(played, scaled(4)), scaled(4), colours.neutral.solid);
        }
    }
    painter.setPen(QPen(colours.neutral.solid, scaled(2)));
    painter.drawPolyline(line);
    drawBox(painter, dot(played_, scaled(11)), scaled(11), {},
            hasFocus() ? colours.win.solid : colours.text, 2);
    if (const std::optional<std::size_t> losing = review_.losingMove()) {
        drawBox(painter, dot(*losing + 1, scaled(9)), scaled(9), colours.error);
        drawFitted(painter, dot(*losing + 1, scaled(9)), "✗", fontOf(TextRole::Strong),
                   colours.onSolid);
    }
}

void ReviewChart::mousePressEvent(QMouseEvent* event) {
    const double share = (event->position().x() - pointOf(0).x()) /
                         std::max(1.0, pointOf(moveCount()).x() - pointOf(0).x());
    emit momentChosen(
        static_cast<std::size_t>(std::lround(std::clamp(share, 0.0, 1.0) * real(moveCount()))));
}

void ReviewChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left && played_ > 0) {
        emit momentChosen(played_ - 1);
    } else if (event->key() == Qt::Key_Right && played_ < moveCount()) {
        emit momentChosen(played_ + 1);
    } else {
        event->ignore();
    }
}

} // namespace lastmove
