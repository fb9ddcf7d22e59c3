#include "solvers/games/rules/reach.h"
#include "tests/support/suite.h"
#include "tests/support/written_games.h"

#include <QTest>

namespace bad_rules_test {

using namespace lastmove;

namespace {

using Cause = RulesError::Cause;
using Fault = FormulaError::Cause;
using Positions = std::vector<std::vector<Count>>;

constexpr RulesBudget small{.positions = 3'000, .moves = 200'000};

/// Rules with « and » around the place at fault.
struct Marked {
    Marked(const char* marked) : text(marked) {
        if (const qsizetype first = text.indexOf(u'«'); first >= 0) {
            place = {static_cast<std::size_t>(first),
                     static_cast<std::size_t>(text.indexOf(u'»') - first - 1)};
        }
        text.remove(u'«').remove(u'»');
    }

    QString text;
    Stretch place;
};

RulesError errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const RulesError& error) {
        return error;
    }
    throw std::logic_error("the rules were not refused");
}

RulesError errorIn(const Marked& rules, const Position& position, RulesBudget budget = small,
                   bool misere = false) {
    return errorFrom([&] {
        const Game game = writtenGame(rules.text, {5, 6, 7}, misere, budget);
        game.solver->verdict(game.written->start().value_or(position), {});
    });
}

bool isAt(const RulesError& error, const Marked& rules) {
    return error.place.offset == rules.place.offset && error.place.length == rules.place.length;
}

} // namespace

class BadRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theNotationsFaultsHaveTheirPlace() {
        const std::vector<std::pair<Cause, Marked>> cases{
            {Cause::UnknownLine, "position n\n«move» (n - 1)"},
            {Cause::Repeated, "position n; to (0)\n«position» m"},
            {Cause::NoPosition, "to (n - 1)"},
            {Cause::NoMove, "position n # ; to (n - 1)"},
            {Cause::NoStart, "position n\n«given a»\nto (n - 1)"},
            {Cause::NameWanted, "position «3»"},
            {Cause::NameTaken, "position n, «N»"},
            {Cause::NameTaken, "position n; to (0) for «min» in 1..2"},
            {Cause::TooManyNumbers, "position a, b, «c»"},
            {Cause::SignWanted, "position n\nto «n» - 1"},
            {Cause::SignWanted, "position n\nto (k) for k in «range»(n)"},
            {Cause::LineGoesOn, "position n\nto (n - 1) «or» (n - 2)"},
            {Cause::WrongCount, "position a, b\nto «(a - 1)»"},
            {Cause::WrongCount, "position a; start «(1, 2)»; to (0)"},
            {Cause::TooManyLoops,
             "position n; to (0) for a in 1..2 for b in 1..2 for c in 1..2 «for d» in 1..2"},
            {Cause::LateGain, "position n\nto (n - 1) if n > 2 «gain» 1"},
            {Cause::ScoresAndSplits, "position n\nto (0) gain 1\n«to (0) and (1)»"},
            {Cause::NegativeStart, "given a; position n\n«start (len(a) - 4)»\nto (n - 1)"}};
        for (const auto& [cause, rules] : cases) {
            const RulesError error = errorIn(rules, {{3}});
            QVERIFY2(error.cause == cause && isAt(error, rules) && !error.isPastLimit(),
                     qPrintable(rules.text));
        }
        QVERIFY(errorIn("position n; to (n - 1) gain 1", {{3}}, small, true).cause ==
                Cause::NoMisere);
    }

    void theLongestTextIs4000Characters() {
        const QString text = QString("position n; to (n - 1)").leftJustified(4'000);
        QCOMPARE(writtenGame(text).solver->outcome({{1}}, {}), Outcome::Win);
        const RulesError error = errorFrom([&] { writtenGame(text + u' '); });
        QVERIFY(error.cause == Cause::TooLong && error.place.offset == 4'000);
    }

    void aFormulasFaultsHaveTheirPlaceAndPosition() {
        const std::vector<std::tuple<Fault, Marked, Positions>> cases{
            {Fault::UnknownName, "position n\nto (n - «k»)", {}},
            {Fault::UnknownName, "position n\nto (n - k) if «k» > 1 for k in 1..2", {}},
            {Fault::UnknownName, "position n; start («n»); to (n - 1)", {}},
            {Fault::Unclosed, "position n\nto «(»n - 1 if n > 1", {}},
            {Fault::DivisionByZero, "position n\nto (n - 1)\nto (n - 1) if 6 «%» (n - 2)", {{2}}},
            {Fault::DivisionByZero,
             "position n\nto (n - 1) for k in 1..n if k «//» (k - 300)",
             {{300}}},
            {Fault::Overflow, "position n\nto (n «*» 1e9)", {{300'000'000'000}}},
            {Fault::Overflow,
             "position n\nto (0) for k in 0..3e17 // 1e15 if 9e18 «+» k * 1e15 < 0",
             {{300}}},
            {Fault::Overflow,
             "position n\nto (0) for k in 1..n if -k * 1e15 «-» 9e18 > 0",
             {{300}}},
            {Fault::NegativeRoot, "position n\nto (n - 1) if «isqrt»(n - 10) < 99", {{9}}},
            {Fault::IndexOutside, "given a; position n; start (0)\nto (n + 1) gain «a[n]»", {{3}}},
            {Fault::IndexOutside,
             "given a; position n; start (2)\nto (n - 1) gain «a[n - 2]»",
             {{1}}},
            {Fault::IndexOutside,
             "given a; position n; start (2)\nto (n - 1) gain «sum(a[n - 2:])»",
             {{1}}}};
        for (const auto& [fault, rules, positions] : cases) {
            const RulesError error = errorIn(rules, {{300}});
            QVERIFY2(error.formula && error.formula->cause == fault && isAt(error, rules) &&
                         error.positions == positions,
                     qPrintable(rules.text));
        }
    }

    void aScoreThatOverflowsIsRefused() {
        for (const Marked rules : {"position n\n«to (n - 1) gain 4e18 * (n % 2 * 2 - 1)»",
                                   "position n\n«to (n - 1) gain 4e18 * (1 - n % 2 * 2)»"}) {
            const RulesError error = errorIn(rules, {{5}});
            QVERIFY(error.cause == Cause::ScoreOverflow && isAt(error, rules));
            QCOMPARE(error.positions, (Positions{{3}}));
        }
        // The margin stays small, but not the totals.
        QVERIFY(errorIn("position n; to (n - 1) gain 4e18", {{6}}).cause == Cause::ScoreOverflow);
    }

    void aLoopIsNamed() {
        const Marked rules =
            "position a, b\nto (a - 1, b) if a > 1 and b > 1\n«to (b, a) if a + b == 3»";
        const RulesError error = errorIn(rules, {{5, 2}});
        QVERIFY(error.cause == Cause::Loop && isAt(error, rules));
        QCOMPARE(error.positions, (Positions{{1, 2}, {2, 1}}));
        QCOMPARE(errorIn("position n; to ((n + 1) % 50)", {{0}}).limit, 50U);
        QCOMPARE(errorIn("position n; to (0) and (n) if n > 0", {{4}}, small, true).positions,
                 (Positions{{4}}));
    }

    void endlessPlayIsNamed() {
        const Marked rules = "position n\n«to (n + 2)»";
        const RulesError error = errorIn(rules, {{1}});
        QVERIFY(error.cause == Cause::Endless && isAt(error, rules));
        QCOMPARE(error.positions, (Positions{{1}, {3}, {5}, {7}}));
    }

    void eachLimitIsKept() {
        const Marked chain = "position n; to (n - 1)";
        QCOMPARE(writtenGame(chain.text, {}, false, small).solver->outcome({{2'999}}, {}),
                 Outcome::Win);
        QVERIFY(errorIn(chain, {{3'000}}).cause == Cause::TooManyPositions);
        QVERIFY(errorIn(chain, {{9'000}}, {.bytes = 50'000}).cause == Cause::TooMuchMemory);
        for (const Marked rules :
             {"position n\n«to (n - k) for k in 1..n»", "position n\n«to (0) for k in -9e18..9e18»",
              "position n\n«to (0) for i in 1..1e5 for k in 1..0»"}) {
            const RulesError error = errorIn(rules, {{1'000}});
            QVERIFY(error.cause == Cause::TooManyMoves && isAt(error, rules) &&
                    error.limit == small.moves);
        }
        QVERIFY(errorIn("position n; to (k) and (n - k) for k in 1..n//2", {{200}}, small, true)
                    .cause == Cause::MisereTooLarge);
    }

    void earlierQuestionsDoNotGetALaterOneRefused() {
        const Game game = writtenGame("position a, b; to (a - 1, b)", {}, false, small);
        for (Count b = 0; b < 5; ++b) {
            QCOMPARE(game.solver->outcome({{2'000 + b, b}}, {}), winIf(b % 2 == 1));
        }
    }

    void aFaultLeavesTheTablesRight() {
        const Game game = writtenGame("position n; to (n - 1); to (n) if n == 50");
        for (int again = 0; again < 2; ++again) {
            QCOMPARE(errorFrom([&] { game.solver->outcome({{90}}, {}); }).positions,
                     (Positions{{50}}));
            QCOMPARE(game.solver->outcome({{49}}, {}), Outcome::Win);
        }
    }

    void aCancelLeavesTheTablesRight() {
        std::vector<Score> list(120);
        std::ranges::generate(list, [next = 0]() mutable { return ++next * 37 % 101; });
        for (const auto& [name, position] :
             {std::pair{"wythoff", Position{{90, 80}}}, {"coins", Position{{0, 120}}}}) {
            const Game game = writtenGame(galleryFile(name), list);
            for (int again = 0; again < 3; ++again) {
                std::stop_source source;
                const Control control{source.get_token(), [&](double) { source.request_stop(); }};
                QVERIFY_THROWS_EXCEPTION(Cancelled, game.solver->verdict(position, control));
            }
            const std::vector<Part> parts = reachFrom(*game.written, position, 99'999, {}).parts;
            QCOMPARE(game.written->valuesOf(parts, {}),
                     writtenGame(galleryFile(name), list).written->valuesOf(parts, {}));
        }
    }
};

const Suite<BadRulesTest> suite;

} // namespace bad_rules_test

#include "bad_rules_test.moc"
