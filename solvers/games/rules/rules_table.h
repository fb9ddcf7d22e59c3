#pragma once

#include "solvers/games/rules/reach.h"
#include "solvers/steps/table.h"

namespace lastmove::steps {

/// The table of a game that is written as rules. It has a cell for each part that play can reach,
/// whose column and row are its numbers. For a sum, a last row XORs the values of the parts.
class RulesTable final : public Table {
public:
    static constexpr Count mostCells = 1'000'000;

    /// `kind` is Outcomes, Grundy or Scores. Throws RulesError and TooLargeToShow.
    RulesTable(std::shared_ptr<const RulesSolver> solver, RowKind kind, const Position& position,
               const Control& control);

    Count rowCount() const override { return sumRow() + (isSum() ? 1 : 0); }
    Row row(Count index) const override;
    bool isGrid() const override { return false; }
    bool isPlane() const override { return given().width() == 2; }
    bool contains(Cell cell) const override;
    Entry entry(Cell cell) const override;
    Position positionAt(Cell cell) const override;
    Count cellCount() const override { return reach_.parts.size() + (isSum() ? roots_.size() : 0); }
    Cell cellAt(Count order) const override;
    Step conclusion(Cell cell) const override;
    std::optional<Move> moveFound(const Position& position) const override;
    std::optional<XorMove> xorMove() const override { return xorMove_; }

    const GivenRules& given() const { return solver_->given(); }
    const FillOrder& order() const { return reach_.order; }
    /// The corners of the smallest box around the parts.
    Cell firstCorner() const { return cellOfPart(least_); }
    Cell lastCorner() const { return cellOfPart(most_); }

private:
    static Cell cellOfPart(Part part) {
        return {static_cast<Count>(part.x), static_cast<Count>(part.y)};
    }
    static Part partOf(Cell cell) {
        return {static_cast<Score>(cell.column), static_cast<Score>(cell.row)};
    }

    bool isSum() const { return roots_.size() > 1; }
    Count sumRow() const { return static_cast<Count>(most_.y) + 1; }
    Score valueOf(Part part) const { return values_[static_cast<std::size_t>(orders_.at(part))]; }
    Option optionOf(Move move) const;
    void findXorMove();

    std::shared_ptr<const RulesSolver> solver_;
    RowKind kind_;
    bool splits_;
    std::vector<Part> roots_;
    Reach reach_;
    /// In the order of filling.
    std::vector<Score> values_;
    PartStore orders_;
    Part least_;
    Part most_;
    std::vector<Count> runningXor_;
    std::optional<XorMove> xorMove_;
};

} // namespace lastmove::steps
