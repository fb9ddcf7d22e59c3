#pragma once

#include "solvers/games/variants/variant.h"
#include "ui/model/games/problem.h"

#include <QString>

namespace lastmove::variants {

// Presents any game that a name spells out, from its rules alone. The misère form of one of the
// three problems keeps the words of that `original`, which is otherwise null.

/// Throws GameError.
Variant readName(const QString& name, const Control& control = {});

/// The classics that have names of their own.
inline QStringList galleryIds() {
    return {"nim", "kayles", "dawson", "grundy"};
}

Problem problemOf(const Variant& variant, const Problem* original);
/// Rows of pins where a move can take from the middle of a heap, and otherwise counters.
BoardKind boardOf(const Variant& variant);

/// What a turn may do, in a sentence or several.
QString moveRuleOf(const Variant& variant);
QString titleOf(const Variant& variant);
/// "1, 3, 4" or "1, 8, 27, …"
QString amountsOf(const Variant& variant);
Statement statementOf(const Variant& variant, const Limits& limits,
                      const std::optional<Statement>& original);
Guide guideOf(const Variant& variant, const Game& game, const Words& words,
              const steps::Narrator& narrator);
std::shared_ptr<const Words> wordsOf(const Variant& variant, std::shared_ptr<const Words> original);
std::shared_ptr<const steps::Narrator> narratorOf(const Variant& variant);
std::vector<charts::ChartKind> chartsOf(const Game& game,
                                        const std::shared_ptr<const Words>& words);

} // namespace lastmove::variants
