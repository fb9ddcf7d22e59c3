#include "ui/model/games/logs/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::logs {
namespace {

using enum steps::StepKind;

QStringList grundySentences(const steps::Step& step) {
    if (step.kind == NoMove) {
        return {Tr::tr("A log of length 1 cannot be chopped, so g(1) = 0."),
                Tr::tr("With no values one move away, the least one missing is 0.")};
    }
    if (step.kind == Mex) {
        return mexSentences(step);
    }
    const steps::Option& option = step.options[step.tried - 1];
    return {Tr::tr("Chopping it into %1 and %2 leaves the value %3 ⊕ %4 = %5.")
                .arg(number(option.move.leaves[0]), number(option.move.leaves[1]),
                     number(step.table->entry(option.reads[0]).value),
                     number(step.table->entry(option.reads[1]).value), number(option.value))};
}

QStringList paritySentences(const steps::Step& step) {
    const steps::Entry entry = step.table->entry(step.cell);
    if (step.kind == Fold) {
        return {Tr::tr("The total becomes %1 + %2 = %3.")
                    .arg(number(totalBefore(step)), number(step.options.front().value),
                         number(entry.value))};
    }
    if (entry.value == 0) {
        return {Tr::tr("A log of length 1 cannot be chopped, so it adds no chops.")};
    }
    return {Tr::tr("A log of length %1 takes %2 chop(s).", nullptr, plural(entry.value))
                .arg(number(entry.heap), number(entry.value)),
            Tr::tr("It starts as 1 piece and ends as %1, and each chop adds one piece, wherever "
                   "it falls.")
                .arg(number(entry.heap))};
}

class LogsNarrator final : public steps::Narrator {
public:
    QString recurrence(std::string_view method) const override {
        if (method.starts_with("recursion")) {
            return Tr::tr("win(p) = some chop of p leaves a q with win(q) = false");
        }
        return method == "parity" ? Tr::tr("win = (a₁ − 1) + … + (aₙ − 1) is odd")
                                  : Tr::tr("g(a) = mex { g(x) ⊕ g(a − x) : 1 ≤ x < a }");
    }

private:
    std::vector<steps::CodeLine> tableCode(const steps::Trace& trace) const override {
        if (trace.method() == "parity") {
            return {{0, Tr::tr("total = 0")},
                    {0, Tr::tr("for each length a")},
                    {1, Tr::tr("chops = a − 1"), {CountChops}},
                    {1, Tr::tr("total = total + chops"), {Fold}},
                    {0, Tr::tr("answer: is total odd?"), {Answer}}};
        }
        std::vector<steps::CodeLine> code{
            {0, Tr::tr("for a = 1 … %1").arg(largestHeap(trace.position()))},
            {1, Tr::tr("seen = { }")},
            {1, Tr::tr("for x = 1 … ⌊a/2⌋")},
            {2, Tr::tr("add g[x] xor g[a − x] to seen"), {Try}},
            {1, Tr::tr("g[a] = mex(seen)"), {NoMove, Mex}}};
        appendGrundyAnswer(code, trace);
        return code;
    }

    steps::Narration narrateCell(const steps::Trace& /*trace*/, const steps::Step& step,
                                 const Words& /*words*/) const override {
        const steps::Row row = step.table->row(step.cell.row);
        if (row.kind == steps::RowKind::Grundy) {
            return {Tr::tr("A log of length %1").arg(number(step.cell.column)),
                    grundySentences(step)};
        }
        return {
            Tr::tr("Log %1 of %2").arg(number(step.cell.column + 1), number(row.lastColumn + 1)),
            row.kind == steps::RowKind::RunningXor ? QStringList{xorSentence(step)}
                                                   : paritySentences(step)};
    }
};

} // namespace

std::shared_ptr<const steps::Narrator> narrator() {
    return std::make_shared<LogsNarrator>();
}

} // namespace lastmove::logs
