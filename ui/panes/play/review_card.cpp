#include "ui/panes/play/review_card.h"

#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/pane.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/games/hints.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"
#include "ui/panes/play/review_chart.h"

namespace lastmove {

ReviewCard::ReviewCard(SceneStore& store, const FileChooser& files)
    : store_(store),
      jobs_(new JobRunner(this)),
      verdict_(new Label(TextRole::Strong)),
      chart_(new ReviewChart) {
    verdict_->setObjectName("review");
    QBoxLayout* layout = column(this, 10, 6);
    layout->setContentsMargins(14, 10, 12, 6);
    QBoxLayout* header = row(nullptr, 0, 8);
    header->addWidget(verdict_, 1);
    header->addWidget(
        new ExportButton(files, {[this] { return fileNameFor(store_.scene().game) + "-review"; },
                                 [this] { return chart_->picture(verdict_->text()); }}));
    layout->addLayout(header);
    layout->addWidget(chart_);
    layout->addWidget(new ProgressStrip(*jobs_, ProgressStrip::Shows::OnlyFailure));
    hide();
    connect(jobs_, &JobRunner::stateChanged, this, &ReviewCard::showParts);
    connect(chart_, &ReviewChart::momentChosen, this, [this](std::size_t played) {
        store_.edit([&](Scene& edited) { edited.play.played = played; });
    });
}

void ReviewCard::showScene() {
    const Scene& scene = store_.scene();
    if (refreshes(asked_, std::tie(scene.game, scene.position, scene.play.moves))) {
        review_.reset();
        jobs_->drop();
        const Game& game = store_.problem().game;
        const std::vector<Move>& moves = scene.play.moves;
        if (!moves.empty()) {
            jobs_->start(
                [game, start = scene.position, moves](const Control& control) {
                    const bool isOver =
                        game.rules.moves(afterMoves(game.rules, start, moves, moves.size()), 1)
                            .empty();
                    return isOver ? std::optional(reviewOf(game, start, moves, control))
                                  : std::nullopt;
                },
                [this](std::optional<Review> review) {
                    review_ = std::move(review);
                    // The scene may have moved on while the tab was out of sight.
                    showScene();
                });
        }
    }
    // A cancel elsewhere stops this job too, and the card has no button to try it again.
    if (jobs_->state() == JobRunner::State::Cancelled) {
        jobs_->resume();
    }
    showParts();
    if (review_) {
        showReview();
    }
}

void ReviewCard::showParts() {
    verdict_->setVisible(review_.has_value());
    chart_->setVisible(review_.has_value());
    setVisible(review_ || jobs_->state() == JobRunner::State::Failed);
}

void ReviewCard::showReview() {
    const Scene& scene = store_.scene();
    const Words& words = *store_.problem().words;
    verdict_->say(verdictOnGame(store_.problem(), scene.position, scene.play.moves, *review_));
    chart_->setAccessibleName(Tr::tr("Who was winning after each move"));
    chart_->showReview(*review_, {words.player(0), words.player(1)}, scene.play.played);
}

} // namespace lastmove
