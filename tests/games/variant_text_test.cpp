#include "ui/games/problem.h"
#include "ui/text/language.h"

#include <QTest>

using namespace lastmove;

class VariantTextTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    QString idOrError(const QString& name) const {
        try {
            return catalogue_.named(name).id();
        } catch (const GameError& error) {
            return error.message;
        }
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void aListMayHaveBracesOrOnlySpaces() {
        for (const QString set : {"{1,3,4}", "{ 4, 1, 3 }", "1 3 4", "1、3、4"}) {
            QCOMPARE(idOrError("subtract:" + set), "subtract:1,3,4");
        }
    }

    void aSetInWordsIsShownHowToWriteAList() {
        for (const QString set :
             {"1 3 or 4", "1, 3 and 4", "{1, 3 or 4}", "1 or 2", "1 o 2", "1或2", "take 1 to 3",
              "[1,3,4]", "1;3;4", "1/3/4", "1-3", "1, 4, 9, ...", "squares"}) {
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

    void anOctalGamesSubtitleAddsToItsTitle() {
        const auto heading = [&](const QString& name) {
            const Statement statement = catalogue_.named(name).statement();
            return statement.title + " / " + statement.topics;
        };
        QCOMPARE(heading("octal:0.16"), "Octal game 0.16 / Heaps can be split");
        QCOMPARE(heading("misere:octal:.33"), "Octal game 0.33, misère / Heaps are never split");
        QCOMPARE(heading("kayles"), "Kayles / Octal game 0.77");
    }
};

QTEST_GUILESS_MAIN(VariantTextTest)
#include "variant_text_test.moc"
