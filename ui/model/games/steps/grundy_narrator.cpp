#include "ui/model/games/steps/grundy_narrator.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <set>

namespace lastmove::steps {
namespace {

GrundyFacts grundyFactsOf(const Step& step, const Words& words) {
    GrundyFacts facts{.position = words.describe(step.table->positionAt(step.cell)),
                      .size = argumentsOf(*step.table, step.cell),
                      .place = number(step.cell.column + 1),
                      .heapCount = number(step.table->row(step.cell.row).lastColumn + 1)};
    if (step.kind != StepKind::Try) {
        return facts;
    }
    const Option& option = step.options[step.tried - 1];
    facts.take = number(option.move.take);
    facts.value = number(option.value);
    facts.left = words.leftLabel(option.move);
    facts.working = joined(option.reads.size(), 8, " ⊕ ",
                           [&](std::size_t index) {
                               return number(step.table->entry(option.reads[index]).value);
                           }) +
                    " = " + facts.value;
    if (option.reads.size() < 2) {
        facts.pieces[0] = number(leftBy(option.move));
        return facts;
    }
    for (std::size_t piece = 0; piece < 2; ++piece) {
        facts.pieces.at(piece) = number(option.move.leaves[piece]);
        facts.pieceValues.at(piece) = number(step.table->entry(option.reads[piece]).value);
    }
    return facts;
}

QStringList mexSentences(const Step& step) {
    std::set<Count> distinct;
    for (const Option& option : step.options) {
        distinct.insert(option.value);
    }
    QStringList values;
    for (const Count value : distinct) {
        values << QString::number(value);
    }
    const Entry entry = step.table->entry(step.cell);
    return {Tr::tr("The smallest value that no move gives is %1, so g(%2) = %1.")
                .arg(number(entry.value), argumentsOf(*step.table, step.cell)),
            Tr::tr("The moves leave these values: %1.").arg(values.join(", "))};
}

QStringList foldSentences(const Step& step) {
    const Entry entry = step.table->entry(step.cell);
    const QString heap = argumentsOf(*step.table, step.cell);
    const QString value = number(step.options.front().value);
    if (step.cell.column == 0) {
        return {Tr::tr("The table gives g(%1) = %2. Write that in binary.").arg(heap, value),
                Tr::tr("The values of the parts will be combined column by column, which is called "
                       "XOR (⊕).")};
    }
    return {
        Tr::tr("The table gives g(%1) = %2, so the XOR so far is %3 ⊕ %2 = %4.")
            .arg(heap, value, number(totalBefore(step)), number(entry.value)),
        Tr::tr("A column with an odd number of 1s gives 1, and one with an even number gives 0.")};
}

QString moveSentence(const Option& option, const GrundySentences& said) {
    if (option.reads.size() < 2) {
        return said.takes;
    }
    return option.move.take == 0 ? said.splits : said.takesAndSplits;
}

class GrundyNarrator final : public TableNarrator {
public:
    GrundyNarrator(std::function<GrundySentences(const GrundyFacts&)> sentences,
                   std::function<GrundyCode()> code)
        : sentences_(std::move(sentences)), code_(std::move(code)) {}

    std::vector<CodeLine> code(const Trace& trace) const override {
        using enum StepKind;
        const GrundyCode own = code_();
        const Count largest = largestHeap(trace.position());
        std::vector<CodeLine> lines{{0, own.eachSize.arg(largest)},
                                    {1, Tr::tr("seen = { }")},
                                    {1, own.eachMove},
                                    {2, own.addToSeen, {Try}},
                                    {1, own.mex, {Mex}}};
        if (own.baseCase.isEmpty()) {
            lines.back().steps.push_back(NoMove);
        } else {
            lines.insert(lines.begin(), {0, own.baseCase, {NoMove}});
        }
        if (trace.table().rowCount() == 1) {
            lines.push_back({0, Tr::tr("answer: is g[%1] ≠ 0?").arg(largest), {Answer}});
            return lines;
        }
        lines.push_back({0, Tr::tr("total = 0")});
        lines.push_back({0, Tr::tr("for each size s in the position")});
        lines.push_back({1, Tr::tr("total = total xor g[s]"), {Fold}});
        lines.push_back({0, Tr::tr("answer: is total ≠ 0?"), {Answer}});
        return lines;
    }

    Narration narrate(const Trace& /*trace*/, const Step& step, const Words& words) const override {
        return narrateGrundy(step, words, sentences_);
    }

private:
    std::function<GrundySentences(const GrundyFacts&)> sentences_;
    std::function<GrundyCode()> code_;
};

} // namespace

Narration narrateGrundy(const Step& step, const Words& words,
                        const std::function<GrundySentences(const GrundyFacts&)>& sentences) {
    const GrundySentences said = sentences(grundyFactsOf(step, words));
    switch (step.kind) {
    case StepKind::Fold:
        return {said.xorHeading, foldSentences(step)};
    case StepKind::NoMove:
        return {said.heading,
                {said.noMove,
                 Tr::tr("g is the smallest value that no move gives, and here that is 0.")}};
    case StepKind::Mex:
        return {said.heading, mexSentences(step)};
    default:
        break;
    }
    const Option& option = step.options[step.tried - 1];
    Narration narration{said.heading, {moveSentence(option, said)}};
    if (option.reads.size() > 1) {
        narration.sentences << Tr::tr(
            "Two parts are two games side by side, so their values combine by XOR (⊕).");
    }
    return narration;
}

SharedTableNarrator grundyNarrator(std::function<GrundySentences(const GrundyFacts&)> sentences,
                                   std::function<GrundyCode()> code) {
    return std::make_shared<GrundyNarrator>(std::move(sentences), std::move(code));
}

} // namespace lastmove::steps
