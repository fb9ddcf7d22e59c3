#include "solvers/games/variants/variant_game.h"
#include "solvers/games/variants/variant_notation.h"
#include "ui/model/games/variants/presenter.h"

namespace lastmove::variants {

BoardKind boardOf(const Variant& variant) {
    if (!variant.splitsHeaps()) {
        return BoardKind::Chips;
    }
    // The digits after the first are for moves that take something, as in Kayles.
    return variant.code.digits.size() > 1 ? BoardKind::Pins : BoardKind::CounterRows;
}

Problem problemOf(const Variant& variant, const Problem* original) {
    Problem problem{gameOf(variant),
                    wordsOf(variant, original != nullptr ? original->words : nullptr),
                    narratorOf(variant)};
    Game& game = problem.game;
    game.id = withMisere(QString::fromStdU16String(variant.name), variant.misere).toStdString();
    problem.example = {{variant.splitsHeaps() ? 8U : 12U}};
    problem.notation = notationOf(variant);
    problem.board = boardOf(variant);
    if (variant.family == Variant::Family::Nim) {
        problem.example = {{3, 4, 5}};
    }
    std::function<Statement()> originalStatement;
    if (original != nullptr) {
        game.contest = original->game.contest;
        game.domain.shape = original->game.domain.shape;
        game.domain.variables = original->game.domain.variables;
        game.domain.usualSize = original->game.domain.usualSize;
        game.domain.largestSize =
            std::min(game.domain.largestSize, original->game.domain.largestSize);
        problem.example = original->example;
        problem.board = original->board;
        originalStatement = original->statement;
    }
    problem.statement = [variant, limits = game.limits, originalStatement] {
        return statementOf(variant, limits,
                           originalStatement ? std::optional(originalStatement()) : std::nullopt);
    };
    problem.guide = [variant, game, words = problem.words, narrator = problem.narrator] {
        return guideOf(variant, game, *words, *narrator);
    };
    problem.charts = chartsOf(game, problem.words);
    // One heap of Nim is won at once, so its pattern only shows with two.
    for (charts::ChartKind& kind : problem.charts) {
        kind.isAdvanced = variant.family == Variant::Family::Nim && kind.id != u"pairs";
    }
    return problem;
}

} // namespace lastmove::variants
