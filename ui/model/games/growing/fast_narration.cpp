#include "ui/model/games/growing/fast_narration.h"

#include "solvers/games/growing/formula.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {

using enum steps::StepKind;

std::vector<steps::CodeLine> prefixCode(const Position& start) {
    const Count chips = start.heaps[0];
    return {{0, Tr::tr("for t = %1 down to %2").arg(start.turn + chips).arg(start.turn)},
            {1, Tr::tr("L[i] = losses in 0 … i on turn t + 1")},
            {1, Tr::tr("win[0, t] = false; L[−1] = 0"), {NoMove}},
            {1, Tr::tr("for c = 1 … %1 − t").arg(start.turn + chips)},
            {2, Tr::tr("x = L[c − 1] − L[c − 1 − min(c, t)]"), {CountLosses}},
            {2, Tr::tr("win[c, t] = (x > 0)"), {Win, Loss}},
            {0, Tr::tr("answer: win[%1]").arg(typedHeaps({chips, start.turn})), {Answer}}};
}

QStringList prefixSentences(const steps::Step& step, const Position& position, const Words& words) {
    const steps::Option& top = step.options.front();
    const steps::Option& bottom = step.options.back();
    const QString mover = words.mover(position.turn);
    if (step.kind == Win) {
        return {Tr::tr("Some take leaves a loss, so this is a win for %1.").arg(mover)};
    }
    if (step.kind == Loss) {
        return {Tr::tr("No take leaves a loss, so this is a loss for %1.").arg(mover)};
    }
    return {
        Tr::tr("Losses one take away: %1 − %2 = %3.")
            .arg(number(top.value), number(bottom.value), number(top.value - bottom.value)),
        Tr::tr("The takes leave from %1 to %2 on turn %3. Subtract the running count below %1 from "
               "the one at %2.")
            .arg(number(leftBy(bottom.move)), number(leftBy(top.move)), number(position.turn + 1))};
}

std::vector<steps::CodeLine> bandCode() {
    return {{0, "m = ⌊(√(t² + 4c) − t) / 2⌋", {FindBand}},
            {0, Tr::tr("top = m(t + m + 1)"), {BandEnds}},
            {0, Tr::tr("if c ≤ top: win = false"), {Loss}},
            {0, Tr::tr("else: win = true"), {Win}},
            {0, Tr::tr("answer: win"), {Answer}}};
}

QStringList bandSentences(const steps::Step& step, const Position& position, const Words& words) {
    const Count turn = position.turn;
    const QString chips = number(position.heaps[0]);
    const Standing standing = standingOf(position.heaps[0], turn);
    const QString band = number(standing.band);
    if (step.kind == FindBand) {
        return {Tr::tr("The last band that starts at or below %1 is m = %2.").arg(chips, band),
                Tr::tr("Band m starts at m(t + m), so one square root finds it.")};
    }
    if (step.kind == BandEnds) {
        return {Tr::tr("Band %1 runs from %2 to %3.")
                    .arg(band, number(bandStart(standing.band, turn)),
                         number(bandEnd(standing.band, turn))),
                Tr::tr("On turn t, each pile from m(t + m) to m(t + m + 1) is a loss.")};
    }
    if (step.kind == Loss) {
        return {Tr::tr("%1 lies in that band, so this is a loss for %2.")
                    .arg(chips, words.mover(turn))};
    }
    return {Tr::tr("%1 lies %2 above that band, so this is a win for %3.")
                .arg(chips, number(standing.excess), words.mover(turn)),
            Tr::tr("Taking %1 lands in band %2 of the next turn.")
                .arg(number(winningTakes(position.heaps[0], turn).fewest), band)};
}

} // namespace lastmove::growing
