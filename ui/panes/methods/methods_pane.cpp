#include "ui/panes/methods/methods_pane.h"

#include "ui/kit/widgets/page_choice.h"
#include "ui/model/text/tr.h"
#include "ui/panes/methods/code_page.h"
#include "ui/panes/methods/compare_page.h"
#include "ui/views/charts/chart_card.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace lastmove {

MethodsPane::MethodsPane(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      choice_(new PageChoice("methods-", {"compare", "work", "code"})),
      pages_(new QStackedLayout),
      work_(new QWidget) {
    column(work_, 0, 0);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addWidget(choice_);
    layout->addLayout(pages_, 1);
    pages_->addWidget(scrolling(new ComparePage(store)));
    pages_->addWidget(work_);
    pages_->addWidget(new CodePage(store));
    connect(choice_, &PageChoice::chosen, this, [this](const QString& id) {
        this->store().edit([&](Scene& edited) { edited.methodsPage = id; });
    });
}

void MethodsPane::showScene() {
    if (refreshes(game_, scene().game)) {
        clearLayout(*work_->layout());
        work_->layout()->addWidget(
            new charts::ChartCard(store(), *problem().chart("work"), files_));
    }
    pages_->setCurrentIndex(choice_->showChosen(scene().methodsPage));
}

void MethodsPane::retranslate() {
    choice_->setNames({Tr::tr("On this position"), Tr::tr("Work as n grows"), Tr::tr("Code")});
}

} // namespace lastmove
