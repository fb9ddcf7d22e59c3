#pragma once

#include "solvers/core/play.h"
#include "solvers/trace/cursor.h"
#include "solvers/trace/table.h"

namespace lastmove {

/// A method's run on one position. Steps are computed, not recorded, so seeking is as cheap as
/// stepping. The examples belong to the first cell and the answer to the last.
class Trace {
public:
    Trace(const Game& game, const Walkthrough& walkthrough, Position position,
          const Control& control);

    const std::string& method() const { return method_; }
    const Position& position() const { return position_; }
    const Table& table() const { return *table_; }
    Outcome outcome() const { return outcome_; }
    const Line& line() const { return line_; }

    Count stepCount(Count cell) const;
    /// The cursor must be in range: see clamped().
    Step step(Cursor cursor) const;

    Cursor clamped(Cursor cursor) const;
    Cursor last() const { return clamped(Cursor::end()); }
    /// All four stay put at the ends.
    Cursor next(Cursor cursor) const;
    Cursor previous(Cursor cursor) const;
    Cursor nextCell(Cursor cursor) const;
    Cursor previousCell(Cursor cursor) const;
    /// The step that writes a cell.
    Cursor conclusionOf(Count cell) const;

private:
    Count exampleCount(Count cell) const { return cell == 0 ? examples_.size() : 0; }

    std::string method_;
    Position position_;
    std::shared_ptr<const Table> table_;
    std::vector<Step> examples_;
    Outcome outcome_;
    Line line_;
};

} // namespace lastmove
