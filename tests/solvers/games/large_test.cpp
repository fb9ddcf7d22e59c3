#include "solvers/core/arithmetic.h"
#include "solvers/games/growing/formula.h"
#include "solvers/games/squares/loss_list.h"
#include "solvers/games/squares/methods.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

#include <random>
#include <thread>

namespace large_test {

using namespace lastmove;

namespace {

/// The SHA-256 of a sequence in the form of an OEIS b-file.
template <typename Terms>
QByteArray bFileHash(const Terms& terms) {
    QByteArray file;
    for (int index = 0; const auto term : terms) {
        file += QByteArray::number(index++) + ' ' + QByteArray::number(term) + '\n';
    }
    return QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex();
}

std::vector<std::uint32_t> lossesIn(const squares::WinTable& table) {
    std::vector<std::uint32_t> losses;
    for (std::uint32_t metres = 0; metres < table.win.size(); ++metres) {
        if (!table.win[metres]) {
            losses.push_back(metres);
        }
    }
    return losses;
}

} // namespace

/// Positions beyond brute force: published values, and properties that pin the answer down.
class LargeTest : public QObject {
    Q_OBJECT

private slots:
    // The hashes are those of the b-files of the OEIS Foundation (CC BY-SA 4.0).
    void lossesMatchOeisA030193() {
        const QByteArray published =
            "5ae7b8748744d84f1c7a63dba8d6e73363f1dca8450a2933f13abd3f18626ec7";
        constexpr Count last = 8'388'562;
        squares::LossList list;
        list.extend(last, {});
        QCOMPARE(bFileHash(list.upTo(last)), published);
        QCOMPARE(bFileHash(lossesIn(squares::sieve(last, {}))), published);
        QVERIFY(std::ranges::equal(lossesIn(squares::dp(1'000'000, {})), list.upTo(1'000'000)));
    }

    void grundyValuesMatchOeisA014586() {
        GrundyValues grundy;
        squares::extendGrundy(grundy, 777, {});
        squares::extendGrundy(grundy, 10'000, {});
        QCOMPARE(bFileHash(grundy),
                 "931eb17bcf07d057955b4b21f68683a5d7741a507e2f2a19c693a1f59b1e19c5");
    }

    void aListExtendedInPiecesIsTheSame() {
        const auto expected = lossesIn(squares::sieve(900'000, {}));
        squares::LossList list;
        for (const Count last :
             {0U, 1U, 33U, 34U, 262'143U, 262'144U, 262'145U, 524'289U, 900'000U}) {
            list.extend(last, {});
        }
        QVERIFY(std::ranges::equal(list.upTo(900'000), expected));
    }

    void aSmallQuestionDoesNotWaitBehindALongOne() {
        const Game game = makeGame("squares").value();
        std::stop_source source;
        std::optional<Outcome> meanwhile;
        const Control control{
            source.get_token(), [&](double) {
                std::jthread([&] { meanwhile = game.solver->outcome({{83}}, {}); }).join();
                source.request_stop();
            }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, game.solver->outcome({{powerOfTen(9)}}, control));
        QCOMPARE(meanwhile, Outcome::Win);
    }

    void squareRootsAreExact() {
        for (const Count root : {1ULL, 94'906'267ULL, 999'999'999ULL, 3'000'000'000ULL}) {
            QCOMPARE(isqrt(root * root - 1), root - 1);
            QCOMPARE(isqrt(root * root), root);
            QCOMPARE(isqrt(root * root + 2 * root), root);
        }
    }

    void bandEdgesAreExactUpToTheLimit() {
        std::mt19937_64 random(18);
        for (int round = 0; round < 200'000; ++round) {
            const Count turn = 1 + random() % powerOfTen(round % 18);
            const Count band =
                1 + random() % std::min<Count>(700'000'000, powerOfTen(18) / 2 / turn);
            const Count start = band * (turn + band);
            QVERIFY(growing::standingOf(start - 1, turn).wins());
            QVERIFY(!growing::standingOf(start, turn).wins());
            QVERIFY(!growing::standingOf(start + band, turn).wins());
            QVERIFY(growing::standingOf(start + band + 1, turn).wins());
            QCOMPARE(growing::standingOf(start, turn).remoteness(), 2 * band);
        }
    }

    void winningTakesLeaveLossesAndNoOthersDo() {
        std::mt19937_64 random(19);
        for (int round = 0; round < 200'000; ++round) {
            const Count chips = 1 + random() % powerOfTen(18);
            const Count turn = 1 + random() % powerOfTen(round % 19);
            const growing::Takes takes = growing::winningTakes(chips, turn);
            const Count most = std::min(chips, turn);
            for (const Count take :
                 {Count{1}, takes.fewest - 1, takes.fewest, takes.most, takes.most + 1, most}) {
                if (take >= 1 && take <= most) {
                    QCOMPARE(!growing::standingOf(chips - take, turn + 1).wins(),
                             take >= takes.fewest && take <= takes.most);
                }
            }
        }
    }
};

const Suite<LargeTest> suite;

} // namespace large_test

#include "large_test.moc"
