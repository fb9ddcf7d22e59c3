#include "ui/shell/main_window.h"

#include "ui/browser/browser_pane.h"
#include "ui/scene/job_runner.h"
#include "ui/shell/menus.h"
#include "ui/shell/view_bar.h"
#include "ui/shell/workspace.h"
#include "ui/text/language.h"
#include "ui/text/tr.h"
#include "ui/widgets/containers.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

#include <algorithm>

namespace lastmove {

MainWindow::MainWindow(const Catalogue& catalogue, Language& language, Preferences preferences,
                       const QString& workFolder, const FileChooser& files)
    : language_(language),
      preferences_(std::move(preferences)),
      systemTheme_(themeOf(QApplication::palette())),
      zoom_(preferences_.zoom),
      store_(catalogue, preferences_.scene.value_or(firstScene(catalogue))) {
    applyAppearance(preferences_.theme.value_or(systemTheme_), preferences_.zoom);
    setWindowIcon(QIcon(":/lastmove.svg"));

    sidebar_ = new BrowserPane(store_);
    sidebar_->setBackgroundRole(QPalette::Base);
    sidebar_->setAutoFillBackground(true);
    workspace_ = new Workspace(store_, files, workFolder);
    auto* whole = new QWidget;
    QBoxLayout* layout = row(whole, 0, 0);
    layout->addWidget(sidebar_);
    layout->addWidget(scrolling(workspace_), 1);
    setCentralWidget(whole);
    viewBar_ = new ViewBar(store_);
    auto* top = new QWidget;
    QBoxLayout* topRow = row(top, 0, 0);
    topRow->addWidget(new Menus(*this), 1, Qt::AlignVCenter);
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
    setMinimumSize(640, 480);
    if (!restoreGeometry(preferences_.geometry)) {
        resize(QSize(1280, 760).boundedTo(screen()->availableSize()));
    }
    fitSidebar();
    showTitle();
    workspace_->startTyping();
}

// The panes refer to the store, so they must go before it does.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
    delete viewBar_;
}

Preferences MainWindow::preferences() const {
    Preferences now = preferences_;
    now.scene = store_.scene();
    now.geometry = saveGeometry();
    return now;
}

bool MainWindow::isSettled() const {
    return std::ranges::none_of(findChildren<JobRunner*>(), &JobRunner::isBusy);
}

void MainWindow::setTheme(Theme theme) {
    preferences_.theme = theme;
    applyPreferences();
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

int MainWindow::largestZoom() const {
    constexpr int narrowestLayout = 660;
    int largest = 100;
    for (const int level : zoomLevels) {
        largest = level * narrowestLayout <= width() * 100 ? std::max(largest, level) : largest;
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
    applyAppearance(preferences_.theme.value_or(systemTheme_), zoom_);
    fitSidebar();
    saveSoon_.start();
}

void MainWindow::fitSidebar() {
    sidebar_->setFixedWidth(std::min(scaled(290), std::max(width() * 27 / 100, scaled(165))));
    sidebar_->setVisible(isBrowserShown());
    viewBar_->offerZoom(zoom_ > zoomLevels.front(), zoom_ < largestZoom());
    viewBar_->offerBrowser(isCramped() || !isBrowserShown());
}

void MainWindow::showTitle() {
    setWindowTitle(Tr::tr("%1 – Last Move").arg(store_.problem().statement().title));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        showTitle();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    emit worthSaving();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        std::ranges::for_each(findChildren<JobRunner*>(), &JobRunner::cancel);
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (zoom_ != std::min(preferences_.zoom, largestZoom())) {
        applyPreferences();
    }
    fitSidebar();
}

} // namespace lastmove
