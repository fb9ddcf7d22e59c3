#include "solvers/check/guess.h"
#include "solvers/formula/sequence.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QTest>

#include <variant>

namespace formula_test {

using namespace lastmove;

namespace {

using Cause = FormulaError::Cause;

Formula::Number valueOf(const QString& text) {
    return Formula(text.toStdU16String(), {"n"}).evaluate(std::array<Formula::Number, 1>{7});
}

std::pair<Cause, std::size_t> faultIn(const QString& text) {
    try {
        valueOf(text);
    } catch (const FormulaError& error) {
        return {error.cause, error.offset};
    }
    return {Cause::Empty, unlimited};
}

/// A value, or the cause and the place of a fault.
using Result = std::variant<Formula::Number, std::pair<Cause, std::size_t>>;

Result resultOf(const std::function<Formula::Number()>& evaluate) {
    try {
        return evaluate();
    } catch (const FormulaError& error) {
        return std::pair(error.cause, error.offset);
    }
}

check::GuessResult tested(const char* id, std::u16string_view rule, Outcome meaning, Count size) {
    const Game game = makeGame(id).value();
    return test(game, check::Guess(game, rule, meaning), size, {});
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void followsPython() {
        for (const auto& [text, value] :
             std::initializer_list<std::pair<const char*, Formula::Number>>{
                 {"1 + 2 * n - 3", 12}, {"-n / 2", -4},
                 {"n // -2", -4},       {"-8 / 2", -4},
                 {"-n % 3", 2},         {"n % -3", -2},
                 {"-2 ** 2", -4},       {"2 ^ 3 ^ 2", 512},
                 {"2 * 3 ^ 2", 18},     {"0 ^ 0", 1},
                 {"(-1) ^ 1e18", 1},    {"2 ^ 62", 1LL << 62},
                 {"1 < n < 9", 1},      {"9 > n > 1", 1},
                 {"1 < n < 5", 0},      {"n == 7 == 7", 1},
                 {"not n == 3", 1},     {"!0 && 5", 5},
                 {"0 or n", 7},         {"1 or 0 and 0", 1},
                 {"1 || 1 / 0", 1},     {"0 and 1 / 0", 0},
                 {"n < 1 < 1 / 0", 0},  {"isqrt(10^18 - 1)", 999'999'999},
                 {"abs(-N)", 7},        {"min(n, 9, 3) + max(1, 2)", 5},
                 {"xor(n, 1, 8)", 14},  {"1_000 ≥ n − 1", 1},
                 {"True + 1", 2},       {"(-1) ^ n", -1},
                 {"0 ^ n", 0}}) {
            QVERIFY2(valueOf(text) == value, text);
        }
    }

    // Each list is what Python 3 gives for [n for n in range(-4, 13) if RULE].
    void membershipAndBitsFollowPython() {
        for (const auto& [text, expected] :
             std::initializer_list<std::pair<const char16_t*, std::vector<Formula::Number>>>{
                 {u"n in (1, 3, 4)", {1, 3, 4}},
                 {u"n % 5 in {0, 2,}", {-3, 0, 2, 5, 7, 10, 12}},
                 {u"n in [7]", {7}},
                 {u"n in (7,)", {7}},
                 {u"n in ()", {}},
                 {u"n % 3 not in (0, 1)", {-4, -1, 2, 5, 8, 11}},
                 {u"not n % 3 in [0, 1]", {-4, -1, 2, 5, 8, 11}},
                 {u"n + 1 in (2 * n, 0 or 5, min(n, 3), -2)", {-3, 1, 4}},
                 {u"2 < n not in (4, 5, 9)", {3, 6, 7, 8, 10, 11, 12}},
                 {u"n > 0 in (0, 1)", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}},
                 {u"n in (1, 2) or n in (8, 9) and n & 1", {1, 2, 9}},
                 {u"n & 1 == 0", {-4, -2, 0, 2, 4, 6, 8, 10, 12}},
                 {u"(n % 5 == 0) & (n > 3)", {5, 10}},
                 {u"(n < -2) | (n > 10)", {-4, -3, 11, 12}},
                 {u"n & 3 + 1", {-4, -3, -2, -1, 4, 5, 6, 7, 12}},
                 {u"n | 1 & 2 == 3", {3}},
                 {u"n | 4 == -3", {-3}},
                 {u"n & 6 in (2,)", {2, 3, 10, 11}},
                 {u"n in range(3)", {0, 1, 2}},
                 {u"n in range(-2, 2)", {-2, -1, 0, 1}},
                 {u"n in range(-3, 9, 4)", {-3, 1, 5}},
                 {u"n in range(10, -2, -3)", {1, 4, 7, 10}},
                 {u"n in range(5, 2)", {}},
                 {u"n not in range(-3, 12)", {-4, 12}},
                 {u"n in range(-9223372036854775807, 9223372036854775807, 5)", {-2, 3, 8}},
             }) {
            const Formula formula(text, {"n"});
            std::vector<Formula::Number> found;
            for (Formula::Number n = -4; n < 13; ++n) {
                if (formula.evaluate(std::array{n}) != 0) {
                    found.push_back(n);
                }
            }
            QVERIFY2(found == expected, qPrintable(QString::fromUtf16(text)));
        }
    }

