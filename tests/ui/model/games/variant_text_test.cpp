#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/glossary.h"
#include "ui/model/text/language.h"

#include <QTest>

namespace variant_text_test {

using namespace lastmove;

class VariantTextTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    QString idOrError(const QString& name) const {
        try {
            return catalogue_.named(name)->id();
        } catch (const GameError& error) {
            return error.message();
        }
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void aListMayHaveBracesOrOnlySpaces() {
        for (const QString set : {"{1,3,4}", "{ 4, 1, 3 }", "1 3 4", "1、3、4"}) {
            QCOMPARE(idOrError("subtract:" + set), "subtract:1,3,4");
        }
    }

    void aSetMayBeWrittenAsItsTitleIs() {
        for (const QString set :
             {"1 3 or 4", "Take 1, 3 or 4", "1, 3 and 4", "{1, 3 or 4}", "1, 3 o 4", "1、3或4"}) {
            QCOMPARE(idOrError("subtract:" + set), "subtract:1,3,4");
        }
    }

    void aSetInOtherWordsIsShownHowToWriteAList() {
        for (const QString set :
             {"take 1 to 3", "[1,3,4]", "1;3;4", "1/3/4", "1-3", "1, 4, 9, ...", "squares"}) {
            const QString error = idOrError("subtract:" + set);
            QVERIFY2(error.contains("separated by commas, as in 1, 3, 4."), qPrintable(error));
        }
    }

    void aFormulaFromClassIsShownItsLetterAndItsStar() {
        QCOMPARE(idOrError("subtract:2n+1"),
                 "Column 1 of the rule: “n” is not known here. Write the formula with the letter "
                 "k. To multiply, write 2*k.");
        QCOMPARE(
            idOrError("subtract:1+x^2"),
            "Column 3 of the rule: “x” is not known here. Write the formula with the letter k.");
        QCOMPARE(idOrError("subtract:3K"), "Column 1 of the rule: To multiply, write 3*k.");
        QCOMPARE(idOrError("growing:2turn"), "Column 1 of the rule: To multiply, write 2*turn.");
        for (const char* name : {"growing:2*k", "misere:growing:n", "growing：2n"}) {
            QVERIFY2(idOrError(name).contains("Write the formula with the word turn."), name);
        }
    }

    void aFaultyFormulaKeepsItsOwnError() {
        QVERIFY(idOrError("subtract:k-1").contains("is below 1 at k = 1"));
        QVERIFY(idOrError("subtract:sqrt(k)").contains("the functions are isqrt"));
        QVERIFY(idOrError("growing:0").contains("is below 1 at turn = 1"));
        QVERIFY(idOrError("subtract:1,-2").endsWith("the limit of 1,000,000."));
    }

    void aGameWithAFormulaNamesItsFirstAmounts() {
        const auto amounts = [&](const QString& name) {
            return firstAmountsOf(*catalogue_.named(name));
        };
        QCOMPARE(amounts("subtract:2^k"), "In this game a move takes 2, 4, 8, 16, 32, …");
        QCOMPARE(amounts("misere:subtract:2^(K-1)"), "In this game a move takes 1, 2, 4, 8, 16, …");
        QCOMPARE(amounts("subtract:1000^k"), "In this game a move takes 1000, 1000000, …");
        QCOMPARE(amounts("subtract:2*k - (k in {1, 3})"),
                 "In this game a move takes 1, 4, 5, 8, 10, …");
        const QString limits = "In this game the most that a move takes, turn by turn, is ";
        QCOMPARE(amounts("growing:2*turn"), limits + "2, 4, 6, 8, 10, …");
        QCOMPARE(amounts("growing:3"), limits + "3, 3, 3, 3, 3, …");
        QCOMPARE(amounts("misere:growing:200^t"), limits + "200, 40000, …");
        QCOMPARE(amounts("growing:1e9"), "In this game any move may take the whole pile.");
        for (const char* name : {"squares", "growing", "misere:growing", "misere:squares", "kayles",
                                 "subtract:Take 1 or 2", "subtract:primes"}) {
            QVERIFY2(amounts(name).isEmpty(), name);
        }
    }

    void anOctalGamesSubtitleAddsToItsTitle() {
        const auto heading = [&](const QString& name) {
            const Statement statement = catalogue_.named(name)->statement();
            return statement.title + " / " + statement.topics;
        };
        QCOMPARE(heading("octal:0.16"), "Octal game 0.16 / Heaps can be split");
        QCOMPARE(heading("misere:octal:.33"), "Octal game 0.33, misère / Heaps are never split");
        QCOMPARE(heading("kayles"), "Kayles / Octal game 0.77");
    }

    void aGuideNamesTheTurnOfItsLosses() {
        QCOMPARE(catalogue_.named("growing:turn")->guide().recurrence.front(),
                 "On turn 1, the losses up to 24 are 0, 2, 3, 6, 7, 8, 12, 13, 14, 15, 20, 21, 22, "
                 "23, 24.");
    }

    void theGlossaryAllowsForMiserePlay() {
        const Solver& solver = *catalogue_.named("misere:logs")->game.solver;
        QCOMPARE(solver.outcome({{1}}, {}), Outcome::Win);
        QCOMPARE(solver.outcome({{3}}, {}), Outcome::Win);
        QCOMPARE(solver.measure({{3}}, {}).remoteness, 2U);
        const std::vector<Term> terms = glossary();
        for (const QString id : {"loss", "remoteness"}) {
            QVERIFY(std::ranges::find(terms, id, &Term::id)->definition.contains("misère"));
        }
    }
};

const Suite<VariantTextTest> suite;

} // namespace variant_text_test

#include "variant_text_test.moc"
