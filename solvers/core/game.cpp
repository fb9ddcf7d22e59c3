#include "solvers/core/game.h"

#include "solvers/core/invariant.h"

#include <algorithm>

namespace lastmove {

Limits Game::grundyLimits() const {
    Limits valued = limits;
    valued.largestHeap = std::min(limits.largestHeap, limits.largestHeapInSum);
    return valued;
}

const Method* Game::method(std::string_view methodId) const {
    const auto found = std::ranges::find(methods, methodId, &Method::id);
    return found == methods.end() ? nullptr : &*found;
}

const Walkthrough* Game::walkthrough(std::string_view methodId) const {
    const auto found = std::ranges::find(walkthroughs, methodId, &Walkthrough::method);
    return found == walkthroughs.end() ? nullptr : &*found;
}

void Game::addSearchWalkthroughs(Search search) {
    for (const char* methodId : {"recursion", "recursion-no-memo"}) {
        walkthroughs.push_back({methodId, method(methodId)->limits, nullptr, search});
        search.useMemo = false;
    }
}

const Walkthrough& Game::walkthroughFor(const Position& position, std::string_view chosen) const {
    if (const Walkthrough* named = walkthrough(chosen)) {
        return *named;
    }
    const auto fitting = std::ranges::find_if(
        walkthroughs, [&](const Walkthrough& each) { return !each.limits.refusal(position); });
    if (fitting != walkthroughs.end()) {
        return *fitting;
    }
    return *std::ranges::max_element(walkthroughs, {}, [&](const Walkthrough& each) {
        // A search that is limited in some other way does not take every heap.
        if (each.search) {
            return Count{0};
        }
        return std::min(each.limits.largestHeap,
                        isSum(position) ? each.limits.largestHeapInSum : unlimited);
    });
}

std::optional<Refusal> Game::refusal(const Position& position, const Method* chosen) const {
    const std::optional<Refusal> ofGame = limits.refusal(position);
    if (ofGame || chosen == nullptr) {
        return ofGame;
    }
    return chosen->limits.refusal(position);
}

Verdict Game::solve(const Position& position, const Method* chosen, const Control& control) const {
    ensure(!refusal(position, chosen), "a position is within the limits before it is solved");
    Verdict verdict =
        chosen != nullptr ? chosen->solve(position, control) : solver->verdict(position, control);
    ensure(rules.scores || verdict.outcome == Outcome::Win || verdict.moves.empty(),
           "a loss has no winning move");
    return verdict;
}

Truth Game::truth(const Control& control) const {
    return [this, &control](const Position& position) {
        return solver->outcome(position, control) == Outcome::Win;
    };
}

} // namespace lastmove
