#include "ui/check/marking_page.h"

#include "ui/answers/sheet_reader.h"
#include "ui/check/blank_sheets.h"
#include "ui/check/reading_menu.h"
#include "ui/check/sheet_edits.h"
#include "ui/check/sheet_view.h"
#include "ui/check/work_book.h"
#include "ui/scene/job_runner.h"
#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/progress_strip.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lastmove {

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
      readAs_(new Chip),
      menu_(new QMenu(this)),
      sheet_(new SheetView),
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
                                       {redo_, "redo"}}) {
        button->setObjectName(name);
        tools->addWidget(button);
    }
    auto* sheetCard = new Card;
    QBoxLayout* left = column(sheetCard, 10, 6);
    left->addLayout(tools);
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
    connect(readAs_, &Chip::clicked, this, &MarkingPage::openReadingMenu);
    connect(hintsFirst_, &QCheckBox::clicked, this,
            [this](bool on) { store().edit([&](Scene& edited) { edited.hintsFirst = on; }); });
    connect(sheet_, &SheetView::pasteAsked, this, &MarkingPage::paste);
    connect(sheet_, &SheetView::edited, this,
            [this](const Sheet& sheet) { book_.setSheet(sheet, book_.work().options); });
    connect(&sheet_->sheetModel(), &SheetModel::typed, this, &MarkingPage::typeInto);
    connect(&book_, &WorkBook::sheetChanged, this, &MarkingPage::checkSheetAgain);
    connect(findings_, &FindingsView::explainAsked, this, [this](const Position& position) {
        const auto* report = reportIn(checked_.get());
        store().explain(position, report != nullptr && report->reading.kind == AnswerKind::Grundy
                                      ? "grundy"
                                      : "");
    });
}

void MarkingPage::showScene() {
    hintsFirst_->setChecked(scene().hintsFirst);
    if (refreshes(game_, scene().game)) {
        reading_->drop();
        sheet_->reset();
        book_.open(problem());
        findsFirstCell_ = true;
        checkSheetAgain();
    }
}

void MarkingPage::openNewMenu() {
    menu_->clear();
    for (const BlankSheet& blank : blankSheets(problem(), scene().position)) {
        menu_->addAction(blank.name, this,
                         [this, blank] { replaceSheet(blank.sheet, blank.options, false); });
    }
    menu_->popup(new_->mapToGlobal(new_->rect().bottomLeft()));
}

void MarkingPage::openReadingMenu() {
    fillReadingMenu(*menu_, problem().game, book_.work().options,
                    [this](const ReadingOptions& options) { reread(options); });
    menu_->popup(readAs_->mapToGlobal(readAs_->rect().bottomLeft()));
}

void MarkingPage::chooseFile() {
    if (const QString path = files_.open(*this, {}); !path.isEmpty()) {
        openFile(path);
    }
}

void MarkingPage::openFile(const QString& path) {
    read([path](const Words& words) { return sheetFromFile(path, words); },
         [this](const Sheet& sheet) { replaceSheet(sheet, {}, true); });
}

void MarkingPage::paste() {
    read([text = QGuiApplication::clipboard()->text().replace("\r\n", "\n")](
             const Words& words) { return sheetFromText(text, words); },
         [this](const Sheet& sheet) { fillAnswersOrReplace(sheet); });
}

void MarkingPage::read(std::function<Sheet(const Words&)> reader,
                       std::function<void(const Sheet&)> use) {
    using Result = std::variant<Sheet, AnswerError>;
    reading_->start(
        [reader = std::move(reader), words = problem().words](const Control&) -> Result {
            try {
                const Sheet sheet = reader(*words);
                return sheet.rows.isEmpty() ? Result(AnswerError(AnswerError::Cause::NoAnswers))
                                            : sheet;
            } catch (const AnswerError& error) {
                return error;
            }
        },
        [this, game = scene().game, use = std::move(use)](const Result& result) {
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

// Answers alone, pasted at an answer cell, go into the cells from there on if they fit.
void MarkingPage::fillAnswersOrReplace(const Sheet& pasted) {
    const Work& work = book_.work();
    const std::vector<CellRef>& cells = sheet_->sheetModel().answerCells();
    const auto first = std::ranges::find(cells, SheetModel::cellOf(sheet_->currentIndex()));
    if (const std::optional<Sheet> filled = withAnswersPasted(
            work.sheet, {first, cells.end()}, pasted, work.options.kind, *problem().words)) {
        replaceSheet(*filled, work.options, true);
    } else {
        replaceSheet(pasted, {}, true);
    }
}

void MarkingPage::typeInto(CellRef cell, const QString& text) {
    const Work& work = book_.work();
    book_.setSheet(withTyped(work.sheet, cell, text, *problem().words), work.options);
}

void MarkingPage::reread(const ReadingOptions& options) {
    replaceSheet(book_.work().sheet, options, true);
}

void MarkingPage::replaceSheet(const Sheet& sheet, const ReadingOptions& options, bool markAtOnce) {
    findsFirstCell_ = true;
    // A change starts the check by itself.
    if (!book_.setSheet(sheet, options)) {
        checkSheetAgain();
    }
    sheet_->setFocus();
    if (markAtOnce) {
        revealMore();
    }
}

void MarkingPage::checkSheetAgain() {
    checked_.reset();
    readError_.reset();
    reveal_ = Reveal::Nothing;
    sheet_->showSheet(book_.work().sheet);
    if (findsFirstCell_) {
        sheet_->sheetModel().setAnswerCells({});
    }
    checking_->start(
        [asked = problem(), work = book_.work()](const Control& control) {
            return std::make_shared<const Checked>(
                checkSheet(asked, work.sheet, work.options, control));
        },
        [this](std::shared_ptr<const Checked> checked) {
            checked_ = std::move(checked);
            sheet_->sheetModel().setAnswerCells(checked_->answerCells);
            if (std::exchange(findsFirstCell_, false)) {
                sheet_->goToFirstOpenCell();
            }
            showReport();
        });
    showReport();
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
}

void MarkingPage::showReport() {
    const Problem& shown = *store().catalogue().find(*game_);
    const auto* report = reportIn(checked_.get());
    // With nothing wrong, there is nothing to hint at.
    if (checked_ && reveal_ != Reveal::Nothing && (report == nullptr || report->isAllRight())) {
        reveal_ = Reveal::Why;
    }
    showButtons();
    showMarks(sheet_->sheetModel(), checked_, shown, reveal_);
    findings_->clear();
    if (readError_) {
        findings_->addFinding({Tr::tr("That could not be read, so your sheet stays"),
                               describe(*readError_, *shown.words)},
                              Label::Ink::Error);
    } else if (reveal_ == Reveal::Nothing) {
        findings_->addText(Tr::tr("Type %1, %2 or a digit in each cell, and the next one is ready. "
                                  "Or paste, open or drop your own table, in any layout.")
                               .arg(letterOf(Outcome::Win), letterOf(Outcome::Loss)));
        findings_->addText(
            Tr::tr("Nothing is marked until you ask. Your work is kept as you type."),
            TextRole::Body, Label::Ink::Muted);
    } else if (checked_) {
        showFindings(*findings_, *checked_, shown, reveal_,
                     [this](const ReadingOptions& options) { reread(options); });
    }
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
    const Colours& colours = coloursOf(*this);
    legend_->setRichText(outcomeLegend(colours, letterOf(Outcome::Win), letterOf(Outcome::Loss)) +
                         legendEntry("×", colours.error, colours.card, Tr::tr("slip")) +
                         legendEntry("→", colours.error, colours.card, Tr::tr("carried forward")));
    showReport();
}

} // namespace lastmove
