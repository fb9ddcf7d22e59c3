#pragma once

#include "solvers/games/rules/move_maker.h"

#include <map>

namespace lastmove {

/// Misère parts do not add by XOR, so several of them are searched as a whole. Play from each part
/// must be known to end. It is for one thread at a time.
class MisereSearch {
public:
    static constexpr Count mostPositions = 250'000;

    explicit MisereSearch(const GivenRules& given) : given_(given), maker_(given) {}

    /// Starts a question: all that is searched until the next shares one allowance of moves.
    void begin(Count moves, const Control& control);
    /// Throws RulesError.
    bool wins(const std::vector<Part>& parts);

private:
    using Parts = std::vector<Part>;

    const std::vector<Parts>& movesOf(Part part);
    /// Sorted, and without the parts that have no move.
    Parts keyOf(Parts parts);
    void spend(Count parts, const Parts& root);

    const GivenRules& given_;
    MoveMaker maker_;
    std::map<Part, std::vector<Parts>> moves_;
    std::map<Parts, bool> known_;
    const Control* control_ = nullptr;
    Count partsAllowed_ = 0;
    Count partsHandled_ = 0;
};

} // namespace lastmove