    void takesSpellingsThatPythonLacks() {
        QCOMPARE(valueOf("2 * n mod 4 + 1"), 3);
        QCOMPARE(valueOf("-N MOD 3"), 2);
        QCOMPARE(valueOf("n in (7)"), 1);
        QCOMPARE(valueOf("n & 2 ^ 2"), 4);
    }

    void findsAnOrThatIsAlwaysTrue() {
        const auto slipIn = [](std::u16string_view text) {
            return findAlwaysTrue(Formula(text, {"n"}), text);
        };
        for (const auto* text :
             {u"n % 5 == 0 or 1", u"2 or n", u"n > 3 and n < 9 || -2", u"n or (n > 1 or 4)"}) {
            QVERIFY(slipIn(text).value().isWholeRule);
        }
        for (const auto* text : {u"n > 3 and (n % 5 == 0 or 1)", u"not (n == 1 or 2)",
                                 u"n == 9 or n > 1 and (n or 2)"}) {
            QVERIFY(!slipIn(text).value().isWholeRule);
        }
        for (const auto* text :
             {u"(n % 3 or 3) == 3", u"n == 1 or 0", u"n == 1 or n == 2", u"n and 1", u"1",
              u"min(n or 1, 2) - 1", u"n in (0 or 1, 2)", u"(n > 1 and (n or 2)) == 2"}) {
            QVERIFY(!slipIn(text));
        }
    }

    void pointsAtEachFault() {
        for (const auto& [text, cause, offset] :
             std::initializer_list<std::tuple<QString, Cause, std::size_t>>{
                 {" ", Cause::Empty, 1},
                 {"n % 5 = 0", Cause::SingleEquals, 6},
                 {"n +", Cause::EndsEarly, 3},
                 {"2 * (n + 1", Cause::Unclosed, 4},
                 {"n n", Cause::Unexpected, 2},
                 {"2n", Cause::Unexpected, 0},
                 {"n $ 1", Cause::Unexpected, 2},
                 {"n not 1", Cause::Unexpected, 2},
                 {"n not", Cause::Unexpected, 2},
                 {"n in 7", Cause::NoCollection, 2},
                 {"n not in", Cause::NoCollection, 6},
                 {"n in range", Cause::NoCollection, 5},
                 {"n in range()", Cause::NoCollection, 5},
                 {"n in range(1, 2, 3, 4)", Cause::NoCollection, 5},
                 {"n in range(1, 2, 0)", Cause::ZeroStep, 5},
                 {"n in [1, 2,", Cause::Unclosed, 5},
                 {"n in [1, 2)", Cause::Unexpected, 10},
                 {"n in (,)", Cause::Unexpected, 6},
                 {"n in (1 2)", Cause::Unexpected, 8},
                 {"n in (1, 7) == 1", Cause::Unexpected, 12},
                 {"n in (7, 1 mod 0)", Cause::DivisionByZero, 11},
                 {"-9223372036854775807 & -2", Cause::Overflow, 21},
                 {QString("n in [").repeated(60), Cause::TooDeep, 305},
                 {"1 + 0.5", Cause::NotWhole, 4},
                 {"1 + turn", Cause::UnknownName, 4},
                 {"min(1)", Cause::WrongArguments, 0},
                 {"1 % (n - 7)", Cause::DivisionByZero, 2},
                 {"2 ^ 63", Cause::Overflow, 2},
                 {"9223372036854775807 + 1", Cause::Overflow, 20},
                 {"9223372036854775808", Cause::Overflow, 0},
                 {"2 ^ -1", Cause::NegativePower, 2},
                 {"isqrt(-1)", Cause::NegativeRoot, 0},
                 {QString(200, u'(') + u'n', Cause::TooDeep, 50},
                 {QString(200, u'-') + u'n', Cause::TooDeep, 50},
                 {QString(1001, u'1'), Cause::TooLong, 1000}}) {
            QVERIFY2(faultIn(text) == std::pair(cause, offset), qPrintable(text.left(30)));
        }
    }

