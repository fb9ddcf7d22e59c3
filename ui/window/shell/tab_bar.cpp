#include "ui/window/shell/tab_bar.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/model/games/game_choices.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QMenu>
#include <QTabBar>

namespace lastmove {

TabBar::TabBar(SceneStore& store)
    : Pane(store),
      tabs_(new QTabBar),
      back_(new Link),
      title_(new Label(TextRole::Heading)),
      otherGame_(new Link),
      games_(new QMenu(this)) {
    otherGame_->setObjectName("teach-game");
    tabs_->setObjectName("tabs");
    back_->setObjectName("leave-teach");
    title_->setObjectName("teach-title");
    setTextRole(*tabs_, TextRole::Strong);
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    for (int index = 0; index < tabsInBar; ++index) {
        tabs_->addTab({});
    }
    QBoxLayout* layout = row(this, 0, 12);
    layout->addWidget(tabs_, 1);
    layout->addWidget(back_);
    layout->addWidget(title_, 1);
    layout->addWidget(otherGame_);
    connect(otherGame_, &Link::clicked, this, &TabBar::offerGames);
    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { emit chosen(pageIn(static_cast<Tab>(index))); });
    connect(back_, &Link::clicked, this, [this] { emit chosen(beforeTeach_); });
}

Page TabBar::pageIn(Tab tab) const {
    const auto left = leftAt_.find(tab);
    return left == leftAt_.end() ? pagesOf(tab).front() : left->second;
}

bool TabBar::hasTabFocus() const {
    return tabs_->hasFocus();
}

void TabBar::offerGames() {
    games_->clear();
    for (const GameChoice& game : gameChoices(store().catalogue(), store().ownGames())) {
        // Only games of heaps have worksheets and classes.
        if (!written::isWritten(game.id)) {
            games_->addAction(QString(game.title).replace(u'&', "&&"), this,
                              [this, id = game.id] { store().openProblem(id); });
        }
    }
    otherGame_->drop(*games_);
}

void TabBar::showScene() {
    // Choosing another game asks for its own course.
    if (shown_ && std::get<0>(*shown_) != scene().game && standsAlone(pageIn(Tab::Learn))) {
        leftAt_.erase(Tab::Learn);
    }
    if (scene().page == Page::Rules || !refreshes(shown_, std::tie(scene().game, scene().page))) {
        return;
    }
    const Tab tab = tabOf(scene().page);
    leftAt_[tab] = scene().page;
    if (tab != Tab::Teach) {
        beforeTeach_ = scene().page;
        const QSignalBlocker quiet(tabs_);
        tabs_->setCurrentIndex(static_cast<int>(tab));
    }
    tabs_->setVisible(tab != Tab::Teach);
    back_->setVisible(tab == Tab::Teach);
    title_->setVisible(tab == Tab::Teach);
    otherGame_->setVisible(tab == Tab::Teach && scene().page != Page::Lesson);
    retranslate();
}

void TabBar::retranslate() {
    for (int index = 0; index < tabsInBar; ++index) {
        tabs_->setTabText(index, nameOf(static_cast<Tab>(index)));
    }
    setMinimumHeight(tabs_->sizeHint().height());
    back_->setText("‹ " + nameOf(tabOf(beforeTeach_)));
    otherGame_->setText(Tr::tr("Another game…"));
    // A lesson's slides have games of their own.
    title_->setText(scene().page == Page::Lesson
                        ? nameOf(Page::Lesson)
                        : joinTitles(nameOf(scene().page), problem().statement().title));
}

} // namespace lastmove
