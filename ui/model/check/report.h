#pragma once

#include "ui/model/check/reading.h"

namespace lastmove::check {

/// A reading that fits far better than the documented one, which was marked.
struct Suggestion {
    Setting setting;
    /// How it would be marked.
    Count right = 0;
    Count checked = 0;
    /// Whether it makes a grid of what was read as one list.
    bool fromList = false;
};

struct Report {
    Sheet sheet;
    Reading reading;
    Marking outcomes;
    Marking values;
    /// One for each of the reading's.
    std::vector<MarkedMove> moves;
    std::optional<Suggestion> suggestion;

    const Marking& of(AnswerKind kind) const {
        return kind == AnswerKind::Outcomes ? outcomes : values;
    }
    /// These count outcomes and Grundy values, but not moves.
    Count checked() const { return reading.outcomes.given.size() + reading.values.given.size(); }
    Count wrong() const { return outcomes.wrong.size() + values.wrong.size(); }
    Count right() const { return checked() - wrong(); }
    Count movesMarked(MoveMark mark) const;
    bool isPlay() const { return reading.form == SheetForm::Play; }
    bool isAllRight() const { return wrong() == 0 && movesMarked(MoveMark::Ok) == moves.size(); }
};

/// A report, or what stands in its way: questions, or else an error.
struct Checked {
    std::optional<Report> report;
    std::vector<ReadingQuestion> questions;
    std::optional<AnswerError> error;
    /// It cannot be marked as it is, and reads as a class's sheet.
    bool looksLikeClass = false;

    // As in ReadSheet.
    SheetForm form = SheetForm::Rows;
    std::vector<CellRole> roles;
    std::vector<CellRef> answerCells;
};

Checked checkSheet(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                   const Control& control);

} // namespace lastmove::check
