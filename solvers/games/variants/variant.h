#pragma once

#include "solvers/formula/formula.h"
#include "solvers/periods/octal.h"

#include <lastmove/position.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>

namespace lastmove {

/// The rules of a game of the user's own, as its name spells them out.
struct Variant {
    enum class Family { Subtraction, Octal, Growing, Nim, UnequalSplits };

    static constexpr Count largestHeap = 1'000'000;
    static constexpr Count lastTurn = 100'000;
    static constexpr std::size_t mostAmounts = 1'000;
    /// Counted after the point.
    static constexpr std::size_t mostDigits = 30;
    static constexpr std::u16string_view miserePrefix = u"misere:";

    Family family = Family::Nim;
    /// In one spelling, without the misère prefix: "subtract:1,3,4", "kayles".
    std::u16string name;
    bool misere = false;
    /// Subtraction: the amounts up to the largest heap, rising. Growing: the limit of each turn
    /// from turn 1, the last of which holds from then on.
    std::shared_ptr<const std::vector<Count>> numbers;
    /// Whether the amounts are a list, and so all of them.
    bool isList = false;
    std::u16string formula;
    OctalCode code;
    /// 1 where an empty heap makes no sense, as a log of no length.
    Count smallestHeap = 0;

    bool splitsHeaps() const;
    /// Whether a move only ever cuts a heap in two, at any place. Then no choice changes how long
    /// the game lasts.
    bool onlySplits() const;
    Count limitOn(Count turn) const {
        return (*numbers)[std::min<Count>(turn, numbers->size()) - 1];
    }
};

/// Why a name is no game.
struct VariantError : std::exception {
    enum class Cause {
        UnknownGame,
        NoAmount,
        BadAmount,
        TooManyAmounts,
        BadFormula,
        BelowOne,
        DoesNotGrow,
        Shrinks,
        BadCode,
        BadDigit,
        TooManyDigits,
        NoMove
    };

    explicit VariantError(Cause why, std::u16string_view text = {}, Count where = 0)
        : cause(why), found(text), at(where) {}

    const char* what() const noexcept override;

    Cause cause;
    /// The amount, digit or formula at fault.
    std::u16string found;
    /// The k or the turn where a formula fails, or the place of a digit. 0 for none.
    Count at = 0;
    std::optional<FormulaError> formula;
};

/// Also reads the three problems, for their misère forms. Throws VariantError.
/// A formula is worked out at up to a million terms, which takes seconds if it is long.
Variant readVariant(std::u16string_view name, const Control& control = {});

} // namespace lastmove
