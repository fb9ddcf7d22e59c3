#include "ui/panes/check/marking_page.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/legend.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/check/blank_sheets.h"
#include "ui/model/check/other_problem.h"
#include "ui/model/check/sheet_edits.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/questions_panel.h"
#include "ui/panes/check/reading_menu.h"
#include "ui/panes/check/role_menu.h"
#include "ui/panes/check/sheet_advice.h"
#include "ui/panes/check/sheet_view.h"
#include "ui/views/check/work_book.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lastmove::check {

MarkingPage::MarkingPage(SceneStore& store, WorkBook& book, FileChooser files)
    : Pane(store),
      book_(book),
      files_(std::move(files)),
      reading_(new JobRunner(this)),
      checking_(new JobRunner(this)),
      new_(new Chip),
      open_(new Chip),
      paste_(new Chip),
      undo_(new Chip),
      redo_(new Chip),
      source_(new Chip),
      fileName_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      list_(new Label(TextRole::Strong)),
      readAs_(new Chip),
      menu_(new QMenu(this)),
      sheet_(new SheetView(SheetOf::Student)),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      mark_(new Chip),
      hintsFirst_(new QCheckBox),
      findings_(new FindingsView) {
    buildLayout();
    addShortcuts();
    connectControls();
}

void MarkingPage::buildLayout() {
    auto* tools = new FlowLayout;
    tools->setSpacing(4);
    for (const auto& [button, name] : {std::pair{new_, "new"},
                                       {open_, "open"},
                                       {paste_, "paste"},
                                       {undo_, "undo"},
                                       {redo_, "redo"},
                                       {source_, "source"}}) {
        button->setObjectName(name);
        tools->addWidget(button);
    }
    fileName_->setObjectName("file-name");
    fileName_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* sheetCard = new Card;
    QBoxLayout* left = column(sheetCard, 10, 6);
    QBoxLayout* head = row(nullptr, 0, 4);
    head->addLayout(tools, 1);
    head->addWidget(
        new ExportButton(files_, {[this] { return fileNameFor(scene().game) + "-answers"; },
                                  [this] { return sheet_->picture(problem().statement().title); }}),
        0, Qt::AlignTop);
    left->addLayout(head);
    left->addWidget(fileName_);
    left->addWidget(list_);
    left->addWidget(sheet_, 1);
    left->addWidget(legend_);

    mark_->setObjectName("mark");
    mark_->setSolid(true);
    readAs_->setObjectName("read-as");
    hintsFirst_->setObjectName("hints-first");
    setTextRole(*hintsFirst_, TextRole::Small);
    auto* actions = new FlowLayout;
    actions->addWidget(mark_);
    actions->addWidget(readAs_);
    actions->addWidget(hintsFirst_);
    auto* findingsCard = new Card;
    QBoxLayout* right = column(findingsCard, 10, 8);
    right->addLayout(actions);
    right->addWidget(new ProgressStrip(*reading_));
    right->addWidget(new ProgressStrip(*checking_));
    right->addWidget(findings_, 1);

    auto* cards = new Reflow(560);
    cards->box().addWidget(sheetCard, 3);
    cards->box().addWidget(findingsCard, 2);
    column(this, 0, 0)->addWidget(cards);
    setFocusProxy(sheet_);
}

void MarkingPage::addShortcuts() {
    const QList<QKeySequence> redoKeys{Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y};
    for (const auto& [button, keys] :
         {std::pair{undo_, QKeySequence::keyBindings(QKeySequence::Undo)},
          {redo_, redoKeys},
          {mark_, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}}}) {
        auto* action = new QAction(this);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, button, [this, chip = button] {
            // This ends any edit of a cell, and keeps what was typed.
            if (sheet_->isAncestorOf(focusWidget())) {
                sheet_->setFocus();
            }
            chip->click();
        });
        addAction(action);
    }
}

