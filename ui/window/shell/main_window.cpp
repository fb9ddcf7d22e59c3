#include "ui/window/shell/main_window.h"

#include "ui/kit/theme/motion.h"
#include "ui/kit/theme/svg_icon.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/focus_order.h"
#include "ui/kit/widgets/opened_files.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/language.h"
#include "ui/model/text/tr.h"
#include "ui/panes/lessons/lesson_editor.h"
#include "ui/panes/lessons/lesson_notice.h"
#include "ui/panes/lessons/lesson_shelf.h"
#include "ui/window/shell/lesson_desk.h"
#include "ui/window/shell/lesson_offer.h"
#include "ui/window/shell/menus.h"
#include "ui/window/shell/sidebar.h"
#include "ui/window/shell/view_bar.h"
#include "ui/window/shell/workspace.h"
#include "ui/window/stage/stage.h"

#include <QApplication>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace lastmove {

MainWindow::MainWindow(const Catalogue& catalogue, Language& language, Preferences preferences,
                       const QString& workFolder, const FileChooser& files)
    : language_(language),
      preferences_(std::move(preferences)),
      files_(files),
      systemTheme_(themeOfSystem()),
      zoom_(preferences_.zoom),
      store_(catalogue, preferences_.scene.value_or(firstScene(catalogue))) {
    applyAppearance(preferences_.theme.value_or(systemTheme_), preferences_.zoom);
    setAnimationsOn(preferences_.animated);
    setWindowIcon(iconFromSvg(":/lastmove.svg"));
    store_.addLeftScenes(preferences_.leftScenes);
    store_.setDraft(preferences_.draft);
    store_.addOwnGames(preferences_.games + QStringList{store_.scene().game});

    desk_ =
        std::make_unique<LessonDesk>(*this, store_, files, workFolder, preferences_.recentLessons);

    offer_ = new LessonOffer(store_);
    workspace_ = new Workspace(store_, files, workFolder, [this] {
        return desk_->makeEditor([this] { return chosenDisplay().size(); });
    });
    sidebar_ = new Sidebar(store_, workspace_->courses(), desk_->shelf());
    auto* whole = new QWidget;
    QBoxLayout* layout = row(whole, 0, 0);
    layout->addWidget(sidebar_);
    page_ = new QWidget;
    QBoxLayout* page = column(page_, 0, 0);
    page->addWidget(scrolling(workspace_), 1);
    page->addWidget(&desk_->notice());
    layout->addWidget(page_, 1);
    setCentralWidget(whole);
    viewBar_ = new ViewBar(store_);
    auto* top = new QWidget;
    QBoxLayout* topRow = row(top, 0, 0);
    topRow->addWidget(new Menus(*this), 1, Qt::AlignVCenter);
    // For where the desktop takes the menus away, as macOS does.
    topRow->addStretch();
    topRow->addWidget(offer_);
    topRow->addWidget(viewBar_);
    setMenuWidget(top);

    saveSoon_.setSingleShot(true);
    saveSoon_.setInterval(1000);
    connect(&saveSoon_, &QTimer::timeout, this, &MainWindow::worthSaving);
    connect(viewBar_, &ViewBar::zoomAsked, this, &MainWindow::stepZoom);
    connect(viewBar_, &ViewBar::browserAsked, this, &MainWindow::toggleBrowser);
    connect(&store_, &SceneStore::changed, this, [this] {
        showTitle();
        saveSoon_.start();
    });
    connectLessons();
    onFileOpened(*this, [this](const QString& path) { openDocument(path); });
    setMinimumSize(640, 480);
    if (!restoreGeometry(preferences_.geometry)) {
        // Room for the frame. Wayland does not say how much its panels take, either.
        const QSize around(4, QGuiApplication::platformName().startsWith("wayland") ? 80 : 32);
        resize(QSize(1280, 760).boundedTo(screen()->availableSize() - around));
    }
    fitSidebar();
    showTitle();
    if (followsPosition(store_.scene().page)) {
        workspace_->startTyping();
    } else {
        QTimer::singleShot(0, workspace_, &Workspace::focusPage);
    }
}

// The panes refer to the store, so they must go before it does.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
    delete offer_;
    delete viewBar_;
}

void MainWindow::openDocument(const QString& path) {
    if (stage_) {
        stage_->close();
    }
    if (written::namesGameFile(path)) {
        workspace_->openGame(path);
    } else {
        desk_->open(path);
    }
}

