#include "ui/views/steps/search_view.h"

#include "ui/kit/widgets/accessible.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/search_drawing.h"
#include "ui/views/trees/tree_view.h"

#include <QPainter>

namespace lastmove::steps {

SearchView::SearchView() : tree_(new TreeView(TreeView::Use::Watching)) {
    tree_->setParent(this);
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(tree_, &TreeView::zoomedByHandChanged, this, &SearchView::arrange);
}

void SearchView::showStep(std::shared_ptr<const SearchTrace> search, Cursor cursor,
                          std::shared_ptr<const Words> words) {
    if (search != search_) {
        tree_->clear();
    }
    search_ = std::move(search);
    cursor_ = cursor;
    words_ = std::move(words);
    arrange();
    tree_->setAccessibleName(Tr::tr("The tree of calls"));
    setAccessibleName(Tr::tr("Waiting calls"));
    QStringList spoken;
    for (const SearchPanels::Waiting& each : panels_->waiting) {
        spoken << each.call + u' ' + each.doing;
    }
    setAccessibleValue(*this, (spoken << panels_->tally).join(u'\n'));
}

void SearchView::arrange() {
    if (search_) {
        panels_.emplace(*search_, cursor_, *words_, rect());
        tree_->setGeometry(panels_->treeArea.toRect());
        // Someone who zooms wants to explore, so the tree is no longer folded to fit.
        SearchDrawing drawing =
            drawingOf(search_, cursor_, words_,
                      tree_->isZoomedByHand() ? std::nullopt : std::optional(tree_->roomForTree()));
        tree_->showTree(std::move(drawing.tree), drawing.current);
        update();
    }
}

void SearchView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void SearchView::paintEvent(QPaintEvent* /*event*/) {
    if (panels_) {
        QPainter painter(this);
        panels_->paint(painter, coloursOf(*this));
    }
}

} // namespace lastmove::steps
