#include "ui/panes/practice/cell_view.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/magnifier.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/kit/widgets/canvas.h"
#include "ui/model/games/words.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/views/practice/answer_marks.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>

namespace lastmove {

using Role = ExerciseCell::Role;

CellView::CellView() {
    setObjectName("exercise-cells");
    setFocusPolicy(Qt::StrongFocus);
    setTextRole(*this, TextRole::Strong);
    setAccessibleRole(*this, QAccessible::Canvas);
}

void CellView::setExercise(Exercise exercise, std::shared_ptr<const Words> words) {
    exercise_ = std::move(exercise);
    words_ = std::move(words);
    revealed_ = false;
    picked_.reset();
    entries_.clear();
    for (const ExerciseCell& cell : exercise_.cells) {
        entries_.push_back(cell.role == Role::Blank ? std::nullopt : std::optional(cell.shown));
    }
    current_ = 0;
    if (!entries_.empty()) {
        step(isOpen(0) ? 0 : 1);
    }
    updateGeometry();
}

CellGrid CellView::gridAt(int width) const {
    return words_ ? layOutCells(exercise_, *words_, width, QSizeF(scaled(36), scaled(34)))
                  : CellGrid();
}

QTransform CellView::placement(const CellGrid& grid) const {
    QSizeF size(1, std::max(1.0, grid.height));
    for (const QRectF& box : grid.boxes) {
        size.setWidth(std::max(size.width(), box.right()));
    }
    const Magnifier magnifier(rect(), size);
    const QSizeF spare = (magnifier.area().size() - size) / 2;
    return magnifier.transform().translate(spare.width(), spare.height());
}

QPoint CellView::pointOf(std::size_t cell) const {
    const CellGrid grid = gridAt(width());
    return placement(grid).map(grid.boxes.at(cell).center()).toPoint();
}

int CellView::heightForWidth(int width) const {
    return static_cast<int>(std::ceil(gridAt(width).height));
}

Count CellView::largestValue() const {
    if (exercise_.values == check::AnswerKind::Outcomes) {
        return 1;
    }
    Count largest = 9;
    for (const ExerciseCell& cell : exercise_.cells) {
        largest = std::max(largest, cell.truth / 10 * 10 + 9);
    }
    return largest;
}

bool CellView::isOpen(std::size_t index) const {
    return !revealed_ && exercise_.cells[index].role != Role::Given;
}

void CellView::moveTo(std::size_t index) {
    current_ = index;
    midNumber_ = false;
    setAccessibleValue(*this, words_->describe(exercise_.cells[index].position) + ": " +
                                  (entries_[index] ? cellText(exercise_.values, *entries_[index])
                                                   : QStringLiteral("?")));
    update();
}

// To the nearest open cell that way, if there is one.
void CellView::step(int direction) {
    const int count = static_cast<int>(entries_.size());
    for (int index = static_cast<int>(current_) + direction; index >= 0 && index < count;
         index += direction) {
        if (isOpen(static_cast<std::size_t>(index))) {
            moveTo(static_cast<std::size_t>(index));
            return;
        }
    }
    moveTo(current_);
}

void CellView::enter(Count value) {
    entries_[current_] = value;
    step(1);
}

bool CellView::type(const QString& text) {
    if (exercise_.kind == ExerciseKind::WrongCell || text.size() != 1) {
        return false;
    }
    if (exercise_.values == check::AnswerKind::Outcomes) {
        const std::optional<Outcome> outcome = outcomeTyped(text);
        if (outcome) {
            enter(outcome == Outcome::Win ? 1 : 0);
        }
        return outcome.has_value();
    }
    if (!text[0].isDigit()) {
        return false;
    }
    const Count value =
        (midNumber_ ? 10 * *entries_[current_] : 0) + static_cast<Count>(text[0].digitValue());
    if (value == 0 || 10 * value > largestValue()) {
        enter(value);
    } else {
        entries_[current_] = value;
        moveTo(current_);
        midNumber_ = true;
    }
    return true;
}

std::optional<ExerciseAnswer> CellView::takeAnswer() {
    if (exercise_.kind == ExerciseKind::WrongCell) {
        return ExerciseAnswer{current_};
    }
    ExerciseAnswer answer;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (!entries_[index]) {
            moveTo(index);
            return std::nullopt;
        }
        if (exercise_.cells[index].role == Role::Blank) {
            answer.push_back(*entries_[index]);
        }
    }
    return answer;
}