void MarkingPage::connectControls() {
    connect(new_, &Chip::clicked, this, &MarkingPage::openNewMenu);
    connect(open_, &Chip::clicked, this, &MarkingPage::chooseFile);
    connect(paste_, &Chip::clicked, this, &MarkingPage::paste);
    connect(undo_, &Chip::clicked, this, [this] { book_.history().undo(); });
    connect(redo_, &Chip::clicked, this, [this] { book_.history().redo(); });
    connect(mark_, &Chip::clicked, this, &MarkingPage::revealMore);
    connect(source_, &Chip::clicked, this, &MarkingPage::openSourceMenu);
    connect(sheet_, &SheetView::roleMenuAsked, this, &MarkingPage::openRoleMenu);
    connect(readAs_, &Chip::clicked, this, &MarkingPage::openReadingMenu);
    connect(hintsFirst_, &QCheckBox::clicked, this,
            [this](bool on) { store().edit([&](Scene& edited) { edited.hintsFirst = on; }); });
    connect(sheet_, &SheetView::pasteAsked, this, &MarkingPage::paste);
    connect(sheet_, &SheetView::edited, this, [this](const Sheet& sheet) {
        book_.setSheet(sheet, book_.work().options, book_.work().file);
    });
    connect(&sheet_->sheetModel(), &SheetModel::typed, this, &MarkingPage::typeInto);
    connect(&book_, &WorkBook::sheetChanged, this, &MarkingPage::followHistory);
    connect(&book_, &WorkBook::marksAsked, this, [this] {
        if (reveal_ == Reveal::Nothing) {
            revealMore();
        }
    });
    connect(findings_, &FindingsView::explainAsked, this, [this](const Position& position) {
        const bool isAboutValues = !problem().game.rules.scores && check_ &&
                                   check_->checked.report &&
                                   check_->checked.report->outcomes.wrong.empty() &&
                                   !check_->checked.report->values.wrong.empty();
        store().explain(position, isAboutValues ? "grundy" : "");
    });
}

void MarkingPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        languageChanged_ = true;
    }
    Pane::changeEvent(event);
}

void MarkingPage::showScene() {
    hintsFirst_->setChecked(scene().hintsFirst);
    if (std::exchange(shown_, sharedProblem()) != sharedProblem()) {
        reading_->drop();
        menu_->close();
        sheet_->reset();
        book_.open(problem());
        sheet_->setTakesLongNumbers(!problem().game.rules.heaps);
        findsFirstCell_ = true;
        checkSheetAgain();
        showLabels();
    }
}

void MarkingPage::openNewMenu() {
    menu_->clear();
    for (const BlankSheet& blank : blankSheets(problem(), scene().position)) {
        menu_->addAction(blank.name, this,
                         [this, blank] { replaceSheet(blank.sheet, blank.options, {}); });
    }
    menu_->popup(new_->mapToGlobal(new_->rect().bottomLeft()));
}

void MarkingPage::openReadingMenu() {
    fillReadingMenu(*menu_, problem().game, book_.work().options,
                    [this](const ReadingOptions& options) { reread(options); });
    menu_->popup(readAs_->mapToGlobal(readAs_->rect().bottomLeft()));
}

void MarkingPage::openRoleMenu(int column, QPoint place) {
    fillRoleMenu(*menu_, problem(), SheetOf::Student, sheet_->sheetModel().roles().ofColumn(column),
                 chosenRole(book_.work().options, column).has_value(),
                 [this, column](std::optional<CellRole> role) {
                     std::optional<ColumnRole> chosen;
                     if (role) {
                         chosen = ColumnRole{*role};
                     }
                     const Work& work = book_.work();
                     // Marks come only if they were already asked for.
                     book_.setSheet(work.sheet, withRole(work.options, work.sheet, column, chosen),
                                    work.file);
                 });
    menu_->popup(place);
}

void MarkingPage::openSourceMenu() {
    fillSourceMenu(*menu_, book_.work().sheet.origin,
                   [this](const FileOptions& options) { open({book_.work().file, options}); });
    menu_->popup(source_->mapToGlobal(source_->rect().bottomLeft()));
}

void MarkingPage::chooseFile() {
    if (const QString path = files_.open(*this, {}); !path.isEmpty()) {
        open({path});
    }
}

void MarkingPage::open(const SheetSource& source) {
    read(source, [this, source](const Sheet& sheet) { takeSheet(sheet, source); });
}

void MarkingPage::paste() {
    const SheetSource source{.text = QGuiApplication::clipboard()->text().replace("\r\n", "\n")};
    read(source, [this, source](const Sheet& sheet) {
        if (!fillAnswers(sheet)) {
            takeSheet(sheet, source);
        }
    });
}

