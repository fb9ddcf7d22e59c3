// The narrator of the sieve, in which each loss marks the wins above it.

#include "ui/model/games/squares/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::squares {
namespace {

using enum steps::StepKind;

QStringList sieveSentences(const steps::Step& step) {
    const QString metres = number(step.cell.column);
    if (step.kind == Loss) {
        return {Tr::tr("Nothing has marked %1, so it is a loss.").arg(metres),
                step.cell.column == 0
                    ? Tr::tr("An empty spool allows no cut.")
                    : Tr::tr("If any cut left a loss, that loss would have marked it.")};
    }
    const Move& cut = step.options[step.tried - 1].move;
    if (step.kind == Win) {
        return {Tr::tr("%1 is already marked as a win, so pass over it.").arg(metres),
                Tr::tr("Cutting %1 leaves %2, the loss that marked it.")
                    .arg(number(cut.take), number(leftBy(cut)))};
    }
    return {Tr::tr("Mark %1 as a win: cutting %2 leaves the loss %3.")
                .arg(number(step.cell.column + cut.take), number(cut.take), metres)};
}

class SieveNarrator final : public steps::TableNarrator {
public:
    std::vector<steps::CodeLine> code(const steps::Trace& trace) const override {
        const Count last = largestHeap(trace.position());
        return {{0, Tr::tr("win[0 … %1] = false").arg(last)},
                {0, Tr::tr("for n = 0 … %1").arg(last)},
                {1, Tr::tr("if win[n]: next n"), {Win}},
                {1, Tr::tr("for k = 1, 2, … while n + k² ≤ %1").arg(last), {Loss}},
                {2, Tr::tr("win[n + k²] = true"), {Mark}},
                {0, Tr::tr("answer: win[%1]").arg(last), {Answer}}};
    }

    steps::Narration narrate(const steps::Trace& /*trace*/, const steps::Step& step,
                             const Words& words) const override {
        return {words.describe({{step.cell.column}}), sieveSentences(step)};
    }
};

} // namespace

steps::SharedTableNarrator sieveNarrator() {
    return std::make_shared<SieveNarrator>();
}

} // namespace lastmove::squares
