#include "ui/panes/rules/rules_page.h"

#include "solvers/games/rules/rules_game.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/code_editor.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/legend.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/rules/notation_help.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QShortcut>

namespace lastmove {
namespace {

QString plainestRules() {
    return "# " + Tr::tr("My game") + "\nposition n\nto (n - k) for k in 1..3\n";
}

QString titleOfGame(const QString& id) {
    return written::headingOf(id).value_or(Statement()).title;
}

} // namespace

RulesPage::RulesPage(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      list_(written::usualList()),
      jobs_(new JobRunner(this)),
      menu_(new QMenu(this)),
      back_(new Link),
      title_(new Label(TextRole::Field)),
      start_(new Chip),
      save_(new Chip),
      use_(new Chip),
      editor_(new CodeEditor),
      fault_(new Label(TextRole::Body, Label::Ink::Error)),
      notice_(new Label(TextRole::Small)),
      fold_(new Link(Link::Ink::Muted)),
      help_(new Label(TextRole::Small, Label::Ink::Muted)),
      recurrenceTitle_(new Label(TextRole::Caption, Label::Ink::Muted)),
      cases_(new Label(TextRole::Body)),
      pictureTitle_(new Label(TextRole::Heading)),
      listName_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      listField_(new QLineEdit(typedList(list_))),
      map_(new charts::ChartView),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      verdict_(new Label) {
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{back_, "leave-rules"},
                                                                 {start_, "start-from"},
                                                                 {save_, "save-game"},
                                                                 {use_, "use-game"},
                                                                 {editor_, "rules-text"},
                                                                 {fault_, "fault"},
                                                                 {notice_, "notice"},
                                                                 {cases_, "cases"},
                                                                 {listField_, "trial-list"},
                                                                 {verdict_, "verdict"}}) {
        widget->setObjectName(name);
    }
    use_->setSolid(true);
    editor_->setLanguage(keywordsOfRules(), "#");

    QBoxLayout* header = row(nullptr, 0, 8);
    header->addWidget(back_);
    header->addWidget(title_, 1);
    for (Chip* chip : {start_, save_, use_}) {
        header->addWidget(chip);
    }
    auto* cards = new Reflow(600);
    cards->box().addWidget(makeRulesColumn(), 8);
    cards->box().addWidget(makePictureCard(), 7);
    QBoxLayout* layout = column(this, 0, 8);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(header);
    layout->addWidget(cards, 1);
    setFocusProxy(editor_);
    connectControls();
}

QWidget* RulesPage::makeRulesColumn() {
    auto* text = new Card;
    QBoxLayout* inside = column(text, 10, 4);
    inside->addWidget(editor_, 1);
    inside->addWidget(fault_);
    inside->addWidget(notice_);
    inside->addWidget(fold_, 0, Qt::AlignLeft);
    inside->addWidget(help_);
    notice_->hide();

    auto* recurrence = new Card;
    QBoxLayout* below = column(recurrence, 12, 4);
    below->addWidget(recurrenceTitle_);
    cases_->setAlignment(Qt::AlignTop);
    below->addWidget(scrolling(cases_), 1);

    auto* both = new QWidget;
    QBoxLayout* layout = column(both, 0, 8);
    layout->addWidget(text, 5);
    layout->addWidget(recurrence, 2);
    both->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return both;
}

QWidget* RulesPage::makePictureCard() {
    QBoxLayout* list = row(nullptr, 0, 8);
    list->addWidget(listName_);
    list->addWidget(listField_, 1);
    listField_->setMaxLength(std::numeric_limits<int>::max());
    verdict_->setAlignment(Qt::AlignTop);
    auto* card = new Card;
    QBoxLayout* inside = column(card, 12, 4);
    inside->addWidget(pictureTitle_);
    inside->addLayout(list);
    inside->addWidget(new ProgressStrip(*jobs_));
    inside->addWidget(map_, 1);
    inside->addWidget(legend_);
    inside->addWidget(verdict_);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

void RulesPage::connectControls() {
    connect(back_, &Link::clicked, this, [this] { store().showPage(Page::Steps); });
    connect(start_, &Chip::clicked, this, &RulesPage::offerStarts);
    connect(save_, &Chip::clicked, this, &RulesPage::save);
    connect(use_, &Chip::clicked, this, &RulesPage::use);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        connect(new QShortcut(Qt::CTRL | key, this), &QShortcut::activated, this, &RulesPage::use);
    }
    connect(fold_, &Link::clicked, this, [this] {
        help_->setHidden(!help_->isHidden());
        retranslate();
    });
    connect(editor_, &CodeEditor::textChanged, this, [this] {
        notice_->hide();
        store().setDraft({editor_->toPlainText(), store().draft().origin});
        preview();
    });
    connect(listField_, &QLineEdit::textEdited, this, [this](const QString& text) {
        const auto read = attempt([&] { return readList(text); });
        const auto* error = std::get_if<InputError>(&read);
        listFault_ = error != nullptr ? describe(*error) : QString();
        list_ = error != nullptr ? list_ : std::get<std::vector<Score>>(read);
        picked_.reset();
        preview();
    });
    connect(map_, &charts::ChartView::positionChosen, this, [this](const Position& position) {
        picked_ = position;
        preview();
    });
}

