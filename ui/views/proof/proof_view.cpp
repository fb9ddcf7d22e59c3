#include "ui/views/proof/proof_view.h"

#include "solvers/play/match.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/legend.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/views/trees/tree_view.h"

#include <QBoxLayout>

namespace lastmove {
namespace {

// Unfolding shifts every index, so an item is found again by its path. One that has been folded
// away gives its nearest ancestor, and a "more" row the first of the children that it stood for.
std::size_t sameItem(const ProofRows& before, std::size_t item, const ProofRows& now) {
    const ProofRows::Item was = before.items[item];
    TreePath path = before.tree.pathOf(was.node);
    if (was.more) {
        path.push_back(before.tree.nodes()[was.node].shown);
    }
    std::size_t found = 0;
    for (std::size_t each = 1; each < now.items.size(); ++each) {
        const ProofTree::Node& node = now.tree.nodes()[now.items[each].node];
        if (now.parents[each] == found && !now.items[each].more && node.depth <= path.size() &&
            node.index == path[node.depth - 1]) {
            found = each;
        }
    }
    return found;
}

std::size_t firstDeepest(const ProofRows& rows) {
    const auto deepest = std::ranges::max_element(rows.items, {}, [&](const ProofRows::Item& item) {
        return rows.tree.nodes()[item.node].depth;
    });
    return static_cast<std::size_t>(deepest - rows.items.begin());
}

} // namespace

ProofView::ProofView(SceneStore& store)
    : Pane(store),
      jobs_(new JobRunner(this)),
      view_(new TreeView(TreeView::Use::Selecting)),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)) {
    QBoxLayout* layout = column(this, 0, 2);
    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addWidget(view_, 1);
    layout->addWidget(legend_);
    connect(jobs_, &JobRunner::stateChanged, this, [this] {
        if (jobs_->state() == JobRunner::State::Failed) {
            rows_.reset();
            view_->clear();
            emit updated();
        }
    });
    connect(view_, &TreeView::nodeChosen, this, &ProofView::toggle);
    connect(view_, &TreeView::nodeOpened, this, [this](std::size_t item) {
        const Position position = rows_->tree.positionOf(rows_->items[item].node);
        if (!rows_->items[item].more && !problem().game.limits.refusal(position)) {
            emit positionChosen(position);
        }
    });
    // While more of the same tree is on its way, what is on show stays true.
    connect(jobs_, &JobRunner::becameSlow, this, [this] {
        if (root_ != std::tie(scene().game, scene().position)) {
            dropTree();
        }
    });
}

void ProofView::followNewLevels() {
    followsLevels_ = true;
    view_->preferWholeTree();
}

void ProofView::hideLegend() {
    legend_->hide();
}

void ProofView::toggle(std::size_t item) {
    if (scene().hideAnswers || root_ != std::tie(scene().game, scene().position)) {
        return;
    }
    const ProofRows::Item chosen = rows_->items[item];
    const Count shown = rows_->tree.nodes()[chosen.node].shown;
    store().edit([&](Scene& edited) {
        edited.why.chosen[rows_->tree.pathOf(chosen.node)] =
            chosen.more || shown == 0 ? 2 * shown + ProofTree::batch : 0;
    });
}

void ProofView::dropTree() {
    if (!isVisible()) {
        jobs_->drop();
        asked_.reset();
    }
    rows_.reset();
    view_->clear();
    emit updated();
}

void ProofView::showScene() {
    if (!refreshes(asked_,
                   std::tie(scene().game, scene().position, scene().why, scene().hideAnswers))) {
        return;
    }
    if (drawable.refusal(scene().position)) {
        jobs_->drop();
        dropTree();
        return;
    }
    jobs_->start(
        [game = problem().game, root = scene().position,
         unfolding = scene().hideAnswers ? Unfolding{0} : scene().why](const Control& control) {
            return std::make_shared<const ProofRows>(ProofTree(game, root, unfolding, control));
        },
        [this, words = problem().words,
         root = std::tuple(scene().game, scene().position)](std::shared_ptr<const ProofRows> rows) {
            if (refreshes(root_, root)) {
                dropTree();
            }
            words_ = words;
            showLegend();
            showRows(std::move(rows));
        });
}

void ProofView::showRows(std::shared_ptr<const ProofRows> rows) {
    std::size_t focus = rows_ ? sameItem(*rows_, view_->focusNode(), *rows) : 0;
    if (followsLevels_ && scene().why.chosen.empty()) {
        focus = firstDeepest(*rows);
    }
    rows_ = std::move(rows);
    view_->showTree(drawingOf(rows_, words_, problem().game.turnMatters, scene().hideAnswers),
                    focus);
    emit updated();
}

void ProofView::showLegend() {
    legend_->setRichText(marksLegend(coloursOf(*this), problem().game.rules));
}

void ProofView::retranslate() {
    view_->setAccessibleName(Tr::tr("The tree of reasons"));
    showLegend();
    if (rows_) {
        showRows(rows_);
    }
}

} // namespace lastmove
