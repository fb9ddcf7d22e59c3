#include "ui/panes/learn/game_task.h"

#include "solvers/play/match.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/hints.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/match_view.h"

namespace lastmove {

GameTask::GameTask(const Catalogue& catalogue, const course::Screen& screen)
    : store_(catalogue, screen.slide.scene),
      mustWin_(screen.task == course::Task::Win),
      match_(new MatchView(store_)),
      prompt_(new Label(TextRole::Heading)),
      how_(new Label(TextRole::Small, Label::Ink::Muted)),
      again_(new Chip) {
    prompt_->setObjectName("prompt");
    again_->setObjectName("play-again");
    match_->setShowsMovesLeft(false);
    QBoxLayout* below = row(nullptr, 0, 8);
    below->addWidget(prompt_, 1);
    below->addWidget(again_);
    QBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(match_, 1);
    layout->addLayout(below);
    layout->addWidget(how_);
    setFocusProxy(match_);
    connect(match_, &MatchView::updated, this, &GameTask::followGame);
    connect(match_, &MatchView::digitTyped, this, &GameTask::pickByDigit);
    connect(again_, &Chip::clicked, this, [this] {
        match_->setFocus();
        store_.edit([](Scene& edited) { edited.moveTo(Position(edited.position)); });
    });
}

// The view refers to the store, so it must go before that does.
GameTask::~GameTask() {
    delete match_;
}

QStringList GameTask::hints() const {
    const auto& analysis = match_->analysis();
    if (!analysis || !match_->awaitsPerson()) {
        return {};
    }
    if (!mustWin_) {
        return {Tr::tr("Any moves will do. Watch how the computer answers them.")};
    }
    if (analysis->worth.outcome == Outcome::Loss) {
        return {Tr::tr("This game can no longer be won. Play on to see which move lost it, or "
                       "start again.")};
    }
    return hintsFor(store_.problem(), match_->position(), analysis->worth, analysis->best);
}

void GameTask::reword(const course::Screen& screen, const std::vector<course::Stop>& /*stops*/) {
    prompt_->say(screen.question.prompt);
    again_->setText(Tr::tr("Start again"));
    again_->setEnabled(store_.scene().play.played > 0);
    how_->say(screen.slide.scene.position.heaps.size() > 1 || liesInLines(store_.problem().board)
                  ? Tr::tr("Click a move in the outlined part, or choose another with ↑ and ↓.")
                  : Tr::tr("Click a move, or use the arrows and Enter."));
}

void GameTask::followGame() {
    const Scene& scene = store_.scene();
    const Game& game = store_.problem().game;
    again_->setEnabled(scene.play.played > 0);
    if (std::exchange(movesSeen_, scene.play.played) != scene.play.played) {
        digits_.clear();
        isOver_ = false;
    }
    const bool goesOn = game.rules.movesIn(match_->position()) > 0;
    how_->setVisible(goesOn);
    if (goesOn) {
        again_->setSolid(false);
        emit movedOn();
        return;
    }
    if (std::exchange(isOver_, true)) {
        return;
    }
    if (!mustWin_ || isComputersMove(scene.play, scene.play.played)) {
        emit solved();
        return;
    }
    again_->setSolid(true);
    again_->setFocus();
    emit missed(verdictOnGame(store_.problem(), scene.position, scene.play.moves,
                              reviewOf(game, scene.position, scene.play.moves, {})));
}

// "2" and then "5" pick 25, and Enter makes the move.
void GameTask::pickByDigit(const QString& digit) {
    digits_ += digit;
    if (!match_->pickNumbers({digits_.toULongLong()})) {
        digits_ = digit;
        match_->pickNumbers({digits_.toULongLong()});
    }
}

} // namespace lastmove
