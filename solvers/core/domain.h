#pragma once

#include "solvers/core/control.h"

#include <string>

namespace lastmove {

/// The positions that a guessed rule is tested on, and what it may ask of them.
struct Domain {
    enum class Shape { OneHeap, SetsOfHeaps };

    struct Variable {
        std::string name;
        std::function<Count(const Position&)> of;
    };

    Shape shape = Shape::OneHeap;
    std::vector<Variable> variables{
        {"n", [](const Position& position) { return position.heaps[0]; }}};
    /// Both bound a heap, the total of a set, or each number of a part.
    Count usualSize = 0;
    Count largestSize = 0;

    void addTurn() {
        variables.push_back({"turn", &Position::turn});
        variables.push_back({"t", &Position::turn});
    }
};

} // namespace lastmove
