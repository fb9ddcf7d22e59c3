#include "ui/model/practice/reason_text.h"

#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <set>

namespace lastmove {
namespace {

/// "1 + 3 = 4", or a lone number.
QString workedOut(const std::vector<Count>& terms, const QString& sign, Count result) {
    if (terms.size() < 2) {
        return number(result);
    }
    QStringList texts;
    for (const Count term : terms) {
        texts << number(term);
    }
    return texts.join(sign) + " = " + number(result);
}

QString workedXor(const Game& game, const Position& position) {
    std::vector<Count> values;
    Count total = 0;
    for (const Count heap : position.heaps) {
        total ^= values.emplace_back(game.grundyOfHeap(heap, {}));
    }
    return workedOut(values, " ⊕ ", total);
}

QString sentenceOnMex(const QString& place, const ExerciseReason& reason) {
    if (reason.parts.empty()) {
        return Tr::tr("There is no move from %1, so the value there is 0.").arg(place);
    }
    std::set<Count> seen;
    for (const ExerciseReason::Part& part : reason.parts) {
        seen.insert(part.value);
    }
    return Tr::tr("The moves from %1 reach the values {%2}, and the least one missing is %3.")
        .arg(place, typedHeaps({seen.begin(), seen.end()}), number(reason.value));
}

QString sentenceOnLength(const Problem& problem, const ExerciseReason& reason) {
    std::vector<Count> lengths;
    Count total = 0;
    for (const ExerciseReason::Part& part : reason.parts) {
        total += lengths.emplace_back(part.value);
    }
    const QString sentence =
        problem.game.rules.misere
            ? Tr::tr(
                  "From %1 the number of moves is always %2, so %3 makes the last one and loses.")
            : Tr::tr(
                  "From %1 the number of moves is always %2, so %3 makes the last one and wins.");
    return sentence.arg(problem.words->describe(reason.position), workedOut(lengths, " + ", total),
                        problem.words->mover(reason.position.turn + total - 1));
}

} // namespace

QString sentenceOn(const Problem& problem, const ExerciseReason& reason) {
    const Position& position = reason.position;
    const QString place = problem.words->describe(position);
    const QString mover = problem.words->mover(position.turn);
    const QString other = problem.words->mover(position.turn + 1);
    const bool wins = reason.value != 0;
    if (reason.values == check::AnswerKind::Grundy) {
        return sentenceOnMex(place, reason);
    }
    if (reason.shape == ExerciseReason::Shape::Length) {
        return sentenceOnLength(problem, reason);
    }
    if (reason.shape == ExerciseReason::Shape::Xor) {
        return (wins ? Tr::tr("The Grundy values give %1, which is not 0, so it is a win for %2.")
                     : Tr::tr("The Grundy values give %1, so it is a loss for %2."))
            .arg(workedXor(problem.game, position), mover);
    }
    if (reason.parts.empty()) {
        return (wins ? Tr::tr("There is no move from %1, and in this game that is a win for %2.")
                     : Tr::tr("There is no move from %1, so it is a loss for %2."))
            .arg(place, mover);
    }
    if (wins) {
        return Tr::tr("From %1, the move %2 leaves a loss for %3, so it is a win for %4.")
            .arg(place, choiceText(position, reason.winning.value()), other, mover);
    }
    return Tr::tr("Every move from %1 leaves a win for %2, so it is a loss for %3.")
        .arg(place, other, mover);
}

QString sentenceOnMove(const Problem& problem, const ExerciseReason& reason, const Move& chosen) {
    const Position left = after(reason.position, chosen);
    const QString place = problem.words->describe(left);
    const QString other = problem.words->mover(left.turn);
    if (chosen == reason.winning) {
        return Tr::tr("Your move leaves %1, a loss for %2.").arg(place, other);
    }
    const QString better = choiceText(reason.position, reason.winning.value());
    if (reason.shape == ExerciseReason::Shape::Xor) {
        return Tr::tr("After your move the Grundy values give %1, but the move %2 makes that 0.")
            .arg(workedXor(problem.game, left), better);
    }
    return Tr::tr("Your move leaves %1, a win for %2, but the move %3 leaves a loss.")
        .arg(place, other, better);
}

} // namespace lastmove
