#pragma once

#include <lastmove/position.h>

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>

namespace lastmove {

struct Solution {
    Outcome outcome = Outcome::Loss;
    /// The first 1,000 winning moves, ordered by heap, take and leaves.
    std::vector<Move> moves;
    bool moreMoves = false;
    /// Both are empty where they were not worked out.
    std::optional<Count> grundy;
    std::optional<Count> remoteness;
};

/// Why there is no solution.
struct Refusal {
    /// Later releases may add causes.
    enum class Cause {
        UnknownGame,
        UnknownMethod,
        Cancelled,
        NoHeaps,
        TooManyHeaps,
        HeapTooSmall,
        HeapTooLarge,
        HeapTooLargeForSum,
        GameTooLong,
        TurnOutOfRange,
        SearchTooLarge,
        PartIncomplete,
    };

    Cause cause = Cause::UnknownGame;
    /// The value at fault, the limit that it breaks, and its heap where it has one.
    Count found = 0;
    Count limit = 0;
    std::size_t heap = 0;
};

struct SolveOptions {
    /// A method id such as "dp"; empty for the fastest.
    std::string method;
    std::stop_token stop;
    /// Called now and then with the share of the current stage that is done, from 0 to 1.
    std::function<void(double)> progress;
};

/// Solves a position of "squares", "growing" or "logs". Safe to call from several threads.
/// The fastest method keeps its tables until the program ends, so later calls reuse them.
std::variant<Solution, Refusal> solve(std::string_view game, const Position& position,
                                      const SolveOptions& options = {});

} // namespace lastmove
