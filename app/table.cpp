#include "app/arguments.h"
#include "app/console.h"
#include "solvers/core/arithmetic.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace lastmove {
namespace {

constexpr Count mostRows = powerOfTen(9) + 1;

Command::Manual manual() {
    return {"GAME --to N [--from A] [--turn T] [--grundy] [--losses] [--count]",
            Tr::tr("Print the outcome of one heap of each size, as CSV."),
            {{"to", Tr::tr("The largest size."), "N"},
             {"from", Tr::tr("The smallest size."), "A"},
             Arguments::turnOption(),
             {"grundy", Tr::tr("Add a column of Grundy values.")},
             {"losses", Tr::tr("Keep only the rows that lose.")},
             {"count", Tr::tr("Print only the number of rows.")}},
            {"table squares --to 40 --grundy", "table squares --to 1e5 --losses --count",
             "table growing --to 20 --turn 3"}};
}

Count countLosses(const Game& game, Count first, Count last, Count turn) {
    Count losses = 0;
    withProgress([&](const Control& control) {
        game.solver->eachOutcome(first, last, turn, control, [&](Count, Outcome outcome) {
            losses += outcome == Outcome::Loss ? 1 : 0;
        });
    });
    return losses;
}

ExitCode run(const Arguments& arguments, const Session& session) {
    const Game& game = arguments.problem(session.catalogue).game;
    arguments.refuseWordsAfter(1);
    const bool withGrundy = arguments.has("grundy");
    if (withGrundy) {
        requireGrundyValues(game);
    }
    const Limits& limits = game.limits;
    // Grundy values reach as far as sums do, since sums are solved with them.
    const Count largest =
        std::min(limits.largestHeap, withGrundy ? limits.largestHeapInSum : unlimited);
    const Count last = arguments.number("to", limits.smallestHeap, largest);
    const Count first = arguments.has("from")
                            ? arguments.number("from", limits.smallestHeap, largest)
                            : limits.smallestHeap;
    if (first > last) {
        throw Failure(Tr::tr("--from %1 is above --to %2.").arg(number(first), number(last)));
    }
    if (last - first >= mostRows) {
        throw Failure(
            Tr::tr("That is too many rows. --to may be at most the limit of %1 above --from.")
                .arg(number(mostRows - 1)));
    }
    const Count turn = arguments.turn(game);
    const bool onlyLosses = arguments.has("losses");
    const bool onlyCount = arguments.has("count");

    withProgress([&](const Control& control) {
        // Solving the last first builds any table once, with progress, before the rows start.
        if (withGrundy && !onlyCount) {
            game.grundyOfHeap(last, control);
        }
        game.solver->outcome({{last}, turn}, control);
    });
    if (onlyCount) {
        printLine(
            QString::number(onlyLosses ? countLosses(game, first, last, turn) : last - first + 1));
        return ExitCode::Done;
    }
    printLine(withGrundy ? "n,outcome,grundy" : "n,outcome");
    game.solver->eachOutcome(first, last, turn, {}, [&](Count heap, Outcome outcome) {
        if (!onlyLosses || outcome == Outcome::Loss) {
            const QByteArray value =
                withGrundy ? ',' + csvLine({game.grundyOfHeap(heap, {})}) : QByteArray();
            print(csvLine({heap}, outcome) + value + '\n');
        }
    });
    return ExitCode::Done;
}

} // namespace

Command tableCommand() {
    return {"table", Command::Needs::Console, manual, run};
}

} // namespace lastmove
