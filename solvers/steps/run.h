#pragma once

#include "solvers/core/play.h"
#include "solvers/steps/cursor.h"
#include "solvers/steps/step_kind.h"

namespace lastmove::steps {

/// A method's run on one position. Steps are computed, not recorded, so seeking is as cheap as
/// stepping. They are grouped in cells: those of a table, or the calls of a search. The answer is
/// the last step of the last cell.
class Run {
public:
    virtual ~Run() = default;

    const std::string& method() const { return method_; }
    const Position& position() const { return position_; }
    const Rules& rules() const { return rules_; }
    virtual Worth worth() const = 0;
    Outcome outcome() const { return worth().outcome; }
    virtual const Line& line() const = 0;

    virtual Count cellCount() const = 0;
    /// The last step of a cell, not counting the answer.
    virtual Cursor conclusionOf(Count cell) const = 0;
    /// The cursor must be in range: see clamped().
    virtual StepKind kindAt(Cursor cursor) const = 0;
    Count stepCount(Count cell) const;
    Cursor clamped(Cursor cursor) const;
    Cursor last() const { return clamped(Cursor::end()); }

    /// Each of these four returns the same cursor where the run has nowhere further to go.
    Cursor next(Cursor cursor) const;
    Cursor previous(Cursor cursor) const;
    Cursor nextCell(Cursor cursor) const;
    Cursor previousCell(Cursor cursor) const;

protected:
    Run(Rules rules, std::string method, Position position)
        : rules_(std::move(rules)), method_(std::move(method)), position_(std::move(position)) {}

    /// A line of best play from the position, which opens with `first` where that is given.
    Line lineFrom(const Game& game, const std::optional<Move>& first, const Control& control) const;

private:
    Rules rules_;
    std::string method_;
    Position position_;
};

/// The position must be within the walkthrough's limits.
std::shared_ptr<const Run> startRun(const Game& game, const Walkthrough& walkthrough,
                                    const Position& position, const Control& control);

} // namespace lastmove::steps
