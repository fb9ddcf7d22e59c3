#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/class_rows.h"
#include "solvers/games/squares/fast_grundy.h"
#include "solvers/games/squares/methods.h"
#include "solvers/games/squares/solver.h"
#include "tests/support/suite.h"

#include <QTest>

#include <thread>

namespace fast_squares_test {

using namespace lastmove;
using namespace lastmove::squares;

namespace {

std::vector<Hardware> everyHardware() {
    std::vector<Hardware> all;
    for (const Count threads : {1U, 2U, 3U, 4U}) {
        all.push_back({threads, true});
        all.push_back({threads, false});
    }
    return all;
}

} // namespace

/// The fast paths against the readable ones. tests/portable/ holds them to published figures.
class FastSquaresTest : public QObject {
    Q_OBJECT

private slots:
    void lossesAreThoseOfThePlainSieveOnAnyHardware() {
        constexpr Count leaf = ClassRows::leafSize;
        constexpr Count last = 100 * leaf;
        const WinTable plain = sieve(last, {});
        std::vector<std::uint32_t> expected;
        for (std::uint32_t metres = 0; metres <= last; ++metres) {
            if (!plain.win[metres]) {
                expected.push_back(metres);
            }
        }
        for (const Hardware& hardware : everyHardware()) {
            LossList whole;
            whole.extend(last, {}, hardware);
            QVERIFY(std::ranges::equal(whole.upTo(last), expected));
            // The edges of leaves, of stages, and of the first chunk of squares.
            LossList pieces;
            for (const Count edge : {Count{1}, leaf, 2 * leaf, Count{512} * 512, 5 * leaf,
                                     21 * leaf, 22 * leaf, 85 * leaf, last - 1}) {
                for (const Count end : {edge - 1, edge, edge + 1}) {
                    pieces.extend(end, {}, hardware);
                    QVERIFY(std::ranges::equal(
                        pieces.upTo(end),
                        std::span(expected.begin(), std::ranges::upper_bound(expected, end))));
                }
            }
        }
    }

    void grundyValuesAreThoseOfThePlainLoopOnAnyHardware() {
        GrundyValues expected;
        extendGrundy(expected, 120'000, {});
        for (const Hardware& hardware : everyHardware()) {
            GrundyValues values;
            // The edges of tiles and of slices, and then enough for every thread.
            for (const Count last :
                 {0U, 1U, 958U, 959U, 960U, 8'638U, 8'639U, 8'640U, 9'216U, 17'279U, 120'000U}) {
                extendGrundyQuickly(values, last, {}, hardware);
                QVERIFY(std::ranges::equal(values, std::span(expected).first(last + 1)));
            }
        }
    }

    void aStoppedSolveKeepsItsStepsAndGoesOnFromThem() {
        constexpr Count last = 20'000'000;
        const CachedSolver solver;
        std::stop_source source;
        std::vector<double> shares;
        const Control control{source.get_token(), [&](double share) {
                                  shares.push_back(share);
                                  if (share > 0.3) {
                                      source.request_stop();
                                  }
                              }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, solver.losses(last, control));
        QVERIFY(std::ranges::is_sorted(shares) && shares.back() <= 1);
        QVERIFY(solver.lossesSolved() > 0 && solver.lossesSolved() < last);
        LossList direct;
        direct.extend(last, {});
        QVERIFY(std::ranges::equal(solver.losses(last, {})->upTo(last), direct.upTo(last)));
    }

    void threadsThatShareASolverAgree() {
        const CachedSolver solver;
        std::array<Count, 4> counts{};
        std::array<Count, 4> values{};
        {
            std::array<std::jthread, 4> askers;
            for (std::size_t each = 0; each < counts.size(); ++each) {
                askers[each] = std::jthread([&, each] {
                    counts[each] = solver.losses(2'000'000 * (each + 1), {})->upTo(124'999).size();
                    values[each] = (*solver.grundy(40'000 * (each + 1), {}))[31'854];
                });
            }
        }
        QCOMPARE(std::ranges::count(counts, 3'219U), 4);
        QCOMPARE(std::ranges::count(values, 50U), 4);
    }
};

const Suite<FastSquaresTest> suite;

} // namespace fast_squares_test

#include "fast_squares_test.moc"
