#include "ui/panes/explain/transport.h"

#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"
#include "ui/panes/explain/cell_address.h"
#include "ui/panes/explain/step_button.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLineEdit>
#include <QSlider>

#include <limits>
#include <map>

namespace lastmove {
namespace {

constexpr int usualStepMs = 1200;

} // namespace

Transport::Transport(QWidget& last)
    : scrubber_(new QSlider(Qt::Horizontal)),
      jumpLabel_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      jump_(new QLineEdit),
      jumpError_(new Label(TextRole::Small, Label::Ink::Error)),
      speed_(new QComboBox) {
    makeButtons();
    layOut(last);
    setFocusProxy(buttons_[RunOrPause]);
    setTextRole(*speed_, TextRole::Small);
    jump_->setObjectName("jump");
    jump_->setAlignment(Qt::AlignCenter);
    speed_->setObjectName("speed");

    for (const auto& [name, interval] :
         std::initializer_list<std::pair<QString, int>>{{"½×", usualStepMs * 2},
                                                        {"1×", usualStepMs},
                                                        {"2×", usualStepMs / 2},
                                                        {"5×", usualStepMs / 5},
                                                        {"20×", usualStepMs / 20},
                                                        {"60×", usualStepMs / 60}}) {
        speed_->addItem(name, interval);
    }
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { clock_.setInterval(speed_->currentData().toInt()); });
    speed_->setCurrentIndex(1);
    connect(&clock_, &QTimer::timeout, this, &Transport::tick);
    connect(jump_, &QLineEdit::textEdited, this, &Transport::pause);
    connect(jump_, &QLineEdit::returnPressed, this, &Transport::jump);
    connect(scrubber_, &QSlider::valueChanged, this,
            [this](int notch) { moveTo(cursorAt(notch)); });
    enableControls();
    labelControls();
}

void Transport::makeButtons() {
    using enum StepButton::Glyph;
    buttons_ = {new StepButton(ToEnd, true),   new StepButton(Double, true),
                new StepButton(Single, true),  new Chip,
                new StepButton(Single, false), new StepButton(Double, false),
                new StepButton(ToEnd, false)};
    const std::array<std::pair<const char*, QKeySequence>, ControlCount> keys{
        {{"first", Qt::CTRL | Qt::Key_PageUp},
         {"previous-cell", Qt::SHIFT | Qt::Key_PageUp},
         {"previous", Qt::Key_PageUp},
         {"run", Qt::CTRL | Qt::Key_R},
         {"next", Qt::Key_PageDown},
         {"next-cell", Qt::SHIFT | Qt::Key_PageDown},
         {"last", Qt::CTRL | Qt::Key_PageDown}}};
    for (std::size_t index = 0; index < ControlCount; ++index) {
        auto* action = new QAction(this);
        action->setShortcut(keys.at(index).second);
        addAction(action);
        connect(action, &QAction::triggered, this,
                [this, index] { act(static_cast<Control>(index)); });
        Chip* button = buttons_.at(index);
        button->setObjectName(keys.at(index).first);
        button->setAutoRepeat(index != RunOrPause);
        connect(button, &Chip::clicked, action, &QAction::trigger);
    }
    buttons_[RunOrPause]->setSolid(true);
}

void Transport::layOut(QWidget& last) {
    QBoxLayout* controls = row(nullptr, 0, 4);
    for (Chip* button : buttons_) {
        controls->addWidget(button);
    }
    controls->addSpacing(6);
    controls->addWidget(scrubber_, 1);
    controls->addSpacing(6);
    for (QWidget* each : QWidgetList{jumpLabel_, jump_, speed_, &last}) {
        controls->addWidget(each);
    }
    scrubber_->setMinimumWidth(40);
    QBoxLayout* layout = column(this, 6, 4);
    layout->addLayout(controls);
    layout->addWidget(jumpError_);
    jumpError_->setAlignment(Qt::AlignRight);
    jumpError_->hide();
}

void Transport::resizeEvent(QResizeEvent* /*event*/) {
    jumpLabel_->setVisible(width() >= scaled(720));
}

// A search can make more calls than a slider can count.
Count Transport::cellsPerNotch() const {
    return 1 + run_->cellCount() / std::numeric_limits<int>::max();
}

// Each cell has a notch, and so has the answer. A run of one cell, such as a formula's, has a notch
// for each step.
int Transport::notchOf(steps::Cursor cursor) const {
    if (run_->cellCount() == 1) {
        return static_cast<int>(cursor.step);
    }
    return static_cast<int>(cursor.cell / cellsPerNotch()) + (cursor == run_->last() ? 1 : 0);
}

steps::Cursor Transport::cursorAt(int notch) const {
    const auto place = static_cast<Count>(notch);
    if (run_->cellCount() == 1 || notch == 0) {
        return {0, place};
    }
    return notch == scrubber_->maximum() ? run_->last()
                                         : run_->conclusionOf(place * cellsPerNotch());
}

