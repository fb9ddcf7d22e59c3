#include "ui/views/steps/search_panels.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/steps/search_narration.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::steps {
namespace {

constexpr int waitingPitch = 30;
constexpr int titleWidth = 52;

} // namespace

SearchPanels::SearchPanels(const SearchTrace& search, Cursor cursor, const Words& words,
                           const QRectF& room)
    : magnifier_(room, scaledSize(900, 330), scaled(200)) {
    QRectF area = magnifier_.area();
    side_ = area.adjusted(0, scaled(4), 0, 0);
    side_.setLeft(
        area.right() -
        std::min<double>(scaled(search.position().heaps.size() > 1 ? 230 : 190), area.width() / 3));
    area.setRight(side_.left() - scaled(12));
    const SearchTrace::Moment moment = search.momentAt(cursor);
    listWaiting(search, moment, words);
    tally = Tr::tr("Calls so far: %1").arg(number(cursor.cell + 1));
    if (search.usesMemo()) {
        strip_ = area;
        strip_.setTop(area.bottom() - scaled(54));
        area.setBottom(strip_.top() - scaled(6));
        strip_.setLeft(strip_.left() + scaled(titleWidth));
        const Count solved = search.solvedAt(cursor);
        const Position& current = search.positionOf(moment.stack.back());
        memoTitle = Tr::tr("memo");
        if (search.isOneHeap() && hasRoomForEverySize(largestHeap(search.position()))) {
            listBySize(search, current, solved);
        } else {
            listInOrder(search, current, solved, words);
        }
        const auto shown = static_cast<Count>(std::ranges::count_if(
            memo, [](const MemoCell& cell) { return cell.worth.has_value(); }));
        tally += u'\n';
        tally += shown < solved
                     ? Tr::tr("In the memo: %1, with %2 shown").arg(number(solved), number(shown))
                     : Tr::tr("In the memo: %1").arg(number(solved));
    }
    treeArea = magnifier_.transform().mapRect(area);
}

void SearchPanels::listWaiting(const SearchTrace& search, const SearchTrace::Moment& moment,
                               const Words& words) {
    const std::vector<SearchTrace::Call>& stack = moment.stack;
    const double rows = std::max(1.0, (side_.height() - scaled(80)) / scaled(waitingPitch));
    const std::size_t open = stack.size() - (SearchTrace::isOpen(moment, stack.size() - 1) ? 0 : 1);
    const std::size_t shown = std::min(open, static_cast<std::size_t>(rows));
    waitingUnseen = open - shown;
    for (std::size_t depth = open; depth-- > open - shown;) {
        Waiting call{callName(search, stack[depth], words), Tr::tr("starts")};
        if (depth + 1 < stack.size()) {
            const Move move =
                search.moveFrom(stack[depth], search.indexOf(stack[depth], stack[depth + 1]));
            const QString mark = words.moveMark(move);
            call.doing = Tr::tr("tries %1").arg(mark.isEmpty() ? words.leftLabel(move) : mark);
        }
        waiting.push_back(std::move(call));
    }
}

bool SearchPanels::hasRoomForEverySize(Count last) const {
    const double least = std::max<double>(
        scaled(24),
        QFontMetricsF(fontOf(TextRole::Small)).horizontalAdvance(number(last)) + scaled(8));
    return real(last + 1) * least <= strip_.width();
}

/// A place for every size, so that the memo is seen to fill here and there.
void SearchPanels::listBySize(const SearchTrace& search, const Position& current, Count solved) {
    const Count last = largestHeap(search.position());
    const Count here = largestHeap(current);
    memoPitch_ = std::min<double>(strip_.width() / real(last + 1), scaled(46));
    for (Count size = 0; size <= last; ++size) {
        const std::optional<Count> order = search.orderOf({{size}, current.turn});
        MemoCell cell{number(size), std::nullopt, size == here};
        if (order && *order < solved) {
            cell.worth = search.solved(*order).worth;
        }
        memo.push_back(std::move(cell));
    }
}

