#include "ui/browser/browser_pane.h"

#include "ui/text/numbers.h"
#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/problem_button.h"

namespace lastmove {

BrowserPane::BrowserPane(SceneStore& store)
    : Pane(store),
      rules_(new Label),
      samplesTitle_(new Label(TextRole::Caption, Label::Ink::Muted)),
      samples_(new FlowLayout),
      details_(new Label(TextRole::Small)) {
    rules_->setObjectName("rules");
    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 8, 2);
    for (const Problem& each : store.catalogue().problems()) {
        auto* button = new ProblemButton;
        button->setObjectName("problem-" + each.id());
        connect(button, &ProblemButton::clicked, this,
                [this, id = each.id()] { this->store().openProblem(id); });
        layout->addWidget(button);
        buttons_.push_back(button);
    }
    QBoxLayout* statement = column(nullptr, 10, 5);
    statement->setContentsMargins(10, 10, 4, 0);
    statement->addWidget(rules_);
    statement->addSpacing(4);
    statement->addWidget(samplesTitle_);
    statement->addLayout(samples_);
    statement->addSpacing(4);
    statement->addWidget(details_);
    layout->addLayout(statement);
    layout->addStretch();
    column(this, 0, 0)->addWidget(scrolling(page));
}

void BrowserPane::showScene() {
    if (refreshes(shown_, std::tuple(scene().game, scene().answersHidden()))) {
        retranslate();
    }
}

void BrowserPane::retranslate() {
    for (std::size_t index = 0; const Problem& each : store().catalogue().problems()) {
        const Statement statement = each.statement();
        buttons_[index]->setTexts(statement.title, statement.topics);
        buttons_[index++]->setChecked(each.id() == scene().game);
    }
    const Statement statement = problem().statement();
    rules_->setRichText(
        QStringLiteral("<p style='margin:0;line-height:110%'>%1 <b>%2</b></p>")
            .arg(statement.rules.toHtmlEscaped(), statement.question.toHtmlEscaped()));
    QString details;
    for (const auto& [title, text] : {std::pair{Tr::tr("Limits"), statement.limits},
                                      {Tr::tr("Input"), statement.input},
                                      {Tr::tr("Output"), statement.output},
                                      {Tr::tr("Difficulty"), statement.difficulty},
                                      {Tr::tr("Source"), statement.source}}) {
        details += QStringLiteral("<p style='margin:0 0 7px 0'><span style='font-weight:600;"
                                  "color:%1'>%2</span>&nbsp; %3</p>")
                       .arg(coloursOf(*this).muted.name(), title, text.toHtmlEscaped());
    }
    details_->setRichText(details);
    samplesTitle_->setText(Tr::tr("Samples"));
    showSamples();
}

void BrowserPane::showSamples() {
    clearLayout(*samples_);
    const Game& game = problem().game;
    QWidget* before = buttons_.back();
    for (const Position& sample : game.contest.samples) {
        auto* chip = new Chip(typedHeaps(sample.heaps));
        chip->setObjectName("sample-" + chip->text());
        if (!scene().answersHidden()) {
            const Outcome outcome = game.solver->outcome(sample, {});
            const auto winner = static_cast<std::size_t>(winnerOf(sample, outcome));
            chip->setText(chip->text() + " → " +
                          QString::fromStdString(game.contest.answers.at(winner)));
            chip->setOutcome(outcome);
        }
        connect(chip, &Chip::clicked, this, [this, sample] { store().goTo(sample); });
        samples_->addWidget(chip);
        setTabOrder(std::exchange(before, chip), chip);
    }
}

} // namespace lastmove
