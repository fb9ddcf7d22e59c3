#include "ui/model/games/steps/score_narrator.h"

#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::steps {

QString workingOf(Score gain, Score left) {
    return signedNumber(gain) + " − " + operand(left) + " = " + signedNumber(gain - left);
}

Narration narrateScore(const Step& step, const Words& words) {
    const Table& table = *step.table;
    const QString name = argumentsOf(table, step.cell);
    Narration narration{words.title(table.positionAt(step.cell))};
    if (step.kind == StepKind::NoMove) {
        narration.sentences
            << Tr::tr("There is no move from here, so nobody gains any more: v(%1) = 0.").arg(name);
    } else if (step.kind == StepKind::Best) {
        const Option& best = *std::ranges::max_element(step.options, {}, &Option::score);
        const QString worths = joined(step.options.size(), 8, "; ", [&](std::size_t index) {
            return signedNumber(step.options[index].score);
        });
        const QString verdict =
            std::ranges::count(step.options, best.score, &Option::score) > 1
                ? Tr::tr("No move is worth more than the one to %1, so v(%2) = %3.")
                : Tr::tr("The move to %1 is worth most, so v(%2) = %3.");
        narration.sentences << verdict.arg(words.leftLabel(best.move), name,
                                           signedNumber(best.score));
        if (step.options.size() > 1) {
            narration.sentences << Tr::tr("The moves are worth: %1.").arg(worths);
        }
    } else {
        const Option& option = step.options[step.tried - 1];
        const Score gain = gainOf(option.move);
        const Score left = table.entry(option.reads.front()).score.value();
        narration.sentences
            << Tr::tr("The move to %1 gains %2, and is worth %3.")
                   .arg(words.leftLabel(option.move), signedNumber(gain), workingOf(gain, left))
            << Tr::tr("It leaves v(%1) = %2 to the other player, so that is subtracted.")
                   .arg(argumentsOf(table, option.reads.front()), signedNumber(left));
    }
    return narration;
}

} // namespace lastmove::steps
