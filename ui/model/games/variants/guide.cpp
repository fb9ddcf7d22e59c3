#include "ui/model/games/plain_words.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::variants {
namespace {

QString firstLosses(const Game& game) {
    std::vector<Count> losses;
    const Count last = std::min<Count>(game.limits.largestHeap, 24);
    game.solver->eachLoss(game.limits.smallestHeap, last, 1, {},
                          [&](Count heap) { losses.push_back(heap); });
    if (losses.empty()) {
        return Tr::tr("No single heap up to %1 is a loss.").arg(last);
    }
    return (game.turnMatters ? Tr::tr("On turn 1, the losses up to %1 are %2.")
                             : Tr::tr("For one heap up to %1, the losses are %2."))
        .arg(number(last), typedHeaps(losses));
}

} // namespace

Guide guideOf(const Variant& variant, const Game& game, const Words& words,
              const steps::Narrator& narrator) {
    Guide guide = guideToOutcomes(variant.misere);
    guide.formulas = {narrator.recurrence(game.methods.front().id)};
    guide.recurrence = {firstLosses(game).toHtmlEscaped()};
    guide.cost = {Tr::tr("A table costs its cells times the moves from each. A search over several "
                         "heaps costs far more, as it meets every combination of them.")};
    if (game.grundyOfHeap) {
        guide.recurrence << Tr::tr(
            "For several heaps, give each its <a href=\"term:grundy\">Grundy value</a>, and "
            "combine them by <a href=\"term:xor\">XOR</a>.");
    }
    if (variant.misere && words.whyMovesDoNotMatter()) {
        guide.idea << Tr::tr("Here there is a short cut. Every game from a position takes the same "
                             "number of moves, so misère play just swaps the winner: the player to "
                             "move wins when that number is even.");
    } else if (variant.misere) {
        guide.wrongRules << Tr::tr("<b>Misère play just swaps the winner.</b> It does if the game "
                                   "always takes the same number of moves, but seldom otherwise. "
                                   "Work the table out again, and do not combine heaps by XOR.");
    }
    return guide;
}

} // namespace lastmove::variants
