#include "solvers/check/marking.h"
#include "solvers/code/stress.h"
#include "solvers/games/variants/heap_values.h"
#include "solvers/games/variants/solvers.h"
#include "solvers/games/variants/variant_game.h"
#include "solvers/steps/run.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"

#include <QObject>
#include <QTest>

#include <thread>
#include <utility>

namespace variants_test {

using namespace lastmove;

namespace {

using Heaps = brute::Heaps;
using Allows = std::function<bool(Count take, std::size_t pieces, Count turn, const Heaps& leaves)>;

/// A search over whole positions, which tries every take and split against a plain predicate.
class Oracle {
public:
    Oracle(Allows allows, bool misere) : allows_(std::move(allows)), misere_(misere) {}

    std::vector<Move> moves(const Position& position) const {
        std::vector<Move> all;
        for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
            for (Count take = 0; take <= position.heaps[heap]; ++take) {
                const Count rest = position.heaps[heap] - take;
                std::vector<Heaps> ways;
                for (Count piece = 1; 2 * piece <= rest; ++piece) {
                    ways.push_back({piece, rest - piece});
                }
                ways.push_back(rest > 0 ? Heaps{rest} : Heaps{});
                for (const Heaps& leaves : ways) {
                    if ((take > 0 || leaves.size() == 2) &&
                        allows_(take, leaves.size(), position.turn, leaves)) {
                        all.push_back({heap, take, leaves});
                    }
                }
            }
        }
        return all;
    }

    std::vector<Move> winningMoves(const Position& position) {
        std::vector<Move> all = moves(position);
        std::erase_if(all, [&](const Move& move) {
            return wins({brute::Search::played(position.heaps, {move.heap, move.take, move.leaves}),
                         position.turn + 1});
        });
        return all;
    }

