#pragma once

#include "ui/model/games/problem.h"

namespace lastmove {

/// A verdict with the moves that back it up.
struct Answer {
    Position position;
    Verdict verdict;
    /// At a loss, the winning reply to each move.
    std::vector<Reply> replies;
    bool moreReplies = false;
    bool inSum = false;
};

Answer answerFor(const Problem& problem, const Position& position, const Method* method,
                 const Control& control);

/// A winning move, or a losing one with its reply.
struct Evidence {
    QString text;
    std::vector<Move> moves;
};

/// Empty in a game where no move is a mistake.
std::vector<Evidence> evidenceFor(const Answer& answer, const Words& words);

/// Says so where the evidence stops short of all the moves.
std::optional<QString> truncationNote(const Answer& answer, const Words& words);

/// Says so where the position could not occur in the contest.
std::optional<QString> contestNote(const Game& game, const Position& position);

} // namespace lastmove
