#include "ui/model/games/steps/outcome_narrator.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::steps {
namespace {

OutcomeFacts outcomeFactsOf(const Step& step, const Words& words) {
    const Position position = step.table->positionAt(step.cell);
    const Count turn = position.turn;
    OutcomeFacts facts{.position = words.describe(position),
                       .size = words.label(position),
                       .turn = number(turn),
                       .nextTurn = number(turn + 1),
                       .mover = words.mover(turn),
                       .other = words.mover(turn + 1),
                       .tried = step.tried,
                       .untried = step.options.size() - step.tried};
    if (step.tried > 0) {
        const Move& last = step.options[step.tried - 1].move;
        facts.take = number(last.take);
        facts.left = words.leftLabel(last);
        facts.sizesLeft = joined(step.tried, 8, ", ", [&](std::size_t index) {
            const Move& move = step.options[index].move;
            return step.table->isPlane() ? words.leftLabel(move) : QString::number(leftBy(move));
        });
    }
    return facts;
}

QStringList pickSentences(const Step& step, const OutcomeSentences& said) {
    const Entry entry = step.table->entry(step.cell);
    QStringList sentences;
    if (step.kind == StepKind::NoMove) {
        sentences = said.noMove;
        sentences << (entry.order == 0 ? said.whereItStarts : QString());
    } else if (step.kind == StepKind::Loss) {
        sentences = said.loss;
    } else if (step.kind == StepKind::Win) {
        sentences = {said.win, step.tried < step.options.size() ? said.restUntried : QString()};
    } else {
        sentences << (step.options[step.tried - 1].value != 0 ? said.leavesWin : said.leavesLoss);
    }
    if (step.shows(step.cell) && !entry.reachable) {
        sentences << said.unreachable;
    }
    sentences.removeAll(QString());
    return sentences;
}

/// The lines that every table of outcomes has in its own notation.
struct LoopLines {
    /// Empty where the turn does not matter.
    QString eachTurn;
    QString eachSize;
    QString win;
    QString loss;
    QString answer;
};

LoopLines loopLinesOf(const Trace& trace, bool startsAtOne) {
    const Count size = largestHeap(trace.position());
    const Count turn = trace.position().turn;
    if (trace.table().row(0).kind == RowKind::OutcomesOnTurn) {
        const QString eachSize =
            startsAtOne ? Tr::tr("for c = 1 … %1 − t") : Tr::tr("for c = 0 … %1 − t");
        return {Tr::tr("for t = %1 down to %2").arg(turn + size).arg(turn),
                eachSize.arg(turn + size), Tr::tr("win[c, t] = true; next c"),
                Tr::tr("win[c, t] = false"),
                Tr::tr("answer: win[%1]").arg(typedHeaps({size, turn}))};
    }
    const QString eachSize = startsAtOne ? Tr::tr("for n = 1 … %1") : Tr::tr("for n = 0 … %1");
    return {{},
            eachSize.arg(size),
            Tr::tr("win[n] = true; next n"),
            Tr::tr("win[n] = false"),
            Tr::tr("answer: win[%1]").arg(size)};
}

class OutcomeNarrator final : public TableNarrator {
public:
    OutcomeNarrator(std::function<OutcomeSentences(const OutcomeFacts&)> sentences,
                    std::function<OutcomeCode()> code)
        : sentences_(std::move(sentences)), code_(std::move(code)) {}

    std::vector<CodeLine> code(const Trace& trace) const override {
        using enum StepKind;
        const OutcomeCode own = code_();
        const LoopLines loop = loopLinesOf(trace, !own.baseCase.isEmpty());
        const int depth = loop.eachTurn.isEmpty() ? 0 : 1;
        const bool fallsThrough = own.baseCase.isEmpty() && own.noMove.isEmpty();
        std::vector<CodeLine> lines{
            {0, loop.eachTurn},
            {depth, own.baseCase, {NoMove}},
            {depth, loop.eachSize},
            {depth + 1, own.noMove, {NoMove}},
            {depth + 1, own.eachMove},
            {depth + 2, own.ifLeavesLoss, {Try}},
            {depth + 3, loop.win, {Win}},
            {depth + 1, loop.loss, fallsThrough ? std::vector{NoMove, Loss} : std::vector{Loss}},
            {0, loop.answer, {Answer}}};
        std::erase_if(lines, [](const CodeLine& line) { return line.text.isEmpty(); });
        return lines;
    }

    Narration narrate(const Trace& /*trace*/, const Step& step, const Words& words) const override {
        return narrateOutcome(step, words, sentences_);
    }

private:
    std::function<OutcomeSentences(const OutcomeFacts&)> sentences_;
    std::function<OutcomeCode()> code_;
};

} // namespace

Narration narrateOutcome(const Step& step, const Words& words,
                         const std::function<OutcomeSentences(const OutcomeFacts&)>& sentences) {
    const OutcomeSentences said = sentences(outcomeFactsOf(step, words));
    return {said.heading, pickSentences(step, said)};
}

SharedTableNarrator outcomeNarrator(std::function<OutcomeSentences(const OutcomeFacts&)> sentences,
                                    std::function<OutcomeCode()> code) {
    return std::make_shared<OutcomeNarrator>(std::move(sentences), std::move(code));
}

} // namespace lastmove::steps