void RulesPage::showScene() {
    const QString text = store().draft().text;
    const std::optional<bool> wasHidden = std::exchange(hidden_, scene().hideAnswers);
    if (!wasHidden) {
        editor_->setPlainText(text.isEmpty() ? plainestRules() : text);
    } else if (text != editor_->toPlainText()) {
        picked_.reset();
        path_.clear();
        if (isGivenAList(problem().game)) {
            list_ = problem().game.written->given().list.items;
            listField_->setText(typedList(list_));
            listFault_.clear();
        }
        const bool hadOwnText = editor_->toPlainText() != plainestRules();
        editor_->replaceText(text);
        if (hadOwnText) {
            notice_->report(
                Tr::tr("%1 brings back the text that was here before.")
                    .arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)),
                false);
        }
    }
    if (wasHidden != hidden_) {
        showPreview();
    }
}

void RulesPage::offerStarts() {
    menu_->clear();
    const auto offer = [this](const QString& title, const QString& id) {
        menu_->addAction(title, this, [this, id] { startFrom(written::rulesTextOf(id) + u'\n'); });
    };
    menu_->addAction(Tr::tr("A plain game"), this, [this] { startFrom(plainestRules()); });
    menu_->addAction(Tr::tr("A file…"), this, [this] { chooseFile(false); });
    menu_->addSeparator();
    for (const QString& id : written::galleryIds()) {
        offer(titleOfGame(id), id);
    }
    menu_->addSeparator();
    for (const Problem& each : store().catalogue().problems()) {
        offer(each.statement().title, each.id());
    }
    start_->drop(*menu_);
}

void RulesPage::startFrom(const QString& text) {
    store().editRules({text, {}});
    editor_->setFocus();
}

void RulesPage::chooseFile(bool uses) {
    if (const QString path = files_.open(*this, "game"); !path.isEmpty()) {
        open(path, uses);
    }
}

void RulesPage::open(const QString& path, bool uses) {
    try {
        // Past the limit the rest would only slow the editor, and the file itself stays as it is.
        const QString text = readTextFile(path).left(2 * Ruleset::longestText);
        const QString id = written::idOfRules(text);
        if (uses && store().catalogue().find(id)) {
            store().openProblem(id);
            return;
        }
        startFrom(text);
        path_ = path;
    } catch (const InputError& error) {
        store().showPage(Page::Rules);
        notice_->report(
            Tr::tr("“%1” could not be opened. %2").arg(QFileInfo(path).fileName(), describe(error)),
            true);
    }
}

