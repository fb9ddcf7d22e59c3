#include "ui/panes/explain/method_choice.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/model/text/tr.h"

#include <QAction>
#include <QMenu>

namespace lastmove {

MethodChoice::MethodChoice(SceneStore& store)
    : Pane(store),
      table_(new Chip),
      recursion_(new Chip),
      proof_(new Chip),
      cost_(new Chip),
      menu_(new QMenu(this)) {
    auto* layout = new FlowLayout(this);
    for (const auto& [chip, name] : {std::pair{table_, "show-table"},
                                     {recursion_, "show-recursion"},
                                     {proof_, "show-proof"},
                                     {cost_, "show-cost"}}) {
        chip->setObjectName(name);
        layout->addWidget(chip);
    }
    connect(table_, &Chip::clicked, this, [this] { chooseFamily(false); });
    connect(recursion_, &Chip::clicked, this, [this] { chooseFamily(true); });
    connect(proof_, &Chip::clicked, this, [&store] { store.showPage(Page::Proof); });
    connect(cost_, &Chip::clicked, this, [&store] { store.showPage(Page::Cost); });
}

const Walkthrough& MethodChoice::chosen() const {
    return walkthroughIn(scene(), problem());
}

std::vector<const Walkthrough*> MethodChoice::family(bool searches) const {
    std::vector<const Walkthrough*> members;
    for (const Walkthrough& each : problem().game.walkthroughs) {
        if (each.search.has_value() == searches) {
            members.push_back(&each);
        }
    }
    return members;
}

// The first click goes to a family, and a click on the one on show lists its methods.
void MethodChoice::chooseFamily(bool searches) {
    const std::vector<const Walkthrough*> members = family(searches);
    if (chosen().search.has_value() != searches) {
        const auto fitting = std::ranges::find_if(members, [&](const Walkthrough* each) {
            return !each->limits.refusal(scene().position);
        });
        chooseMethod(fitting == members.end() ? *members.front() : **fitting);
    } else if (scene().page != Page::Steps) {
        store().showPage(Page::Steps);
    } else if (members.size() > 1) {
        menu_->clear();
        for (const Walkthrough* each : members) {
            QAction* entry = menu_->addAction(problem().words->method(each->method).name, this,
                                              [this, copy = *each] { chooseMethod(copy); });
            entry->setCheckable(true);
            entry->setChecked(each == &chosen());
        }
        (searches ? recursion_ : table_)->drop(*menu_);
    }
}

void MethodChoice::chooseMethod(const Walkthrough& walkthrough) {
    // The usual method is not pinned, so that a sum can still bring the one that it needs.
    Scene unpinned = scene();
    unpinned.method.clear();
    const bool isUsual =
        walkthrough.method == walkthroughIn(unpinned, problem()).method && !walkthrough.search;
    store().edit([&](Scene& edited) {
        edited.page = Page::Steps;
        edited.method = isUsual ? QString() : QString::fromStdString(walkthrough.method);
        edited.cursor = edited.openingCursor();
    });
}

void MethodChoice::showScene() {
    if (refreshes(shown_, std::tie(scene().game, scene().page, chosen().method))) {
        retranslate();
    }
}

void MethodChoice::labelFamily(bool searches) {
    Chip& chip = searches ? *recursion_ : *table_;
    const std::size_t members = family(searches).size();
    const bool isShown = scene().page == Page::Steps && chosen().search.has_value() == searches;
    QString text = searches ? Tr::tr("Recursion") : Tr::tr("Table");
    if (isShown) {
        text = problem().words->method(chosen().method).name + (members > 1 ? " ▾" : "");
    }
    chip.setText(text);
    chip.setSolid(isShown);
    chip.setVisible(members > 0);
}

void MethodChoice::retranslate() {
    labelFamily(false);
    labelFamily(true);
    proof_->setText(nameOf(Page::Proof));
    proof_->setSolid(scene().page == Page::Proof);
    cost_->setText(nameOf(Page::Cost));
    cost_->setSolid(scene().page == Page::Cost);
    cost_->setVisible(offers(problem(), Page::Cost));
}

} // namespace lastmove