void MainWindow::connectLessons() {

    connect(&store_, &SceneStore::jumped, this, [this] {
        if (!sidebar_->showsLessons()) {
            uncoverPage();
        }
    });
    connect(workspace_, &Workspace::pageWanted, this, &MainWindow::uncoverPage);
    connect(sidebar_, &Sidebar::pageChosen, workspace_, &Workspace::showPage);
    connect(offer_, &LessonOffer::chosen, this, [this] {
        dropOffer();
        if (!offers(store_.problem(), Page::Course)) {
            store_.openProblem(course::courseIds().front());
        }
        workspace_->showPage(Page::Course);
    });
    connect(&workspace_->courses(), &course::CourseBook::changed, this, &MainWindow::dropOffer);
    connect(offer_, &LessonOffer::declined, this, &MainWindow::dropOffer);
    connect(&desk_->shelf(), &LessonShelf::shippedChosen, this,
            [this](const QString& id) { presentShipped(id); });
    connect(desk_.get(), &LessonDesk::presentAsked, this, [this] { presentWhatIsShown(true); });
    connect(desk_.get(), &LessonDesk::editorWanted, this,
            [this] { workspace_->showPage(Page::Lesson); });
    connect(&desk_->document(), &LessonDocument::changed, this, [this] {
        showTitle();
        saveSoon_.start();
    });
    connect(desk_.get(), &LessonDesk::recentChanged, &saveSoon_, qOverload<>(&QTimer::start));
}

void MainWindow::uncoverPage() {
    if (isCramped() && std::exchange(browsingWhileCramped_, false)) {
        fitSidebar();
    }
}

void MainWindow::dropOffer() {
    preferences_.offerLessons = false;
    offer_->hide();
    saveSoon_.start();
}

void MainWindow::presentShipped(const QString& id, std::optional<std::size_t> first,
                                std::optional<QSize> size) {
    const Lesson lesson = shippedLesson(id);
    present(lesson, first.value_or(slideLeftAt_[id]), size);
    connect(stage_.get(), &Stage::finished, this,
            [this, id, stage = stage_.get(), count = lesson.slides.size()] {
                const std::size_t slide = stage->slideIndex() + 1 < count ? stage->slideIndex() : 0;
                slideLeftAt_[id] = slide;
                interrupted_.reset();
                if (slide > 0 && store_.scene().page != Page::Lesson) {
                    interrupted_ = {id, store_.scene()};
                    desk_->notice().report(
                        Tr::tr("You left the lesson at slide %1 of %2. F5 goes on from there.")
                            .arg(slide + 1)
                            .arg(count),
                        false);
                }
            });
}

void MainWindow::presentWhatIsShown(bool fromStart) {
    LessonDocument& document = desk_->document();
    if (store_.scene().page == Page::Lesson && !document.lesson().slides.empty()) {
        present(document.lesson(), fromStart ? 0 : document.current());
        connect(stage_.get(), &Stage::finished, this,
                [&document, stage = stage_.get()] { document.select(stage->slideIndex()); });
        return;
    }
    const Scene& scene = store_.scene();
    if (interrupted_ && interrupted_->behind.game == scene.game &&
        interrupted_->behind.position == scene.position &&
        interrupted_->behind.page == scene.page) {
        presentShipped(interrupted_->lesson);
    } else {
        present(lessonOf(scene, store_.problem()));
    }
}

void MainWindow::present(Lesson lesson, std::size_t slide, std::optional<QSize> size) {
    dropOffer();
    desk_->notice().dropSuccess();
    const Theme theme = preferences_.presentInContrast ? Theme::Contrast
                                                       : preferences_.theme.value_or(systemTheme_);
    stage_ = std::make_unique<Stage>(store_.catalogue(), std::move(lesson), slide, theme);
    stage_->setWindowIcon(windowIcon());
    connect(stage_.get(), &Stage::finished, this, &MainWindow::leaveStage);
    connect(stage_.get(), &Stage::displayChosen, this, &MainWindow::setDisplay);
    connect(stage_.get(), &Stage::themeChosen, this,
            [this](Theme chosen) { preferences_.presentInContrast = chosen == Theme::Contrast; });
    QScreen& display = chosenDisplay();
    hide();
    if (size) {
        stage_->resize(*size);
        stage_->show();
    } else {
        stage_->showOn(display);
    }
}

QScreen& MainWindow::chosenDisplay() const {
    const QList<QScreen*> displays = QGuiApplication::screens();
    const auto chosen = std::ranges::find(displays, preferences_.display, &QScreen::name);
    return chosen == displays.end() ? *screen() : **chosen;
}

// Before the stage has closed, or the application would see its last window go.
void MainWindow::leaveStage() {
    stage_->hide();
    stage_.release()->deleteLater();
    applyPreferences();
    show();
    activateWindow();
}

void MainWindow::setDisplay(const QString& name) {
    preferences_.display = name;
    saveSoon_.start();
}

Preferences MainWindow::preferences() const {
    Preferences now = preferences_;
    now.scene = store_.scene();
    now.leftScenes = store_.leftScenes();
    now.games = store_.ownGames();
    now.draft = store_.draft();
    now.recentLessons = desk_->recentPaths();
    now.geometry = saveGeometry();
    return now;
}

bool MainWindow::isSettled() const {
    const QWidget* shown = stage_ ? static_cast<const QWidget*>(stage_.get()) : this;
    return std::ranges::none_of(shown->findChildren<JobRunner*>(), &JobRunner::isBusy);
}

