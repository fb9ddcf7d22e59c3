#include "ui/model/games/squares/presenter.h"
#include "ui/model/games/steps/grundy_narrator.h"
#include "ui/model/games/steps/outcome_narrator.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::squares {
namespace {

QString recurrenceOf(std::string_view method) {
    if (method == "sieve") {
        return Tr::tr("If n metres lose, then n + k² metres win, for every square k².");
    }
    return method == "grundy"
               ? Tr::tr("g(n) is the smallest number missing from g(n − 1), g(n − 4), g(n − 9), …")
               : Tr::tr("n metres win exactly when n − k² metres lose, for some cut k².");
}

steps::OutcomeSentences outcomeSentences(const steps::OutcomeFacts& cell) {
    return {
        .heading = cell.position,
        .noMove = {Tr::tr("An empty spool allows no cut, so 0 is a loss.")},
        .leavesWin =
            Tr::tr("Cutting %1 leaves %2, a win for the other player.").arg(cell.take, cell.left),
        .leavesLoss =
            Tr::tr("Cutting %1 leaves %2, a loss for the other player.").arg(cell.take, cell.left),
        .loss = {Tr::tr("Every cut fails, so %1 is a loss.").arg(cell.size),
                 Tr::tr("The cuts leave %1: all wins for the other player.", nullptr,
                        plural(cell.tried))
                     .arg(cell.sizesLeft)},
        .win = Tr::tr("One cut that leaves a loss is enough, so %1 is a win.").arg(cell.size),
        .whereItStarts =
            Tr::tr("Every cut leads to a shorter spool, so the table can fill upwards from here."),
        .restUntried =
            Tr::tr("The longer cut(s) need not be tried.", nullptr, plural(cell.untried))};
}

steps::OutcomeCode outcomeCode() {
    return {.baseCase = Tr::tr("win[0] = false"),
            .eachMove = Tr::tr("for k = 1, 2, … while k² ≤ n"),
            .ifLeavesLoss = Tr::tr("if not win[n − k²]")};
}

steps::GrundySentences grundySentences(const steps::GrundyFacts& cell) {
    return {.heading = cell.position,
            .xorHeading = Tr::tr("Spool %1 of %2").arg(cell.place, cell.heapCount),
            .noMove = Tr::tr("An empty spool allows no cut, so g(0) = 0."),
            .takes = Tr::tr("Cutting %1 leaves %2, whose value is %3.")
                         .arg(cell.take, cell.pieces[0], cell.value)};
}

steps::GrundyCode grundyCode() {
    return {.baseCase = "g[0] = 0",
            .eachSize = Tr::tr("for n = 1 … %1"),
            .eachMove = Tr::tr("for k = 1, 2, … while k² ≤ n"),
            .addToSeen = Tr::tr("add g[n − k²] to seen"),
            .mex = Tr::tr("g[n] = mex(seen)")};
}

} // namespace

std::shared_ptr<const steps::Narrator> narrator() {
    return std::make_shared<steps::Narrator>(
        recurrenceOf,
        steps::Narrator::Tables{{"dp", steps::outcomeNarrator(outcomeSentences, outcomeCode)},
                                {"sieve", sieveNarrator()},
                                {"grundy", steps::grundyNarrator(grundySentences, grundyCode)}});
}

} // namespace lastmove::squares
