#include "ui/panes/explain/question_card.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QWidget>

namespace lastmove {
namespace {

// It stands above the next question, so it must say which one it is about.
QString lookingBack(const steps::Feedback& feedback) {
    if (!feedback.right) {
        return Tr::tr("The question that you passed: %1").arg(feedback.reason);
    }
    return Tr::tr("Your last answer: %1").arg(joinSentences({markOf(feedback), feedback.reason}));
}

} // namespace

QuestionCard::QuestionCard()
    : heading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      earlier_(new Label(TextRole::Small, Label::Ink::Muted)),
      prompt_(new Label(TextRole::Strong)),
      error_(new Label(TextRole::Small, Label::Ink::Error)),
      field_(new QLineEdit),
      check_(new Chip),
      win_(new Chip({}, Outcome::Win)),
      loss_(new Chip({}, Outcome::Loss)),
      pass_(new Chip) {
    earlier_->setObjectName("earlier");
    prompt_->setObjectName("prompt");
    field_->setObjectName("reply");
    win_->setObjectName("say-win");
    loss_->setObjectName("say-loss");
    pass_->setObjectName("show-me");
    check_->setSolid(true);
    QBoxLayout* answers = row(nullptr, 0, 6);
    answers->addWidget(field_, 10);
    for (Chip* chip : {check_, win_, loss_}) {
        answers->addWidget(chip);
    }
    answers->addStretch(1);
    answers->addWidget(pass_);
    QBoxLayout* layout = column(this, 0, 3);
    layout->setContentsMargins(14, 6, 12, 6);
    layout->addWidget(heading_);
    layout->addWidget(earlier_);
    layout->addWidget(prompt_);
    layout->addLayout(answers);
    layout->addWidget(error_);
    layout->addStretch();
    error_->hide();

    connect(field_, &QLineEdit::returnPressed, this, &QuestionCard::submit);
    connect(check_, &Chip::clicked, this, &QuestionCard::submit);
    connect(win_, &Chip::clicked, this, [this] { emit answered(question_.judge({1})); });
    connect(loss_, &Chip::clicked, this, [this] { emit answered(question_.judge({0})); });
    connect(pass_, &Chip::clicked, this, &QuestionCard::pass);
    connect(field_, &QLineEdit::textChanged, this, [this] {
        error_->hide();
        const auto read = typed();
        const auto* cells = question_.asks == steps::Question::Asks::Cells
                                ? std::get_if<std::vector<Count>>(&read)
                                : nullptr;
        emit cellsNamed(cells != nullptr ? *cells : std::vector<Count>());
    });
}

void QuestionCard::ask(const QString& heading, steps::Question question,
                       const std::optional<steps::Feedback>& earlier) {
    question_ = std::move(question);
    const bool byButton = question_.asks == steps::Question::Asks::Outcome;
    heading_->say(heading);
    earlier_->say(earlier ? lookingBack(*earlier) : QString());
    prompt_->say(question_.prompt);
    field_->setAccessibleName(question_.prompt);
    field_->setPlaceholderText(question_.asks == steps::Question::Asks::Cells
                                   ? Tr::tr("Click cells, or type sizes")
                                   : QString());
    check_->setText(Tr::tr("Check"));
    win_->setText(Tr::tr("Win (W)"));
    loss_->setText(Tr::tr("Loss (L)"));
    pass_->setText(Tr::tr("Show me"));
    win_->setVisible(byButton);
    loss_->setVisible(byButton);
    field_->setHidden(byButton);
    check_->setHidden(byButton);
}

void QuestionCard::clearAnswer() {
    field_->clear();
}

void QuestionCard::startAnswering() {
    (field_->isHidden() ? static_cast<QWidget*>(win_) : field_)->setFocus();
}

Parsed<std::vector<Count>> QuestionCard::typed() const {
    QString text = field_->text();
    if (question_.asks == steps::Question::Asks::Score) {
        return attempt([&] {
            const std::vector<Score> scores = readList(text);
            if (scores.size() > 1) {
                throw InputError(InputError::Cause::PastLimit);
            }
            return std::vector{static_cast<Count>(scores.front())};
        });
    }
    // The pieces of a split are written “1 + 3” everywhere else.
    if (question_.asks != steps::Question::Asks::Number) {
        text.replace(u'+', u',').remove(QRegularExpression("[()]"));
    }
    return attempt([&] {
        return readHeaps(
            text, {.mostHeaps = question_.asks == steps::Question::Asks::Number ? 1 : unlimited});
    });
}

void QuestionCard::toggle(Count cell) {
    if (question_.asks != steps::Question::Asks::Cells) {
        return;
    }
    const auto read = typed();
    const auto* named = std::get_if<std::vector<Count>>(&read);
    std::vector<Count> cells = named != nullptr ? *named : std::vector<Count>();
    if (std::erase(cells, cell) == 0) {
        cells.push_back(cell);
    }
    field_->setText(typedHeaps(cells));
    field_->setFocus();
}

void QuestionCard::submit() {
    const auto read = typed();
    if (const auto* error = std::get_if<InputError>(&read)) {
        error_->say(error->cause == InputError::Cause::PastLimit ||
                            error->cause == InputError::Cause::EmptyList
                        ? Tr::tr("Type one whole number.")
                        : describe(*error));
    } else {
        emit answered(question_.judge(std::get<std::vector<Count>>(read)));
    }
}

void QuestionCard::keyPressEvent(QKeyEvent* event) {
    const std::optional<Outcome> outcome = outcomeTyped(event->text());
    if (outcome && question_.asks == steps::Question::Asks::Outcome) {
        (outcome == Outcome::Win ? win_ : loss_)->click();
    } else {
        event->ignore();
    }
}

void QuestionCard::pass() {
    emit answered({std::nullopt, question_.judge(question_.expected).reason});
}

} // namespace lastmove
