#include "app/arguments.h"
#include "app/console.h"
#include "solvers/core/arithmetic.h"
#include "solvers/games/rules/rules_solver.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <array>
#include <charconv>

namespace lastmove {
namespace {

constexpr Count mostRows = powerOfTen(9) + 1;

Command::Manual tableManual() {
    return {
        "GAME --to N [--from A] [--turn T] [--grundy] [--losses] [--count]",
        Tr::tr("Print the outcome of one heap of each size, or of each pair of numbers, as CSV."),
        {{"to", Tr::tr("The largest size."), "N"},
         {"from", Tr::tr("The smallest size."), "A"},
         Arguments::turnOption(),
         Arguments::givenOption(),
         {"grundy", Tr::tr("Add a column of Grundy values.")},
         {"losses", Tr::tr("Keep only the rows that lose.")},
         {"count", Tr::tr("Print only the number of rows.")}},
        {"table squares --to 40 --grundy", "table squares --to 1e5 --losses --count",
         "table growing --to 20 --turn 3", "table wythoff --to 20 --losses"}};
}

struct Rows {
    Count first = 0;
    Count last = 0;
    Count turn = 1;
    bool onlyLosses = false;
    bool withGrundy = false;
};

Count countOf(const Game& game, const Rows& rows) {
    if (!rows.onlyLosses) {
        return rows.last - rows.first + 1;
    }
    Count losses = 0;
    withProgress([&](const Control& control) {
        game.solver->outcome({{rows.last}, rows.turn}, control);
        game.solver->eachLoss(rows.first, rows.last, rows.turn, control, [&](Count) { ++losses; });
    });
    return losses;
}

void append(std::string& text, Count value) {
    std::array<char, 20> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

// Each batch is printed before the next is solved, so a reader that stops early ends the work too.
void stream(const Game& game, const Rows& rows) {
    std::string text = rows.withGrundy ? "n,outcome,grundy\n" : "n,outcome\n";
    const auto send = [&] {
        print(QByteArray::fromStdString(text));
        text.clear();
    };
    const auto addRow = [&](Count heap, Outcome outcome) {
        append(text, heap);
        text += outcome == Outcome::Win ? ",win" : ",loss";
        if (rows.withGrundy) {
            append(text += ',', game.grundyOfHeap(heap, {}));
        }
        text += '\n';
        if (text.size() > 1 << 16) {
            send();
        }
    };
    for (Count first = rows.first, batch = 50'000; first <= rows.last; first += batch, batch *= 2) {
        const Count last = std::min(rows.last, first + batch - 1);
        withProgress([&](const Control& control) {
            if (rows.withGrundy) {
                game.grundyOfHeap(last, control);
            }
            game.solver->outcome({{last}, rows.turn}, control);
        });
        if (rows.onlyLosses) {
            game.solver->eachLoss(first, last, rows.turn, {},
                                  [&](Count heap) { addRow(heap, Outcome::Loss); });
        } else {
            game.solver->eachOutcome(first, last, rows.turn, {}, addRow);
        }
        send();
        flushOutput();
    }
}

/// All is solved before any is printed, so that a fault in the rules leaves the output empty.
void printWritten(const RulesSolver& solver, const Rows& rows, bool onlyCount) {
    const Ruleset& rules = solver.rules();
    const bool isPlane = rules.numbers.size() == 2;
    const bool hasValue = rows.withGrundy || rules.scores();
    const auto cornerAt = [&](Count size) {
        return Part{static_cast<Score>(size), isPlane ? static_cast<Score>(size) : 0};
    };
    std::vector<Score> values;
    withProgress([&](const Control& control) {
        solver.eachInBox(cornerAt(rows.first), cornerAt(rows.last), control,
                         [&](Part, Score value) { values.push_back(value); });
    });
    const auto isKept = [&](Score value) {
        return !rows.onlyLosses || solver.worthOf(value).result() == Outcome::Loss;
    };
    if (onlyCount) {
        printLine(QString::number(std::ranges::count_if(values, isKept)));
        return;
    }
    std::string text =
        rules.numbers.front() + (isPlane ? ',' + rules.numbers.back() : "") + ",outcome";
    if (hasValue) {
        text += rules.scores() ? ",score" : ",grundy";
    }
    text += '\n';
    const Count side = isPlane ? rows.last - rows.first + 1 : 1;
    for (Count index = 0; index < values.size(); ++index) {
        if (!isKept(values[index])) {
            continue;
        }
        append(text, rows.first + index / side);
        if (isPlane) {
            append(text += ',', rows.first + index % side);
        }
        text += ',' + resultId(solver.worthOf(values[index])).toStdString();
        text += hasValue ? ',' + std::to_string(values[index]) + '\n' : "\n";
        if (text.size() > 1 << 16) {
            print(QByteArray::fromStdString(std::exchange(text, {})));
        }
    }
    print(QByteArray::fromStdString(text));
}

ExitCode runTable(const Arguments& arguments, const Session& session) {
    const Game& game = arguments.problem(session.catalogue).game;
    arguments.refuseWordsAfter(1);
    const bool withGrundy = arguments.has("grundy");
    if (withGrundy) {
        requireGrundyValues(game);
    }
    const Limits limits = withGrundy ? game.grundyLimits() : game.limits;
    const Count largest = limits.largestHeap;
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
    const Rows rows{first, last, arguments.turn(game), arguments.has("losses"), withGrundy};
    if (game.written) {
        printWritten(*game.written, rows, arguments.has("count"));
    } else if (arguments.has("count")) {
        printLine(QString::number(countOf(game, rows)));
    } else {
        stream(game, rows);
    }
    return ExitCode::Done;
}

} // namespace

Command tableCommand() {
    return {"table", Command::Needs::Console, tableManual, runTable};
}

} // namespace lastmove
