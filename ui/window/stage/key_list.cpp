#include "ui/window/stage/key_list.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/system_keys.h"
#include "ui/model/games/words.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

/// Keys, and what they do.
QList<std::pair<QString, QString>> stageKeys() {
    return {
        {nameOfKeys("PgDown; PgUp"), Tr::tr("Go on, or go back")},
        {nameOfKeys("Shift+PgDown"), Tr::tr("Skip to the next slide")},
        {letterOf(Outcome::Win) + "; " + letterOf(Outcome::Loss),
         Tr::tr("Vote for a win or a loss")},
        {Tr::tr("Click"), Tr::tr("Make a move, or choose a cell")},
        {"0–9", Tr::tr("Type a position that is called out")},
        {"P; E; T", Tr::tr("Play it, explain it, or unfold its tree")},
        {nameOfKeys("Backspace"), Tr::tr("Return to the slide")},
        {"R; C", Tr::tr("Show a table’s recurrence, or its code")},
        {"B", Tr::tr("Blank the screen")},
        {"H; D", Tr::tr("Use high contrast, or the next display")},
        {nameOfKeys("Esc"), Tr::tr("Leave the lesson")},
    };
}

void paintKeys(QPainter& painter, const QRectF& area, const Colours& colours) {
    const QList<std::pair<QString, QString>> keys = stageKeys();
    const double margin = area.width() / 16;
    const double split = area.width() * 0.36;
    const double height = area.height() / static_cast<double>(keys.size() + 3);
    QRectF line(margin, height, area.width() - 2 * margin, height);
    constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    for (const auto& [name, meaning] : keys) {
        drawFitted(painter, QRectF(line.topLeft(), QSizeF(split - 1.5 * margin, height)), name,
                   fontOf(TextRole::Strong), colours.text, left);
        drawFitted(painter, QRectF(QPointF(split, line.top()), line.bottomRight()), meaning,
                   fontOf(TextRole::Body), colours.text, left);
        line.translate(0, height);
    }
    drawFitted(painter, line, Tr::tr("Press any key to close this list."), fontOf(TextRole::Small),
               colours.muted, left);
}

} // namespace

QWidget* makeKeyList() {
    auto* list = new Canvas(paintKeys);
    list->setObjectName("key-list");
    list->setBackgroundRole(QPalette::Base);
    list->setAutoFillBackground(true);
    list->hide();
    return list;
}

} // namespace lastmove
