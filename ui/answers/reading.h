#pragma once

#include "ui/answers/layout.h"

namespace lastmove {

inline constexpr Count largestGrundyHeap = 10'000'000;

/// The game's limits, which are tighter for Grundy values.
Limits limitsFor(const Game& game, AnswerKind kind);

/// What a sheet was understood to say.
struct Reading {
    Layout::Form form = Layout::Form::Pairs;
    AnswerKind kind = AnswerKind::Outcomes;
    /// One for each position that is answered. For a line of play, its positions in order.
    std::vector<Given> answers;
    /// Where each is written; empty for those that a list of the others implies.
    std::vector<std::optional<CellRef>> cells;
    Count unanswered = 0;
    Count repeated = 0;
    /// A few of the spellings taken for a win, and for a loss.
    QStringList winWords;
    QStringList lossWords;
    /// Listed: the outcome of the positions left out, where that is implied.
    std::optional<Outcome> implied;
    bool hasTurns = false;
    bool rowsAreTurns = false;
    bool turnsFromZero = false;
    std::vector<qsizetype> skippedLines;
    std::optional<qsizetype> firstIgnoredLine;
    QString firstIgnored;
};

/// Throws AnswerError.
Reading readAnswers(const Cells& cells, Layout layout);

} // namespace lastmove
