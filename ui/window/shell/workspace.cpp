#include "ui/window/shell/workspace.h"

#include "solvers/check/guess.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/focus_order.h"
#include "ui/model/check/one_answer.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/practice/round_summary.h"
#include "ui/panes/check/class_page.h"
#include "ui/panes/check/guess_page.h"
#include "ui/panes/check/marking_page.h"
#include "ui/panes/check/one_answer_page.h"
#include "ui/panes/check/work_notice.h"
#include "ui/panes/code/contest_pane.h"
#include "ui/panes/code/listings_page.h"
#include "ui/panes/code/program_page.h"
#include "ui/panes/explain/cost_pane.h"
#include "ui/panes/explain/proof_pane.h"
#include "ui/panes/explain/steps_pane.h"
#include "ui/panes/learn/chapter_list.h"
#include "ui/panes/learn/course_pane.h"
#include "ui/panes/learn/solution_pane.h"
#include "ui/panes/patterns/patterns_pane.h"
#include "ui/panes/play/play_pane.h"
#include "ui/panes/practice/questions_page.h"
#include "ui/panes/practice/worksheets_page.h"
#include "ui/panes/rules/rules_page.h"
#include "ui/panes/solver/position_editor.h"
#include "ui/panes/solver/solver_pane.h"
#include "ui/views/check/work_book.h"
#include "ui/window/shell/page_bar.h"
#include "ui/window/shell/tab_bar.h"

#include <QAction>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMimeData>
#include <QScrollArea>
#include <QStackedLayout>