void Transport::showCursor(std::shared_ptr<const steps::Run> run, steps::Cursor cursor,
                           bool posed) {
    if (run != run_ || posed) {
        pause();
    }
    run_ = std::move(run);
    cursor_ = cursor;
    posed_ = posed;
    jumpError_->hide();
    if (run_) {
        const QSignalBlocker quiet(scrubber_);
        scrubber_->setRange(0, notchOf(run_->last()));
        scrubber_->setValue(notchOf(cursor));
        if (!clock_.isActive() || !jump_->hasFocus()) {
            jump_->setText(addressOf(*run_, cursor));
        }
        jump_->setToolTip(run_->cellCount() > 1 ? plainToolTip(addressHint(*run_)) : QString());
        jump_->setEnabled(run_->cellCount() > 1);
    }
    enableControls();
}

void Transport::focusNext() {
    buttons_[Next]->setFocus();
}

void Transport::act(Control control) {
    if (posed_ && (control == Next || control == RunOrPause)) {
        emit passed();
        return;
    }
    if (control == RunOrPause) {
        runOrPause();
        return;
    }
    const std::array<steps::Cursor, ControlCount> targets{
        steps::Cursor(), run_->previousCell(cursor_), run_->previous(cursor_),
        cursor_,         run_->next(cursor_),         run_->nextCell(cursor_),
        run_->last()};
    moveTo(targets.at(control));
}

void Transport::runOrPause() {
    if (clock_.isActive()) {
        pause();
        return;
    }
    emit moved(cursor_ == run_->last() ? steps::Cursor() : run_->next(cursor_));
    // That first step may have posed a question.
    if (!posed_) {
        clock_.start();
        labelControls();
    }
}

void Transport::moveTo(steps::Cursor cursor) {
    pause();
    emit moved(cursor);
}

void Transport::tick() {
    emit moved(run_->next(cursor_));
    if (cursor_ == run_->last()) {
        pause();
    }
}

void Transport::pause() {
    if (clock_.isActive()) {
        clock_.stop();
        labelControls();
    }
}

void Transport::jump() {
    if (const std::optional<Count> cell = cellAtAddress(*run_, jump_->text())) {
        moveTo({*cell, 0});
    } else {
        jumpError_->say(addressHint(*run_));
    }
}

bool Transport::handleKey(const QKeyEvent& event) {
    const bool byCell = event.modifiers().testFlag(Qt::ShiftModifier);
    const std::map<int, Control> controls{{Qt::Key_Home, First},
                                          {Qt::Key_Left, byCell ? PreviousCell : Previous},
                                          {Qt::Key_Space, RunOrPause},
                                          {Qt::Key_Right, byCell ? NextCell : Next},
                                          {Qt::Key_End, Last}};
    const auto found = controls.find(event.key());
    if (found != controls.end() && run_) {
        act(found->second);
    }
    return found != controls.end();
}

void Transport::showEvent(QShowEvent* /*event*/) {
    enableControls();
}

void Transport::hideEvent(QHideEvent* /*event*/) {
    pause();
    enableControls();
}

void Transport::enableControls() {
    setEnabled(run_ != nullptr);
    for (QAction* action : actions()) {
        action->setEnabled(run_ && isVisible());
    }
}

void Transport::labelControls() {
    const QString run = Tr::tr("Run");
    const QString pause = Tr::tr("Pause");
    const QStringList names{Tr::tr("To the start"),  Tr::tr("Previous cell"),
                            Tr::tr("Previous step"), clock_.isActive() ? pause : run,
                            Tr::tr("Next step"),     Tr::tr("Next cell"),
                            Tr::tr("To the answer")};
    for (qsizetype index = 0; Chip * button : buttons_) {
        QAction* action = actions().at(index);
        action->setText(names[index++]);
        button->setAccessibleName(action->text());
        button->setToolTip(plainToolTip(QStringLiteral("%1 (%2)").arg(
            action->text(), action->shortcut().toString(QKeySequence::NativeText))));
    }
    const QFontMetrics metrics(fontOf(TextRole::Caption));
    buttons_[RunOrPause]->setText(names[RunOrPause]);
    buttons_[RunOrPause]->setFixedWidth(
        std::max(metrics.horizontalAdvance(run), metrics.horizontalAdvance(pause)) + scaled(22));
}

void Transport::retranslate() {
    labelControls();
    scrubber_->setAccessibleName(Tr::tr("Progress through the table"));
    jumpLabel_->setText(Tr::tr("Go to"));
    jump_->setAccessibleName(Tr::tr("Go to"));
    jump_->setFixedWidth(scaled(68));
    speed_->setToolTip(Tr::tr("Speed"));
    speed_->setAccessibleName(Tr::tr("Speed"));
}

} // namespace lastmove
