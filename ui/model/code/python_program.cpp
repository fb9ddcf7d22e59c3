#include "ui/model/code/python_program.h"

#include "ui/model/code/python_moves.h"

namespace lastmove::python {
namespace {

// In these pieces, {given} is the list's parameter where there is one, and {star} unpacks a pair.

constexpr auto depthPiece = R"(import sys

sys.setrecursionlimit(1_000_000)
)";

constexpr auto listPiece = R"(from itertools import accumulate

class Numbers:
    # A list with quick sums, whose indices never count back from its end.

    def __init__(self, items):
        self.items = list(items)
        self.sums = [0, *accumulate(self.items)]

    def __len__(self):
        return len(self.items)

    def __getitem__(self, index):
        if index < 0:
            raise IndexError(index)
        return self.items[index]

    def sum(self, first, end):
        if first < 0 or end < 0:
            raise IndexError(min(first, end))
        end = min(end, len(self.items))
        return self.sums[end] - self.sums[min(first, end)]
)";

constexpr auto outcomePiece = R"(def wins({given}position, memo):
    # The mover wins if some move leaves a loss.
    if position not in memo:
        result = False
        for after in moves({given}{star}position):
            if not wins({given}after, memo):
                result = True
                break
        memo[position] = result
    return memo[position]
)";

constexpr auto miserePiece = R"(def wins({given}position, memo):
    # The last move loses, so a player with no move has won.
    if position not in memo:
        result = True
        for after in moves({given}{star}position):
            result = not wins({given}after, memo)
            if result:
                break
        memo[position] = result
    return memo[position]
)";

constexpr auto scorePiece = R"(def score({given}position, memo):
    # The mover's total less the other's, and 0 with no move.
    if position not in memo:
        options = []
        for after, gain in moves({given}{star}position):
            options.append(gain - score({given}after, memo))
        memo[position] = max(options, default=0)
    return memo[position]
)";

constexpr auto grundyPiece = R"(def grundy({given}parts, memo):
    # A part's value is the least that no move leaves. Parts add by XOR, and 0 loses.
    total = 0
    for part in parts:
        if part not in memo:
            seen = set()
            for after in moves({given}{star}part):
                seen.add(grundy({given}after, memo))
            memo[part] = min(set(range(len(seen) + 1)) - seen)
        total ^= memo[part]
    return total
)";

constexpr auto miserePartsPiece = R"(def positions_after({given}parts):
    for index, part in enumerate(parts):
        for left in moves({given}{star}part):
            yield [*parts[:index], *left, *parts[index + 1:]]


def wins({given}parts, memo):
    # The last move loses. Parts then do not add by XOR, so they are searched together.
    parts = tuple(sorted(parts))
    if parts not in memo:
        result = True
        for after in positions_after({given}parts):
            result = not wins({given}after, memo)
            if result:
                break
        memo[parts] = result
    return memo[parts]
)";

constexpr auto mainPiece = R"(import sys
import threading
from concurrent.futures import ThreadPoolExecutor

def main():
    # The input is {input}.
    numbers = [int(word) for word in sys.stdin.read().split()]
{body}


if __name__ == "__main__":
    # Before Python 3.11, deep recursion needs a thread with a large stack.
    threading.stack_size(250 * 2**20)
    ThreadPoolExecutor().submit(main).result()
)";

const char* recursionPiece(Recursion recursion, bool misere) {
    switch (recursion) {
    case Recursion::Score:
        return scorePiece;
    case Recursion::Grundy:
        return grundyPiece;
    case Recursion::MisereParts:
        return miserePartsPiece;
    case Recursion::Outcome:
        break;
    }
    return misere ? miserePiece : outcomePiece;
}

/// The lines that turn `numbers` into `position`.
QStringList linesToRead(const Ruleset& rules, bool inParts, bool hasTurn) {
    const bool isPair = rules.numbers.size() == 2;
    if (!rules.list.empty()) {
        return {"given = Numbers(numbers)",
                inParts ? "position = [start(given)]" : "position = start(given)"};
    }
    if (inParts) {
        return {isPair
                    ? "position = [(numbers[i], numbers[i + 1]) for i in range(0, len(numbers), 2)]"
                    : "position = numbers"};
    }
    if (isPair && hasTurn) {
        return {"# Without a turn, it is the first.", "position = (*numbers, 1)[:2]"};
    }
    return {isPair ? "position = tuple(numbers)" : "[position] = numbers"};
}

QStringList linesToPrint(Recursion recursion, const Contest& contest) {
    const auto named = [&](const QString& line) {
        return line.arg(
            QString::fromStdString(contest.answers[0].empty() ? "first" : contest.answers[0]),
            QString::fromStdString(contest.answers[1].empty() ? "second" : contest.answers[1]));
    };
    if (recursion == Recursion::Score) {
        return {"print(score({given}position, {}))"};
    }
    if (recursion == Recursion::Grundy) {
        return {"value = grundy({given}position, {})",
                named(R"(print("%1" if value else "%2", flush=True))"),
                R"(print("Grundy value:", value, file=sys.stderr))"};
    }
    return {named(R"(print("%1" if wins({given}position, {}) else "%2"))")};
}

/// The misère form of a contest problem keeps its judge's input and output.
QString mainOf(const Ruleset& rules, Recursion recursion, bool inParts, const Game& game) {
    QString input = "the list";
    if (rules.list.empty()) {
        input = numberNames(rules) + (inParts ? " for each part" : "");
    }
    QStringList body =
        linesToRead(rules, inParts, game.turnMatters) + linesToPrint(recursion, game.contest);
    if (game.contest.layout == Contest::Layout::CountedLists) {
        input = "the number of cases, and then each case's count and lengths";
        body = QStringList{"stream = iter(numbers)", "for _ in range(next(stream)):",
                           "    position = [next(stream) for _ in range(next(stream))]"};
        for (const QString& line : linesToPrint(recursion, game.contest)) {
            body << "    " + line;
        }
    }
    return QString(mainPiece)
        .replace("{input}", input + ", with only spaces between the numbers")
        .replace("{body}", "    " + body.join("\n    "));
}

} // namespace

QStringList programOf(const Ruleset& rules, Recursion recursion, const Game& game,
                      bool wholeProgram) {
    const bool inParts = recursion == Recursion::Grundy || recursion == Recursion::MisereParts;
    QStringList pieces{depthPiece};
    pieces << movesFunction(rules, inParts) << recursionPiece(recursion, game.rules.misere);
    if (!rules.list.empty()) {
        pieces << startFunction(rules) << listPiece;
    }
    if (wholeProgram) {
        pieces << mainOf(rules, recursion, inParts, game);
    }
    if (!pieces.filter("isqrt(").isEmpty()) {
        pieces.front().prepend("from math import isqrt\n");
    }
    return pieces.replaceInStrings("{given}", rules.list.empty() ? "" : "given, ")
        .replaceInStrings("{star}", rules.numbers.size() == 2 ? "*" : "");
}

} // namespace lastmove::python
