#include "ui/panes/learn/question_task.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/tr.h"
#include "ui/views/lessons/slide_pictures.h"
#include "ui/views/practice/answer_button.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace lastmove {

QuestionTask::QuestionTask(Still still, std::size_t first)
    : still_(std::move(still)),
      stop_(first),
      picture_(new Canvas(std::bind_front(&QuestionTask::paintPicture, this))),
      code_(new Label(TextRole::LargeCode)),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      prompt_(new Label(TextRole::Heading)),
      answers_(new FlowLayout),
      number_(new QLineEdit),
      check_(new Chip) {
    prompt_->setObjectName("prompt");
    number_->setObjectName("number");
    check_->setObjectName("check");
    check_->setSolid(true);
    setFocusPolicy(Qt::ClickFocus);
    setTextRole(*number_, TextRole::Field);
    setTextRole(*check_, TextRole::Heading);
    code_->setContentsMargins(16, 12, 0, 12);
    answers_->addWidget(number_);
    answers_->addWidget(check_);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(picture_, 1);
    layout->addWidget(code_);
    layout->addWidget(legend_);
    layout->addWidget(prompt_);
    layout->addLayout(answers_);
    if (still_.exhibit.kind == Exhibit::Kind::Text) {
        picture_->hide();
        layout->insertSpacing(0, 8);
    }
    connect(number_, &QLineEdit::returnPressed, this, &QuestionTask::checkNumber);
    connect(check_, &Chip::clicked, this, &QuestionTask::checkNumber);
}

QStringList QuestionTask::hints() const {
    return question().hints + QStringList{Tr::tr("The answer is: %1").arg(question().answer())};
}

void QuestionTask::reword(const course::Screen& screen, const std::vector<course::Stop>& stops) {
    stops_ = stops;
    stop_ = stop_ < stops.size() ? stop_ : 0;
    // The stops of one screen all offer the same buttons.
    for (std::size_t index = buttons_.size(); index < question().options.size(); ++index) {
        auto* button = new AnswerButton(question().options[index].outcome);
        setTextRole(*button, TextRole::Heading);
        button->keepRoomForMark();
        button->setObjectName(QStringLiteral("option-%1").arg(index));
        connect(button, &Chip::clicked, this, [this, index] { choose(index); });
        answers_->addWidget(button);
        buttons_.push_back(button);
    }
    code_->setText(screen.code);
    code_->setHidden(screen.code.isEmpty());
    const bool hasLetters = still_.exhibit.kind == Exhibit::Kind::Chart ||
                            (!buttons_.empty() && question().options.front().outcome);
    legend_->say(hasLetters ? lettersLegend() : QString());
    picture_->setMinimumHeight(scaled(170));
    number_->setVisible(buttons_.empty());
    number_->setFixedWidth(scaled(120));
    check_->setVisible(buttons_.empty());
    check_->setText(Tr::tr("Check"));
    // No button starts with the focus, or the Enter that came here could answer too.
    setFocusProxy(buttons_.empty() ? number_ : nullptr);
    showQuestion();
}

void QuestionTask::showQuestion() {
    prompt_->sayTypeset(question().prompt);
    number_->setAccessibleName(question().prompt);
    picture_->setAccessibleName(isSolved_ ? stops_[stop_].conclusion : question().prompt);
    for (std::size_t index = 0; AnswerButton * button : buttons_) {
        button->setName(question().options[index++].label);
    }
    picture_->update();
}

void QuestionTask::paintPicture(QPainter& painter, const QRectF& area,
                                const Colours& colours) const {
    const Exhibit& exhibit = still_.exhibit;
    const Beat& beat = isSolved_ ? stops_[stop_].settled : stops_[stop_].posed;
    // A tree holds only the moves that prove its verdict, so it waits for the answer.
    if (exhibit.kind == Exhibit::Kind::Tree && !isSolved_) {
        paintNamedPosition(painter, area, exhibit, colours);

    } else {
        paintStill(painter, area, {exhibit, beat, still_.tree}, colours);
    }
}

void QuestionTask::choose(std::size_t option) {
    if (isSolved_) {
        return;
    }
    const course::Question::Option& chosen = question().options[option];
    buttons_[option]->setRight(chosen.isRight());
    if (chosen.isRight()) {
        accept();
    } else {
        emit missed(chosen.fault);
    }
}

void QuestionTask::checkNumber() {
    if (isSolved_) {
        return;
    }
    const auto read = attempt([&] { return readList(number_->text()); });
    const auto* numbers = std::get_if<std::vector<Score>>(&read);
    number_->selectAll();
    if (numbers == nullptr || numbers->size() != 1) {
        emit missed(Tr::tr("Type one whole number."));
    } else if (numbers->front() != question().number) {
        emit missed(question().faultOf(numbers->front()));
    } else {
        accept();
    }
}

void QuestionTask::accept() {
    if (stop_ + 1 == stops_.size()) {
        isSolved_ = true;
        number_->deselect();
        number_->setReadOnly(true);
        showQuestion();
        emit solved();
        check_->setEnabled(false);
        return;
    }
    const QString reason = stops_[stop_++].conclusion;
    number_->clear();
    for (AnswerButton* button : buttons_) {
        button->setRight(std::nullopt);
    }
    showQuestion();
    emit movedOn();
    emit progressed(reason);
}

// W and L press their buttons, and a digit the button that it names.
void QuestionTask::keyPressEvent(QKeyEvent* event) {
    if (!buttons_.empty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        const auto at = static_cast<std::size_t>(
            std::ranges::find_if(buttons_, &QWidget::hasFocus) - buttons_.begin());
        const std::size_t step = event->key() == Qt::Key_Right ? 1 : buttons_.size() - 1;
        buttons_[at == buttons_.size() ? 0 : (at + step) % buttons_.size()]->setFocus();
        return;
    }
    const std::optional<Outcome> outcome = outcomeTyped(event->text());
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const course::Question::Option& option = question().options[index];
        if (outcome ? option.outcome == outcome : option.label == narrowed(event->text())) {
            choose(index);
            return;
        }
    }
    event->ignore();
}

} // namespace lastmove
