#include "ui/model/games/steps/narrator.h"

#include "solvers/core/invariant.h"
#include "solvers/play/match.h"
#include "ui/model/games/steps/search_narration.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <span>

namespace lastmove::steps {
namespace {

QString conclusionFrom(const Step& step, const QString& mover, const QString& winner) {
    const Entry entry = step.table->entry(step.cell);
    const bool wins = entry.outcome == Outcome::Win;
    switch (step.table->row(step.cell.row).kind) {
    case RowKind::Grundy:
        return wins ? Tr::tr("The last value is %1, and any value but 0 is a win. %2 is to move, "
                             "and wins.")
                          .arg(number(entry.value), mover)
                    : Tr::tr("The last value is 0, which is a loss. %1 is to move, so %2 wins.")
                          .arg(mover, winner);
    case RowKind::RunningXor:
        return wins
                   ? Tr::tr("The XOR is %1, and any value but 0 is a win. %2 is to move, and wins.")
                         .arg(number(entry.value), mover)
                   : Tr::tr("The XOR is 0, which is a loss. %1 is to move, so %2 wins.")
                         .arg(mover, winner);
    case RowKind::RunningTotal:
        return (wins ? Tr::tr("The chops add up to %1, which is odd. %2 is to move, so %3 chops "
                              "last, and wins.")
                     : Tr::tr("The chops add up to %1, which is even. %2 is to move and runs out "
                              "of chops, so %3 wins."))
            .arg(number(entry.value), mover, winner);
    case RowKind::Bands:
        return wins ? Tr::tr("The pile lies in no band of losses. %1 is to move, and wins.")
                          .arg(mover)
                    : Tr::tr("The pile lies in a band of losses. %1 is to move, so %2 wins.")
                          .arg(mover, winner);
    default:
        return wins ? Tr::tr("The last cell is a win. %1 is to move, and wins.").arg(mover)
                    : Tr::tr("The last cell is a loss. %1 is to move, so %2 wins.")
                          .arg(mover, winner);
    }
}

QStringList xorSentences(const Trace& trace, const Words& words) {
    const Table* table = &trace.table();
    if (table->row(table->rowCount() - 1).kind != RowKind::RunningXor) {
        return {};
    }
    if (!table->xorMove()) {
        return {
            Tr::tr("Every column has an even number of 1s, and any move makes some column odd.")};
    }
    const auto [column, wanted, move] = *table->xorMove();
    const Position& position = trace.position();
    const Cell part = table->cellOf(trace.rules().partsOf(position)[move.heap].heaps);
    const Count value = table->entry(part).value;
    return {Tr::tr("The leftmost column with an odd number of 1s is headed %1, and g(%2) has a 1 "
                   "there. Changing that value to %3 ⊕ %4 = %5 makes every column even, so %6.")
                .arg(number(column), argumentsOf(*table, part), number(value),
                     number(value ^ wanted), number(wanted),
                     trace.rules().heaps ? words.played(words.mover(position.turn), move, true)
                                         : words.playedFrom(position, move))};
}

QString withoutEmptyHeaps(Position position, const Run& run, const Words& words) {
    if (!run.rules().heaps) {
        return words.label(position);
    }
    std::erase(position.heaps, Count{0});
    return position.heaps.empty() ? number(0) : heapsLabel(position);
}

bool leavesManyPieces(const Run& run) {
    constexpr std::ptrdiff_t mostPieces = 4;
    Position position = run.position();
    for (const Move& move : run.line().moves) {
        position = run.rules().after(std::move(position), move);
        const auto pieces =
            run.rules().heaps
                ? std::ranges::count_if(position.heaps, [](Count heap) { return heap > 0; })
                : 2 * std::ssize(position.heaps);
        if (pieces > mostPieces) {
            return true;
        }
    }
    return false;
}

/// A short line names each move. A longer one is easier to follow by its positions or, where those
/// have many pieces, by the one piece that each move changes.
QString lineOf(const Run& run, const Words& words) {
    Position position = run.position();
    const bool isLong = run.line().moves.size() > 3;
    const bool byPositions = isLong && !leavesManyPieces(run);
    QStringList parts;
    if (byPositions) {
        parts << words.label(position);
    }
    // Of a line that does not reach the end, the first moves say as much as all.
    constexpr std::size_t mostOfUnfinished = 10;
    const std::span moves(run.line().moves);
    for (const Move& move :
         run.line().finished ? moves : moves.first(std::min(moves.size(), mostOfUnfinished))) {
        const QString played = isLong ? words.label(run.rules().partsOf(position)[move.heap]) +
                                            "\u00a0→\u00a0" + words.leftLabel(move)
                                      : words.playedFrom(position, move);
        position = run.rules().after(std::move(position), move);
        parts << (byPositions ? withoutEmptyHeaps(position, run, words) : played);
    }
    return parts.join(byPositions ? " → " : "; ");
}

/// "4 + (−1) = 3", for the moves of one player in a finished line.
QString gainsOf(const Line& line, std::size_t player) {
    const std::size_t count = (line.moves.size() + 1 - player) / 2;
    QString total = signedNumber(totalsAfter({}, line.moves).at(player));
    if (count < 2) {
        return total;
    }
    return joined(
               count, 6, " + ",
               [&](std::size_t index) { return operand(gainOf(line.moves[2 * index + player])); }) +
           " = " + total;
}

QString scoreConclusion(const Run& run, const Words& words) {
    const Score score = run.worth().score.value();
    const QString value = "v(" + words.arguments(run.position()) + ") = " + signedNumber(score);
    if (score == 0) {
        return Tr::tr("%1, so best play ends in a draw.").arg(value);
    }
    return Tr::tr("%1, and %2 is to move, so %3 wins by %4.")
        .arg(value, words.mover(run.position().turn), words.winner(run.position(), run.outcome()),
             signedNumber(std::abs(score)));
}

QString lineSentence(const Run& run, const Words& words) {
    const Line& line = run.line();
    if (line.moves.empty()) {
        return Tr::tr("The game is already over.");
    }
    if (run.rules().scores && line.finished) {
        const Count turn = run.position().turn;
        return Tr::tr("Along one best line, %1 collects %2, and %3 collects %4.")
            .arg(words.mover(turn), gainsOf(line, 0), words.mover(turn + 1), gainsOf(line, 1));
    }
    if (run.rules().scores) {
        return Tr::tr("One best line begins: %1; and so on.").arg(lineOf(run, words));
    }
    if (!line.finished) {
        return Tr::tr("One such game begins: %1; and so on.").arg(lineOf(run, words));
    }
    const QString stuck = words.mover(run.position().turn + line.moves.size());
    if (stuck == words.winner(run.position(), run.outcome())) {
        return Tr::tr("One such game: %1. Now %2 has no move, and so wins.")
            .arg(lineOf(run, words), stuck);
    }
    return Tr::tr("One such game: %1. Now %2 has no move.").arg(lineOf(run, words), stuck);
}

Narration answer(const Run& run, const Words& words) {
    const QString mover = words.mover(run.position().turn);
    const QString winner = words.winner(run.position(), run.outcome());
    Narration narration{Tr::tr("The answer")};
    const auto* trace = dynamic_cast<const Trace*>(&run);
    if (run.rules().scores) {
        narration.sentences << scoreConclusion(run, words);
    } else if (trace != nullptr) {
        narration.sentences << conclusionFrom(trace->step(run.last()), mover, winner)
                            << xorSentences(*trace, words);
    } else {
        narration.sentences << searchConclusion(run.outcome(), mover, winner);
    }
    if (trace == nullptr) {
        narration.sentences << callTotals(dynamic_cast<const SearchTrace&>(run));
    }
    // One game proves nothing about a loss, so the reason comes first.
    if (!run.rules().scores && run.outcome() == Outcome::Loss && !run.line().moves.empty()) {
        narration.sentences << Tr::tr("Every move leaves a win for %1.").arg(winner);
    }
    narration.sentences << lineSentence(run, words);
    return narration;
}

} // namespace

const TableNarrator& Narrator::narratorOf(const Trace& trace) const {
    const auto found = tables_.find(trace.method());
    ensure(found != tables_.end(), "each method that fills a table has a narrator");
    return *found->second;
}

QString Narrator::ruleAt(const Run& run, Cursor cursor) const {
    if (const auto* trace = dynamic_cast<const Trace*>(&run)) {
        const Table& table = trace->table();
        if (table.row(table.cellAt(cursor.cell).row).kind == RowKind::RunningXor) {
            return Tr::tr("Several parts win exactly when the XOR of their values is not 0.");
        }
    }
    return recurrence(run.method());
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

QString argumentsOf(const Table& table, Cell cell) {
    const std::vector<Count> numbers = table.positionAt(cell).heaps;
    return numbers.size() == 1 ? number(numbers.front()) : typedHeaps(numbers);
}

QString grundyLabel(const Table& table, std::span<const Cell> cells) {
    QStringList terms;
    for (const Cell cell : cells) {
        terms << "g(" + argumentsOf(table, cell) + u')';
    }
    return terms.join(" ⊕ ");
}

std::vector<Cell> cellsLeftBy(const Table& table, const Move& move) {
    const std::size_t width = table.isPlane() ? 2 : 1;
    std::vector<Cell> cells;
    for (std::size_t first = 0; first < move.leaves.size(); first += width) {
        cells.push_back(table.cellOf({move.leaves[first], move.leaves[first + width - 1]}));
    }
    // A heap that is taken whole leaves the empty one.
    cells.resize(std::max<std::size_t>(cells.size(), 1));
    return cells;
}

Count totalBefore(const Step& step) {
    const std::vector<Cell>& reads = step.options.front().reads;
    return reads.size() > 1 ? step.table->entry(reads.back()).value : 0;
}

} // namespace lastmove::steps
