// The narrator of the table that tries no takes, but subtracts two running counts of losses.

#include "ui/model/games/growing/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {
namespace {

using enum steps::StepKind;

QStringList countSentences(const steps::Step& step, const Position& position, const Words& words) {
    const steps::Option& top = step.options.front();
    const steps::Option& bottom = step.options.back();
    const QString mover = words.mover(position.turn);
    if (step.kind == Win) {
        return {Tr::tr("Some take leaves a loss, so this is a win for %1.").arg(mover)};
    }
    if (step.kind == Loss) {
        return {Tr::tr("No take leaves a loss, so this is a loss for %1.").arg(mover)};
    }
    const QString fewest = number(leftBy(bottom.move));
    const QString most = number(leftBy(top.move));
    const QString losses = number(top.value - bottom.value);
    const QString run =
        fewest == most
            ? Tr::tr("The only take leaves %1 on turn %2.").arg(most, number(position.turn + 1))
            : Tr::tr("The takes leave from %1 to %2 chips on turn %3.")
                  .arg(fewest, most, number(position.turn + 1));
    if (leftBy(bottom.move) == 0) {
        return {
            Tr::tr("The number of losses within reach is %1.").arg(losses), run,
            Tr::tr("The running count at pile %1 is the number of losses up to there.").arg(most)};
    }
    return {
        Tr::tr("The number of losses within reach is %1 − %2 = %3.")
            .arg(number(top.value), number(bottom.value), losses),
        run,
        Tr::tr("The running count of losses is %1 at pile %2, and %3 of those were already counted "
               "at pile %4.")
            .arg(number(top.value), most, number(bottom.value), number(leftBy(bottom.move) - 1))};
}

class RunningCountNarrator final : public steps::TableNarrator {
public:
    explicit RunningCountNarrator(steps::SharedTableNarrator plain) : plain_(std::move(plain)) {}

    std::vector<steps::CodeLine> code(const steps::Trace& trace) const override {
        const Position& start = trace.position();
        const Count chips = start.heaps[0];
        return {{0, Tr::tr("for t = %1 down to %2").arg(start.turn + chips).arg(start.turn)},
                {1, Tr::tr("L[i] = losses in 0 … i on turn t + 1")},
                {1, Tr::tr("win[0, t] = false; L[−1] = 0"), {NoMove}},
                {1, Tr::tr("for c = 1 … %1 − t").arg(start.turn + chips)},
                {2, Tr::tr("x = L[c − 1] − L[c − 1 − min(c, t)]"), {CountLosses}},
                {2, Tr::tr("win[c, t] = (x > 0)"), {Win, Loss}},
                {0, Tr::tr("answer: win[%1]").arg(typedHeaps({chips, start.turn})), {Answer}}};
    }

    steps::Narration narrate(const steps::Trace& trace, const steps::Step& step,
                             const Words& words) const override {
        if (step.kind == NoMove) {
            return plain_->narrate(trace, step, words);
        }
        const Position position{{step.cell.column}, step.table->row(step.cell.row).turn};
        steps::Narration narration{
            Tr::tr("%1, %2 to move").arg(words.describe(position), words.mover(position.turn)),
            countSentences(step, position, words)};
        if (step.shows(step.cell) && !step.table->entry(step.cell).reachable) {
            narration.sentences << Tr::tr("No game from this start reaches this cell.");
        }
        return narration;
    }

private:
    steps::SharedTableNarrator plain_;
};

} // namespace

steps::SharedTableNarrator runningCountNarrator(steps::SharedTableNarrator plain) {
    return std::make_shared<RunningCountNarrator>(std::move(plain));
}

} // namespace lastmove::growing