    bool wins(Position position) {
        std::ranges::sort(position.heaps);
        const std::pair key{position.heaps, position.turn};
        if (!known_.contains(key)) {
            const bool win = moves(position).empty() ? misere_ : !winningMoves(position).empty();
            known_[key] = win;
        }
        return known_[key];
    }

private:
    Allows allows_;
    bool misere_;
    std::map<std::pair<Heaps, Count>, bool> known_;
};

Allows takes(const std::function<bool(Count take, Count turn)>& legal) {
    return [legal](Count take, std::size_t pieces, Count turn, const Heaps&) {
        return pieces < 2 && legal(take, turn);
    };
}

Allows among(const std::set<Count>& amounts) {
    return takes([amounts](Count take, Count) { return amounts.contains(take); });
}

Allows octal(const std::string& digits) {
    return [digits](Count take, std::size_t pieces, Count, const Heaps&) {
        return take < digits.size() && ((digits[take] - '0') >> pieces & 1) != 0;
    };
}

std::map<std::u16string, Allows> games() {
    return {
        {u"subtract:1,3,4", among({1, 3, 4})},
        {u"subtract: 7, 2,5", among({2, 5, 7})},
        {u"subtract:k*k*k", among({1, 8, 27})},
        {u"subtract:2^k", among({2, 4, 8, 16})},
        {u"subtract:primes", among({2, 3, 5, 7, 11, 13, 17, 19, 23})},
        {u"squares", among({1, 4, 9, 16})},
        {u"nim", takes([](Count, Count) { return true; })},
        {u"growing", takes([](Count take, Count turn) { return take <= turn; })},
        {u"growing:2*turn", takes([](Count take, Count turn) { return take <= 2 * turn; })},
        {u"growing:3", takes([](Count take, Count) { return take <= 3; })},
        {u"growing:(t+2)/3", takes([](Count take, Count turn) { return take <= (turn + 2) / 3; })},
        {u"growing:2^turn",
         takes([](Count take, Count turn) { return turn > 8 || take <= Count{1} << turn; })},
        {u"kayles", octal("077")},
        {u"dawson", octal("0137")},
        {u"octal:.51", octal("051")},
        {u"octal:0.123", octal("0123")},
        {u"octal:4.3", octal("43")},
        {u"logs", octal("4")},
        {u"grundy", [](Count take, std::size_t, Count, const Heaps& leaves) {
             return take == 0 && leaves[0] != leaves[1];
         }}};
}

std::vector<Position> positionsOf(const Game& game) {
    std::vector<Position> positions;
    for (Count heap = game.limits.smallestHeap; heap <= (game.turnMatters ? 24U : 14U); ++heap) {
        positions.push_back({{heap}});
        positions.push_back({{heap}, game.turnMatters ? 2 + heap % 3 : 1});
    }
    for (const Heaps& heaps : game.turnMatters ? std::vector<Heaps>()
                                               : brute::multisets(3, game.limits.smallestHeap, 5)) {
        positions.push_back({heaps});
    }
    return positions;
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

    static void compare(const Game& game, Oracle& oracle, const Position& position) {
        const Outcome outcome = winIf(oracle.wins(position));
        const std::vector<Move> winning = oracle.winningMoves(position);
        QVERIFY(game.rules.moves(position, unlimited) == oracle.moves(position));
        const Verdict verdict = game.solver->verdict(position, {});
        QVERIFY(verdict.outcome == outcome && verdict.moves == winning);
        QVERIFY(winning.empty() || game.solver->perfectMove(position, {}) == winning.front());
        for (const Method& method : game.methods) {
            if (!game.refusal(position, &method)) {
                const Verdict taught = method.solve(position, {});
                QVERIFY2(taught.outcome == outcome && taught.moves == winning, method.id.c_str());
                const auto run = steps::startRun(game, *game.walkthrough(method.id), position, {});
                QVERIFY2(run->outcome() == outcome &&
                             (method.unit != WorkUnit::Calls || run->cellCount() == taught.work),
                         method.id.c_str());
            }
        }
    }

private slots:
    // Primes are marked many at a time, and cubes one by one.
    void oneHeapAgreesWithItsGrundyValue() {
        for (const char16_t* name : {u"subtract:primes", u"subtract:9*k+2", u"subtract:k*k*k"}) {
            const Game game = gameOf(readVariant(name));
            for (Count heap = 70'000; heap-- > 0;) {
                QCOMPARE(game.solver->outcome({{heap}}, {}),
                         winIf(game.grundyOfHeap(heap, {}) != 0));
            }
        }
    }

    // A line of play with illegal moves can outlast any real game.
    void growingGamesHaveNoLastTurn() {
        const Game game = gameOf(readVariant(u"growing:min(turn, 4)"));
        QCOMPARE(game.solver->outcome({{1'000'000}, 2'100'000}, {}), Outcome::Loss);
        QCOMPARE(game.solver->outcome({{999'999}, 2'100'000}, {}), Outcome::Win);
    }

    void aLimitIsCheckedToTheLastTurnOfAnyGame() {
        QCOMPARE(readVariant(u"growing:1 + (t <= 1100000)").limitOn(1'100'000), 2U);
        try {
            readVariant(u"growing:1 + (t < 1100000)");
            QFAIL("The limit shrinks.");
        } catch (const VariantError& error) {
            QVERIFY(error.cause == VariantError::Cause::Shrinks && error.at == 1'100'000);
        }
    }

    void everyMethodAgreesWithBruteForce() {
        for (const auto& [name, allows] : games()) {
            for (const bool misere : {false, true}) {
                const Game game = gameOf(readVariant((misere ? u"misere:" : u"") + name));
                Oracle oracle(allows, misere);
                for (const Position& position : positionsOf(game)) {
                    compare(game, oracle, position);
                    QVERIFY2(!QTest::currentTestFailed(),
                             qPrintable(QString::fromStdU16String(name) +
                                        QString(" %1 %2").arg(misere).arg(position.heaps.back())));
                }
            }
        }
    }

    void aProvedPeriodAnswersHugeHeaps() {
        const Game take = gameOf(readVariant(u"subtract:1,3,4"));
        QCOMPARE(take.periodic->knownPeriod(), (Period{0, 7}));
        // 10¹⁸ is 1 mod 7.
        QCOMPARE(take.solver->outcome({{largestPeriodic - 1}}, {}), Outcome::Loss);
        QVERIFY(!take.limits.refusal({{largestPeriodic}}) &&
                take.limits.refusal({{largestPeriodic + 1}}));
        QVERIFY(!take.periodic->prove(6, {}));

        // Heaps a whole number of periods apart have the same winning splits near their ends.
        const Game kayles = gameOf(readVariant(u"kayles"));
        const Verdict huge = kayles.solver->verdict({{largestPeriodic}}, {});
        const Verdict plain =
            kayles.method("grundy")->solve({{4'000 + (largestPeriodic - 4'000) % 12}}, {});
        QVERIFY(huge.moreMoves);
        for (std::size_t index = 0; index < 100; ++index) {
            QVERIFY(huge.moves[index].take == plain.moves[index].take &&
                    huge.moves[index].leaves[0] == plain.moves[index].leaves[0]);
        }
        QVERIFY(gameOf(readVariant(u"subtract:primes")).limits.refusal({{1'000'001}}));
    }

    void misereSearchesHaveABound() {
        const Game kayles = gameOf(readVariant(u"misere:kayles"));
        QCOMPARE(kayles.limits.refusal({{30, 30}})->cause, Refusal::Cause::GameTooLong);
        const Game take = gameOf(readVariant(u"misere:subtract:1,3,4"));
        QCOMPARE(take.limits.refusal({{100, 101, 102}})->cause, Refusal::Cause::SearchTooLarge);
        QVERIFY(!take.limits.refusal({{1'000'000}}) &&
                !take.limits.refusal({std::vector<Count>(30, 2)}));
    }

    void aMisereSearchCanBeStoppedWhileItWaitsForAnother() {
        std::shared_ptr<const Solver> solver;
        bool cancelled = false;
        const auto askWhenStopped = [&] {
            std::stop_source source;
            source.request_stop();
            try {
                solver->outcome({{3}}, {source.get_token()});
            } catch (const Cancelled&) {
                cancelled = true;
            }
        };
        const auto askMeanwhile = [&](Position position) {
            std::jthread(askWhenStopped).join();
            return position;
        };
        solver = misereSolver(readVariant(u"misere:kayles"), {.keyOf = askMeanwhile});
        QCOMPARE(solver->outcome({{1}}, {}), Outcome::Loss);
        QVERIFY(cancelled);
    }

    void aFailureShrinksWhereTheOutcomeNeverChanges() {
        const Trial trial = [](const Cases& cases) {
            return cases[0].heaps[0] < 500 ? TrialVerdict::Passed : TrialVerdict::WrongAnswer;
        };
        const StressResult result =
            stress(gameOf(readVariant(u"nim")), trial, [] { return true; }, {});
        QVERIFY(result.input == Cases{Position{{500}}});
    }

    void theCheckerKnowsAVariantsMistakes() {
        const Game game = gameOf(readVariant(u"subtract:1,3,4"));
        // Only the largest move is tried, so 3 and 4 win by taking all, and 5 goes to 1.
        const check::Marking marking =
            mark(game, check::AnswerKind::Outcomes,
                 {{{{0}}, 0}, {{{1}}, 1}, {{{2}}, 0}, {{{3}}, 1}, {{{4}}, 1}, {{{5}}, 0}}, {});
        QCOMPARE(marking.matches, std::vector<std::string>{"greedy"});
        QCOMPARE(mark(gameOf(readVariant(u"misere:subtract:2")), check::AnswerKind::Outcomes,
                      {{{{0}}, 0}, {{{1}}, 0}}, {})
                     .wrong.size(),
                 2U);
    }
};

const Suite<VariantsTest> suite;

} // namespace variants_test

#include "variants_test.moc"
