#include "ui/model/games/squares/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::squares {
namespace {

using enum steps::StepKind;

QStringList outcomeSentences(const steps::Step& step) {
    const QString metres = number(step.cell.column);
    if (step.kind == NoMove) {
        return {Tr::tr("An empty spool allows no cut, so 0 is a loss."),
                Tr::tr("Every cut leads to a shorter spool, so the table can fill upwards from "
                       "here.")};
    }
    if (step.kind == Loss) {
        return {
            Tr::tr("Every cut fails, so %1 is a loss.").arg(metres),
            Tr::tr("The cuts leave %1: all wins for the other player.", nullptr, plural(step.tried))
                .arg(sizesLeft(step))};
    }
    if (step.kind == Win) {
        QStringList sentences{
            Tr::tr("One cut that leaves a loss is enough, so %1 is a win.").arg(metres)};
        if (const Count untried = step.options.size() - step.tried; untried > 0) {
            sentences << Tr::tr("The longer cut(s) need not be tried.", nullptr, plural(untried));
        }
        return sentences;
    }
    const steps::Option& option = step.options[step.tried - 1];
    return {(option.value != 0 ? Tr::tr("Cutting %1 leaves %2, a win for the other player.")
                               : Tr::tr("Cutting %1 leaves %2, a loss for the other player."))
                .arg(number(option.move.take), number(leftBy(option.move)))};
}

QStringList grundySentences(const steps::Step& step) {
    if (step.kind == NoMove) {
        return {Tr::tr("An empty spool allows no cut, so g(0) = 0."),
                Tr::tr("With no values one move away, the least one missing is 0.")};
    }
    if (step.kind == Mex) {
        return mexSentences(step);
    }
    const steps::Option& option = step.options[step.tried - 1];
    return {Tr::tr("Cutting %1 leaves %2, whose value is %3.")
                .arg(number(option.move.take), number(leftBy(option.move)), number(option.value))};
}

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

class SquaresNarrator final : public steps::Narrator {
public:
    QString recurrence(std::string_view method) const override {
        if (method == "sieve") {
            return Tr::tr("if n is a loss, then every n + k² is a win");
        }
        return method == "grundy" ? Tr::tr("g(n) = mex { g(n − k²) : 1 ≤ k² ≤ n }")
                                  : Tr::tr("win(n) = some 1 ≤ k² ≤ n has win(n − k²) = false");
    }

private:
    std::vector<steps::CodeLine> tableCode(const steps::Trace& trace) const override {
        if (const Count last = largestHeap(trace.position()); trace.method() == "sieve") {
            return {{0, Tr::tr("win[0 … %1] = false").arg(last)},
                    {0, Tr::tr("for n = 0 … %1").arg(last)},
                    {1, Tr::tr("if win[n]: next n"), {Win}},
                    {1, Tr::tr("for k = 1, 2, … while n + k² ≤ %1").arg(last), {Loss}},
                    {2, Tr::tr("win[n + k²] = true"), {steps::StepKind::Mark}},
                    {0, Tr::tr("answer: win[%1]").arg(last), {Answer}}};
        }
        const steps::CodeLine eachSpool{
            0, Tr::tr("for n = 1 … %1").arg(largestHeap(trace.position()))};
        const steps::CodeLine eachCut{1, Tr::tr("for k = 1, 2, … while k² ≤ n")};
        if (trace.method() == "dp") {
            return {{0, Tr::tr("win[0] = false"), {NoMove}},
                    eachSpool,
                    eachCut,
                    {2, Tr::tr("if not win[n − k²]"), {Try}},
                    {3, Tr::tr("win[n] = true; next n"), {Win}},
                    {1, Tr::tr("win[n] = false"), {Loss}},
                    {0, Tr::tr("answer: win[%1]").arg(largestHeap(trace.position())), {Answer}}};
        }
        std::vector<steps::CodeLine> code{{0, "g[0] = 0", {NoMove}},
                                          eachSpool,
                                          {1, Tr::tr("seen = { }")},
                                          eachCut,
                                          {2, Tr::tr("add g[n − k²] to seen"), {Try}},
                                          {1, Tr::tr("g[n] = mex(seen)"), {Mex}}};
        appendGrundyAnswer(code, trace);
        return code;
    }

    steps::Narration narrateCell(const steps::Trace& trace, const steps::Step& step,
                                 const Words& words) const override {
        if (trace.method() == "sieve") {
            return {words.describe({{step.cell.column}}), sieveSentences(step)};
        }
        if (step.kind == Fold) {
            return {
                Tr::tr("Spool %1 of %2")
                    .arg(number(step.cell.column + 1), number(step.table->row(1).lastColumn + 1)),
                {xorSentence(step)}};
        }
        const bool outcomes = step.table->row(0).kind == steps::RowKind::Outcomes;
        return {words.describe({{step.cell.column}}),
                outcomes ? outcomeSentences(step) : grundySentences(step)};
    }
};

} // namespace

std::shared_ptr<const steps::Narrator> narrator() {
    return std::make_shared<SquaresNarrator>();
}

} // namespace lastmove::squares
