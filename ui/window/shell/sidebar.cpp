#include "ui/window/shell/sidebar.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/model/text/tr.h"
#include "ui/panes/browser/browser_pane.h"

#include <QBoxLayout>
#include <QStackedLayout>
#include <QTabBar>

namespace lastmove {

Sidebar::Sidebar(SceneStore& store, const course::CourseBook& courses, QWidget& lessons)
    : Pane(store), tabs_(new QTabBar) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    tabs_->setObjectName("sidebar-tabs");
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    setTextRole(*tabs_, TextRole::Strong);
    auto* teach = new QWidget;
    QBoxLayout* tools = column(nullptr, 8, 2);
    for (const Page page : pagesOf(Tab::Teach)) {
        auto* button = new ProblemButton;
        button->setObjectName("page-" + idOf(page));
        button->setAutoExclusive(false);
        connect(button, &ProblemButton::clicked, this, [this, page] {
            emit pageChosen(page);
            showTools();
        });
        tools->addWidget(button);
        tools_[page] = button;
    }
    tools->setContentsMargins(8, 8, 8, 6);

    QBoxLayout* teaching = column(teach, 0, 0);
    teaching->addLayout(tools);

    teaching->addWidget(&lessons, 1);

    auto* pages = new QStackedLayout;
    QBoxLayout* layout = column(this, 0, 0);
    layout->addWidget(tabs_);
    layout->addLayout(pages, 1);
    for (QWidget* page : std::initializer_list<QWidget*>{new BrowserPane(store, courses), teach}) {
        pages->addWidget(page);
        tabs_->addTab({});
    }
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
}

bool Sidebar::showsLessons() const {
    return isVisible() && tabs_->currentIndex() == 1;
}

void Sidebar::showScene() {
    for (const auto& [page, button] : tools_) {
        button->setVisible(offers(problem(), page));
    }
    if (refreshes(page_, scene().page)) {
        if (tabOf(scene().page) == Tab::Teach) {
            tabs_->setCurrentIndex(1);
        }
        showTools();
    }
}

void Sidebar::showTools() {
    for (const auto& [page, button] : tools_) {
        button->setChecked(page == scene().page);
    }
}

void Sidebar::retranslate() {
    for (const auto& [page, button] : tools_) {
        button->setTexts(nameOf(page));
    }

    tabs_->setTabText(0, Tr::tr("Problems"));
    tabs_->setTabText(1, nameOf(Tab::Teach));
}

} // namespace lastmove
