#include "ui/model/games/growing/presenter.h"
#include "ui/model/games/steps/outcome_narrator.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {
namespace {

QString recurrenceOf(std::string_view method) {
    if (method == "formula") {
        return Tr::tr(
            "c chips lose on turn t exactly when m(t + m) ≤ c ≤ m(t + m + 1), for some m.");
    }
    if (method == "prefix") {
        return Tr::tr(
            "c chips win on turn t exactly when turn t + 1 has a loss between c − t and c − 1.");
    }
    return Tr::tr(
        "c chips win on turn t exactly when c − k lose on turn t + 1, for some take k ≤ t.");
}

steps::OutcomeSentences outcomeSentences(const steps::OutcomeFacts& cell) {

    return {.heading = Tr::tr("%1, %2 to move").arg(cell.position, cell.mover),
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
            .whereItStarts =
                Tr::tr("Every turn takes a chip or more, so no game gets past this turn. "
                       "The table fills from here back to the start."),
            .unreachable = Tr::tr("No game from this start reaches this cell.")};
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

steps::Aside aside() {
    return {
        Tr::tr("Why does the turn matter?"),
        {{{{{3}, 2},
           Tr::tr("On turn 2, three chips lose. John may take only 1 or 2, and Jane then takes the "
                  "rest.")},
          {{{3}, 3}, Tr::tr("On turn 3, the same three chips win. Jane may now take them all.")}}},
        Tr::tr("The pile alone does not decide the game, so the table needs a cell for each pile "
               "on each turn.")};
}

} // namespace lastmove::growing