/// The newest entries, and any older one that the step reads.
void SearchPanels::listInOrder(const SearchTrace& search, const Position& current, Count solved,
                               const Words& words) {
    const QFontMetricsF metrics(fontOf(TextRole::Small));
    memoPitch_ = scaled(34);
    for (Count order = solved - std::min<Count>(solved, 40); order < solved; ++order) {
        memoPitch_ = std::max(
            memoPitch_,
            metrics.horizontalAdvance(words.arguments(search.solved(order).position)) + scaled(12));
    }
    const Count places =
        std::max<Count>(1, static_cast<Count>(std::max(0.0, strip_.width()) / memoPitch_));
    std::vector<Count> orders;
    for (Count order = solved - std::min(solved, places); order < solved; ++order) {
        orders.push_back(order);
    }
    if (const std::optional<Count> read = search.orderOf(current);
        read && !orders.empty() && *read < orders.front()) {
        orders.front() = *read;
    }
    for (const Count order : orders) {
        const SearchTrace::Remembered entry = search.solved(order);
        memo.push_back({words.arguments(entry.position), entry.worth, entry.position == current});
    }
    memo.resize(std::min(places, search.positionCount()));
}

void SearchPanels::paint(QPainter& painter, const Colours& colours) const {
    painter.save();
    painter.setTransform(magnifier_.transform(), true);
    paintWaiting(painter, colours);
    paintMemo(painter, colours);
    painter.restore();
}

void SearchPanels::paintWaiting(QPainter& painter, const Colours& colours) const {
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    QRectF line(side_.topLeft(), QSizeF(side_.width(), scaled(20)));
    drawFitted(painter, line,
               waiting.empty() ? Tr::tr("No call is waiting") : Tr::tr("Waiting calls"),
               fontOf(TextRole::Caption), colours.muted, left);
    QRectF box(line.bottomLeft(), QSizeF(side_.width(), scaled(waitingPitch - 4)));
    for (const Waiting& each : waiting) {
        drawBox(painter, box, scaled(6),
                &each == &waiting.front() ? colours.highlight : colours.neutral.soft);
        QRectF inside = box.adjusted(scaled(8), 0, -scaled(8), 0);
        const double doingWidth =
            std::min(inside.width() / 2,
                     QFontMetricsF(fontOf(TextRole::Small)).horizontalAdvance(each.doing));
        drawFitted(painter, inside.adjusted(0, 0, -doingWidth - scaled(4), 0), each.call,
                   fontOf(TextRole::Strong), colours.text, left);
        inside.setLeft(inside.right() - doingWidth);
        drawFitted(painter, inside, each.doing, fontOf(TextRole::Small), colours.text,
                   Qt::AlignRight | Qt::AlignVCenter);
        box.translate(0, scaled(waitingPitch));
    }
    QStringList notes = tally.split(u'\n');
    if (waitingUnseen > 0) {
        notes.prepend(Tr::tr("… and %1 more").arg(number(waitingUnseen)));
    }
    line.moveTop(box.top());
    for (const QString& note : notes) {
        drawFitted(painter, line, note, fontOf(TextRole::Small), colours.muted, left);
        line.translate(0, scaled(18));
    }
}

void SearchPanels::paintMemo(QPainter& painter, const Colours& colours) const {
    QRectF box(strip_.left(), strip_.top(), memoPitch_ - scaled(3), scaled(34));
    drawFitted(
        painter,
        {box.left() - scaled(titleWidth), box.top(), scaled(titleWidth - 6) * 1.0, box.height()},
        memoTitle, fontOf(TextRole::Small), colours.muted, Qt::AlignRight | Qt::AlignVCenter);
    for (const MemoCell& cell : memo) {
        const Tone& tone = colours.of(cell.worth ? cell.worth->result() : std::nullopt);
        drawBox(painter, box, scaled(6), tone.soft, cell.isCurrent ? colours.text : QColor(),
                scaled(2));
        if (cell.worth) {
            drawFitted(painter, box, markOf(*cell.worth), fontOf(TextRole::Heading), tone.ink);
        }
        drawFitted(painter, {box.bottomLeft(), QSizeF(box.width(), scaled(20))}, cell.position,
                   fontOf(TextRole::Small), colours.muted);
        box.translate(memoPitch_, 0);
    }
}

} // namespace lastmove::steps
