// The narrator of a table of wins and losses, with or without a row for each turn.

#pragma once

#include "ui/model/games/steps/narrator.h"

namespace lastmove::steps {

/// What a game's sentences may mention about a step, ready to be put into them.
struct OutcomeFacts {
    /// The cell's position, in the game's words.
    QString position;
    QString size;
    QString turn;
    QString nextTurn;
    QString mover;
    QString other;
    /// The last move tried, and the size that it leaves.
    QString take;
    QString left;
    /// What all the tried moves leave.
    QString sizesLeft;
    Count tried = 0;
    Count untried = 0;
};

/// All that a game might say about a step. The narrator picks what is true of it.
struct OutcomeSentences {
    QString heading;
    QStringList noMove;
    QString leavesWin;
    QString leavesLoss;
    QStringList loss;
    QString win;

    // A game may leave out the rest.

    /// Follows the sentence about the table's first cell.
    QString whereItStarts;
    /// Follows a win that was found before the last move.
    QString restUntried;
    QString unreachable;
};

/// The lines of pseudocode in which games differ.
struct OutcomeCode {
    /// Settles the empty heap before the loop, which then starts at 1.
    QString baseCase;
    /// Settles a heap with no move, inside the loop. With neither line, such a heap falls through
    /// to the loss.
    QString noMove;
    QString eachMove;
    QString ifLeavesLoss;
};

/// For any step but the answer.
Narration narrateOutcome(const Step& step, const Words& words,
                         const std::function<OutcomeSentences(const OutcomeFacts&)>& sentences);

/// That narration, with the pseudocode of a game of heaps.
SharedTableNarrator outcomeNarrator(std::function<OutcomeSentences(const OutcomeFacts&)> sentences,
                                    std::function<OutcomeCode()> code);

} // namespace lastmove::steps
