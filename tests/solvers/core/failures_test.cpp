#include "solvers/core/hardware.h"
#include "solvers/core/invariant.h"
#include "solvers/games/squares/loss_list.h"
#include "solvers/games/variants/variant.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QTest>

namespace failures_test {

using namespace lastmove;

namespace {

QString whatOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

} // namespace

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    // Without the stop, the threads that wait for a turn would wait for ever.
    void aFailedThreadStopsTheOthersAndIsThrown() {
        for (const bool callerFails : {false, true}) {
            const std::atomic<Count> turn = 0;
            const ThreadWork work = [&](bool isCaller, const std::stop_token& stop) {
                if (isCaller == callerFails) {
                    throw std::bad_alloc();
                }
                awaitTurn(turn, 1, stop);
            };
            QVERIFY_THROWS_EXCEPTION(std::bad_alloc, onThreads(3, {}, work));
        }
    }

    void aCancelReachesEveryThread() {
        std::stop_source source;
        const std::atomic<Count> turn = 0;
        const ThreadWork work = [&](bool isCaller, const std::stop_token& stop) {
            if (isCaller) {
                source.request_stop();
            }
            awaitTurn(turn, 1, stop);
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, onThreads(3, {source.get_token()}, work));
    }

    void theSieveIsWholeAfterAFailureMidway() {
        constexpr Count last = 20'000'000;
        const auto failLate = [](double share) {
            if (share > 0.3) {
                throw std::bad_alloc();
            }
        };
        squares::LossList failed;
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc,
                                 failed.extend(last, {{}, failLate}, {.threads = 2}));
        failed.extend(last, {}, {.threads = 2});
        squares::LossList fresh;
        fresh.extend(last, {}, {.threads = 1});
        QVERIFY(std::ranges::equal(failed.upTo(last), fresh.upTo(last)));
    }

    void everyExceptionSaysWhatHappened() {
        QCOMPARE(whatOf([] { throw Cancelled(); }), "the work was cancelled");
        QCOMPARE(whatOf([] { readVariant(u"octal:0.8"); }), "a digit is not octal");
        QCOMPARE(whatOf([] { Formula(u"1/0", {}).evaluate({}); }), "the formula divides by zero");
    }

    void aBrokenInvariantNamesItsPlace() {
        const QString said = whatOf([] { makeGame("logs")->solve({{0}}, nullptr, {}); });
        QVERIFY2(said.startsWith("game.cpp:") && said.contains("within the limits"),
                 qPrintable(said));
    }
};

const Suite<FailuresTest> suite;

} // namespace failures_test

#include "failures_test.moc"
