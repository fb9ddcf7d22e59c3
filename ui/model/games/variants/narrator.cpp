#include "ui/model/games/steps/grundy_narrator.h"
#include "ui/model/games/steps/outcome_narrator.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::variants {
namespace {

QString recurrenceOf(const Variant& variant, std::string_view method) {
    const bool subtracts = variant.family == Variant::Family::Subtraction;
    if (method == "grundy" && subtracts) {
        return Tr::tr("g(n) is the smallest number missing from g(n − s), for s in {%1}.")
            .arg(amountsOf(variant));
    }
    if (method == "grundy") {
        return Tr::tr("g(n) is the smallest value that no move from n can reach.");
    }
    QString rule = Tr::tr("A position wins exactly when some move leaves a position that loses.");
    if (variant.family == Variant::Family::Growing) {
        rule = Tr::tr("A pile of c wins on turn t exactly when c − k loses on turn t + 1, for some "
                      "legal take k.");
    } else if (subtracts && method == "dp") {
        rule = Tr::tr("Size n wins exactly when size n − s loses, for some s in {%1}.")
                   .arg(amountsOf(variant));
    }
    return joinSentences({rule, variant.misere
                                    ? Tr::tr("The one exception is that having no move wins.")
                                    : QString()});
}

steps::OutcomeSentences outcomeSentences(bool misere, const steps::OutcomeFacts& cell) {
    const QString noMove =
        misere ? Tr::tr("There is no move from %1, and the last move loses, so it is a win.")
               : Tr::tr("There is no move from %1, so it is a loss.");
    return {
        .heading = cell.position,
        .noMove = {noMove.arg(cell.size)},
        .leavesWin =
            Tr::tr("Taking %1 leaves %2, a win for the other player.").arg(cell.take, cell.left),
        .leavesLoss =
            Tr::tr("Taking %1 leaves %2, a loss for the other player.").arg(cell.take, cell.left),
        .loss = {Tr::tr("Every move fails, so %1 is a loss.").arg(cell.size),
                 Tr::tr("The moves leave %1: all wins for the other player.", nullptr,
                        plural(cell.tried))
                     .arg(cell.sizesLeft)},
        .win = Tr::tr("One move that leaves a loss is enough, so %1 is a win.").arg(cell.size)};
}

steps::OutcomeCode outcomeCode(bool misere, bool byTurn) {
    if (byTurn) {
        return {.baseCase = misere ? Tr::tr("win[0, t] = true") : Tr::tr("win[0, t] = false"),
                .eachMove = Tr::tr("for each legal take k"),
                .ifLeavesLoss = Tr::tr("if not win[c − k, t + 1]")};
    }
    return {.noMove = misere ? Tr::tr("if no move: win[n] = true; next n") : QString(),
            .eachMove = Tr::tr("for each legal take s"),
            .ifLeavesLoss = Tr::tr("if not win[n − s]")};
}

steps::GrundySentences grundySentences(const steps::GrundyFacts& cell) {
    const auto& [first, second] = cell.pieces;
    const QString sum =
        QStringLiteral("%1 ⊕ %2 = %3").arg(cell.pieceValues[0], cell.pieceValues[1], cell.value);
    return {.heading = cell.position,
            .xorHeading = Tr::tr("Heap %1 of %2").arg(cell.place, cell.heapCount),
            .noMove = Tr::tr("There is no move from %1, so g(%1) = 0.").arg(cell.size),
            .takes =
                Tr::tr("Taking %1 leaves %2, whose value is %3.").arg(cell.take, first, cell.value),
            .splits = Tr::tr("Splitting it into %1 and %2 leaves two heaps, worth %3 together.")
                          .arg(first, second, sum),
            .takesAndSplits = Tr::tr("Taking %1 can leave two heaps, %2 and %3, worth %4 together.")
                                  .arg(cell.take, first, second, sum)};
}

steps::GrundyCode grundyCode() {
    return {.eachSize = Tr::tr("for n = 0 … %1"),
            .eachMove = Tr::tr("for each move from n"),
            .addToSeen = Tr::tr("add the value it leaves to seen"),
            .mex = Tr::tr("g[n] = mex(seen)")};
}

} // namespace

std::shared_ptr<const steps::Narrator> narratorOf(const Variant& variant) {
    const bool byTurn = variant.family == Variant::Family::Growing;
    const steps::SharedTableNarrator outcomes =
        steps::outcomeNarrator(std::bind_front(outcomeSentences, variant.misere),
                               std::bind_front(outcomeCode, variant.misere, byTurn));
    return std::make_shared<steps::Narrator>(
        std::bind_front(recurrenceOf, variant),
        steps::Narrator::Tables{{"dp", outcomes},
                                {"grundy", steps::grundyNarrator(grundySentences, grundyCode)}});
}

} // namespace lastmove::variants
