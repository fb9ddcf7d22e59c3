#include "ui/panes/proof/proof_pane.h"

#include "solvers/play/match.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/scene/job_runner.h"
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

ProofPane::ProofPane(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      exporting_(new JobRunner(this)),
      title_(new Label(TextRole::Heading)),
      detail_(new Label(TextRole::Small, Label::Ink::Muted)),
      view_(new ProofView(store)),
      buttons_(new FlowLayout),
      exportMenu_(new QMenu(this)),
      more_(addButton("unfold", [this] { unfoldLevel(); })),
      less_(addButton("fold", [this] { foldLevel(); })),
      smaller_(addButton("zoom-out", [this] { view_->tree().zoomOut(); })),
      larger_(addButton("zoom-in", [this] { view_->tree().zoomIn(); })),
      fit_(addButton("fit", [this] { view_->tree().fit(); })),
      export_(addButton("export", [this] { openExportMenu(); })) {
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
    connect(exporting_, &JobRunner::stateChanged, this, [this] {
        if (exporting_->state() == JobRunner::State::Failed) {
            showExported(exporting_->failure());
        } else {
            retranslate();
        }
    });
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
        edited.why.levels = std::min(edited.why.levels, deepest) + 1;
        std::erase_if(edited.why.chosen, [](const auto& each) { return each.second == 0; });
    });
}

void ProofPane::foldLevel() {
    const Count deepest = deepestShown();
    store().edit([&](Scene& edited) {
        edited.why.levels = std::min(edited.why.levels, deepest - 1);
        std::erase_if(edited.why.chosen,
                      [&](const auto& each) { return each.first.size() + 1 >= deepest; });
    });
}

QString ProofPane::detail() const {
    if (exporting_->isBusy()) {
        return Tr::tr("Working…");
    }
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
    return Tr::tr("At a win, one good move is enough. At a loss, every move must fail. "
                  "Click a position to unfold it; double-click to go there.");
}

void ProofPane::retranslate() {
    const std::shared_ptr<const ProofRows>& rows = view_->rows();
    const bool shown = rows && !scene().hideAnswers;
    title_->setText(shown ? Tr::tr("Why %1 wins")
                                .arg(problem().words->winner(rows->tree.positionOf(0),
                                                             rows->tree.nodes().front().outcome))
                          : Tr::tr("Who wins?"));
    detail_->setInk(Label::Ink::Muted);
    detail_->setText(detail());
    more_->setText(Tr::tr("Unfold a level"));
    less_->setText(Tr::tr("Fold a level"));
    smaller_->setText(Tr::tr("Zoom out"));
    larger_->setText(Tr::tr("Zoom in"));
    fit_->setText(Tr::tr("Fit"));
    export_->setText(Tr::tr("Export"));
    more_->setEnabled(shown && !rows->tree.isComplete() && !rows->tree.reachedMost());
    less_->setEnabled(shown && rows->items.size() > 1);
    export_->setEnabled(shown && !exporting_->isBusy());
}

void ProofPane::openExportMenu() {
    exportMenu_->clear();
    for (const QString& format : pictureFormats()) {
        exportMenu_
            ->addAction(Tr::tr("Picture as %1…").arg(format.toUpper()), this,
                        [this, format] { exportAs(format); })
            ->setEnabled(export_->isEnabled());
    }
    exportMenu_->popup(export_->mapToGlobal(export_->rect().bottomLeft()));
}

void ProofPane::exportAs(const QString& format) {
    const QString path =
        files_.save(*this, QStringLiteral("%1-why.%2").arg(fileNameFor(scene().game), format));
    if (path.isEmpty() || view_->tree().tree() == nullptr) {
        return;
    }
    // A copy, as the tree on show may change meanwhile.
    const auto tree = std::make_shared<const TreeLayout>(*view_->tree().tree());
    // Compressing the PNG of a few hundred nodes takes seconds.
    exporting_->start(
        [tree, title = joinTitles(problem().statement().title, title_->text()), format,
         path](const Control&) { return savePicture(pictureOf(*tree, title), format, path); },
        [this](const std::optional<QString>& failure) { showExported(failure); });
}

void ProofPane::showExported(const std::optional<QString>& failure) {
    detail_->report(failure.value_or(Tr::tr("Exported.")), failure.has_value());
}

} // namespace lastmove
