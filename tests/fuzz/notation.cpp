// A case is the rules of a game. Those that can be read are solved, in both forms, on a small
// budget.

#include "solvers/games/rules/reach.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "ui/model/text/rules_errors.h"

namespace lastmove::fuzz {
namespace {

/// Works a part's value out again from its moves.
void requireConsistent(const RulesSolver& solver, Part part) {
    const auto valueOf = [&](const std::vector<Count>& numbers) {
        return solver.worth({numbers}, {});
    };
    const Position position{solver.given().numbersOf({&part, 1})};
    const std::vector<Move> moves = solver.moves(position, unlimited);
    std::optional<Score> best;
    bool wins = moves.empty() && solver.isMisere();
    for (const Move& move : moves) {
        const Worth left = valueOf(move.leaves);
        best = std::max(best, std::optional(gainOf(move) - left.score.value_or(0)));
        wins = wins || left.outcome == Outcome::Loss;
    }
    require(solver.verdict(position, {}).worth() ==
                (solver.rules().scores() ? Worth::ofScore(best.value_or(0)) : Worth{winIf(wins)}),
            "a value follows from those of the moves");
}

void solveRules(const QString& text, bool misere) {
    constexpr RulesBudget budget{.positions = 2'000, .moves = 50'000};
    const RulesSolver solver({readRules(text.toStdU16String()), GivenList({4, -5, 1, 3, 9})},
                             misere, budget);
    const Part usual{7, solver.given().width() == 2 ? 4 : 0};
    const Position start = solver.start().value_or(Position{solver.given().numbersOf({&usual, 1})});
    const Reach reach = reachFrom(solver, start, budget.positions, {});
    require(solver.given().numbersOf({&reach.parts.back(), 1}) == start.heaps,
            "a table fills its start last");
    if (solver.moves(start, 50).size() < 50) {
        requireConsistent(solver, reach.parts.back());
    }
}

} // namespace

void notation(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    for (const bool misere : {false, true}) {
        try {
            solveRules(text, misere);
        } catch (const RulesError& error) {
            require(error.place.offset + error.place.length <=
                        static_cast<std::size_t>(text.size()),
                    "an error lies within the rules");
            requireShowable(describeWithPlace(error));
        }
    }
}

} // namespace lastmove::fuzz
