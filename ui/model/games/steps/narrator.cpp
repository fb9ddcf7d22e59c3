#include "ui/model/games/steps/narrator.h"

#include "ui/model/games/steps/search_narration.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <set>

namespace lastmove::steps {
namespace {

QString conclusionFrom(const Step& step, const QString& mover, const QString& winner) {
    const Entry entry = step.table->entry(step.cell);
    const bool wins = entry.outcome == Outcome::Win;
    switch (step.table->row(step.cell.row).kind) {
    case RowKind::Grundy:
    case RowKind::RunningXor:
        return wins
                   ? Tr::tr("The final value is %1, not 0, and %2 is to move: %2 wins.")
                         .arg(number(entry.value), mover)
                   : Tr::tr("The final value is 0, and %1 is to move: %2 wins.").arg(mover, winner);
    case RowKind::RunningTotal:
        return (wins ? Tr::tr("The total is %1, which is odd, and %2 is to move: %3 wins.")
                     : Tr::tr("The total is %1, which is even, and %2 is to move: %3 wins."))
            .arg(number(entry.value), mover, winner);
    case RowKind::Bands:
        return wins ? Tr::tr("The pile lies in no band, and %1 is to move: %1 wins.").arg(mover)
                    : Tr::tr("The pile lies in a band, and %1 is to move: %2 wins.")
                          .arg(mover, winner);
    default:
        return wins ? Tr::tr("The last cell is a win, and %1 is to move: %1 wins.").arg(mover)
                    : Tr::tr("The last cell is a loss, and %1 is to move: %2 wins.")
                          .arg(mover, winner);
    }
}

Narration answer(const Run& run, const Words& words) {
    const Position& position = run.position();
    const QString mover = words.mover(position.turn);
    const QString winner = words.winner(position, run.outcome());
    const auto* trace = dynamic_cast<const Trace*>(&run);
    Narration narration{Tr::tr("The answer"),
                        {trace != nullptr ? conclusionFrom(trace->step(run.last()), mover, winner)
                                          : searchConclusion(run.outcome(), mover, winner)}};
    const bool inSum = isSum(position);
    QStringList moves;
    Count turn = position.turn;
    for (const Move& move : run.line().moves) {
        moves << words.played(words.mover(turn++), move, inSum);
    }
    if (moves.isEmpty()) {
        narration.sentences << Tr::tr("The game is already over.");
    } else if (run.line().finished) {
        const bool isMisere = words.mover(turn) == winner;
        narration.sentences << (isMisere
                                    ? Tr::tr(
                                          "One winning line: %1. Now %2 has no move, and so wins.")
                                    : Tr::tr("One winning line: %1. Now %2 has no move."))
                                   .arg(moves.join("; "), words.mover(turn));
    } else {
        narration.sentences
            << Tr::tr("One winning line begins: %1; and so on.").arg(moves.join("; "));
    }
    return narration;
}

} // namespace

std::vector<CodeLine> Narrator::pseudocode(const Run& run) const {
    const auto* trace = dynamic_cast<const Trace*>(&run);
    return trace != nullptr ? tableCode(*trace) : searchCode(dynamic_cast<const SearchTrace&>(run));
}

Narration Narrator::narrate(const Run& run, Cursor cursor, const Words& words) const {
    if (cursor == run.last()) {
        return answer(run, words);
    }
    const auto* trace = dynamic_cast<const Trace*>(&run);
    return trace != nullptr ? narrateCell(*trace, trace->step(cursor), words)
                            : narrateSearch(dynamic_cast<const SearchTrace&>(run), cursor, words);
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
    return {Tr::tr("The least value missing is %1, so g(%2) = %1.")
                .arg(number(entry.value), number(entry.heap)),
            Tr::tr("The values one move away are {%1}.").arg(values.join(", "))};
}

Count totalBefore(const Step& step) {
    const std::vector<Cell>& reads = step.options.front().reads;
    return reads.size() > 1 ? step.table->entry(reads.back()).value : 0;
}

QString xorSentence(const Step& step) {
    const Entry entry = step.table->entry(step.cell);
    return Tr::tr("g(%1) = %2, so the running XOR becomes %3 ⊕ %2 = %4.")
        .arg(number(entry.heap), number(step.options.front().value), number(totalBefore(step)),
             number(entry.value));
}

QString sizesLeft(const Step& step) {
    return joined(step.tried, 8, ", ", [&](std::size_t index) {
        return QString::number(leftBy(step.options[index].move));
    });
}

void appendGrundyAnswer(std::vector<CodeLine>& code, const Trace& trace) {
    if (trace.table().rowCount() == 1) {
        code.push_back({0,
                        Tr::tr("answer: is g[%1] ≠ 0?").arg(largestHeap(trace.position())),
                        {StepKind::Answer}});
        return;
    }
    code.push_back({0, Tr::tr("total = 0")});
    code.push_back({0, Tr::tr("for each size s in the position")});
    code.push_back({1, Tr::tr("total = total xor g[s]"), {StepKind::Fold}});
    code.push_back({0, Tr::tr("answer: is total ≠ 0?"), {StepKind::Answer}});
}

} // namespace lastmove::steps
