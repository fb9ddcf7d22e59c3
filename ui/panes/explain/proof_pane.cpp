#include "ui/panes/explain/proof_pane.h"

#include "solvers/play/match.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/proof/proof_drawing.h"
#include "ui/views/proof/proof_view.h"
#include "ui/views/trees/tree_painter.h"
#include "ui/views/trees/tree_view.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace lastmove {

namespace {

QString claimOf(const ProofTree& tree, const Words& words) {
    const Worth worth = tree.nodes().front().worth;
    const Position root = tree.positionOf(0);
    if (worth.score == 0) {
        return Tr::tr("Why %1 can be sure of a draw").arg(words.mover(root.turn));
    }
    const QString winner = words.winner(root, worth.outcome);
    return worth.score ? Tr::tr("Why %1 wins by at least %2")
                             .arg(winner, signedNumber(std::abs(*worth.score)))
                       : Tr::tr("Why %1 wins").arg(winner);
}

} // namespace

ProofPane::ProofPane(SceneStore& store, const FileChooser& files)
    : Pane(store),
      title_(new Label(TextRole::Heading)),
      detail_(new Label(TextRole::Small, Label::Ink::Muted)),
      view_(new ProofView(store)),
      buttons_(new FlowLayout),

      more_(addButton("unfold", [this] { unfoldLevel(); })),
      less_(addButton("fold", [this] { foldLevel(); })),
      smaller_(addButton("zoom-out", [this] { view_->tree().zoomOut(); })),
      larger_(addButton("zoom-in", [this] { view_->tree().zoomIn(); })),
      fit_(addButton("fit", [this] { view_->tree().fit(); })),
      export_(new ExportButton(files, {[this] { return fileNameFor(scene().game) + "-why"; },
                                       [this] {
                                           return pictureOf(*view_->tree().tree(),
                                                            joinTitles(problem().statement().title,
                                                                       title_->text()),
                                                            marksLegend(problem().game.rules));
                                       }})) {
    buttons_->addWidget(export_);
    title_->setObjectName("title");
    detail_->setObjectName("detail");
    more_->setSolid(true);
    auto* card = new Card;
    column(this, 0, 0)->addWidget(card);
    QBoxLayout* layout = column(card, 12, 4);
    layout->setContentsMargins(14, 10, 12, 10);
    layout->addWidget(title_);
    layout->addWidget(detail_);
    layout->addWidget(view_, 1);
    layout->addLayout(buttons_);
    setFocusProxy(&view_->tree());
    connect(view_, &ProofView::updated, this, &ProofPane::retranslate);
    connect(view_, &ProofView::positionChosen, &store, &SceneStore::goTo);
}

Chip* ProofPane::addButton(const char* name, const std::function<void()>& act) {
    auto* chip = new Chip;
    chip->setObjectName(name);
    connect(chip, &Chip::clicked, this, act);
    buttons_->addWidget(chip);
    return chip;
}

Count ProofPane::deepestShown() const {
    return std::ranges::max(view_->rows()->tree.nodes(), {}, &ProofTree::Node::depth).depth;
}

// Also opens what was folded by hand.
void ProofPane::unfoldLevel() {
    const Count deepest = deepestShown();
    store().edit([&](Scene& edited) {
        edited.why.levels =
            std::min(edited.why.levels.value_or(view_->rows()->tree.levels()), deepest) + 1;
        std::erase_if(edited.why.chosen, [](const auto& each) { return each.second == 0; });
    });
}

void ProofPane::foldLevel() {
    const Count deepest = deepestShown();
    store().edit([&](Scene& edited) {
        edited.why.levels =
            std::min(edited.why.levels.value_or(view_->rows()->tree.levels()), deepest - 1);
        std::erase_if(edited.why.chosen,
                      [&](const auto& each) { return each.first.size() + 1 >= deepest; });
    });
}

QString ProofPane::detail() const {

    if (const std::optional<Refusal> refusal = drawable.refusal(scene().position)) {
        return describeForDrawing(*refusal);
    }
    if (scene().hideAnswers) {
        return Tr::tr("Turn off “Hide answers” to unfold the tree.");
    }
    if (view_->rows() && view_->rows()->tree.reachedMost()) {
        return Tr::
            tr("Whole levels unfold up to %1 positions. Past that, click the ones that you want.")
                .arg(number(ProofTree::mostByLevels));
    }
    if (problem().game.rules.scores) {
        return Tr::tr(
            "One player makes a best move each time, and the other tries every move. The branches "
            "show the gains. Click a position to unfold it; double-click to go there.");
    }
    return Tr::tr("At a win, one good move is enough. At a loss, every move must fail. Click a "
                  "position to unfold it; double-click to go there.");
}

void ProofPane::retranslate() {
    const std::shared_ptr<const ProofRows>& rows = view_->rows();
    const bool shown = rows && !scene().hideAnswers;
    title_->setText(shown ? claimOf(rows->tree, *problem().words) : Tr::tr("Who wins?"));

    detail_->setText(detail());
    more_->setText(Tr::tr("Unfold a level"));
    less_->setText(Tr::tr("Fold a level"));
    smaller_->setText(Tr::tr("Zoom out"));
    larger_->setText(Tr::tr("Zoom in"));
    fit_->setText(Tr::tr("Fit"));

    more_->setEnabled(shown && !rows->tree.isComplete() && !rows->tree.reachedMost());
    less_->setEnabled(shown && rows->items.size() > 1);
    export_->setEnabled(shown);
}

} // namespace lastmove
