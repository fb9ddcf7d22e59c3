#include "ui/views/board/match_view.h"

#include "solvers/play/match.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_view.h"

#include <QBoxLayout>
#include <QRandomGenerator>

namespace lastmove {

bool isComputersMove(const PlayState& play, std::size_t played) {
    return play.opponent != Opponent::Person && (played % 2 == 0) == play.computerStarts;
}

MatchView::MatchView(SceneStore& store)
    : Pane(store),
      random_(QRandomGenerator::global()->generate64()),
      jobs_(new JobRunner(this)),
      status_(oneLineLabel(TextRole::Heading)),
      detail_(new Label(TextRole::Body, Label::Ink::Muted)),
      board_(new BoardView) {
    status_->setObjectName("status");
    detail_->setObjectName("last-move");
    detail_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* header = row(nullptr, 0, 12);
    header->addWidget(status_);
    header->addWidget(detail_, 1);
    QBoxLayout* layout = column(this, 0, 4);
    layout->addLayout(header);
    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addWidget(board_, 1);
    // Long enough to watch one's own move before the reply.
    thinking_.setInterval(900);
    thinking_.setSingleShot(true);
    connect(&thinking_, &QTimer::timeout, this, &MatchView::reply);
    connect(board_, &BoardView::moveChosen, this, &MatchView::play);
}

bool MatchView::isOver() const {
    return problem().game.rules.movesIn(position_) == 0;
}

// The computer keeps out of moves that were undone or scripted, or it would wipe them out.
bool MatchView::awaitsComputer() const {
    const PlayState& state = scene().play;
    return !isOver() && state.played == state.moves.size() && isComputersMove(state, state.played);
}

bool MatchView::awaitsPerson() const {
    return !isOver() && !awaitsComputer();
}

void MatchView::play(const Move& move) {
    store().edit([&](Scene& edited) {
        PlayState& state = edited.play;
        if (state.played == state.moves.size() || state.moves[state.played] != move) {
            state.moves.resize(state.played);
            state.moves.push_back(move);
        }
        ++state.played;
    });
}

void MatchView::showScene() {
    // The scene can change just before the pane around this view hides it.
    if (drawable.refusal(scene().position)) {
        thinking_.stop();
        return;
    }
    const PlayState& state = scene().play;
    position_ = afterMoves(problem().game.rules, scene().position, state.moves, state.played);
    if (refreshes(shown_, std::tie(scene().game, position_))) {
        thinking_.stop();
        board_->showPosition(sharedProblem(), position_, scene().position,
                             state.played > 0 ? std::optional(state.moves[state.played - 1])
                                              : std::nullopt);
        analyse();
    }
    retranslate();
}

void MatchView::analyse() {
    analysis_.reset();
    jobs_->start(
        [game = problem().game, position = position_,
         seed = random_.next()](const Control& control) {
            Random random(seed);
            return Analysis{game.solver->outcome(position, control),
                            game.solver->perfectMove(position, control),
                            fallibleMove(game, position, random, control)};
        },
        [this](Analysis found) {
            analysis_ = std::move(found);
            if (isVisible()) {
                retranslate();
            }
        });
}

void MatchView::reply() {
    if (analysis_ && awaitsComputer()) {
        // A copy, as making the move resets the analysis.
        play(Move(
            *(scene().play.opponent == Opponent::Perfect ? analysis_->best : analysis_->fallible)));
    }
}

void MatchView::hideEvent(QHideEvent* /*event*/) {
    thinking_.stop();
}

QString MatchView::status() const {
    const Words& words = *problem().words;
    if (isOver()) {
        return words.headline(position_, problem().game.solver->outcome(position_, {}));
    }
    const QString mover = words.mover(position_.turn);
    if (awaitsComputer()) {
        return Tr::tr("%1 is thinking…").arg(mover);
    }
    return problem().game.turnMatters
               ? Tr::tr("Turn %1: %2 to move").arg(number(position_.turn), mover)
               : Tr::tr("%1 to move").arg(mover);
}

QString MatchView::detail() const {
    const Words& words = *problem().words;
    const PlayState& state = scene().play;
    QStringList details{showsMovesLeft_ && !scene().hideAnswers ? words.movesLeft(position_)
                                                                : QString()};
    if (state.played > 0) {
        details.prepend(words.played(words.mover(position_.turn - 1), state.moves[state.played - 1],
                                     isSum(scene().position)));
    }
    details.removeAll(QString());
    return details.join(" · ");
}

QString MatchView::trail() const {
    const PlayState& state = scene().play;
    const std::size_t inOneLine = position_.heaps.size() > 1 ? 5 : 9;
    // An empty board leaves room for several lines.
    return joined(state.played + 1, largestHeap(position_) == 0 ? 24 : inOneLine, " → ",
                  [&](std::size_t played) {
                      return heapsLabel(
                          afterMoves(problem().game.rules, scene().position, state.moves, played));
                  });
}

void MatchView::retranslate() {
    if (drawable.refusal(scene().position)) {
        return;
    }
    status_->setText(status());
    detail_->setText(detail());
    board_->setAccessibleName(Tr::tr("The board"));
    board_->offerMoves(awaitsPerson(), scene().play.showValues && analysis_,
                       isOver() ? trail() : QString());
    if (analysis_ && awaitsComputer() && !thinking_.isActive()) {
        thinking_.start();
    }
    emit updated();
}

} // namespace lastmove