void MarkingPage::read(const SheetSource& source, std::function<void(const Sheet&)> use) {
    reading_->start(
        [source, asked = problem()](const Control& control) {
            return sheetFrom(source, asked, SheetOf::Student, control);
        },
        [this, game = scene().game,
         use = std::move(use)](const std::variant<Sheet, AnswerError>& result) {
            if (game != scene().game) {
                return;
            }
            if (const auto* sheet = std::get_if<Sheet>(&result)) {
                use(*sheet);
            } else {
                readError_ = std::get<AnswerError>(result);
                showReport();
            }
        });
}

void MarkingPage::takeSheet(const Sheet& sheet, const SheetSource& source) {
    replaceSheet(sheet, {}, source.path);
    pasted_ = source.text;
    revealMore();
}

bool MarkingPage::fillAnswers(const Sheet& pasted) {
    const Work& work = book_.work();
    const std::vector<CellRef>& cells = sheet_->sheetModel().answerCells();
    const auto first = std::ranges::find(cells, SheetModel::cellOf(sheet_->currentIndex()));
    const std::optional<Sheet> filled =
        withAnswersPasted(work.sheet, {first, cells.end()}, pasted, work.options.kind, problem());
    if (filled) {
        replaceSheet(*filled, work.options, work.file);
        revealMore();
    }
    return filled.has_value();
}

void MarkingPage::typeInto(CellRef cell, const QString& text) {
    const Work& work = book_.work();
    book_.setSheet(withTyped(work.sheet, cell, text, problem()), work.options, work.file);
}

void MarkingPage::reread(const ReadingOptions& options) {
    sheet_->setFocus();
    book_.setSheet(book_.work().sheet, options, book_.work().file);
    if (reveal_ == Reveal::Nothing) {
        revealMore();
    }
}

void MarkingPage::answer(const QList<Setting>& settings) {
    focusesChoice_ = findings_->isAncestorOf(window()->focusWidget());
    reread(book_.work().options.with(settings));
}

void MarkingPage::replaceSheet(const Sheet& sheet, const ReadingOptions& options,
                               const QString& file) {
    findsFirstCell_ = true;
    reveal_ = Reveal::Nothing;
    // A change starts the check by itself.
    if (!book_.setSheet(sheet, options, file)) {
        checkSheetAgain();
    }
    sheet_->setFocus();
}

// Typing puts marks and questions away. A new reading of the same cells does not, so that undoing
// an answer brings back its question.
void MarkingPage::followHistory() {
    const bool staysAsked =
        reveal_ != Reveal::Nothing && book_.work().sheet == sheet_->sheetModel().sheet();
    checkSheetAgain();
    if (staysAsked) {
        revealMore();
    }
}

void MarkingPage::checkSheetAgain() {
    if (book_.work().sheet != sheet_->sheetModel().sheet()) {
        pasted_.clear();
    }
    check_.reset();
    readError_.reset();
    reveal_ = Reveal::Nothing;
    // While someone types, the old roles stay until the new ones come, so that nothing flickers.
    if (findsFirstCell_) {
        sheet_->showRoles({}, {});
    }
    sheet_->showSheet(book_.work().sheet);
    startCheck();
    showReport();
}

void MarkingPage::startCheck() {
    languageChanged_ = false;
    checking_->start(
        [asked = problem(), work = book_.work()](const Control& control) {
            return std::make_shared<const ShownCheck>(
                checkToShow(asked, work.sheet, work.options, control));
        },
        [this](std::shared_ptr<const ShownCheck> check) {
            check_ = std::move(check);
            sheet_->showRoles(check_->roles, shown_->words);
            if (std::exchange(findsFirstCell_, false)) {
                sheet_->goToFirstOpenCell();
            }
            showReport();
            if (std::exchange(focusesChoice_, false)) {
                findings_->focusFirstChoice();
            }
        });
}

void MarkingPage::revealMore() {
    const Reveal nextHint = reveal_ == Reveal::Nothing ? Reveal::HowMany : Reveal::Where;
    reveal_ = scene().hintsFirst && reveal_ < Reveal::Where ? nextHint : Reveal::Why;
    readError_.reset();
    showReport();
}

void MarkingPage::showButtons() {
    // What a click does next, for each value of Reveal.
    const QStringList actions{Tr::tr("Mark"), Tr::tr("Show where"), Tr::tr("Show why"),
                              Tr::tr("Mark")};
    mark_->setText(actions.at(static_cast<int>(reveal_)));
    // One width for all its texts, so that its neighbours stay put.
    mark_->setFixedWidth(
        mark_->fontMetrics().boundingRect(QRect(), 0, actions.join(u'\n')).width() + scaled(22));
    mark_->setEnabled(reveal_ != Reveal::Why);
    undo_->setEnabled(book_.history().canUndo());
    redo_->setEnabled(book_.history().canRedo());
    const Work& work = book_.work();
    source_->setText(otherReadingsOf(work.sheet.origin));
    source_->setVisible(!work.file.isEmpty() && !source_->text().isEmpty());
    fileName_->say(fileNameOf(work.file));
}

