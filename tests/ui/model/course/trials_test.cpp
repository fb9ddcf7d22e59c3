#include "tests/support/suite.h"
#include "ui/model/course/trial.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QTest>

namespace trials_test {

using namespace lastmove;
using namespace lastmove::course;

class TrialsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

private slots:
    void init() { language_.use("en"); }

    void aRuleIsTriedAsFarAsItsScreenSays_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("fault");
        QTest::newRow("another spelling") << "squares" << "n mod 5 in (0, 2)" << "";
        QTest::newRow("wide digits") << "squares" << "n％５ in （0，2）" << "";
        QTest::newRow("half") << "squares" << "n % 5 == 0" << "first fails at 2 metres";
        QTest::newRow("reversed") << "squares" << "n % 5 in (1, 3, 4)" << "Turn it round";
        QTest::newRow("or 2") << "squares" << "n % 5 == 0 or 2" << "always true";
        QTest::newRow("empty") << "squares" << "" << "Column 1";
        QTest::newRow("by zero") << "squares" << "5 // n" << "at 0 metres";
        QTest::newRow("only the samples")
            << "growing" << "n in (0,2,3,6,7,8,12,13,14,15,20,21,22,23,24)" << "at 30 chips";
        QTest::newRow("odd lengths") << "logs" << "even % 2 == 1" << "";
        QTest::newRow("no brackets") << "logs" << "total - count % 2 == 1" << "needs brackets";
        QTest::newRow("tempting") << "logs" << "(count - ones) % 2 == 1" << "logs [3]";
    }

    void aRuleIsTriedAsFarAsItsScreenSays() {
        QFETCH(const QString, game);
        QFETCH(const QString, rule);
        QFETCH(const QString, fault);
        const Course course = courseNamed(game);
        const TrialResult trial = tryRule(*catalogue_.named(game),
                                          course.at(course.placeOf("write-rule")).goal, rule, {});
        QVERIFY2(fault.isEmpty() ? trial.fault.isEmpty() : trial.fault.contains(fault),
                 qPrintable(trial.fault));
    }

    void thePictureOfAWrongGainHasTheSameMoveInBothRows() {
        const TrialResult trial =
            tryRules("coins",
                     "given a; position i, j; start (0, len(a)); "
                     "to (i + 1, j) gain a[i] if i < j; to (i, j - 1) gain a[j] if i < j",
                     {});
        QStringList cells;
        for (const Diagram::Piece& piece : trial.diagram.value().pieces) {
            cells << piece.text.simplified() + (piece.outlined ? "!" : "");
        }
        QCOMPARE(cells, (QStringList{"(1, 1) +2", "(0, 0) +2", "(0, 0) +9!", "(1, 1) +2"}));
    }

    void rulesGetTheSmallestPositionWhereTheyDiffer_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("fault");
        const QString one = "position x\n";
        const QString two = "position n, m\n";
        const QString row = "given c\nposition i, j\nstart (0, len(c))\n";
        const QString left = "to (i + 1, j) gain c[i] if i < j\n";
        const auto add = [](const char* name, const QString& game, const QString& rules,
                            const QString& fault) {
            QTest::newRow(name) << game << rules << fault;
        };
        add("by halves", "divisor", one + "to (x - d) for d in 1..x // 2 if x % d == 0", "");
        add("itself", "divisor", one + "to (x - d) for d in 1..x if x % d == 0",
            "at 1: your rules can move to 0");
        // Its values are all right, so only the moves can show it wrong.
        add("only 1", "divisor", one + "to (x - 1) if x > 1", "at 4: the game can move to 2");
        add("a loop", "divisor", one + "to (x)", "at 1: your rules can move to 1");
        add("endless", "divisor", one + "to (x + 1)", "at 1: your rules can move to 2");
        add("by zero", "divisor", one + "to (x - d) for d in 0..x if x % d == 0", "ine 2");
        add("unfinished", "divisor", one + "to ", "ine 2");
        add("a pair", "divisor", two + "to (n - 1, m)", "one number, and yours has two");
        add("a split", "divisor", one + "to (1) and (x - 2)", "splits");
        add("no min", "fibonacci", two + "to (n - k, k + k) for k in 1..m", "");
        add("capped", "fibonacci", two + "to (n - k, min(2*k, n - k)) for k in 1..min(n, m)", "");
        add("not doubled", "fibonacci", two + "to (n - k, k) for k in 1..m",
            "values first differ at (3, 1), which is L in the game and W");
        add("doubled twice", "fibonacci", two + "to (n - k, 2*k) for k in 1..2*m", "at (2, 1)");
        add("other names", "coins", row + "to (i, j - 1) gain c[j - 1] if j > i\n" + left, "");
        add("last coin once", "coins", row + left + "to (i, j - 1) gain c[j - 1] if j > i + 1", "");
        add("one end", "coins", row + left, "at (0, 2): the game can move to (0, 1)");
        add("off by one", "coins", row + left + "to (i, j - 1) gain c[j] if i < j",
            "at (0, 1): the move to (0, 0) gains 2, but in your rules it gains 9");
        add("no gain", "coins", row + "to (i + 1, j) if i < j", "needs a “gain”");
        add("no list", "coins", "position i, j\nto (i + 1, j) gain 1 if i < j", "whole row");
    }

    void rulesGetTheSmallestPositionWhereTheyDiffer() {
        QFETCH(const QString, game);
        QFETCH(const QString, rules);
        QFETCH(const QString, fault);
        const TrialResult trial = tryRules(game, rules, {});
        QVERIFY2(fault.isEmpty() ? trial.fault.isEmpty() : trial.fault.contains(fault),
                 qPrintable(trial.fault));
    }
};

const Suite<TrialsTest> suite;

} // namespace trials_test

#include "trials_test.moc"
