#include "ui/window/shell/sidebar.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/text/tr.h"
#include "ui/panes/browser/browser_pane.h"

#include <QBoxLayout>
#include <QStackedLayout>
#include <QTabBar>

namespace lastmove {

Sidebar::Sidebar(SceneStore& store, QWidget& lessons) : Pane(store), tabs_(new QTabBar) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    tabs_->setObjectName("sidebar-tabs");
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    setTextRole(*tabs_, TextRole::Strong);
    auto* pages = new QStackedLayout;
    QBoxLayout* layout = column(this, 0, 0);
    layout->addWidget(tabs_);
    layout->addLayout(pages, 1);
    for (QWidget* page : std::initializer_list<QWidget*>{new BrowserPane(store), &lessons}) {
        pages->addWidget(page);
        tabs_->addTab({});
    }
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
}

void Sidebar::showLessons() {
    tabs_->setCurrentIndex(1);
}

bool Sidebar::showsLessons() const {
    return isVisible() && tabs_->currentIndex() == 1;
}

void Sidebar::retranslate() {

    tabs_->setTabText(0, Tr::tr("Problems"));
    tabs_->setTabText(1, Tr::tr("Lessons"));
}

} // namespace lastmove
