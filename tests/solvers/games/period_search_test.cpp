#include "solvers/games/variants/heap_values.h"
#include "solvers/games/variants/variant_game.h"
#include "tests/support/suite.h"

#include <QTest>

namespace period_search_test {

using namespace lastmove;

class PeriodSearchTest : public QObject {
    Q_OBJECT

private slots:
    void theBudgetDecidesAndNotTheClock() {
        const Variant variant = readVariant(u"octal:0.127");
        QVERIFY(!BudgetedPeriodSearch(100'000).run(variant, {}));
        const std::optional<Period> period = BudgetedPeriodSearch().run(variant, {});
        QVERIFY(period);
        QCOMPARE(period->period, 4U);
    }

    void aCancelChangesNeitherTheStagesNorTheResult() {
        const Variant variant = readVariant(u"octal:0.007");
        constexpr Count budget = 30'000'000;
        BudgetedPeriodSearch whole(budget);
        QVERIFY(!whole.run(variant, {}));

        BudgetedPeriodSearch interrupted(budget);
        std::stop_source stop;
        const auto stopMidway = [&](double share) {
            if (share > 0.3) {
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 interrupted.run(variant, {stop.get_token(), stopMidway}));
        QVERIFY(!interrupted.run(variant, {}));
        QVERIFY(interrupted.takeValues() == whole.takeValues());
    }

    void onlyALargeHeapNeedsTheSearchAndOnlyOnce() {
        const Game game = gameOf(readVariant(u"octal:0.127"));
        const Position large{{5, 2'000'000}};
        QVERIFY(!game.limits.needsSearch({{1'000'000}}));
        QVERIFY(!game.limits.needsSearch({{largestPeriodic + 1}}));
        QVERIFY(game.limits.needsSearch(large));

        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, game.limits.refusal(large, {stop.get_token()}));
        QVERIFY(game.limits.needsSearch(large));
        QVERIFY(!game.limits.refusal(large));
        QVERIFY(!game.limits.needsSearch(large));
    }
};

const Suite<PeriodSearchTest> suite;

} // namespace period_search_test

#include "period_search_test.moc"
