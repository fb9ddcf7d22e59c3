#pragma once

// Small games of awkward shapes, solved by plain search, for code that must work on any game.

#include "solvers/core/game.h"

#include <algorithm>
#include <map>
#include <set>

namespace lastmove {

class SearchedSolver final : public Solver {
public:
    SearchedSolver(Rules rules, bool misere, bool turnMatters)
        : rules_(std::move(rules)), misere_(misere), turnMatters_(turnMatters) {}

    Count grundy(Count heap) const {
        if (!grundy_.contains(heap)) {
            std::set<Count> seen;
            for (const Move& move : rules_.moves({{heap}}, 1'000)) {
                seen.insert(valueOf(move.leaves));
            }
            Count mex = 0;
            while (seen.contains(mex)) {
                ++mex;
            }
            grundy_[heap] = mex;
        }
        return grundy_.at(heap);
    }

    Outcome outcome(const Position& position, const Control& /*control*/) const override {
        return winIf(wins(position));
    }

    Verdict verdict(const Position& position, const Control& /*control*/) const override {
        return {winIf(wins(position))};
    }

    Measures measure(const Position& /*position*/, const Control& /*control*/) const override {
        return {};
    }

    std::optional<Move> bestMove(const Position& position,
                                 const Control& /*control*/) const override {
        std::optional<Move> best;
        for (const Move& move : rules_.moves(position, 1'000)) {
            best = !best || !wins(after(position, move)) ? move : best;
        }
        return best;
    }

private:
    Count valueOf(const std::vector<Count>& heaps) const {
        Count total = 0;
        for (const Count heap : heaps) {
            total ^= grundy(heap);
        }
        return total;
    }

    bool wins(Position position) const {
        if (!misere_ && !turnMatters_) {
            return valueOf(position.heaps) != 0;
        }
        std::erase(position.heaps, Count{0});
        std::ranges::sort(position.heaps);
        const std::pair key{position.heaps, turnMatters_ ? position.turn : 1};
        if (!wins_.contains(key)) {
            const std::vector<Move> moves = rules_.moves(position, 1'000);
            const bool win =
                moves.empty() ? misere_ : std::ranges::any_of(moves, [&](const Move& move) {
                    return !wins(after(position, move));
                });
            wins_[key] = win;
        }
        return wins_.at(key);
    }

    Rules rules_;
    bool misere_;
    bool turnMatters_;
    mutable std::map<Count, Count> grundy_;
    mutable std::map<std::pair<std::vector<Count>, Count>, bool> wins_;
};

inline Game searchedGame(std::string id, const Rules& rules, bool misere,
                         bool turnMatters = false) {
    const auto solver = std::make_shared<SearchedSolver>(rules, misere, turnMatters);
    Game game{.id = std::move(id) + (misere ? " misere" : ""),
              .rules = rules,
              .limits = {.largestHeap = 1'000,
                         .largestHeapInSum = misere ? 5U : 1'000U,
                         .mostHeaps = turnMatters ? 1U : 100U},
              .turnMatters = turnMatters,
              .solver = solver};
    if (!misere && !turnMatters) {
        game.grundyOfHeap = [solver](Count heap, const Control&) { return solver->grundy(heap); };
    }
    return game;
}

/// Takes any amount from `least` to `most`.
inline Rules takingBetween(Count least, Count most) {
    return Rules(HeapRules{
        [=](Count heap, Count) { return heap < least ? 0 : std::min(heap, most) - least + 1; },
        [=](Count heap, Count index) { return taking(least + index, heap); }});
}

/// Takes one or two from anywhere in a row.
inline Rules skittles() {
    return Rules(HeapRules{[](Count heap, Count) { return heap; },
                           [](Count heap, Count index) {
                               const Count ofOne = (heap + 1) / 2;
                               const Count take = index < ofOne ? 1 : 2;
                               const Count left = index < ofOne ? index : index - ofOne;
                               Move move{.take = take, .leaves = {left, heap - take - left}};
                               std::erase(move.leaves, Count{0});
                               return move;
                           }});
}

inline std::vector<Game> awkwardGames() {
    const Rules doubling(
        HeapRules{[](Count heap, Count turn) { return std::min(heap, 2 * turn); },
                  [](Count heap, Count index) { return taking(index + 1, heap); }});
    std::vector<Game> games;
    for (const bool misere : {false, true}) {
        games.push_back(searchedGame("only 1", takingBetween(1, 1), misere));
        games.push_back(searchedGame("nim", takingBetween(1, 1'000), misere));
        games.push_back(searchedGame("50 to 52", takingBetween(50, 52), misere));
        games.push_back(searchedGame("200 or more", takingBetween(200, 1'000), misere));
        games.push_back(searchedGame("only 1000", takingBetween(1'000, 1'000), misere));
        games.push_back(searchedGame("no move", takingBetween(2'000, 2'000), misere));
        games.push_back(searchedGame("skittles", skittles(), misere));
        games.push_back(searchedGame("doubling", doubling, misere, true));
    }
    return games;
}

} // namespace lastmove
