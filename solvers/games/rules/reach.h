#pragma once

#include "solvers/games/rules/rules_solver.h"

namespace lastmove {

/// An order in which a table can be filled, so that each cell reads only cells that are filled.
struct FillOrder {
    enum class Kind {
        /// By one number, and where that is equal by the other.
        ByNumbers,
        /// By the second number less the first, for a stretch that shrinks from both ends.
        Diagonals,
        /// As a search finishes them.
        Search,
    };

    Kind kind = Kind::Search;
    /// The index of the number that counts first.
    std::size_t major = 0;
    bool majorRises = true;
    bool minorRises = true;
    /// Whether some move keeps the major number, so that the order of the other matters.
    bool hasTies = false;
};

/// The parts that play can reach from a position, in the plainest order that fills them.
struct Reach {
    std::vector<Part> parts;
    FillOrder order;
};

/// Throws TooLargeToShow past `mostParts`, and RulesError.
Reach reachFrom(const RulesSolver& solver, const Position& position, Count mostParts,
                const Control& control);

/// Every part that play can reach from the roots, each after all that it can reach itself. The
/// roots must have been solved, which shows that play ends.
std::vector<Part> searchOrderFrom(const GivenRules& given, std::span<const Part> roots,
                                  const Control& control);

} // namespace lastmove