void CellView::reveal(const std::optional<ExerciseAnswer>& answer) {
    revealed_ = true;
    if (answer && exercise_.kind == ExerciseKind::WrongCell) {
        picked_ = answer->front();
    }
    for (std::size_t index = 0, blank = 0; index < entries_.size(); ++index) {
        if (exercise_.cells[index].role == Role::Blank) {
            entries_[index] = answer ? std::optional(answer->at(blank++)) : std::nullopt;
        }
    }
    update();
}

std::optional<bool> CellView::markAt(std::size_t index) const {
    const ExerciseCell& cell = exercise_.cells[index];
    if (!revealed_) {
        return std::nullopt;
    }
    if (cell.role == Role::Blank && entries_[index]) {
        return entries_[index] == cell.truth;
    }
    // The right answer to “Which is wrong?” is the wrong cell.
    if (cell.shown != cell.truth || picked_ == index) {
        return cell.shown != cell.truth;
    }
    return std::nullopt;
}

void CellView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (revealed_ || entries_.empty()) {
        event->ignore();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit submitted();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Space) {
        step(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Backspace || key == Qt::Key_Delete) &&
               exercise_.cells[current_].role == Role::Blank) {
        step(key == Qt::Key_Backspace && !entries_[current_] ? -1 : 0);
        entries_[current_].reset();
        moveTo(current_);
    } else {
        event->setAccepted(type(event->text()));
    }
}

void CellView::mousePressEvent(QMouseEvent* event) {
    const CellGrid grid = gridAt(width());
    const QPointF point = placement(grid).inverted().map(event->position());
    for (std::size_t index = 0; index < grid.boxes.size(); ++index) {
        if (grid.boxes[index].contains(point) && isOpen(index)) {
            moveTo(index);
        }
    }
}

void CellView::paintCell(QPainter& painter, std::size_t index, const QRectF& box,
                         const Colours& colours) const {
    const ExerciseCell& cell = exercise_.cells[index];
    const std::optional<Count> value = revealed_ ? cell.truth : entries_[index];
    const bool corrected = revealed_ && entries_[index] && entries_[index] != cell.truth;
    const bool coloured = value && exercise_.values == check::AnswerKind::Outcomes;
    const Tone& tone = coloured ? colours.of(winIf(*value != 0)) : colours.neutral;
    const bool blank = cell.role == Role::Blank;
    drawBox(painter, box, scaled(6), value ? tone.soft : QColor(),
            blank ? colours.muted : QColor());
    if (corrected) {
        QFont struck = fontOf(TextRole::Caption);
        struck.setStrikeOut(true);
        drawFitted(painter, box.adjusted(scaled(3), scaled(1), 0, 0),
                   cellText(exercise_.values, *entries_[index]), struck, colours.error,
                   Qt::AlignLeft | Qt::AlignTop);
    }
    if (value) {
        drawFitted(painter, corrected ? box.adjusted(scaled(10), scaled(9), 0, 0) : box,
                   cellText(exercise_.values, *value), font(), coloured ? tone.ink : colours.text);
    }
    if (const std::optional<bool> right = markAt(index)) {
        drawAnswerMark(painter, box, *right, colours);
    }
}

void CellView::paintCells(QPainter& painter, const Colours& colours, bool withCursor) const {
    const CellGrid grid = gridAt(width());
    painter.setTransform(placement(grid), true);
    paintCaptions(painter, grid, colours.muted);
    for (std::size_t index = 0; index < grid.boxes.size(); ++index) {
        const QRectF box = grid.boxes[index].adjusted(1, 1, -1, -1);
        paintCell(painter, index, box, colours);
        if (withCursor && index == current_) {
            drawBox(painter, box, scaled(6), {}, hasFocus() ? colours.text : colours.muted, 2.5);
        }
    }
}

void CellView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCells(painter, coloursOf(*this), !revealed_);
}

} // namespace lastmove
