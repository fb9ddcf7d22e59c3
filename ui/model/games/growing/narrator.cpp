#include "ui/model/games/growing/presenter.h"
#include "ui/model/games/steps/outcome_narrator.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {
namespace {

QString recurrenceOf(std::string_view method) {
    if (method == "formula") {
        return Tr::tr("win(c, t) = no m has m(t + m) ≤ c ≤ m(t + m + 1)");
    }
    if (method == "prefix") {
        return Tr::tr("win(c, t) = turn t + 1 has a loss in c − t … c − 1");
    }
    return Tr::tr("win(c, t) = some 1 ≤ k ≤ min(c, t) has win(c − k, t + 1) = false");
}

steps::OutcomeSentences outcomeSentences(const steps::OutcomeFacts& cell) {
    const QString example = Tr::tr("Why the turn is part of the position");
    return {
        .heading = Tr::tr("%1, %2 to move").arg(cell.position, cell.mover),
        .noMove = {Tr::tr("%1 has no chip to take, so this is a loss.").arg(cell.mover)},
        .leavesWin = Tr::tr("Taking %1 leaves %2 on turn %3, a win for %4.")
                         .arg(cell.take, cell.left, cell.nextTurn, cell.other),
        .leavesLoss = Tr::tr("Taking %1 leaves %2 on turn %3, a loss for %4.")
                          .arg(cell.take, cell.left, cell.nextTurn, cell.other),
        .loss = {Tr::tr("Every take fails, so this is a loss for %1.").arg(cell.mover),
                 Tr::tr("The takes leave %1: all wins for %2.", nullptr, plural(cell.tried))
                     .arg(cell.sizesLeft, cell.other)},
        .win = Tr::tr("One take that leaves a loss is enough, so this is a win for %1.")
                   .arg(cell.mover),
        .whereItStarts = Tr::tr("Every turn takes a chip or more, so no game gets past this turn. "
                                "The table fills from here back to the start."),
        .unreachable = Tr::tr("No game from this start reaches this cell."),
        .lostExample = {example,
                        {Tr::tr("%1 chips lose on turn %2.").arg(cell.size, cell.turn),
                         Tr::tr(
                             "%1 may take at most %2, and %3 then takes all the rest. Now see the "
                             "same pile one turn later.")
                             .arg(cell.mover, cell.turn, cell.other)}},
        .wonExample = {
            example,
            {Tr::tr("The same %1 chips win on turn %2.").arg(cell.size, cell.turn),
             Tr::tr("%1 may now take them all. The pile alone does not decide the game, so the "
                    "table needs a cell for each pile on each turn.")
                 .arg(cell.mover)}}};
}

steps::OutcomeCode outcomeCode() {
    return {.eachMove = Tr::tr("for k = 1 … min(c, t)"),
            .ifLeavesLoss = Tr::tr("if not win[c − k, t + 1]")};
}

} // namespace

std::shared_ptr<const steps::Narrator> narrator() {
    const steps::SharedTableNarrator plain = steps::outcomeNarrator(outcomeSentences, outcomeCode);
    return std::make_shared<steps::Narrator>(
        recurrenceOf, steps::Narrator::Tables{{"dp", plain},
                                              {"prefix", runningCountNarrator(plain)},
                                              {"formula", bandNarrator()}});
}

} // namespace lastmove::growing
