#include "ui/model/games/steps/narrator.h"

#include "solvers/core/invariant.h"
#include "ui/model/games/steps/search_narration.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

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

const TableNarrator& Narrator::narratorOf(const Trace& trace) const {
    const auto found = tables_.find(trace.method());
    ensure(found != tables_.end(), "each method that fills a table has a narrator");
    return *found->second;
}

std::vector<CodeLine> Narrator::pseudocode(const Run& run) const {
    if (const auto* trace = dynamic_cast<const Trace*>(&run)) {
        return narratorOf(*trace).code(*trace);
    }
    return searchCode(dynamic_cast<const SearchTrace&>(run));
}

Narration Narrator::narrate(const Run& run, Cursor cursor, const Words& words) const {
    if (cursor == run.last()) {
        return answer(run, words);
    }
    if (const auto* trace = dynamic_cast<const Trace*>(&run)) {
        return narratorOf(*trace).narrate(*trace, trace->step(cursor), words);
    }
    return narrateSearch(dynamic_cast<const SearchTrace&>(run), cursor, words);
}

Count totalBefore(const Step& step) {
    const std::vector<Cell>& reads = step.options.front().reads;
    return reads.size() > 1 ? step.table->entry(reads.back()).value : 0;
}

} // namespace lastmove::steps