void RulesPage::save() {
    const QString text = editor_->toPlainText();
    static const QRegularExpression unsafe(R"([^\w]+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const QString name =
        titleOfGame("rules:" + text).toLower().split(unsafe, Qt::SkipEmptyParts).join(u'-');
    const QString path =
        files_.save(*this, path_.isEmpty() ? (name.isEmpty() ? "rules" : name) + ".game" : path_);
    if (path.isEmpty()) {
        return;
    }
    const std::optional<QString> failure = saveFile(path, [&](QIODevice& file) {
        file.write(text.toUtf8() + (text.endsWith(u'\n') ? "" : "\n"));
    });
    path_ = failure ? path_ : path;
    notice_->report(failure.value_or(Tr::tr("Saved as “%1”.").arg(QFileInfo(path).fileName())),
                    failure.has_value());
}

void RulesPage::use() {
    // The key can follow the last keystroke sooner than its preview does.
    usesWhenRead_ = jobs_->isBusy();
    if (usesWhenRead_ || !use_->isEnabled()) {
        return;
    }
    const auto [text, origin] = store().draft();
    const QString id = written::idOfRules(text);
    Scene next;
    try {
        next = sceneOf(
            *store().catalogue().named(latest_.listName.isEmpty() ? id : withGiven(id, list_)));
    } catch (const GameError& error) {
        notice_->report(error.message(), true);
        return;
    }
    next.hideAnswers = scene().hideAnswers;
    next.cursor = next.openingCursor();
    store().show(next);
    store().setDraft({text, id});
    // A new version takes the old one's place in the list, unless it may be unsound. Under a new
    // title it is another game.
    if (origin != id && !latest_.fault && !written::galleryIds().contains(origin) &&
        titleOfGame(origin) == titleOfGame(id)) {
        store().forgetGame(origin);
    }
}

void RulesPage::preview() {
    usesWhenRead_ = false;
    jobs_->start(
        [text = editor_->toPlainText(), list = list_, picked = picked_](const Control& control) {
            return written::previewOf(text, list, picked, control);
        },
        [this](written::Preview made) {
            latest_ = std::move(made);
            recurrence_ = latest_.recurrence ? latest_.recurrence : recurrence_;
            pictured_ = latest_.map ? latest_ : pictured_;
            showPreview();
            if (std::exchange(usesWhenRead_, false)) {
                QMetaObject::invokeMethod(this, &RulesPage::use, Qt::QueuedConnection);
            }
        });
}

void RulesPage::showPreview() {
    const std::optional<written::Preview::Fault>& fault = latest_.fault;
    const Colours& colours = coloursOf(*this);
    fault_->say(fault ? fault->message : QString());
    if (fault && fault->place.line > 0) {
        editor_->markFault(fault->place.offset, fault->place.length);
    } else {
        editor_->clearFault();
    }
    use_->setEnabled(!fault || fault->mayBeSound);
    cases_->setRichText(recurrence_ ? casesOf(*recurrence_, colours) : QString());

    const QString listName = latest_.recurrence ? latest_.listName : pictured_.listName;
    listName_->say(listName.isEmpty() ? QString() : Tr::tr("Try the list %1").arg(listName));
    listField_->setHidden(listName.isEmpty());
    QString title = pictured_.scores ? Tr::tr("The table of values, as you type")
                                     : Tr::tr("Wins and losses, as you type");
    if (fault && pictured_.map) {
        title = Tr::tr("The last picture that could be drawn");
    }
    pictureTitle_->setText(title);
    map_->setAccessibleName(title);
    map_->setChart(scene().hideAnswers ? nullptr : pictured_.map, true);
    Rules marks;
    marks.scores = pictured_.scores;
    legend_->setRichText(marksLegend(colours, marks));
    if (scene().hideAnswers) {
        verdict_->setRichText(
            Tr::tr("Turn off “Hide answers” to see the picture.").toHtmlEscaped());
    } else if (!listName.isEmpty() && !listFault_.isEmpty()) {
        verdict_->setInk(Label::Ink::Error);
        verdict_->setRichText(listFault_.toHtmlEscaped());
    } else {
        verdict_->setInk(fault ? Label::Ink::Muted : Label::Ink::Text);
        verdict_->setRichText(joinSentences({"<b>" + pictured_.verdict.toHtmlEscaped() + "</b>",
                                             pictured_.reason.toHtmlEscaped()}));
    }
}

void RulesPage::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() >= scaled(1'000);
    setTextRole(*editor_, isWide ? TextRole::LargeCode : TextRole::Code);
    setTextRole(*cases_, isWide ? TextRole::Lead : TextRole::Body);
}

void RulesPage::retranslate() {
    back_->setText("‹ " + nameOf(Tab::Explain));
    title_->setText(nameOf(Page::Rules));
    start_->setText(Tr::tr("Start from…") + " ▾");
    save_->setText(Tr::tr("Save…"));
    use_->setText(Tr::tr("Use this game"));
    use_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    editor_->setAccessibleName(nameOf(Page::Rules));
    editor_->setMinimumHeight(scaled(120));
    listField_->setAccessibleName(Tr::tr("The list"));
    fold_->setText(foldText(Tr::tr("How to write rules"), !help_->isHidden()));
    help_->setRichText(notationHelp(coloursOf(*this)));
    recurrenceTitle_->setText(Tr::tr("The recurrence"));
    verdict_->setMinimumHeight(scaled(62));
    preview();
}

} // namespace lastmove
