#include "solvers/periods/period.h"
#include "solvers/periods/subtraction.h"
#include "tests/support/plain_mex.h"
#include "tests/support/suite.h"

#include <QObject>
#include <QTest>

#include <numeric>

namespace periods_test {

using namespace lastmove;

namespace {

using Extend = std::function<void(GrundyValues&, Count, const Control&)>;

Extend octal(const OctalCode& code) {
    return std::bind_front(extendOctal, code);
}

Extend subtraction(const std::vector<Count>& amounts) {
    return std::bind_front(extendSubtraction, amounts);
}

GrundyValues inSteps(const Extend& extend, Count last) {
    GrundyValues values;
    for (Count heap = 0; heap < last; heap += heap / 6 + 1) {
        extend(values, heap, {});
    }
    extend(values, last, {});
    return values;
}

/// Every code with up to three digits after the point.
std::vector<OctalCode> shortCodes() {
    std::vector<OctalCode> codes;
    for (int number = 1; number < 1024; ++number) {
        OctalCode code;
        for (const int digit : {number / 512 * 4, number / 64 % 8, number / 8 % 8, number % 8}) {
            code.digits.push_back(static_cast<std::uint8_t>(digit));
        }
        while (code.digits.back() == 0) {
            code.digits.pop_back();
        }
        codes.push_back(code);
    }
    return codes;
}

std::vector<Count> amountsFrom(Count first, std::size_t count) {
    std::vector<Count> amounts(count);
    std::iota(amounts.begin(), amounts.end(), first);
    return amounts;
}

/// The period that the fewest of `values` prove, where a proof too eager would go wrong.
template <typename Rules>
std::optional<Period> earliestProof(const Rules& rules, const GrundyValues& values) {
    GrundyValues known;
    for (const std::uint16_t value : values) {
        if (const auto period = provedPeriod(rules, known)) {
            return period;
        }
        known.push_back(value);
    }
    return std::nullopt;
}

bool isLeastPeriod(const Period& period, const GrundyValues& values) {
    const auto holds = [&](Count from, Count shift) {
        const auto tail = std::span(values).subspan(from);
        return std::ranges::equal(tail.subspan(shift), tail.first(tail.size() - shift));
    };
    for (Count shorter = 1; shorter < period.period; ++shorter) {
        if (holds(period.preperiod, shorter)) {
            return false;
        }
    }
    return holds(period.preperiod, period.period) &&
           (period.preperiod == 0 || !holds(period.preperiod - 1, period.period));
}

} // namespace

class PeriodsTest : public QObject {
    Q_OBJECT

private slots:
    void shortCodesMatchThePlainLoopAndKeepTheirPeriods() {
        int proved = 0;
        for (const OctalCode& code : shortCodes()) {
            const GrundyValues values = plain::octal(code, 1200);
            QCOMPARE(inSteps(octal(code), 1200), values);
            if (const auto period = earliestProof(code, {values.begin(), values.begin() + 400})) {
                QVERIFY(isLeastPeriod(*period, values));
                ++proved;
            }
        }
        QVERIFY(proved > 500);
    }

    void longCodesAndLargeHeapsMatchThePlainLoop() {
        for (const auto& [text, last] : {std::pair{"0.16", Count{20'000}},
                                         {"0.56", 20'000},
                                         {"0.106", 20'000},
                                         {"0.454", 20'000},
                                         {"0.007", 10'000},
                                         {"4.777777777777777777777777777777", 2'000},
                                         {"0.000000000000000000000000000004", 2'000},
                                         {"0.130000500000000200000000000061", 2'000}}) {
            const OctalCode code = plain::codeOf(text);
            QCOMPARE(inSteps(octal(code), last), plain::octal(code, last));
        }
    }

    void grundysGameMatchesThePlainLoop() {
        const GrundyValues values = inSteps(extendGrundysGame, 20'000);
        QCOMPARE(values, plain::grundysGame(20'000));
        QCOMPARE(values[87], 7); // OEIS A002188
    }

    void provesKnownPeriods() {
        for (const auto& [text, period] :
             {std::pair{"0.77", Period{71, 12}}, // OEIS A002186
              {"0.137", {52, 34}},               // OEIS A002187
              {"4.0", {1, 2}},                   // This and the next: Tomek Czajka's octal-games
              {"4.005", {31, 79}},
              {"0.33", {0, 3}},
              {"0.127", {46'578, 4}},
              {"0.56", {326'640, 144}},
              {"0.16", {105'351, 149'459}}}) {
            const OctalCode code = plain::codeOf(text);
            const Count needed =
                2 * (std::max<Count>(period.preperiod, 1) + period.period) + code.digits.size() - 1;
            GrundyValues values = inSteps(octal(code), needed - 1);
            QVERIFY2(provedPeriod(code, values) == period, text);
            values.pop_back();
            QVERIFY2(!provedPeriod(code, values), text);
        }
    }

    void theZerosBeforeTheFirstSplitProveNothing() {
        QVERIFY(!provedPeriod(OctalCode{{4}}, {0, 0}));
        QVERIFY(!provedPeriod(OctalCode{{0, 0, 4}}, {0, 0, 0, 0}));
    }

    void smallSetsMatchThePlainLoopAndKeepTheirPeriods() {
        for (unsigned set = 1; set < 1024; ++set) {
            std::vector<Count> amounts = amountsFrom(1, 10);
            std::erase_if(amounts, [&](Count amount) { return (set >> (amount - 1)) % 2 == 0; });
            const GrundyValues values = plain::subtraction(amounts, 1000);
            QCOMPARE(inSteps(subtraction(amounts), 1000), values);
            const auto period = earliestProof(amounts.back(), values);
            QVERIFY(period);
            QVERIFY(isLeastPeriod(*period, values));
        }
    }

    void oneRepeatedWindowProvesASubtractionGame() {
        QVERIFY(provedPeriod(4, inSteps(subtraction({1, 3, 4}), 10)) == (Period{0, 7}));
        QVERIFY(!provedPeriod(4, inSteps(subtraction({1, 3, 4}), 9)));
    }

    void largeSetsMatchThePlainLoop() {
        for (const auto& amounts : {plain::primesTo(50'000),
                                    plain::primesTo(300),
                                    amountsFrom(1, 700),
                                    amountsFrom(20'000, 500),
                                    {},
                                    {7, 60'000}}) {
            const GrundyValues expected = plain::subtraction(amounts, 40'000);
            QCOMPARE(inSteps(subtraction(amounts), 40'000), expected);
            GrundyValues values;
            extendSubtraction(amounts, values, 40'000, {});
            QCOMPARE(values, expected);
        }
        QCOMPARE(inSteps(subtraction(plain::primesTo(1000)), 1000)[67], 10); // OEIS A014589
    }

    void goesOnFromWhereItWasCancelled() {
        for (const Extend& extend :
             {octal(plain::codeOf("0.56")), Extend(extendGrundysGame), subtraction({1, 3, 4}),
              subtraction(plain::primesTo(40'000))}) {
            std::stop_source source;
            const Control control{source.get_token(), [&](double done) {
                                      if (done > 0) {
                                          source.request_stop();
                                      }
                                  }};
            GrundyValues values;
            QVERIFY_THROWS_EXCEPTION(Cancelled, extend(values, 40'000, control));
            extend(values, 40'000, {});
            QCOMPARE(values, inSteps(extend, 40'000));
        }
    }
};

const Suite<PeriodsTest> suite;

} // namespace periods_test

#include "periods_test.moc"
