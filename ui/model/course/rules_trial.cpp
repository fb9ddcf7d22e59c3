#include "solvers/core/arithmetic.h"
#include "solvers/games/rules/rules_solver.h"
#include "ui/model/course/trial.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/rules_errors.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <map>

namespace lastmove::course {
namespace {

using Numbers = std::vector<Count>;

/// Where a game is tried, and which of its positions are the same in all but name.
struct TestBench {
    std::vector<Score> list;
    /// Smallest first.
    std::vector<Numbers> positions;
    std::function<Numbers(Numbers)> plainFormOf = std::identity();
};

TestBench divisorBench() {
    TestBench bench;
    for (const Count n : numbersFrom(1, 200)) {
        bench.positions.push_back({n});
    }
    return bench;
}

TestBench fibonacciBench() {
    // A limit above the heap allows no more than the heap does.
    TestBench bench{.plainFormOf = [](const Numbers& pair) {
        return Numbers{pair[0], std::min(pair[0], pair[1])};
    }};
    for (const Count n : numbersFrom(0, 30)) {
        for (const Count m : numbersFrom(1, 2 * n + 2)) {
            bench.positions.push_back({n, m});
        }
    }
    return bench;
}

TestBench coinsBench(std::vector<Score> coins) {
    TestBench bench{std::move(coins), {}, [](const Numbers& ends) {
                        return ends[0] == ends[1] ? Numbers{0, 0} : ends;
                    }};
    const Count all = bench.list.size();
    for (const Count length : numbersFrom(0, all)) {
        for (const Count first : numbersFrom(0, all - length)) {
            bench.positions.push_back({first, first + length});
        }
    }
    return bench;
}

std::vector<TestBench> benchesFor(const QString& game) {
    if (game == u"coins") {
        // The second is longer, for rules that only fit the first.
        return {coinsBench({2, 9, 3, 1}), coinsBench({4, 7, 12, 8, 5, 30, 6, 10, 21})};
    }
    return {game == u"divisor" ? divisorBench() : fibonacciBench()};
}

/// Each move as it is written, under where it leads and what it gains.
using MoveSet = std::multimap<std::pair<Numbers, Score>, Move>;

MoveSet movesAt(const Game& game, const TestBench& bench, const Numbers& position) {
    constexpr std::size_t mostCompared = 1'000;
    MoveSet moves;
    for (const Move& move : game.rules.moves({position}, mostCompared)) {
        moves.emplace(std::pair(bench.plainFormOf(move.leaves), gainOf(move)), move);
    }
    return moves;
}

std::optional<Move> firstNotIn(const MoveSet& moves, const MoveSet& others) {
    const auto found =
        std::ranges::find_if(moves, [&](const auto& each) { return !others.contains(each.first); });
    return found == moves.end() ? std::nullopt : std::optional(found->second);
}

void addMoves(Diagram& diagram, double y, const MoveSet& moves, const MoveSet& others,
              bool scores) {
    const std::size_t mostDrawn = scores ? 2 : 4;
    const double width = scores ? 3.8 : 1.9;
    std::vector<std::pair<bool, Move>> drawn;
    for (const auto& [key, move] : moves) {
        drawn.emplace_back(others.contains(key), move);
    }
    // Those that differ come first, so that they are never the ones left out.
    std::ranges::stable_sort(drawn, {}, &std::pair<bool, Move>::first);
    for (std::size_t index = 0; index < std::min(drawn.size(), mostDrawn); ++index) {
        const auto& [isShared, move] = drawn[index];
        const QRectF box(width * real(index), y, width, 1);
        diagram.pieces.push_back({box, Diagram::Shape::Cell,
                                  isShared ? Diagram::Ink::Plain : Diagram::Ink::Error,
                                  scores ? partLabel(move.leaves) + "  " + gainLabel(gainOf(move))
                                         : partLabel(move.leaves),
                                  !isShared});
    }
    if (drawn.empty()) {
        diagram.notes.push_back({{0, y, 3, 1}, Tr::tr("no move")});
    } else if (drawn.size() > mostDrawn) {
        diagram.notes.push_back({{width * real(mostDrawn), y, 0.6, 1}, "…"});
    }
}

Diagram movesCompared(const Numbers& position, const MoveSet& wanted, const MoveSet& given,
                      bool scores) {
    Diagram diagram{{-3, -1, 11.3, 4.4}};
    diagram.notes.push_back({{-3, -1, 11.3, 0.8},
                             Tr::tr("Where the moves from %1 lead").arg(partLabel(position)),
                             Diagram::Ink::Plain});
    diagram.addRowName(0, 0, Tr::tr("the game"));
    diagram.addRowName(0, 1.7, Tr::tr("your rules"));
    addMoves(diagram, 0, wanted, given, scores);
    addMoves(diagram, 1.7, given, wanted, scores);
    return diagram;
}

QString differenceInMoves(const Numbers& position, const MoveSet& wanted, const MoveSet& given) {
    const std::optional<Move> missing = firstNotIn(wanted, given);
    const std::optional<Move> extra = firstNotIn(given, wanted);
    const QString from = partLabel(position);
    for (const auto& [key, move] : given) {
        const auto sameTarget = std::ranges::find_if(
            wanted, [&key](const auto& each) { return each.first.first == key.first; });
        if (!wanted.contains(key) && sameTarget != wanted.end()) {
            return Tr::tr("The smallest difference is at %1: the move to %2 gains %3, but in your "
                          "rules it gains %4.")
                .arg(from, partLabel(move.leaves), signedNumber(gainOf(sameTarget->second)),
                     signedNumber(gainOf(move)));
        }
    }
    if (extra) {
        return Tr::tr("The smallest difference is at %1: your rules can move to %2, and the game "
                      "cannot.")
            .arg(from, partLabel(extra->leaves));
    }
    return Tr::tr("The smallest difference is at %1: the game can move to %2, and your rules "
                  "cannot.")
        .arg(from, partLabel(missing.value().leaves));
}

/// Empty if there is none.
QString differenceInValues(const Game& truth, const Game& theirs, const TestBench& bench,
                           const Control& control) {
    for (const Numbers& position : bench.positions) {
        const Worth wanted = truth.solver->worth({position}, control);
        const Worth given = theirs.solver->worth({position}, control);
        if (wanted != given) {
            return Tr::tr("The values first differ at %1, which is %2 in the game and %3 by your "
                          "rules.")
                .arg(partLabel(position), markOf(wanted), markOf(given));
        }
    }
    return {};
}

/// Empty if the two can be compared.
QString differenceInShape(const Game& truth, const Game& theirs) {
    const Ruleset& wanted = truth.written->rules();
    const Ruleset& given = theirs.written->rules();
    if (given.numbers.size() != wanted.numbers.size()) {
        return wanted.numbers.size() == 1
                   ? Tr::tr("A position of this game is one number, and yours has two.")
                   : Tr::tr("A position of this game is two numbers, and yours has one.");
    }
    if (given.splits()) {
        return Tr::tr("No move of this game splits it, so no “to” needs an “and” between targets.");
    }
    if (given.scores() != wanted.scores()) {
        return wanted.scores() ? Tr::tr("This game has a score, so each move needs a “gain”.")
                               : Tr::tr("This game has no score, so no move has a “gain”.");
    }
    if (!wanted.list.empty() &&
        (given.list.empty() || theirs.written->start() != truth.written->start())) {
        return Tr::tr("Play starts with the whole row: keep “given a” and “start (0, len(a))”.");
    }
    return {};
}

TrialResult compared(const Game& truth, const Game& theirs, const TestBench& bench,
                     const Control& control) {
    if (QString fault = differenceInShape(truth, theirs); !fault.isEmpty()) {
        return {std::move(fault)};
    }
    for (const Numbers& position : bench.positions) {
        control.throwIfStopped();
        const MoveSet wanted = movesAt(truth, bench, position);
        const MoveSet given = movesAt(theirs, bench, position);
        if (!firstNotIn(wanted, given) && !firstNotIn(given, wanted)) {
            continue;
        }
        TrialResult trial{differenceInMoves(position, wanted, given),
                          movesCompared(position, wanted, given, truth.rules.scores)};
        try {
            trial.fault =
                joinSentences({trial.fault, differenceInValues(truth, theirs, bench, control)});
        } catch (const RulesError&) {
            // Wrong moves may never end, or run off the list. The first of them says enough.
            return trial;
        }
        return trial;
    }
    return {differenceInValues(truth, theirs, bench, control)};
}

} // namespace

TrialResult tryRules(const QString& game, const QString& text, const Control& control) {
    try {
        for (const TestBench& bench : benchesFor(game)) {
            const auto onList = [&](const QString& id) {
                return bench.list.empty() ? id : withGiven(id, bench.list);
            };
            TrialResult trial =
                compared(written::problemOf(onList(game)).game,
                         written::problemOf(onList("rules:" + text), RulesBudget::glance()).game,
                         bench, control);
            if (trial.fault.isEmpty()) {
                continue;
            }
            if (trial.diagram && !bench.list.empty()) {
                trial.fault = joinSentences(
                    {Tr::tr("Take the row %1.").arg(written::listLabel(bench.list)), trial.fault});
            }
            return trial;
        }
    } catch (const RulesError& error) {
        return {describeWithPlace(error), std::nullopt, placeOf(error)};
    } catch (const TooLargeToShow&) {
        return {Tr::tr("Your rules give a small position far more moves than the game has.")};
    }
    return {};
}

} // namespace lastmove::course
