#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::variants {
namespace {

using enum steps::StepKind;

QStringList outcomeSentences(const steps::Step& step, bool misere) {
    const QString size = number(step.cell.column);
    if (step.kind == NoMove) {
        return {(misere
                     ? Tr::tr("There is no move from %1, and the last move loses, so it is a win.")
                     : Tr::tr("There is no move from %1, so it is a loss."))
                    .arg(size)};
    }
    if (step.kind == Loss) {
        return {Tr::tr("Every move fails, so %1 is a loss.").arg(size),
                Tr::tr("The moves leave %1: all wins for the other player.", nullptr,
                       plural(step.tried))
                    .arg(sizesLeft(step))};
    }
    if (step.kind == Win) {
        return {Tr::tr("One move that leaves a loss is enough, so %1 is a win.").arg(size)};
    }
    const steps::Option& option = step.options[step.tried - 1];
    return {(option.value != 0 ? Tr::tr("Taking %1 leaves %2, a win for the other player.")
                               : Tr::tr("Taking %1 leaves %2, a loss for the other player."))
                .arg(number(option.move.take), number(leftBy(option.move)))};
}

QStringList grundySentences(const steps::Step& step) {
    if (step.kind == NoMove) {
        return {Tr::tr("There is no move from %1, so g(%1) = 0.").arg(number(step.cell.column)),
                Tr::tr("With no values one move away, the least one missing is 0.")};
    }
    if (step.kind == Mex) {
        return mexSentences(step);
    }
    const steps::Option& option = step.options[step.tried - 1];
    const Move& move = option.move;
    if (move.leaves.size() < 2) {
        return {Tr::tr("Taking %1 leaves %2, whose value is %3.")
                    .arg(number(move.take), number(leftBy(move)), number(option.value))};
    }
    const QString sum =
        QStringLiteral("%1 ⊕ %2 = %3")
            .arg(number(step.table->entry(option.reads[0]).value),
                 number(step.table->entry(option.reads[1]).value), number(option.value));
    return {move.take == 0
                ? Tr::tr("Splitting it into %1 and %2 leaves the value %3.")
                      .arg(number(move.leaves[0]), number(move.leaves[1]), sum)
                : Tr::tr("Taking %1 and splitting the rest into %2 and %3 leaves the value %4.")
                      .arg(number(move.take), number(move.leaves[0]), number(move.leaves[1]), sum)};
}

std::vector<steps::CodeLine> grundyCode(const steps::Trace& trace) {
    std::vector<steps::CodeLine> code{
        {0, Tr::tr("for n = 0 … %1").arg(largestHeap(trace.position()))},
        {1, Tr::tr("seen = { }")},
        {1, Tr::tr("for each move from n")},
        {2, Tr::tr("add the value it leaves to seen"), {Try}},
        {1, Tr::tr("g[n] = mex(seen)"), {NoMove, Mex}}};
    appendGrundyAnswer(code, trace);
    return code;
}

std::vector<steps::CodeLine> turnCode(const Position& start, bool misere) {
    const Count pile = start.heaps[0];
    return {{0, Tr::tr("for t = %1 down to %2").arg(start.turn + pile).arg(start.turn)},
            {1, misere ? Tr::tr("win[0, t] = true") : Tr::tr("win[0, t] = false"), {NoMove}},
            {1, Tr::tr("for c = 1 … %1 − t").arg(start.turn + pile)},
            {2, Tr::tr("for each legal take k")},
            {3, Tr::tr("if not win[c − k, t + 1]"), {Try}},
            {4, Tr::tr("win[c, t] = true; next c"), {Win}},
            {2, Tr::tr("win[c, t] = false"), {Loss}},
            {0, Tr::tr("answer: win[%1]").arg(typedHeaps({pile, start.turn})), {Answer}}};
}

std::vector<steps::CodeLine> outcomeCode(Count last, bool misere) {
    std::vector<steps::CodeLine> code{{0, Tr::tr("for n = 0 … %1").arg(last)}};
    std::vector<steps::StepKind> failing{NoMove, Loss};
    if (misere) {
        code.push_back({1, Tr::tr("if no move: win[n] = true; next n"), {NoMove}});
        failing = {Loss};
    }
    code.insert(code.end(), {{1, Tr::tr("for each legal take s")},
                             {2, Tr::tr("if not win[n − s]"), {Try}},
                             {3, Tr::tr("win[n] = true; next n"), {Win}},
                             {1, Tr::tr("win[n] = false"), failing},
                             {0, Tr::tr("answer: win[%1]").arg(last), {Answer}}});
    return code;
}

class VariantNarrator final : public steps::Narrator {
public:
    explicit VariantNarrator(Variant variant) : variant_(std::move(variant)) {}

    QString recurrence(std::string_view method) const override {
        const bool subtracts = variant_.family == Variant::Family::Subtraction;
        if (method == "grundy") {
            return subtracts
                       ? Tr::tr("g(n) = mex { g(n − s) : s in {%1} }").arg(amountsOf(variant_))
                       : Tr::tr("g(n) = mex { XOR of g over what a move leaves }");
        }
        QString rule = Tr::tr("win(p) = some move leaves a q with win(q) = false");
        if (variant_.family == Variant::Family::Growing) {
            rule = Tr::tr("win(c, t) = some legal k has win(c − k, t + 1) = false");
        } else if (subtracts && method == "dp") {
            rule =
                Tr::tr("win(n) = some s in {%1} has win(n − s) = false").arg(amountsOf(variant_));
        }
        return variant_.misere ? Tr::tr("%1, or there is no move").arg(rule) : rule;
    }

private:
    std::vector<steps::CodeLine> tableCode(const steps::Trace& trace) const override {
        if (trace.method() == "grundy") {
            return grundyCode(trace);
        }
        return variant_.family == Variant::Family::Growing
                   ? turnCode(trace.position(), variant_.misere)
                   : outcomeCode(largestHeap(trace.position()), variant_.misere);
    }

    steps::Narration narrateCell(const steps::Trace& /*trace*/, const steps::Step& step,
                                 const Words& words) const override {
        const steps::Row row = step.table->row(step.cell.row);
        if (step.kind == Fold) {
            return {Tr::tr("Heap %1 of %2")
                        .arg(number(step.cell.column + 1), number(row.lastColumn + 1)),
                    {xorSentence(step)}};
        }
        return {words.describe({{step.cell.column}, row.turn}),
                row.holdsOutcomes() ? outcomeSentences(step, variant_.misere)
                                    : grundySentences(step)};
    }

    Variant variant_;
};

} // namespace

std::shared_ptr<const steps::Narrator> narratorOf(const Variant& variant) {
    return std::make_shared<VariantNarrator>(variant);
}

} // namespace lastmove::variants