    void aSequenceGivesTheValuesAndFaultsOfEachTermAlone() {
        for (const char* text : {"7",
                                 "n + t - 3 * n",
                                 "(600 - n) / 7 + (600 - n) % -9",
                                 "-abs(n - 700) + (not n % 3)",
                                 "min(n, 900, 2 * t) + max(n, 40) + xor(n, 5, t / 2)",
                                 "(n % 5 - 2) ^ (n % 7)",
                                 "n % 3 and 100 / (n % 3)",
                                 "n % 4 == 0 or 100 % (n % 4) or t",
                                 "0 and 1 / 0",
                                 "0 < n % 5 <= 9 / (n % 5) != 3",
                                 "1 / (n - 500) + 1 / (n - 501) + 1 / (n - 1234)",
                                 "isqrt(1100 - n)",
                                 "2 ^ n",
                                 "n ^ 6",
                                 "2 ^ (1200 - n > 0) ^ (1200 - n)",
                                 "9223372036854775000 + n",
                                 "-9223372036854775000 - n",
                                 "2 ^ 62 + (2 ^ 62 - 900 + n)",
                                 "(n & t - 9 | 64) + (-n & 12)",
                                 "n mod 7 in (1, t % 3, 4)",
                                 "n in []",
                                 "0 < n % 5 not in {1, 8 / (n % 5)}",
                                 "n in (n, 1 / (n - 700))",
                                 "0 < n % 5 in range(t % 3, 5, n % 5)",
                                 "n not in range(2000, 30, n / 300 - 4)"}) {
            const std::u16string wide = QString(text).toStdU16String();
            const Formula formula(wide, {"n", "t"});
            FormulaSequence sequence(wide, {"n", "t"});
            for (Formula::Number n = 1; n <= 2'100; ++n) {
                QVERIFY2(resultOf([&] { return sequence.next(); }) ==
                             resultOf([&] { return formula.evaluate(std::array{n, n}); }),
                         text);
            }
        }
    }

    void findsTheSmallestCounterexample() {
        const check::GuessResult modFive =
            tested("squares", u"n % 5 == 0 or n % 5 == 2", Outcome::Loss, 1'000'000'000);
        QVERIFY(modFive.stoppedAt == Position{{25}} && modFive.checked == 26);
        QVERIFY(tested("logs", u"(count - ones) % 2", Outcome::Win, 30).stoppedAt == Position{{3}});
        QVERIFY(tested("growing", u"n - isqrt(n)^2 < isqrt(n) + 0 * turn", Outcome::Win, 50)
                    .stoppedAt == (Position{{2}, 2}));
        const check::GuessResult zero = tested("squares", u"n % 2 + 0 / (n - 3)", Outcome::Win, 50);
        QVERIFY(zero.failure && zero.stoppedAt == Position{{3}});
    }

    void aTrueRuleIsTestedOnEveryPosition() {
        QCOMPARE(tested("growing", u"n - isqrt(n)^2 < isqrt(n)", Outcome::Win, 5000).checked,
                 5001U);
        // The partitions of 1 to 30 number 28,628.
        QCOMPARE(tested("logs", u"(total - count) % 2 == even % 2 == 1 and odd + even == count",
                        Outcome::Win, 30)
                     .checked,
                 28'628U);
    }
};

const Suite<FormulaTest> suite;

} // namespace formula_test

#include "formula_test.moc"
