#include "ui/panes/practice/scratch_table.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/model/games/words.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QKeyEvent>

#include <algorithm>

namespace lastmove {
namespace {

QString scratchText(const ScratchCell& cell, Count value) {
    return cellText(cell.grundy ? check::AnswerKind::Grundy : check::AnswerKind::Outcomes, value);
}

QFont scratchLabelFont() {
    QFont font = fontOf(TextRole::Small);
    font.setPixelSize(scaled(11));
    return font;
}

} // namespace

ScratchTable::ScratchTable() {
    setObjectName("scratch-table");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleRole(*this, QAccessible::Canvas);
}

void ScratchTable::setSheet(ScratchSheet sheet) {
    sheet_ = std::move(sheet);
    // The next cell to fill is the first empty one.
    const auto empty = std::ranges::find_if(
        sheet_.cells, [&](const ScratchCell& cell) { return !notes_.contains(cell); });
    current_ = static_cast<std::size_t>(empty - sheet_.cells.begin());
    moveBy(0);
    updateGeometry();
}

void ScratchTable::setNotes(ScratchNotes notes) {
    notes_ = std::move(notes);
    update();
}

int ScratchTable::columnsAt(int width) const {
    if (sheet_.turns > 0) {
        return static_cast<int>(sheet_.cells.size() / sheet_.turns);
    }
    const QFontMetrics metrics(scratchLabelFont());
    int least = scaled(38);
    for (const ScratchCell& cell : sheet_.cells) {
        least = std::max(least, metrics.horizontalAdvance(heapsLabel({cell.heaps})) + scaled(8));
    }
    return std::max(1, width / least);
}

int ScratchTable::rowsAt(int width) const {
    const int columns = columnsAt(width);
    return std::max(1, (static_cast<int>(sheet_.cells.size()) + columns - 1) / columns);
}

QSizeF ScratchTable::headings() const {
    return sheet_.turns > 0 ? scaledSize(54, 16) : QSizeF(0, 0);
}

int ScratchTable::heightForWidth(int width) const {
    const int rows = rowsAt(width);
    const int low = sheet_.turns > 0 ? 18 : 30;
    return static_cast<int>(headings().height()) + rows * scaled(rows <= 4 ? low + 8 : low);
}

QRectF ScratchTable::boxOf(std::size_t cell) const {
    const int columns = columnsAt(width());
    const QSizeF room = QSizeF(size()) - headings();
    const QSizeF pitch = QSizeF(room.width() / columns, room.height() / rowsAt(width()))
                             .boundedTo(scaledSize(90, 44));
    const int column = static_cast<int>(cell) % columns;
    const int line = static_cast<int>(cell) / columns;
    return {QPointF(headings().width() + column * pitch.width(),
                    headings().height() + line * pitch.height()),
            pitch};
}

std::optional<Count> ScratchTable::noteAt(std::size_t cell) const {
    const auto found = notes_.find(sheet_.cells[cell]);
    return found == notes_.end() ? std::nullopt : std::optional(found->second);
}

void ScratchTable::moveBy(int cells) {
    if (sheet_.cells.empty()) {
        return;
    }
    const int last = static_cast<int>(sheet_.cells.size()) - 1;
    current_ = static_cast<std::size_t>(std::clamp(static_cast<int>(current_) + cells, 0, last));
    midNumber_ = false;
    const ScratchCell& cell = sheet_.cells[current_];
    QString name = heapsLabel({cell.heaps});
    if (sheet_.turns > 0) {
        name += ", " + Tr::tr("turn %1").arg(number(cell.turn));
    }
    const std::optional<Count> note = noteAt(current_);
    setAccessibleValue(*this,
                       name + ": " + (note ? scratchText(cell, *note) : QStringLiteral("?")));
    update();
}

void ScratchTable::write(std::optional<Count> value) {
    if (value) {
        notes_[sheet_.cells[current_]] = *value;
    } else {
        notes_.erase(sheet_.cells[current_]);
    }
    moveBy(0);
    emit edited();
}

// Through W and L, or through the numbers, and then empty again.
void ScratchTable::cycle(bool forwards) {
    std::vector<std::optional<Count>> ring{std::nullopt, 1, 0};
    if (sheet_.holdsGrundyValues()) {
        ring.resize(1);
        // Larger values are rare, and can be typed.
        const Count count = std::clamp<Count>(sheet_.cells.size(), 10, 16);
        for (Count value = 0; value < count; ++value) {
            ring.emplace_back(value);
        }
    }
    const auto now =
        static_cast<std::size_t>(std::ranges::find(ring, noteAt(current_)) - ring.begin());
    write(ring[(now + (forwards ? 1 : ring.size() - 1)) % ring.size()]);
}

bool ScratchTable::type(const QString& text) {
    if (!sheet_.holdsGrundyValues()) {
        const std::optional<Outcome> outcome = outcomeTyped(text);
        if (outcome) {
            write(outcome == Outcome::Win ? 1 : 0);
            moveBy(1);
        }
        return outcome.has_value();
    }
    if (text.size() != 1 || !text[0].isDigit()) {
        return false;
    }
    // Whether a second digit will follow is the student's secret, so a digit does not move on.
    const bool second = midNumber_;
    write((second ? 10 * noteAt(current_).value_or(0) : 0) +
          static_cast<Count>(text[0].digitValue()));
    midNumber_ = !second;
    return true;
}

void ScratchTable::keyPressEvent(QKeyEvent* event) {
    if (sheet_.cells.empty()) {
        event->ignore();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left:
        moveBy(-1);
        break;
    case Qt::Key_Right:
    case Qt::Key_Space:
        moveBy(1);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down: {
        const int step = (event->key() == Qt::Key_Up ? -1 : 1) * columnsAt(width());
        const int target = static_cast<int>(current_) + step;
        moveBy(target >= 0 && target < std::ssize(sheet_.cells) ? step : 0);
        break;
    }
    case Qt::Key_Backspace:
        moveBy(noteAt(current_) ? 0 : -1);
        write(std::nullopt);
        break;
    case Qt::Key_Delete:
        write(std::nullopt);
        break;
    case Qt::Key_Escape:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit left();
        break;
    default:
        // A letter that does not fit here must not go on to answer the question.
        event->setAccepted(type(event->text()) || outcomeTyped(event->text()));
    }
}

void ScratchTable::mousePressEvent(QMouseEvent* event) {
    for (std::size_t cell = 0; cell < sheet_.cells.size(); ++cell) {
        if (boxOf(cell).contains(event->position())) {
            current_ = cell;
            cycle(event->button() != Qt::RightButton);
            return;
        }
    }
}

void ScratchTable::paintCell(QPainter& painter, std::size_t cell) const {
    const Colours& colours = coloursOf(*this);
    const ScratchCell& about = sheet_.cells[cell];
    const std::optional<Count> note = noteAt(cell);
    const Tone& tone = note && !about.grundy ? colours.of(winIf(*note != 0)) : colours.neutral;
    QRectF box = boxOf(cell).adjusted(1, 1, -1, -1);
    drawBox(painter, box, scaled(5), note ? tone.soft : QColor(), note ? QColor() : colours.faint);
    if (hasFocus() && cell == current_) {
        drawBox(painter, box, scaled(5), {}, colours.text, 2);
    }
    if (sheet_.turns == 0) {
        drawFitted(painter, box.adjusted(scaled(3), scaled(1), 0, 0), heapsLabel({about.heaps}),
                   scratchLabelFont(), colours.muted, Qt::AlignLeft | Qt::AlignTop);
        box.adjust(0, scaled(11), 0, 0);
    }
    if (note) {
        drawFitted(painter, box, scratchText(about, *note), fontOf(TextRole::Strong),
                   about.grundy ? colours.text : tone.ink);
    }
}

void ScratchTable::paintHeadings(QPainter& painter) const {
    const QColor ink = coloursOf(*this).muted;
    const auto columns = static_cast<std::size_t>(columnsAt(width()));
    for (std::size_t cell = 0; cell < columns; ++cell) {
        const QRectF box = boxOf(cell);
        drawFitted(painter, {box.left(), 0, box.width(), box.top()},
                   heapsLabel({sheet_.cells[cell].heaps}), scratchLabelFont(), ink);
    }
    for (std::size_t cell = 0; cell < sheet_.cells.size(); cell += columns) {
        const QRectF box = boxOf(cell);
        drawFitted(painter, {0, box.top(), box.left() - scaled(5), box.height()},
                   Tr::tr("turn %1").arg(number(sheet_.cells[cell].turn)), scratchLabelFont(), ink,
                   Qt::AlignRight | Qt::AlignVCenter);
    }
}

void ScratchTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (std::size_t cell = 0; cell < sheet_.cells.size(); ++cell) {
        paintCell(painter, cell);
    }
    if (sheet_.turns > 0) {
        paintHeadings(painter);
    }
}

} // namespace lastmove
