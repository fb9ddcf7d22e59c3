#pragma once

#include "solvers/core/random.h"
#include "ui/kit/widgets/pane.h"
#include "ui/kit/widgets/picture_file.h"

#include <QTimer>

#include <tuple>

namespace lastmove {

class BoardView;
class JobRunner;
class TokenView;
class Label;

/// The game on the scene's board: whose move it is, the board itself, and the computer's replies.
class MatchView : public Pane {
    Q_OBJECT

public:
    /// What the solver knows of the position on the board.
    struct Analysis {
        Worth worth;
        std::optional<Move> best;
        std::optional<Move> fallible;
    };

    explicit MatchView(SceneStore& store);

    /// The board of heaps, and that of any other game. Only one of them is on show.
    BoardView& board() const { return *board_; }
    TokenView& tokens() const { return *tokens_; }
    /// Picks a move by the numbers of its label.
    std::optional<Move> pickNumbers(const std::vector<Count>& numbers);
    /// Those of one legal move, as an example. There must be one.
    QString sampleLabel() const;
    bool hasPicture() const;
    Picture picture(const QString& title) const;
    const Position& position() const { return position_; }
    /// Empty until it has been worked out.
    const std::optional<Analysis>& analysis() const { return analysis_; }
    bool awaitsPerson() const;
    void play(const Move& move);
    /// A lesson asks the class to count the moves of a scripted game.
    void setShowsMovesLeft(bool shows) { showsMovesLeft_ = shows; }

signals:
    /// The position, or what is known of it.
    void updated();
    void digitTyped(const QString& digit);

protected:
    void showScene() override;
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;

private:
    bool hasHeaps() const { return problem().game.rules.heaps.has_value(); }

    void showOneBoard();
    bool isOver() const;
    bool awaitsComputer() const;
    void analyse();
    void reply();

    /// Without heaps, the way to a position shows on the board too.
    std::optional<std::tuple<QString, Position, Position, std::vector<Move>>> shown_;
    Position position_;
    std::optional<Analysis> analysis_;
    bool showsMovesLeft_ = true;
    Random random_;
    QTimer thinking_;
    JobRunner* jobs_;
    Label* status_;
    Label* detail_;
    BoardView* board_;
    TokenView* tokens_;
};

/// Whether the move after `played` others is the computer's.
bool isComputersMove(const PlayState& play, std::size_t played);

} // namespace lastmove
