#include "ui/window/shell/page_bar.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/page_choice.h"
#include "ui/model/course/course.h"
#include "ui/panes/explain/method_choice.h"

namespace lastmove {

PageBar::PageBar(SceneStore& store) : Pane(store), methods_(new MethodChoice(store)) {
    QBoxLayout* layout = row(this, 0, 8);
    for (const Tab tab : {Tab::Learn, Tab::Check, Tab::Code}) {
        QStringList ids;
        for (const Page page : pagesOf(tab)) {
            ids << idOf(page);
        }
        auto* choice = new PageChoice("page-", ids);
        connect(choice, &PageChoice::chosen, this, [this, tab, ids](const QString& id) {
            emit chosen(pagesOf(tab).at(static_cast<std::size_t>(ids.indexOf(id))));
        });
        layout->addWidget(choice, 1);
        choices_[tab] = choice;
    }
    layout->addWidget(methods_, 1);
}

void PageBar::showScene() {
    if (!refreshes(shown_, std::tie(scene().game, scene().page))) {
        return;
    }
    const Tab shown = tabOf(scene().page);
    for (const auto& [tab, choice] : choices_) {
        choice->setVisible(tab == shown);
    }
    if (choices_.contains(shown)) {
        choices_[shown]->showChosen(idOf(scene().page));
        for (const Page page : pagesOf(shown)) {
            choices_[shown]->offer(idOf(page), offers(problem(), page) && !standsAlone(page));
        }
    }
    methods_->setVisible(shown == Tab::Explain);
    // A course has its chapters instead.
    const bool inCourse = shown == Tab::Learn && !course::courseIn(scene()).isEmpty();
    setVisible(shown == Tab::Explain || (choices_.contains(shown) && !inCourse));
}

void PageBar::retranslate() {
    for (const auto& [tab, choice] : choices_) {
        QStringList names;
        for (const Page page : pagesOf(tab)) {
            names << nameOf(page);
        }
        choice->setNames(names);
    }
}

} // namespace lastmove
