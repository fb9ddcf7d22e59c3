#include "ui/model/games/growing/fast_narration.h"
#include "ui/model/games/growing/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {
namespace {

using enum steps::StepKind;

steps::Narration example(const steps::Step& step, const Position& position, const Words& words) {
    const QString heading = Tr::tr("Why the turn is part of the position");
    const QString chips = number(position.heaps[0]);
    const QString turn = number(position.turn);
    if (step.table->entry(step.cell).outcome == Outcome::Loss) {
        return {heading,
                {Tr::tr("%1 chips lose on turn %2.").arg(chips, turn),
                 Tr::tr("%1 may take at most %2, and %3 then takes all the rest. Now see the "
                        "same pile one turn later.")
                     .arg(words.mover(position.turn), turn, words.mover(position.turn + 1))}};
    }
    return {heading,
            {Tr::tr("The same %1 chips win on turn %2.").arg(chips, turn),
             Tr::tr("%1 may now take them all. The pile alone does not decide the game, so the "
                    "table needs a cell for each pile on each turn.")
                 .arg(words.mover(position.turn))}};
}

QStringList sentences(const steps::Step& step, const Position& position, const Words& words) {
    const QString mover = words.mover(position.turn);
    const QString other = words.mover(position.turn + 1);
    if (step.kind == NoMove) {
        QStringList lines{Tr::tr("%1 has no chip to take, so this is a loss.").arg(mover)};
        if (step.table->entry(step.cell).order == 0) {
            lines << Tr::tr("Every turn takes a chip or more, so no game gets past this turn. "
                            "The table fills from here back to the start.");
        }
        return lines;
    }
    if (step.kind == Loss) {
        return {Tr::tr("Every take fails, so this is a loss for %1.").arg(mover),
                Tr::tr("The takes leave %1: all wins for %2.", nullptr, plural(step.tried))
                    .arg(sizesLeft(step), other)};
    }
    if (step.kind == Win) {
        return {
            Tr::tr("One take that leaves a loss is enough, so this is a win for %1.").arg(mover)};
    }
    const steps::Option& option = step.options[step.tried - 1];
    return {(option.value != 0 ? Tr::tr("Taking %1 leaves %2 on turn %3, a win for %4.")
                               : Tr::tr("Taking %1 leaves %2 on turn %3, a loss for %4."))
                .arg(number(option.move.take), number(leftBy(option.move)),
                     number(position.turn + 1), other)};
}

class GrowingNarrator final : public steps::Narrator {
public:
    QString recurrence(std::string_view method) const override {
        if (method == "formula") {
            return Tr::tr("win(c, t) = no m has m(t + m) ≤ c ≤ m(t + m + 1)");
        }
        if (method == "prefix") {
            return Tr::tr("win(c, t) = turn t + 1 has a loss in c − t … c − 1");
        }
        return Tr::tr("win(c, t) = some 1 ≤ k ≤ min(c, t) has win(c − k, t + 1) = false");
    }

private:
    std::vector<steps::CodeLine> tableCode(const steps::Trace& trace) const override {
        if (trace.method() != "dp") {
            return trace.method() == "prefix" ? prefixCode(trace.position()) : bandCode();
        }
        const Count chips = trace.position().heaps[0];
        const Count turn = trace.position().turn;
        return {{0, Tr::tr("for t = %1 down to %2").arg(turn + chips).arg(turn)},
                {1, Tr::tr("for c = 0 … %1 − t").arg(turn + chips)},
                {2, Tr::tr("for k = 1 … min(c, t)")},
                {3, Tr::tr("if not win[c − k, t + 1]"), {Try}},
                {4, Tr::tr("win[c, t] = true; next c"), {Win}},
                {2, Tr::tr("win[c, t] = false"), {NoMove, Loss}},
                {0, Tr::tr("answer: win[%1]").arg(typedHeaps({chips, turn})), {Answer}}};
    }

    steps::Narration narrateCell(const steps::Trace& trace, const steps::Step& step,
                                 const Words& words) const override {
        const bool bands = trace.method() == "formula";
        const Position position =
            bands ? trace.position()
                  : Position{{step.cell.column}, step.table->row(step.cell.row).turn};
        if (step.kind == Example) {
            return example(step, position, words);
        }
        const auto ofTable =
            trace.method() == "prefix" && step.kind != NoMove ? prefixSentences : sentences;
        steps::Narration narration{
            Tr::tr("%1, %2 to move").arg(words.describe(position), words.mover(position.turn)),
            (bands ? bandSentences : ofTable)(step, position, words)};
        if (step.shows(step.cell) && !step.table->entry(step.cell).reachable) {
            narration.sentences << Tr::tr("No game from this start reaches this cell.");
        }
        return narration;
    }
};

} // namespace

std::shared_ptr<const steps::Narrator> narrator() {
    return std::make_shared<GrowingNarrator>();
}

} // namespace lastmove::growing
