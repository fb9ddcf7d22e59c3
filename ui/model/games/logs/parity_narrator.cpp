// The narrator of the table that adds up the chops.

#include "ui/model/games/logs/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::logs {
namespace {

using enum steps::StepKind;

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

class ParityNarrator final : public steps::TableNarrator {
public:
    std::vector<steps::CodeLine> code(const steps::Trace& /*trace*/) const override {
        return {{0, Tr::tr("total = 0")},
                {0, Tr::tr("for each length a")},
                {1, Tr::tr("chops = a − 1"), {CountChops}},
                {1, Tr::tr("total = total + chops"), {Fold}},
                {0, Tr::tr("answer: is total odd?"), {Answer}}};
    }

    steps::Narration narrate(const steps::Trace& trace, const steps::Step& step,
                             const Words& /*words*/) const override {
        const Count logs = trace.table().row(step.cell.row).lastColumn + 1;
        return {Tr::tr("Log %1 of %2").arg(number(step.cell.column + 1), number(logs)),
                paritySentences(step)};
    }
};

} // namespace

steps::SharedTableNarrator parityNarrator() {
    return std::make_shared<ParityNarrator>();
}

} // namespace lastmove::logs
