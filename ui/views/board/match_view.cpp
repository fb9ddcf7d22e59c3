#include "ui/views/board/match_view.h"

#include "solvers/play/match.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_view.h"
#include "ui/views/board/match_text.h"
#include "ui/views/board/token_view.h"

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
      board_(new BoardView),
      tokens_(new TokenView) {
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
    layout->addWidget(tokens_, 1);
    showOneBoard();
    // Long enough to watch one's own move before the reply.
    thinking_.setInterval(900);
    thinking_.setSingleShot(true);
    connect(&thinking_, &QTimer::timeout, this, &MatchView::reply);
    connect(board_, &BoardView::moveChosen, this, &MatchView::play);
    connect(tokens_, &TokenView::moveChosen, this, &MatchView::play);
    connect(board_, &BoardView::digitTyped, this, &MatchView::digitTyped);
    connect(tokens_, &TokenView::digitTyped, this, &MatchView::digitTyped);
    connect(jobs_, &JobRunner::becameSlow, tokens_, &TokenView::clear);
}

void MatchView::showOneBoard() {
    const bool hadFocus = board_->hasFocus() || tokens_->hasFocus();
    board_->setVisible(hasHeaps());
    tokens_->setVisible(!hasHeaps());
    setFocusProxy(hasHeaps() ? static_cast<QWidget*>(board_) : tokens_);
    if (hadFocus) {
        setFocus();
    }
}

std::optional<Move> MatchView::pickNumbers(const std::vector<Count>& numbers) {
    return hasHeaps() ? board_->pickNumbers(numbers) : tokens_->pickNumbers(numbers);
}

QString MatchView::sampleLabel() const {
    const Move move = problem().game.rules.moves(position_, 1).front();
    return hasHeaps() ? moveLabel(move) : problem().words->leftLabel(move);
}

bool MatchView::hasPicture() const {
    return hasHeaps() || tokens_->board();
}

Picture MatchView::picture(const QString& title) const {
    return hasHeaps() ? board_->picture(title) : tokens_->picture(title);
}

// Written rules can be at fault or slow, so only a job asks them for moves.
bool MatchView::isOver() const {
    return hasHeaps() ? problem().game.rules.movesIn(position_) == 0
                      : analysis_ && !analysis_->best;
}

// The computer keeps out of moves that were undone or scripted, or it would wipe them out.
bool MatchView::awaitsComputer() const {
    const PlayState& state = scene().play;
    return !isOver() && state.played == state.moves.size() && isComputersMove(state, state.played);
}

bool MatchView::awaitsPerson() const {
    return !isOver() && !awaitsComputer() && (hasHeaps() || analysis_);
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
    position_ = positionPlayedTo(problem(), scene());
    const auto way =
        hasHeaps() ? std::tuple(scene().game, position_, Position(), std::vector<Move>())
                   : std::tuple(scene().game, position_, scene().position, movesPlayedIn(scene()));
    if (refreshes(shown_, way)) {
        thinking_.stop();
        showOneBoard();
        if (hasHeaps()) {
            tokens_->clear();
            board_->showPosition(sharedProblem(), position_, scene().position,
                                 state.played > 0 ? std::optional(state.moves[state.played - 1])
                                                  : std::nullopt);
        }
        analyse();
    }
    retranslate();
}

void MatchView::analyse() {
    analysis_.reset();
    jobs_->start(
        [asked = sharedProblem(), start = scene().position, moves = movesPlayedIn(scene()),
         position = position_, seed = random_.next()](const Control& control) {
            const Game& game = asked->game;
            std::optional<TokenBoard> tokens;
            if (!game.rules.heaps) {
                tokens = tokenBoardOf(*asked, start, moves, control);
            }
            Random random(seed);
            return std::pair(Analysis{game.solver->worth(position, control),
                                      game.solver->perfectMove(position, control),
                                      fallibleMove(game, position, random, control)},
                             std::move(tokens));
        },
        [this, asked = sharedProblem()](std::pair<Analysis, std::optional<TokenBoard>> found) {
            analysis_ = std::move(found.first);
            if (found.second) {
                tokens_->showBoard(asked, std::move(*found.second));
            }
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

void MatchView::retranslate() {
    if (drawable.refusal(scene().position)) {
        return;
    }
    status_->setText(awaitsComputer()
                         ? Tr::tr("%1 is thinking…").arg(problem().words->mover(position_.turn))
                         : matchStatus(problem(), scene(), isOver()));
    detail_->setText(matchDetail(problem(), scene(), showsMovesLeft_));
    board_->setAccessibleName(Tr::tr("The board"));
    tokens_->setAccessibleName(board_->accessibleName());
    if (hasHeaps()) {
        board_->offerMoves(awaitsPerson(), scene().play.showValues && analysis_,
                           isOver() ? matchTrail(problem(), scene()) : QString());
    } else {
        tokens_->offerMoves(awaitsPerson(), scene().play.showValues);
    }
    if (analysis_ && awaitsComputer() && !thinking_.isActive()) {
        thinking_.start();
    }
    emit updated();
}

} // namespace lastmove
