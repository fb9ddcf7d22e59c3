#include "ui/window/shell/workspace.h"

#include "ui/kit/theme/flat_style.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/focus_order.h"
#include "ui/model/scene/tabs.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/check_pane.h"
#include "ui/panes/contest/contest_pane.h"
#include "ui/panes/explain/explain_pane.h"
#include "ui/panes/guide/guide_pane.h"
#include "ui/panes/methods/methods_pane.h"
#include "ui/panes/patterns/patterns_pane.h"
#include "ui/panes/play/play_pane.h"
#include "ui/panes/practice/practice_pane.h"
#include "ui/panes/proof/proof_pane.h"
#include "ui/panes/solver/solver_pane.h"

#include <QStackedLayout>
#include <QTabBar>

namespace lastmove {

Workspace::Workspace(SceneStore& store, const FileChooser& files, const QString& workFolder)
    : Pane(store), solver_(new SolverPane(store)), tabs_(new QTabBar), pages_(new QStackedLayout) {
    setTextRole(*tabs_, TextRole::Strong);
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    QBoxLayout* layout = column(this, 10, 6);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->addWidget(solver_);
    layout->addWidget(tabs_);
    layout->addLayout(pages_, 1);
    for (const Tab& tab : tabs()) {
        panes_.push_back(makePane(tab.kind, files, workFolder));
        pages_->addWidget(scrolling(panes_.back()));
        tabs_->addTab({});
    }
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) { showTab(tabIds()[index]); });
    showScene();
}

QWidget* Workspace::makePane(TabKind kind, const FileChooser& files, const QString& workFolder) {
    switch (kind) {
    case TabKind::Play:
        return new PlayPane(store());
    case TabKind::Explain:
        return explain_ = new ExplainPane(store());
    case TabKind::Proof:
        return proof_ = new ProofPane(store(), files);
    case TabKind::Patterns:
        return patterns_ = new PatternsPane(store(), files);
    case TabKind::Check:
        return check_ = new check::CheckPane(store(), files, workFolder);
    case TabKind::Practice:
        return practice_ = new PracticePane(store(), files, workFolder);
    case TabKind::Methods:
        return new MethodsPane(store(), files);
    case TabKind::Contest:
        return contest_ = new ContestPane(store(), files);
    case TabKind::Guide:
        break;
    }
    return new GuidePane(store());
}

void Workspace::showTab(const QString& id) {
    const bool hadFocus = pages_->currentWidget()->isAncestorOf(window()->focusWidget());
    store().edit([&](Scene& edited) { edited.tab = id; });
    const auto index = static_cast<std::size_t>(tabIndexOf(id));
    // While the tab bar has the focus, it keeps it, so that the arrow keys can go on along it.
    if (tabs()[index].takesFocus && !tabs_->hasFocus()) {
        panes_[index]->setFocus();
    } else if (hadFocus) {
        // Qt would send it to the window's first control.
        const std::vector<QWidget*> controls = focusOrder(*pages_->currentWidget());
        (controls.empty() ? tabs_ : controls.front())->setFocus();
    }
}

void Workspace::startTyping() {
    solver_->startTyping();
}

void Workspace::openAnswers() {
    showTab("check");
    check_->chooseFile();
}

void Workspace::openContestInput() {
    showTab("contest");
    contest_->chooseFile();
}

void Workspace::exportChart() {
    if (scene().tab == u"why") {
        proof_->openExportMenu();
        return;
    }
    showTab("patterns");
    patterns_->openExportMenu();
}

QList<QAction*> Workspace::steppingActions() const {
    return explain_->steppingActions();
}

std::optional<QString> Workspace::storeNow() {
    const std::optional<QString> work = check_->storeNow();
    const std::optional<QString> practice = practice_->storeNow();
    return work ? work : practice;
}

void Workspace::showScene() {
    const int index = tabIndexOf(scene().tab);
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(index);
    pages_->setCurrentIndex(index);
}

void Workspace::retranslate() {
    for (int index = 0; const Tab& tab : tabs()) {
        tabs_->setTabText(index++, tab.name);
    }

    fitTabs();
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    fitTabs();
}

// Smaller type is better than a tab out of sight, which long languages would cause at 1024 pixels.
void Workspace::fitTabs() {
    QString names;
    for (const Tab& tab : tabs()) {
        names += tab.name;
    }
    const auto fits = [&](TextRole role) {
        const int text = QFontMetrics(fontOf(role)).horizontalAdvance(names);
        return text + tabs_->count() * scaled(tabPadding) <= width() - 20;
    };
    // If they scroll either way, they may as well be easy to read.
    const bool smaller = !fits(TextRole::Strong) && fits(TextRole::Caption);
    setTextRole(*tabs_, smaller ? TextRole::Caption : TextRole::Strong);
}

} // namespace lastmove
