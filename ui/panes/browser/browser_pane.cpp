#include "ui/panes/browser/browser_pane.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/course/course_book.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/model/text/typeset.h"
#include "ui/panes/browser/new_game_dialog.h"

#include <QCheckBox>
#include <QMenu>

namespace lastmove {
namespace {

/// A game with no contest has no format of input and output to speak of here.
QString detailsOf(const Statement& statement, bool isContest, bool hidesTopics,
                  const Colours& colours) {
    QString details;
    for (const auto& [title, text] :
         {std::pair{Tr::tr("Limits"), statement.limits},
          {Tr::tr("Input"), isContest ? statement.input : QString()},
          {Tr::tr("Output"), isContest ? statement.output : QString()},
          {Tr::tr("Topics"), hidesTopics ? QString() : statement.topics},
          {Tr::tr("Difficulty"), statement.difficulty},
          {Tr::tr("Source"), statement.source}}) {
        if (text.isEmpty()) {
            continue;
        }
        details += QStringLiteral("<p style='margin:0 0 7px 0'><span "
                                  "style='font-weight:600;color:%1'>%2</span>&nbsp; %3</p>")
                       .arg(colours.muted.name(), title, typeset(text));
    }
    return details;
}

} // namespace

BrowserPane::BrowserPane(SceneStore& store, const course::CourseBook& courses)
    : Pane(store),
      courses_(courses),
      reading_(new JobRunner(this)),
      list_(column(nullptr, 0, 2)),
      more_(new Link(Link::Ink::Muted)),
      menu_(new QMenu(this)),
      misere_(new QCheckBox),
      statement_(new QWidget),
      notation_(new Label(TextRole::Code)),
      rules_(new Label(TextRole::Lead)),
      edit_(new Link),
      fold_(new Link(Link::Ink::Muted)),
      folded_(new QWidget),
      samples_(new FlowLayout),
      details_(new Label(TextRole::Small)) {
    rules_->setObjectName("rules");
    rules_->setAlignment(Qt::AlignTop);
    edit_->setObjectName("edit-rules");
    more_->setObjectName("more-games");
    fold_->setObjectName("fold-statement");
    details_->setObjectName("statement-details");
    misere_->setObjectName("misere");
    setTextRole(*misere_, TextRole::Small);
    misere_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* inside = column(folded_, 0, 8);
    inside->addLayout(samples_);
    inside->addWidget(details_);
    folded_->hide();

    QBoxLayout* statement = column(statement_, 0, 8);
    statement->setContentsMargins(8, 12, 4, 0);
    statement->addWidget(notation_);
    statement->addWidget(rules_);
    statement->addWidget(edit_, 0, Qt::AlignLeft);
    statement->addWidget(misere_);
    statement->addWidget(fold_, 0, Qt::AlignLeft);
    statement->addWidget(folded_);
    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 8, 2);
    layout->addLayout(list_);
    for (const QString& id : course::courseIds()) {
        if (const Page own = course::pageOfCourse(id); standsAlone(own)) {
            auto* button = new ProblemButton;
            button->setObjectName("course-" + id);
            connect(button, &ProblemButton::clicked, this,
                    [this, own] { this->store().showPage(own); });
            layout->addWidget(button);
            furtherCourses_.emplace_back(id, button);
        }
    }
    layout->addWidget(new ProgressStrip(*reading_));
    QBoxLayout* more = row(nullptr, 0, 0);
    more->setContentsMargins(8, 2, 4, 0);
    more->addWidget(more_, 0, Qt::AlignLeft);
    layout->addLayout(more);
    layout->addWidget(statement_);
    layout->addStretch(1);
    column(this, 0, 0)->addWidget(scrolling(page));