void MainWindow::setTheme(Theme theme) {
    preferences_.theme = theme;
    applyPreferences();
}

void MainWindow::animateMoves(bool animated) {
    preferences_.animated = animated;
    setAnimationsOn(animated);
    saveSoon_.start();
}

void MainWindow::setZoom(int percent) {
    preferences_.zoom = percent;
    applyPreferences();
}

void MainWindow::stepZoom(int steps) {
    const auto level = std::ranges::lower_bound(zoomLevels, zoom_) - zoomLevels.begin();
    const auto wanted = std::clamp<std::ptrdiff_t>(level + steps, 0, std::ssize(zoomLevels) - 1);
    setZoom(std::min(zoomLevels.at(static_cast<std::size_t>(wanted)), largestZoom()));
}

// Text grows with a large window, but more slowly, so that there is more room too.
int MainWindow::growth() const {
    constexpr std::array<std::pair<QSize, int>, 4> steps{
        {{{3'600, 1'950}, 250}, {{2'400, 1'300}, 165}, {{1'800, 950}, 130}, {{1'560, 830}, 115}}};
    for (const auto& [least, percent] : steps) {
        if (width() >= least.width() && height() >= least.height()) {
            return percent;
        }
    }
    return 100;
}

int MainWindow::largestZoom() const {
    constexpr int narrowestLayout = 660;
    int largest = 100;
    for (const int level : zoomLevels) {
        largest = level * narrowestLayout * growth() / 100 <= width() * 100
                      ? std::max(largest, level)
                      : largest;
    }
    return largest;
}

void MainWindow::setLanguage(const QString& code) {
    preferences_.language = code;
    language_.use(code);
    saveSoon_.start();
}

bool MainWindow::isCramped() const {
    return width() < scaled(760);
}

bool MainWindow::isBrowserShown() const {
    return isCramped() ? browsingWhileCramped_ : preferences_.showBrowser;
}

void MainWindow::toggleBrowser() {
    bool& shown = isCramped() ? browsingWhileCramped_ : preferences_.showBrowser;
    shown = !shown;
    fitSidebar();
    saveSoon_.start();
}

void MainWindow::applyPreferences() {
    zoom_ = std::min(preferences_.zoom, largestZoom());
    growth_ = growth();
    applyAppearance(preferences_.theme.value_or(systemTheme_), zoom_ * growth_ / 100);
    fitSidebar();
    saveSoon_.start();
}

void MainWindow::fitSidebar() {
    // Where there is no room for both, the sidebar takes the page's place until something is chosen
    // in it.
    const bool coversPage = isCramped() && browsingWhileCramped_;
    sidebar_->setMinimumWidth(
        coversPage ? 0 : std::clamp(width() * 24 / 100, scaled(200), scaled(270)));
    sidebar_->setMaximumWidth(coversPage ? QWIDGETSIZE_MAX : sidebar_->minimumWidth());
    page_->setHidden(coversPage);
    offer_->setVisible(preferences_.offerLessons && width() >= scaled(900));
    sidebar_->setVisible(isBrowserShown());
    viewBar_->offerZoom(zoom_ > zoomLevels.front(), zoom_ < largestZoom());
    viewBar_->offerBrowser(isCramped() || !isBrowserShown());
}

void MainWindow::showTitle() {
    const Scene& scene = store_.scene();
    QString subject = store_.problem().statement().title;
    if (standsAlone(scene.page)) {
        subject = course::titleOfCourse(course::courseIn(scene));
    } else if (scene.page == Page::Lesson) {
        const QString& own = desk_->document().lesson().title;
        subject = own.isEmpty() ? nameOf(Page::Lesson) : own;
    }
    setWindowTitle(Tr::tr("%1 – Last Move").arg(subject));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        showTitle();
    }
    QMainWindow::changeEvent(event);
}

bool MainWindow::storesWorkOrMayLoseIt() {
    const std::optional<QString> failure = workspace_->storeNow();
    if (!failure) {
        return true;
    }
    const FileChooser::Unsaved answer = files_.askAboutUnsaved(
        *this, Tr::tr("Your work is not saved. %1 Put that right, and choose Save to try again.")
                   .arg(*failure));
    return answer == FileChooser::Unsaved::Discard ||
           (answer == FileChooser::Unsaved::Save && !workspace_->storeNow());
}

bool MainWindow::focusNextPrevChild(bool forwards) {
    return moveFocusIn(*this, forwards);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(storesWorkOrMayLoseIt() && desk_->mayClose());
    emit worthSaving();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        std::ranges::for_each(findChildren<JobRunner*>(), &JobRunner::cancel);
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (!stage_ && (zoom_ != std::min(preferences_.zoom, largestZoom()) || growth_ != growth())) {
        applyPreferences();
    }
    fitSidebar();
}

} // namespace lastmove
