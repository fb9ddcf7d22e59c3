#pragma once

#include "solvers/core/game.h"
#include "solvers/formula/always_true.h"
#include "solvers/formula/formula.h"

namespace lastmove::check {

/// A student's rule for who wins.
class Guess {
public:
    /// The rule says where the mover has the outcome `meaning`. Throws FormulaError.
    Guess(const Game& game, std::u16string_view text, Outcome meaning);

    /// Throws FormulaError.
    Outcome at(const Position& position) const;
    /// At a draw, a rule for wins and a rule for losses must both be false. Throws FormulaError.
    bool isRightAt(const Position& position, const Worth& worth) const;
    Outcome meaning() const { return meaning_; }
    /// A rule that uses the turn is tested on as many turns as sizes, so on fewer sizes.
    Count largestSize() const { return largestSize_; }
    Count lastTurnFor(Count size) const;
    const std::optional<AlwaysTrue>& alwaysTrue() const { return alwaysTrue_; }
    /// Whether `^` stands between two variables, where a programmer means XOR and not a power.
    bool mayMeanXor() const;

private:
    std::vector<Domain::Variable> variables_;
    /// Holds the list, in a game that is given one.
    std::shared_ptr<const RulesSolver> written_;
    Formula formula_;
    std::optional<AlwaysTrue> alwaysTrue_;
    Outcome meaning_;
    bool usesTurn_ = false;
    Count largestSize_;
};

struct GuessResult {
    Count size = 0;
    Count lastTurn = 1;
    Count checked = 0;
    /// The smallest position where the rule is wrong or, given `failure`, cannot be worked out.
    std::optional<Position> stoppedAt;
    std::optional<FormulaError> failure;
    std::optional<AlwaysTrue> alwaysTrue;
    bool mayMeanXor = false;
    Outcome meaning = Outcome::Win;
    /// It is wrong at every one of the first dozen positions.
    bool seemsReversed = false;
};

GuessResult test(const Game& game, const Guess& guess, Count size, const Control& control);

} // namespace lastmove::check
