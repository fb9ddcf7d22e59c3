// The narrator of the formula, which finds the band of losses nearest the pile.

#include "solvers/games/growing/formula.h"
#include "ui/model/games/growing/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {
namespace {

using enum steps::StepKind;

QStringList bandSentences(const steps::Step& step, const Position& position, const Words& words) {
    const Count turn = position.turn;
    const QString chips = number(position.heaps[0]);
    const Standing standing = standingOf(position.heaps[0], turn);
    const QString band = number(standing.band);
    if (step.kind == FindBand) {
        return {Tr::tr("The losses lie in bands. The last to start at or below %1 is band %2.")
                    .arg(chips, band),
                Tr::tr("On turn t, band m starts at m(t + m) chips. Solving that for m takes one "
                       "square root.")};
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

class BandNarrator final : public steps::TableNarrator {
public:
    std::vector<steps::CodeLine> code(const steps::Trace& /*trace*/) const override {
        return {{0, "m = ⌊(√(t² + 4c) − t) / 2⌋", {FindBand}},
                {0, Tr::tr("top = m(t + m + 1)"), {BandEnds}},
                {0, Tr::tr("if c ≤ top: win = false"), {Loss}},
                {0, Tr::tr("else: win = true"), {Win}},
                {0, Tr::tr("answer: is c > top?"), {Answer}}};
    }

    steps::Narration narrate(const steps::Trace& trace, const steps::Step& step,
                             const Words& words) const override {
        const Position& position = trace.position();
        return {Tr::tr("%1, %2 to move").arg(words.describe(position), words.mover(position.turn)),
                bandSentences(step, position, words)};
    }
};

} // namespace

steps::SharedTableNarrator bandNarrator() {
    return std::make_shared<BandNarrator>();
}

} // namespace lastmove::growing
