#include "solvers/catalogue.h"
#include "solvers/check/guess.h"
#include "solvers/formula/sequence.h"

#include <QTest>

#include <variant>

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

GuessResult tested(const char* id, std::u16string_view rule, Outcome meaning, Count size) {
    const Game game = makeGame(id).value();
    return test(game, Guess(game, rule, meaning), size, {});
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

    void pointsAtEachFault() {
        for (const auto& [text, cause, offset] :
             std::initializer_list<std::tuple<QString, Cause, std::size_t>>{
                 {" ", Cause::Empty, 1},
                 {"n % 5 = 0", Cause::SingleEquals, 6},
                 {"n +", Cause::EndsEarly, 3},
                 {"2 * (n + 1", Cause::Unclosed, 4},
                 {"n n", Cause::Unexpected, 2},
                 {"2n", Cause::Unexpected, 0},
                 {"n & 1", Cause::Unexpected, 2},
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
        for (const char* text :
             {"7", "n + t - 3 * n", "(600 - n) / 7 + (600 - n) % -9", "-abs(n - 700) + (not n % 3)",
              "min(n, 900, 2 * t) + max(n, 40) + xor(n, 5, t / 2)", "(n % 5 - 2) ^ (n % 7)",
              "n % 3 and 100 / (n % 3)", "n % 4 == 0 or 100 % (n % 4) or t", "0 and 1 / 0",
              "0 < n % 5 <= 9 / (n % 5) != 3", "1 / (n - 500) + 1 / (n - 501) + 1 / (n - 1234)",
              "isqrt(1100 - n)", "2 ^ n", "n ^ 6", "2 ^ (1200 - n > 0) ^ (1200 - n)",
              "9223372036854775000 + n", "-9223372036854775000 - n",
              "2 ^ 62 + (2 ^ 62 - 900 + n)"}) {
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
        const GuessResult modFive =
            tested("squares", u"n % 5 == 0 or n % 5 == 2", Outcome::Loss, 1'000'000'000);
        QVERIFY(modFive.stoppedAt == Position{{25}} && modFive.checked == 26);
        QVERIFY(tested("logs", u"(count - ones) % 2", Outcome::Win, 30).stoppedAt == Position{{3}});
        QVERIFY(tested("growing", u"n - isqrt(n)^2 < isqrt(n) + 0 * turn", Outcome::Win, 50)
                    .stoppedAt == (Position{{2}, 2}));
        const GuessResult zero = tested("squares", u"n % 2 + 0 / (n - 3)", Outcome::Win, 50);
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

QTEST_GUILESS_MAIN(FormulaTest)
#include "formula_test.moc"
