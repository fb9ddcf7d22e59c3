#pragma once

#include "solvers/practice/decks.h"
#include "solvers/practice/worksheet_draft.h"

namespace lastmove {

/// Deals a worksheet's tables to fill and tables with a wrong cell. No two on a sheet share a
/// cell, so each goes on from where those before it stopped.
class TableDealer {
public:
    /// `tables` is how many a sheet is to have.
    TableDealer(ExerciseDraw& draw, Count tables);

    /// About how many lone heaps those tables take up.
    Count heapsCovered() const;
    /// Tables of whole positions lead up to one of these.
    void aimAt(const Deck& positions);
    /// Nothing where the sheet has left too few cells.
    std::optional<Exercise> next(ExerciseKind kind, const WorksheetDraft& draft,
                                 const EarlierVersions& earlier);

private:
    struct Cells {
        std::vector<Position> positions;
        /// How many were left out, because another question has them.
        Count skipped = 0;
    };

    Cells loneHeaps(const WorksheetDraft& draft);
    Cells wholePositions(const WorksheetDraft& draft);

    ExerciseDraw& draw_;
    Count tables_;
    Count shortest_;
    Count longest_;
    /// The cells of whole positions: of the short tables, and then of those that are aimed at.
    std::vector<std::vector<Position>> wholeTables_;
    std::size_t shortTables_ = 0;
};

} // namespace lastmove
