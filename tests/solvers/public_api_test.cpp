// Uses the public headers alone. What passes here must keep passing in every later release.

#include "tests/support/suite.h"

#include <lastmove/solve.h>

#include <QTest>

namespace public_api_test {

using namespace lastmove;

namespace {

Solution solved(std::string_view game, const Position& position, const SolveOptions& options = {}) {
    return std::get<Solution>(solve(game, position, options));
}

Refusal refused(std::string_view game, const Position& position, const SolveOptions& options = {}) {
    return std::get<Refusal>(solve(game, position, options));
}

} // namespace

class PublicApiTest : public QObject {
    Q_OBJECT

private slots:
    void solvesTheSamples() {
        const Solution spool = solved("squares", {{83}});
        QCOMPARE(spool.moves, (std::vector<Move>{{0, 16, {67}}, {0, 49, {34}}, {0, 81, {2}}}));
        QCOMPARE(spool.grundy, 4U);
        QCOMPARE(spool.remoteness, 3U);
        QCOMPARE(solved("squares", {{39}}).outcome, Outcome::Loss);
        QCOMPARE(solved("squares", {{30}}).moves, (std::vector<Move>{{0, 25, {5}}}));
        QCOMPARE(solved("growing", {{1}}).outcome, Outcome::Win);
        QCOMPARE(solved("growing", {{3}}).outcome, Outcome::Loss);
        QCOMPARE(solved("growing", {{6}}, {.method = "dp"}).outcome, Outcome::Loss);
        QCOMPARE(solved("logs", {{2, 4, 2, 1}}).outcome, Outcome::Win);
        QCOMPARE(solved("logs", {{1}}).outcome, Outcome::Loss);
    }

    void oneLogOfThreeLoses() { QCOMPARE(solved("logs", {{3}}).outcome, Outcome::Loss); }

    void listsAThousandMovesAndSaysWhenThereAreMore() {
        QCOMPARE(solved("logs", {{2000}}).moves.size(), 1000U);
        QVERIFY(!solved("logs", {{2000}}).moreMoves);
        QCOMPARE(solved("logs", {{1'000'000'000'000}}).moves.size(), 1000U);
        QVERIFY(solved("logs", {{2002}}).moreMoves);
    }

    void refusesWithTheCauseAndTheLimit() {
        using enum Refusal::Cause;
        QCOMPARE(refused("chess", {{1}}).cause, UnknownGame);
        QCOMPARE(refused("logs", {{1}}, {.method = "sieve"}).cause, UnknownMethod);
        QCOMPARE(refused("logs", {}).cause, NoHeaps);
        QCOMPARE(refused("logs", {{4, 0}}).cause, HeapTooSmall);
        QCOMPARE(refused("logs", {{4, 0}}).heap, 1U);
        QCOMPARE(refused("logs", {{42}}, {.method = "recursion"}).cause, GameTooLong);
        QCOMPARE(refused("growing", {{1, 2}}).cause, TooManyHeaps);
        QCOMPARE(refused("growing", {{1}, 0}).cause, TurnOutOfRange);
        QCOMPARE(refused("growing", {{5001}}, {.method = "dp"}).limit, 5000U);
        QCOMPARE(refused("squares", {{1'000'000'001}}).cause, HeapTooLarge);
        QCOMPARE(refused("squares", {{10'000'001, 1}}).cause, HeapTooLargeForSum);
        QCOMPARE(refused("squares", {{1, 3}}, {.method = "dp"}).cause, HeapTooLargeForSum);
    }

    void aSecondCallFindsItsTableReady() {
        int reports = 0;
        const SolveOptions counting{.progress = [&](double /*done*/) { ++reports; }};
        const Outcome first = solved("squares", {{30'000'000}}, counting).outcome;
        QVERIFY(std::exchange(reports, 0) > 10);
        QCOMPARE(solved("squares", {{30'000'000}}, counting).outcome, first);
        QVERIFY(reports <= 1);
    }

    void stopsWhenAsked() {
        std::stop_source source;
        const auto stopOnceUnderWay = [&](double done) {
            if (done > 0) {
                source.request_stop();
            }
        };
        QCOMPARE(refused("squares", {{1'000'000'000}},
                         {.stop = source.get_token(), .progress = stopOnceUnderWay})
                     .cause,
                 Refusal::Cause::Cancelled);
    }
};

const Suite<PublicApiTest> suite;

} // namespace public_api_test

#include "public_api_test.moc"
