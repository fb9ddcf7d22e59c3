#include "solvers/games/catalogue.h"

#include <lastmove/solve.h>

#include <algorithm>

namespace lastmove {

std::variant<Solution, Refusal> solve(std::string_view game, const Position& position,
                                      const SolveOptions& options) {
    // They are kept, so that each call goes on from the tables of the calls before it.
    static const std::vector<Game> games = makeGames();
    const auto found = std::ranges::find(games, game, &Game::id);
    if (found == games.end()) {
        return Refusal{Refusal::Cause::UnknownGame};
    }
    const Method* method = found->method(options.method);
    if (method == nullptr && !options.method.empty()) {
        return Refusal{Refusal::Cause::UnknownMethod};
    }
    if (const std::optional<Refusal> refusal = found->refusal(position, method)) {
        return *refusal;
    }
    try {
        const Control control{options.stop, options.progress};
        control.report(0);
        Verdict verdict = found->solve(position, method, control);
        const Measures measures = found->solver->measure(position, control);
        return Solution{verdict.outcome, std::move(verdict.moves), verdict.moreMoves,
                        measures.grundy, measures.remoteness};
    } catch (const Cancelled&) {
        return Refusal{Refusal::Cause::Cancelled};
    }
}

} // namespace lastmove
