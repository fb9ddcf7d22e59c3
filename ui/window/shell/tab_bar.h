#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/scene/pages.h"

#include <tuple>

class QMenu;
class QTabBar;

namespace lastmove {

class Label;
class Link;

/// The six tabs. On a page of Teach, which has no tab, their place is taken by the way back, the
/// page's name and a choice of game.
class TabBar : public Pane {
    Q_OBJECT

public:
    explicit TabBar(SceneStore& store);

    /// The page that a tab was left at.
    Page pageIn(Tab tab) const;
    bool hasTabFocus() const;

signals:
    void chosen(lastmove::Page page);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void offerGames();

    std::map<Tab, Page> leftAt_;
    Page beforeTeach_ = Page::Steps;
    std::optional<std::tuple<QString, Page>> shown_;
    QTabBar* tabs_;
    Link* back_;
    Label* title_;
    Link* otherGame_;
    QMenu* games_;
};

} // namespace lastmove
