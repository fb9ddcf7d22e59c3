#pragma once

#include "solvers/core/verdict.h"
#include "solvers/steps/table.h"

#include <memory>

namespace lastmove::steps {

/// Row 0 holds the Grundy value of each heap size. With several heaps, row 1 XORs their values.
class GrundyTable final : public Table {
public:
    GrundyTable(Rules rules, Count smallestHeap, const Position& position,
                std::shared_ptr<const GrundyValues> grundy);

    Count rowCount() const override { return heaps_.size() > 1 ? 2 : 1; }
    Row row(Count index) const override;
    bool isGrid() const override { return false; }
    Entry entry(Cell cell) const override;
    Count cellCount() const override { return sizeCount() + (rowCount() > 1 ? heaps_.size() : 0); }
    Cell cellAt(Count order) const override;
    Step conclusion(Cell cell) const override;
    std::optional<Move> moveFound(const Position& position) const override;

    std::optional<XorMove> xorMove() const override { return xorMove_; }

private:
    Count sizeCount() const { return largest_ - smallest_ + 1; }

    XorMove findXorMove(const Position& position) const;

    Rules rules_;
    Count smallest_;
    Count largest_;
    std::vector<Count> heaps_;
    std::shared_ptr<const GrundyValues> grundy_;
    std::vector<Count> runningXor_;
    bool splits_ = false;
    std::optional<XorMove> xorMove_;
};

} // namespace lastmove::steps
