#pragma once

#include "ui/model/check/reading_options.h"

namespace lastmove::check::reader {

/// A place for an answer. It is small, since there can be millions.
struct Slot {
    /// For a list, the cell of the position; `nowhere` for one that the list leaves out.
    CellRef cell;
    /// Indexes into the mapping's answers, asks and students. A class's column has one position.
    quint32 position = 0;
    int ask = 0;
    int student = 0;

    // The rest is set when the cell is read.
    /// In the form of Given::value.
    Count value = 0;
    /// Outcome, Grundy or Move, or None where it cannot be marked in this game.
    CellRole asked = CellRole::None;
    /// Outcome, Grundy or Scores; None for a cell that is blank or unreadable.
    CellRole kind = CellRole::None;
    bool isUnreadable = false;

    AnswerKind answerKind() const {
        return kind == CellRole::Grundy ? AnswerKind::Grundy : AnswerKind::Outcomes;
    }
};

} // namespace lastmove::check::reader