    connect(more_, &Link::clicked, this, &BrowserPane::offerMoreGames);
    connect(fold_, &Link::clicked, this, [this] {
        folded_->setHidden(!folded_->isHidden());
        retranslate();
    });
    connect(edit_, &Link::clicked, this, [this] {
        const QString id = usualFormOf(scene().game);
        // Unfinished changes to this very game are taken up again.
        const SceneStore::Draft draft = this->store().draft();
        this->store().editRules(
            draft.origin == id ? draft : SceneStore::Draft{written::rulesTextOf(id) + u'\n', id});
    });
    connect(&courses, &course::CourseBook::changed, this, &BrowserPane::showCourses);
    connect(misere_, &QCheckBox::clicked, &store, &SceneStore::setMisere);
}

void BrowserPane::offerMoreGames() {
    menu_->clear();
    for (const QString& id : variants::galleryIds()) {
        menu_->addAction(variants::titleOf(variants::readName(id)), this,
                         [this, id] { store().openProblem(id); });
    }
    menu_->addSeparator();
    for (const QString& id : written::galleryIds()) {
        menu_->addAction(store().catalogue().headingOf(id)->title, this,
                         [this, id] { store().openProblem(id); });
    }
    menu_->addSeparator();
    menu_->addAction(Tr::tr("New game…"), this, [this] { openNewGameDialog(*window(), store()); });
    menu_->addAction(Tr::tr("Write a game’s rules…"), this,
                     [this] { store().showPage(Page::Rules); });
    if (const QString id = usualFormOf(scene().game); store().ownGames().contains(id)) {
        menu_->addAction(Tr::tr("Remove this game from the list"), this,
                         [this, id] { store().forgetGame(id); });
    }
    more_->drop(*menu_);
}

void BrowserPane::showScene() {
    if (refreshes(shown_, std::tuple(withoutGiven(scene().game), scene().answersHidden(),
                                     scene().hideAnswers, store().ownGames()))) {
        retranslate();
    }
    if (refreshes(page_, scene().page)) {
        showCourses();
    }
}

void BrowserPane::showCourses() {
    const QString alone = standsAlone(scene().page) ? course::courseIn(scene()) : QString();
    for (const auto& [id, button] : buttons_) {
        button->setMarks({}, course::courseIds().contains(id) ? courses_.summary(id) : QString());
        button->setChecked(alone.isEmpty() && id == usualFormOf(scene().game));
    }
    for (const auto& [id, button] : furtherCourses_) {
        button->setTexts(course::titleOfCourse(id));
        button->setMarks({}, courses_.summary(id));
        button->setChecked(id == alone);
        button->setVisible(tabOf(scene().page) == Tab::Learn);
    }
    statement_->setVisible(alone.isEmpty());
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

    for (const auto& [id, button] : buttons_) {
        const Statement statement = *store().catalogue().headingOf(id);
        button->setTexts(statement.title);
    }
    showCourses();
    more_->setText(Tr::tr("More games…"));
    misere_->setText(Tr::tr("Misère: last move loses"));
    misere_->setChecked(problem().game.rules.misere);
    misere_->setHidden(problem().game.rules.scores);
    edit_->setText(Tr::tr("Edit or save the rules…"));
    edit_->setVisible(problem().game.written != nullptr);
    const Statement statement = problem().statement();
    notation_->say(statement.notation);
    rules_->setRichText("<p style='margin:0;line-height:110%'>" +
                        joinSentences({typeset(statement.rules),
                                       "<b>" + statement.question.toHtmlEscaped() + "</b>"}) +
                        "</p>");
    const bool isContest = problem().game.contest.isReal;
    fold_->setText(foldText(isContest ? Tr::tr("Samples, limits and source") : Tr::tr("Limits"),
                            !folded_->isHidden()));
    details_->setRichText(detailsOf(statement, isContest, scene().hideAnswers, coloursOf(*this)));
    showSamples();
}

void BrowserPane::showSamples() {
    clearLayout(*samples_);
    const Game& game = problem().game;
    if (folded_->isHidden() || !game.contest.isReal) {
        return;
    }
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
    }
}

} // namespace lastmove
