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
#include <QScreen>

#include <algorithm>

namespace lastmove {

MainWindow::MainWindow(const Catalogue& catalogue, Language& language, Preferences preferences,
                       const FileChooser& files)
    : language_(language),
      preferences_(std::move(preferences)),
      systemTheme_(themeOf(QApplication::palette())),
      store_(catalogue, preferences_.scene.value_or(firstScene(catalogue))) {
    applyAppearance(preferences_.theme.value_or(systemTheme_), preferences_.zoom);
    setWindowIcon(QIcon(":/lastmove.svg"));

    sidebar_ = new QWidget;
    sidebar_->setBackgroundRole(QPalette::Base);
    sidebar_->setAutoFillBackground(true);
    auto* viewBar = new ViewBar(store_);
    QBoxLayout* side = column(sidebar_, 0, 0);
    side->addWidget(new BrowserPane(store_), 1);
    side->addWidget(viewBar);
    workspace_ = new Workspace(store_, files);
    auto* whole = new QWidget;
    QBoxLayout* layout = row(whole, 0, 0);
    layout->addWidget(sidebar_);
    QScrollArea* work = scrolling(workspace_);
    work->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(work, 1);
    setCentralWidget(whole);
    setMenuBar(new Menus(*this));

    saveSoon_.setSingleShot(true);
    saveSoon_.setInterval(1000);
    connect(&saveSoon_, &QTimer::timeout, this, &MainWindow::worthSaving);
    connect(viewBar, &ViewBar::zoomAsked, this, &MainWindow::stepZoom);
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
    const auto level = std::ranges::lower_bound(zoomLevels, preferences_.zoom) - zoomLevels.begin();
    setZoom(zoomLevels.at(static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(level + steps, 0, std::ssize(zoomLevels) - 1))));
}

void MainWindow::setLanguage(const QString& code) {
    preferences_.language = code;
    language_.use(code);
    saveSoon_.start();
}

void MainWindow::setBrowserShown(bool shown) {
    preferences_.showBrowser = shown;
    applyPreferences();
}

void MainWindow::applyPreferences() {
    applyAppearance(preferences_.theme.value_or(systemTheme_), preferences_.zoom);
    fitSidebar();
    saveSoon_.start();
}

void MainWindow::fitSidebar() {
    sidebar_->setFixedWidth(std::min(scaled(290), std::max(width() * 27 / 100, scaled(170))));
    sidebar_->setVisible(preferences_.showBrowser);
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

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    fitSidebar();
}

} // namespace lastmove