namespace lastmove {
namespace {

bool keepsWork(Page page) {
    return page == Page::Answers || page == Page::Guess || page == Page::Program;
}

} // namespace

Workspace::Workspace(SceneStore& store, FileChooser files, const QString& workFolder,
                     std::function<QWidget*()> makeLessonEditor)
    : Pane(store),
      files_(std::move(files)),
      makeLessonEditor_(std::move(makeLessonEditor)),
      work_(new check::WorkBook(workFolder, this)),
      practice_(workFolder),
      courses_(workFolder),
      tabs_(new TabBar(store)),
      solver_(new SolverPane(store)),
      pageBar_(new PageBar(store)),
      notice_(new check::WorkNotice(*work_)),
      chapters_(new ChapterList(store, courses_)),
      body_(row(nullptr, 0, 8)),
      pages_(new QStackedLayout) {
    QBoxLayout* layout = column(this, 0, 6);
    layout->setContentsMargins(10, 0, 10, 8);
    layout->addWidget(tabs_);
    layout->addWidget(solver_);
    layout->addWidget(pageBar_);
    layout->addWidget(notice_);
    layout->addLayout(body_, 1);
    body_->addWidget(chapters_);
    body_->addLayout(pages_, 1);
    setAcceptDrops(true);

    connect(tabs_, &TabBar::chosen, this, &Workspace::showPage);
    connect(pageBar_, &PageBar::chosen, this, &Workspace::showPage);
    connect(chapters_, &ChapterList::pageChosen, this, &Workspace::showPage);
    connect(&courses_, &course::CourseBook::changed, this, [this] {
        const QWidget* before = pages_->currentWidget();
        showScene();
        if (pages_->currentWidget() != before) {
            focusPage();
        }
    });
    connect(&solver_->editor(), &PositionEditor::entered, this, &Workspace::focusPage);
    // Even out of sight, or a page would come back into view with a game that does not have it.
    connect(&store, &SceneStore::changed, this, [this] {
        if (!isVisible()) {
            showScene();
        }
    });
    Workspace::showScene();
}

// The panes refer to the books, so they must go before those do.
Workspace::~Workspace() {
    delete chapters_;
    for (const auto& [page, area] : panes_) {
        delete area;
    }
}

template <typename Kind>
Kind& Workspace::pane(Page page) {
    if (!panes_.contains(page)) {
        panes_[page] = scrolling(makePane(page));
        // A page scrolls by itself, so the height that it would like must not scroll the tabs too.
        panes_[page]->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        panes_[page]->setMinimumHeight(120);
        pages_->addWidget(panes_[page]);
    }
    return dynamic_cast<Kind&>(*panes_[page]->widget());
}

QWidget* Workspace::makePane(Page page) {
    switch (page) {
    case Page::Course:
    case Page::GrundyCourse:
    case Page::TransferCourse:
        return new CoursePane(store(), courses_, *work_, files_);
    case Page::Solution:
        return new SolutionPane(store(), files_);
    case Page::Practice:
        return makePracticePage();
    case Page::Play:
        return new PlayPane(store(), files_);
    case Page::Steps:
        return new StepsPane(store(), files_);
    case Page::Proof:
        return new ProofPane(store(), files_);
    case Page::Cost:
        return new CostPane(store(), files_);
    case Page::Patterns:
        return new PatternsPane(store(), files_);
    case Page::Answers:
        return makeMarkingPage();
    case Page::OneAnswer:
        return new check::OneAnswerPage(store(), files_);
    case Page::Guess:
        return new check::GuessPage(store(), *work_, files_);
    case Page::Program:
        return new check::ProgramPage(store(), *work_, files_);
    case Page::Listings:
        return new ListingsPage(store());
    case Page::Contest:
        return new ContestPane(store(), files_);
    case Page::Lesson:
        return makeLessonEditor_();
    case Page::Worksheets:
        return new WorksheetsPage(store(), practice_, files_);
    case Page::Rules:
        return new RulesPage(store(), files_);
    case Page::Class:
        break;
    }
    return makeClassPage();
}

QWidget* Workspace::makePracticePage() {
    auto* page = new QuestionsPage(store(), practice_, files_);
    connect(page, &QuestionsPage::roundFinished, this, [this] {
        if (offers(problem(), Page::Course)) {
            courses_.markDone(course::courseNamed(scene().game), course::practiceChapter);
        }
    });
    connect(page, &QuestionsPage::revisitAsked, this,
            [this](Revisit step) { chapters_->open(chapterOf(step)); });
    connect(page, &QuestionsPage::nextChapterAsked, this,
            [this] { chapters_->open(course::chapterIdsOf(scene().game).back()); });
    return page;
}

// Each of these two hands the other a sheet that was opened in the wrong place.
QWidget* Workspace::makeMarkingPage() {
    auto* page = new check::MarkingPage(store(), *work_, files_);
    connect(page, &check::MarkingPage::classPageAsked, this,
            [this](const check::SheetSource& source) {
                if (!offers(problem(), Page::Class)) {
                    return;
                }
                showPage(Page::Class);
                pane<check::ClassPage>(Page::Class).open(source);
            });
    return page;
}

QWidget* Workspace::makeClassPage() {
    auto* page = new check::ClassPage(store(), files_);
    connect(page, &check::ClassPage::studentPageAsked, this,
            [this](const check::SheetSource& source) {
                showPage(Page::Answers);
                pane<check::MarkingPage>(Page::Answers).open(source);
            });
    return page;
}

Page Workspace::shownPage() const {
    const Page page = scene().page;
    if (page != Page::Course && !standsAlone(page)) {
        return page;
    }
    return courses_.progress(course::courseIn(scene())).at == course::practiceChapter
               ? Page::Practice
               : Page::Course;
}

void Workspace::fitChapters() {
    const bool isNarrow = width() < scaled(720);
    body_->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    chapters_->setCompact(isNarrow);
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    fitChapters();
}

void Workspace::showScene() {
    const Page page = shownPage();
    const bool showsWork =
        keepsWork(page) || (scene().page == Page::Course &&
                            courses_.progress(scene().game).at == course::programScreen);
    if (showsWork) {
        work_->open(problem());
    }
    notice_->setWanted(showsWork);
    tabs_->setVisible(page != Page::Rules);
    solver_->setVisible(followsPosition(page));
    pageBar_->showScene();
    chapters_->setVisible(tabOf(page) == Tab::Learn && !course::courseIn(scene()).isEmpty());
    pane(page);
    const bool opensEditor = page == Page::Rules && pages_->currentWidget() != panes_[page];
    pages_->setCurrentWidget(panes_[page]);
    if (opensEditor) {
        emit pageWanted();
        focusPage();
    }
}

void Workspace::showTab(Tab tab) {
    showPage(tabs_->pageIn(tab));
}

void Workspace::showPage(Page page) {
    const bool wasTyping = solver_->isAncestorOf(window()->focusWidget());
    const bool wasOnTabs = tabs_->hasTabFocus();
    emit pageWanted();
    store().showPage(page);
    // The tabs keep the focus, so that the arrow keys can go on along them. So does the position,
    // unless the page is worked by key.
    if (!wasOnTabs && (!wasTyping || !followsPosition(page) || page == Page::Play)) {
        focusPage();
    }
}

void Workspace::focusPage() {
    QWidget& shown = pane(shownPage());
    if (shown.focusProxy() != nullptr && shown.focusProxy()->isEnabled() &&
        shown.focusProxy()->isVisible()) {
        shown.setFocus();
    } else if (const std::vector<QWidget*> controls = focusOrder(shown); !controls.empty()) {
        controls.front()->setFocus();
    }
}

void Workspace::startTyping() {
    emit pageWanted();
    if (!followsPosition(scene().page)) {
        store().showPage(tabs_->pageIn(Tab::Explain));
    }
    solver_->editor().startTyping();
}

void Workspace::openAnswers() {
    if (scene().page == Page::Class) {
        pane<check::ClassPage>(Page::Class).chooseFile();
        return;
    }
    showPage(Page::Answers);
    pane<check::MarkingPage>(Page::Answers).chooseFile();
}

void Workspace::openGame(const QString& path) {
    pane<RulesPage>(Page::Rules).open(path, true);
}

void Workspace::chooseGame() {
    pane<RulesPage>(Page::Rules).chooseFile(true);
}

void Workspace::openContestInput() {
    if (!offers(problem(), Page::Contest)) {
        return;
    }
    showPage(Page::Contest);
    pane<ContestPane>(Page::Contest).chooseFile();
}

void Workspace::dragEnterEvent(QDragEnterEvent* event) {
    const bool marks = tabOf(scene().page) == Tab::Check || scene().page == Page::Class;
    const QUrl url = event->mimeData()->urls().value(0);
    if (url.isLocalFile() && (marks || written::namesGameFile(url.toLocalFile()))) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void Workspace::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    if (written::namesGameFile(path)) {
        openGame(path);
        return;
    }
    if (scene().page == Page::Class) {
        pane<check::ClassPage>(Page::Class).open({path});
        return;
    }
    showPage(Page::Answers);
    pane<check::MarkingPage>(Page::Answers).open({path});
}

/// That of the picture with the focus, or else the first on show.
ExportButton* Workspace::exportButton() const {
    const QWidget* focus = window()->focusWidget();
    for (const QWidget* around = isAncestorOf(focus) ? focus : this; isAncestorOf(around);
         around = around->parentWidget()) {
        for (ExportButton* button : around->findChildren<ExportButton*>()) {
            if (button->isVisible() && button->isEnabled()) {
                return button;
            }
        }
    }
    return nullptr;
}

void Workspace::exportPicture() {
    if (ExportButton* button = exportButton()) {
        button->openMenu();
    }
}

QList<QAction*> Workspace::steppingActions() {
    return pane<StepsPane>(Page::Steps).steppingActions();
}

std::optional<QString> Workspace::storeNow() {
    const std::optional<QString> work = work_->storeNow();
    const std::optional<QString> practice = practice_.storeNow();
    const std::optional<QString> courses = courses_.storeNow();
    const std::optional<QString> progress = practice ? practice : courses;
    return work ? work : progress;
}

} // namespace lastmove