void MarkingPage::showReport() {
    const Problem& shown = *shown_;
    const bool isAsked = check_ && reveal_ != Reveal::Nothing;
    // With nothing wrong, there is nothing to hint at.
    if (isAsked && (!check_->checked.report || check_->checked.report->isAllRight())) {
        reveal_ = Reveal::Why;
    }
    showButtons();
    showMarks(sheet_->sheetModel(), check_, shown, reveal_);
    sheet_->showQuestions({});
    findings_->clear();
    if (isAsked && !readError_) {
        warnOfOtherProblem();
    }
    if (readError_) {
        findings_->addFinding({Tr::tr("That could not be read, so your sheet stays"),
                               describe(*readError_, *shown.words)},
                              Label::Ink::Error);
        // Mark brings back what this message hides.
        mark_->setEnabled(true);
    } else if (reveal_ == Reveal::Nothing) {
        showHelp(*findings_, sheet_->sheetModel().roles().isPlay, shown.game);
    } else if (isAsked && check_->checked.report) {
        showFindings(*findings_, *check_->checked.report, shown, reveal_,
                     [this](const QList<Setting>& settings) { answer(settings); });
    } else if (isAsked) {
        showObstacle();
    }
}

SheetSource MarkingPage::sourceOfSheet() const {
    const Work& work = book_.work();
    return {
        work.file, {work.sheet.origin.encoding.toLatin1(), work.sheet.origin.sheetName}, pasted_};
}

void MarkingPage::warnOfOtherProblem() {
    const Problem* other = otherProblemIn(book_.work().sheet, *shown_, store().catalogue());
    if (other == nullptr) {
        return;
    }
    findings_->addText(warningOf(*other, *shown_), TextRole::Strong, Label::Ink::Error);
    if (const SheetSource source = sourceOfSheet(); !source.isEmpty()) {
        findings_->addButton("mark-for-other-game", offerToMarkFor(*other), [this, other, source] {
            store().openProblem(other->id());
            open(source);
        });
    }
    findings_->addGap();
}

void MarkingPage::showObstacle() {
    const Checked& checked = check_->checked;
    const Work& work = book_.work();
    const Words& words = *shown_->words;
    if (checked.looksLikeClass) {
        const SheetSource source = sourceOfSheet();
        const std::function<void()> open = [this, source] { emit classPageAsked(source); };
        offerClassPage(*findings_, source.isEmpty() ? nullptr : open);
    }
    if (checked.error) {
        showError(*findings_, *checked.error, work.sheet, words);
        return;
    }
    sheet_->showQuestions({checked.questions.front()});
    showQuestion(*findings_, checked.questions, work.sheet, words,
                 [this](const QList<Setting>& settings) { answer(settings); });
}

void MarkingPage::showLabels() {
    list_->say(givenListOf(problem().game));
    const Colours& colours = coloursOf(*this);
    legend_->setRichText(marksLegend(colours, problem().game.rules) +
                         legendEntry("×", colours.error, colours.card, Tr::tr("slip")) +
                         legendEntry("→", colours.error, colours.card, Tr::tr("carried forward")));
}

void MarkingPage::retranslate() {
    for (const auto& [button, text] : {std::pair{new_, Tr::tr("New…")},
                                       {open_, Tr::tr("Open…")},
                                       {paste_, Tr::tr("Paste")},
                                       {undo_, Tr::tr("Undo")},
                                       {redo_, Tr::tr("Redo")},
                                       {readAs_, Tr::tr("Read as…")}}) {
        button->setText(text);
    }
    hintsFirst_->setText(Tr::tr("Hints first"));
    hintsFirst_->setMinimumHeight(mark_->sizeHint().height());
    sheet_->setAccessibleName(Tr::tr("Your answers"));
    sheet_->showSheet(book_.work().sheet);
    showLabels();
    if (languageChanged_ && (!check_ || !check_->checked.questions.empty())) {
        startCheck();
    }
    showReport();
}

} // namespace lastmove::check
