// Presents a game that is written as rules, from those rules alone.
#pragma once

#include "solvers/games/rules/rules_solver.h"
#include "ui/model/games/problem.h"
#include "ui/model/games/rules/gallery.h"

namespace lastmove::steps {
class Table;
}

namespace lastmove::written {

/// The list that a game is shown on until one is typed.
inline std::vector<Score> usualList() {
    return {4, 7, 2, 9, 5, 3};
}

/// Throws RulesError.
Problem problemOf(const QString& id, RulesBudget budget = {});
/// The same, but throws GameError.
Problem problemNamed(const QString& id);
/// The title alone. Nothing for rules that cannot be read.
std::optional<Statement> headingOf(const QString& id);

/// "[4, −5, 1]", shortened when long.
QString listLabel(const std::vector<Score>& items);

/// The order in which a table is filled, and why. Empty for the table of a game of heaps.
QString fillOrderOf(const steps::Table& table);

/// A map of the values around the request's position, as large as its setting says.
charts::ChartData mapOf(const Game& game, const std::shared_ptr<const Words>& words,
                        const charts::ChartRequest& request, bool ofGrundyValues,
                        const Control& control);

Statement statementOf(const QString& id, const RulesSolver& solver);
Guide guideOf(const RulesSolver& solver);
std::shared_ptr<const Words> wordsOf(const Game& game);
std::shared_ptr<const steps::Narrator> narratorOf(const Game& game);
std::vector<charts::ChartKind> chartsOf(const Game& game,
                                        const std::shared_ptr<const Words>& words);

} // namespace lastmove::written
