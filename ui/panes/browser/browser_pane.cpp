#include "ui/panes/browser/browser_pane.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/browser/new_game_dialog.h"

#include <QCheckBox>

namespace lastmove {
namespace {

QString detailsOf(const Statement& statement, const Colours& colours) {
    QString details;
    for (const auto& [title, text] : {std::pair{Tr::tr("Limits"), statement.limits},
                                      {Tr::tr("Input"), statement.input},
                                      {Tr::tr("Output"), statement.output},
                                      {Tr::tr("Difficulty"), statement.difficulty},
                                      {Tr::tr("Source"), statement.source}}) {
        if (text.isEmpty()) {
            continue;
        }
        details += QStringLiteral("<p style='margin:0 0 7px 0'><span style='font-weight:600;"
                                  "color:%1'>%2</span>&nbsp; %3</p>")
                       .arg(colours.muted.name(), title, text.toHtmlEscaped());
    }
    return details;
}

} // namespace

BrowserPane::BrowserPane(SceneStore& store)
    : Pane(store),
      reading_(new JobRunner(this)),
      list_(column(nullptr, 0, 2)),
      new_(new Chip),
      forget_(new Chip),
      misere_(new QCheckBox),
      rules_(new Label),
      samplesTitle_(new Label(TextRole::Caption, Label::Ink::Muted)),
      samples_(new FlowLayout),
      details_(new Label(TextRole::Small)) {
    rules_->setObjectName("rules");
    new_->setObjectName("new-game");
    forget_->setObjectName("forget-game");
    misere_->setObjectName("misere");
    setTextRole(*misere_, TextRole::Small);
    auto* actions = new FlowLayout;
    actions->addWidget(new_);
    actions->addWidget(forget_);
    QBoxLayout* statement = column(nullptr, 10, 5);
    statement->setContentsMargins(10, 4, 4, 0);
    statement->addLayout(actions);
    statement->addSpacing(4);
    statement->addWidget(rules_);
    statement->addWidget(misere_);
    statement->addSpacing(4);
    statement->addWidget(samplesTitle_);
    statement->addLayout(samples_);
    statement->addSpacing(4);
    statement->addWidget(details_);
    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 8, 2);
    layout->addLayout(list_);
    layout->addWidget(new ProgressStrip(*reading_));
    layout->addLayout(statement);
    layout->addStretch();
    column(this, 0, 0)->addWidget(scrolling(page));

    connect(new_, &Chip::clicked, this, [this] { openNewGameDialog(*window(), this->store()); });
    connect(forget_, &Chip::clicked, this,
            [this] { this->store().forgetGame(withMisere(scene().game, false)); });
    connect(misere_, &QCheckBox::clicked, &store, &SceneStore::setMisere);
}

void BrowserPane::showScene() {
    if (refreshes(shown_, std::tuple(scene().game, scene().answersHidden(), store().ownGames()))) {
        retranslate();
    }
}

// A long formula takes seconds to read, so stored games join the list when they are ready.
void BrowserPane::readStoredGames() {
    const Catalogue* catalogue = &store().catalogue();
    QStringList unread = store().ownGames();
    unread.removeIf([&](const QString& id) { return catalogue->headingOf(id).has_value(); });
    if (unread.isEmpty()) {
        return;
    }
    reading_->start(
        [catalogue, unread](const Control& control) {
            return std::ranges::count_if(
                unread, [&](const QString& id) { return catalogue->find(id, control) != nullptr; });
        },
        [this](qsizetype readable) {
            if (readable > 0) {
                listProblems();
                retranslate();
            }
        });
}

// A stored game that this release cannot read is not listed, but stays stored.
void BrowserPane::listProblems() {
    clearLayout(*list_);
    buttons_.clear();
    QStringList ids;
    std::ranges::transform(store().catalogue().problems(), std::back_inserter(ids), &Problem::id);
    for (const QString& id : ids + store().ownGames()) {
        if (store().catalogue().headingOf(id)) {
            auto* button = new ProblemButton;
            button->setObjectName("problem-" + id);
            connect(button, &ProblemButton::clicked, this, [this, id] { store().openProblem(id); });
            list_->addWidget(button);
            setTabOrder(buttons_.empty() ? static_cast<QWidget*>(this) : buttons_.back().second,
                        button);
            buttons_.emplace_back(id, button);
        }
    }
}

void BrowserPane::retranslate() {
    if (refreshes(listed_, store().ownGames())) {
        listProblems();
        readStoredGames();
    }
    const QString usualForm = withMisere(scene().game, false);
    for (const auto& [id, button] : buttons_) {
        const Statement statement = *store().catalogue().headingOf(id);
        button->setTexts(statement.title, statement.topics);
        button->setChecked(id == usualForm);
    }
    new_->setText(Tr::tr("New game…"));
    forget_->setText(Tr::tr("Remove"));
    forget_->setVisible(store().ownGames().contains(usualForm));
    misere_->setText(Tr::tr("Misère: last move loses"));
    misere_->setChecked(problem().game.rules.misere);
    const Statement statement = problem().statement();
    rules_->setRichText("<p style='margin:0;line-height:110%'>" +
                        joinSentences({statement.rules.toHtmlEscaped(),
                                       "<b>" + statement.question.toHtmlEscaped() + "</b>"}) +
                        "</p>");
    details_->setRichText(detailsOf(statement, coloursOf(*this)));
    samplesTitle_->setText(Tr::tr("Samples"));
    showSamples();
}

void BrowserPane::showSamples() {
    clearLayout(*samples_);
    const Game& game = problem().game;
    QWidget* before = misere_;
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
