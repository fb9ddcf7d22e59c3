#include "solvers/games/rules/reach.h"
#include "solvers/games/variants/variant_game.h"
#include "solvers/games/variants/variant_notation.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"
#include "tests/support/written_games.h"

#include <QTest>

#include <set>

namespace written_games_test {

using namespace lastmove;

namespace {

Game gallery(const QString& name, std::vector<Score> list = {}) {
    return writtenGame(galleryFile(name), std::move(list));
}

bool loses(const Game& game, std::vector<Count> numbers) {
    return game.solver->outcome({std::move(numbers)}, {}) == Outcome::Loss;
}

std::optional<Count> grundyOf(const Game& game, std::vector<Count> numbers) {
    return game.solver->measure({std::move(numbers)}, {}).grundy;
}

/// Each move as the index of its heap and the sizes that it leaves, without turns or empty heaps.
std::set<std::vector<Count>> formsOf(const std::vector<Move>& moves, std::size_t width) {
    std::set<std::vector<Count>> forms;
    for (const Move& move : moves) {
        std::vector<Count> form;
        for (std::size_t index = 0; index < move.leaves.size(); index += width) {
            form.push_back(move.leaves[index]);
        }
        std::erase(form, 0);
        std::ranges::sort(form);
        form.push_back(move.heap);
        forms.insert(form);
    }
    return forms;
}

void compare(const Game& own, const Game& written, const Position& position) {
    Position numbers{position.heaps};
    if (own.turnMatters) {
        numbers.heaps.push_back(position.turn);
    }
    const Verdict expected = own.solver->verdict(position, {});
    const Verdict verdict = written.solver->verdict(numbers, {});
    QCOMPARE(verdict.outcome, expected.outcome);
    QCOMPARE(formsOf(verdict.moves, written.rules.width), formsOf(expected.moves, 1));
    if (own.hasGrundyValues()) {
        QCOMPARE(grundyOf(written, numbers.heaps), grundyOf(own, position.heaps));
    }
}

void compareUpTo(const Game& own, const Game& written, Count largest) {
    for (Count heap = 1; heap <= largest; ++heap) {
        compare(own, written, {{heap}});
        compare(own, written,
                own.turnMatters ? Position{{heap}, 1 + heap % 5}
                                : Position{{heap, 1 + heap % 5, 2}});
    }
}

} // namespace

class WrittenGamesTest : public QObject {
    Q_OBJECT

private slots:
    void theThreeProblemsAgreeWithTheirOwnSolvers() {
        for (const char* id : {"squares", "growing", "logs"}) {
            compareUpTo(makeGame(id).value(), gallery(id), 300);
        }
        compare(makeGame("squares").value(), gallery("squares"), {{99'919}});
    }

    void ownGamesAgreeWithTheirNotation() {
        for (const QString name :
             {"nim", "kayles", "dawson", "grundy", "logs", "octal:4.1234567", "subtract:2,5,7",
              "subtract:2,3,5,8,9,10,12,13,15,16,19", "subtract:2^k - 1", "growing:T + turn//2"}) {
            for (const bool misere : {false, true}) {
                Variant variant = readVariant(name.toStdU16String());
                variant.misere = misere;
                const QString text = QString::fromStdU16String(notationOf(variant));
                compareUpTo(gameOf(variant), writtenGame(text, {}, misere), misere ? 13 : 90);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(text));
            }
        }
        QVERIFY(notationOf(readVariant(u"subtract:primes")).empty());
    }

    // LeetCode 1025.
    void theDivisorGameLosesOnOddNumbers() {
        const Game game = gallery("divisor");
        for (Count n = 1'000; n >= 1; --n) {
            QCOMPARE(loses(game, {n}), n % 2 == 1);
        }
    }

    // The losses are from Wythoff (1907), and the values from CGSuite's tests.
    void wythoff() {
        const Game game = gallery("wythoff");
        const std::set<std::pair<Count, Count>> losses{{0, 0}, {1, 2}, {3, 5}, {4, 7}, {6, 10}};
        for (Count a = 0; a <= 10; ++a) {
            for (Count b = 0; b <= 10; ++b) {
                QCOMPARE(loses(game, {a, b}), losses.contains({a, b}) || losses.contains({b, a}));
            }
        }
        for (Count b = 0; const Count value : {10U, 11U, 9U, 8U, 13U, 12U, 0U}) {
            QCOMPARE(grundyOf(game, {10, b++}), std::optional(value));
        }
    }

    // Whinihan, "Fibonacci Nim" (1963).
    void fibonacciNimLosesOnFibonacciNumbers() {
        const Game game = gallery("fibonacci");
        const std::set<Count> numbers{1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144};
        for (Count n = 1; n <= 200; ++n) {
            QCOMPARE(loses(game, {n, n - 1}), numbers.contains(n));
        }
    }

    // Cole and Davie, "A game based on the Euclidean algorithm" (1969).
    void euclidWinsAboveTheGoldenRatio() {
        const Game game = gallery("euclid");
        for (Count a = 2; a <= 90; ++a) {
            for (Count b = 1; b < a; ++b) {
                QCOMPARE(loses(game, {a, b}), a * a < a * b + b * b);
            }
        }
        // Two Fibonacci numbers, far outside the tiles, whose ratio is just below it.
        QVERIFY(loses(game, {12'586'269'025, 7'778'742'049}));
    }

    // Ferguson, "Game Theory", part I, section 4.3.
    void laskersNim() {
        const Game game = gallery("lasker");
        for (Count n = 1; const Count value : {1U, 2U, 4U, 3U, 5U, 6U, 8U, 7U}) {
            QCOMPARE(grundyOf(game, {n++}), std::optional(value));
        }
    }

    // CSES 1097, and the AtCoder DP contest's L.
    void coins() {
        const Game game = gallery("coins", {4, 5, 1, 3});
        QVERIFY((game.solver->verdict(game.written->start().value(), {}).totals ==
                 std::array<Score, 2>{8, 5}));
        QVERIFY(gallery("coins", {10, 100, 10}).solver->worth({{0, 3}}, {}).score == -80);
        QVERIFY(reachFrom(*game.written, {{0, 4}}, 100, {}).order.kind ==
                FillOrder::Kind::Diagonals);
    }

    void playCanBe25000MovesDeep() {
        const Game game = writtenGame("position n; to (n - 1) gain n");
        QVERIFY((game.solver->verdict({{25'000}}, {}).totals ==
                 std::array<Score, 2>{Score{12'500} * 12'501, Score{12'500} * 12'500}));
        QCOMPARE(game.method("recursion")->solve({{25'000}}, {}).work, 25'001U);
        QCOMPARE(game.walkthrough("dp")->tabulate({{25'000}}, {}) != nullptr, true);
        const Game splitting = writtenGame("position n; to (n - 1) and (0)", {}, true);
        QVERIFY(!loses(splitting, {25'000}) && loses(splitting, {25'001}));
    }

    void aGainIsNotWorkedOutForAMoveToANegativeNumber() {
        for (const char* line :
             {"to (n - 1) gain a[n - 1]", "to (n - k) gain a[n - k] for k in 1..1",
              "to (n - k) gain a[n - k] for k in 1..200 if k == 1 or k > n"}) {
            const Game game =
                writtenGame(QString("given a; position n; start (3);") + line, {1, 20, 300});
            QVERIFY(game.solver->worth({{3}}, {}).score == 281);
        }
    }

    void sumsNearTheLargestNumberAreExact() {
        const Game game = writtenGame(
            "position n; to (0) gain 9e18 - k + -4e18 for k in 3e18..3e18 + 2 if n > 0");
        QVERIFY(game.solver->worth({{1}}, {}).score == 2'000'000'000'000'000'000);
    }
};

const Suite<WrittenGamesTest> suite;

} // namespace written_games_test

#include "written_games_test.moc"
