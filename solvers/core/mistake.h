#pragma once

#include <lastmove/position.h>

#include <functional>
#include <optional>
#include <string>

namespace lastmove {

/// Whether the player about to move really wins.
using Truth = std::function<bool(const Position&)>;

/// A mistake that is wrong about some single heap is wrong about one up to this size.
inline constexpr Count largestMistaken = 300;

/// A wrong idea that students have, as a small wrong solver.
struct Mistake {
    std::string id;
    /// Whether that idea makes the position a win; empty where it says nothing.
    std::function<std::optional<bool>(const Position&, const Truth&)> wins;
};

inline Mistake swapped() {
    return {"swapped",
            [](const Position& position, const Truth& truth) { return !truth(position); }};
}

/// For a mistake about one heap.
template <typename Wins>
Mistake oneHeapMistake(std::string id, Wins wins) {
    return {std::move(id),
            [wins](const Position& position, const Truth& truth) -> std::optional<bool> {
                if (position.heaps.size() != 1) {
                    return std::nullopt;
                }
                return wins(position.heaps[0], position.turn, truth);
            }};
}

/// If the empty heap is a win, nobody moves there, so the game is the true one with one less.
inline Mistake wrongBaseCase() {
    return oneHeapMistake("base-case", [](Count heap, Count turn, const Truth& truth) {
        return heap == 0 || truth({{heap - 1}, turn});
    });
}

inline Mistake oddWins() {
    return oneHeapMistake("odd-wins",
                          [](Count heap, Count, const Truth&) { return heap % 2 == 1; });
}

} // namespace lastmove
