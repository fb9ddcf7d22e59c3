#pragma once

#include "solvers/core/control.h"

#include <lastmove/solve.h>

#include <limits>

namespace lastmove {

inline constexpr Count unlimited = std::numeric_limits<Count>::max();

/// The largest heap of a game that a period, or a formula, solves at any size.
inline constexpr Count largestPeriodic = 1'000'000'000'000'000'000;

/// Thrown where a picture or a list would be too large, and only making it could tell.
struct TooLargeToShow : std::exception {
    enum class What { Positions, Moves, Calls };

    TooLargeToShow(What which, Count most) : counted(which), limit(most) {}
    const char* what() const noexcept override { return "there is too much to show"; }

    What counted;
    Count limit;
};

/// The search for a period, which decides whether a game takes very large heaps.
class Periodicity {
public:
    virtual ~Periodicity() = default;

    /// Whether a fixed budget of work proves a period, which is the same on every machine. The
    /// first answer can take seconds; later ones take no time.
    virtual bool provesPeriod(const Control& control) const = 0;
    virtual bool hasAnswered() const = 0;
};

/// The positions that a game, a method or a contest takes.
struct Limits {
    Count smallestHeap = 0;
    Count largestHeap = unlimited;
    /// Applies once two or more heaps are not empty.
    Count largestHeapInSum = unlimited;
    Count mostHeaps = unlimited;
    /// Bounds the sum of (heap − smallestHeap), which no game outlasts.
    Count longestGame = unlimited;
    Count lastTurn = unlimited;

    /// Bounds the number of positions that a sum can lead to, where no move splits a heap.
    Count largestSearch = unlimited;
    /// If it proves a period, heaps may go up to `largestPeriodic` instead of `largestHeap`. It is
    /// only asked about a heap that needs this. The game owns it.
    const Periodicity* periodicity = nullptr;
    /// In a game without heaps, how many numbers make one part. A part of zeros counts in a sum.
    Count partWidth = 0;

    /// This can take seconds where needsSearch() is true, and is instant everywhere else.
    std::optional<Refusal> refusal(const Position& position, const Control& control = {}) const;
    /// Whether refusal() may have to search for a period first.
    bool needsSearch(const Position& position) const;
};

} // namespace lastmove
