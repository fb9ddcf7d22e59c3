#pragma once

#include "solvers/steps/run.h"
#include "solvers/steps/table.h"

namespace lastmove::steps {

/// The run of a method that fills a table.
class Trace final : public Run {
public:
    Trace(const Game& game, const Walkthrough& walkthrough, Position position,
          const Control& control);

    const Table& table() const { return *table_; }
    Worth worth() const override;
    const Line& line() const override { return line_; }
    Count cellCount() const override { return table_->cellCount(); }
    Cursor conclusionOf(Count cell) const override;
    StepKind kindAt(Cursor cursor) const override { return step(cursor).kind; }

    Step step(Cursor cursor) const;
    /// A cell still empty, with its options untried.
    Step posed(Count cell) const;

private:
    std::shared_ptr<const Table> table_;

    Line line_;
};

} // namespace lastmove::steps
