#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QObject>
#include <QTest>

#include <utility>
#include <vector>

namespace own_game_commands_test {

using namespace lastmove;

class OwnGameCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void commandsTakeOwnGames() {
        QCOMPARE(runProgram("table subtract:1,3,4 --to 10 --losses").out,
                 "n,outcome\n0,loss\n2,loss\n7,loss\n9,loss\n");
        const QJsonObject nim = runProgram("solve nim 1 1 --misere --json --lang es").json();
        QVERIFY(nim["winner"] == "first" && nim["grundy"].isNull());
        QCOMPARE(runProgram("solve squares 1 --misere --json").json()["winner"], "Boaz");
        QCOMPARE(runProgram("judge subtract:1,3,4", "2 3").out, "second\nfirst\n");
        QCOMPARE(runProgram("check subtract:1,3,4", "0 L\n1 W\n2 W\n3 W\n").code, 1);
        QCOMPARE(runProgram("guess subtract:1,3,4 \"n%7==0 or n%7==2\" --losing").code, 0);
        QVERIFY(runProgram("explain subtract:1,3,4 5")
                    .out.contains("Taking 3 leaves 2, a loss for the other player."));
    }

    void resultsNameTheFirstAmountsOfAFormula() {
        const QString amounts = "In this game a move takes 2, 4, 8, 16, 32, …\n";
        QVERIFY(runProgram("solve subtract:2^k 7").out.endsWith(amounts));
        QVERIFY(runProgram("guess subtract:2^k \"n mod 3\"").out.endsWith(amounts));
        QVERIFY(!runProgram("solve subtract:1,2 7").out.contains("In this game"));
    }

    void aFailedGuessIsToldThatACaretIsNoXor() {
        const auto noteFor = [](const QString& rule) {
            return runProgram("guess wythoff --losing --json \"" + rule + u'"')
                .json()
                .value("note");
        };
        QVERIFY(noteFor("a ^ (b + 1) == 0").toString().contains("xor(a, b)"));
        QVERIFY(noteFor("a ** b == 0").isUndefined() && noteFor("a ^ 2 == b").isUndefined());
    }

    void aGuessIsToldOfAnOrThatIsAlwaysTrue() {
        const QString note =
            "This rule is always true: 2 stands alone beside “or”, and any number but 0 is true. "
            "To compare with several values, write “n % 7 in (0, 2)”.";
        const QString command = "guess subtract:1,3,4 --losing ";
        const Ran ran = runProgram(command + "\"n % 7 == 0 or 2\"");
        QCOMPARE(ran.code, 1);
        QVERIFY(ran.out.startsWith(note + "\nThe rule first fails at 1 counter\n"));
        QCOMPARE(runProgram(command + "\"n % 7 == 0 or 2\" --json").json()["note"], note);

        const QJsonObject mended = runProgram(command + "\"n % 7 in (0, 2)\" --json").json();
        QVERIFY(mended["holds"].toBool() && !mended.contains("note"));

        for (const auto& [rule, advice] : std::vector<std::pair<QString, QString>>{
                 {"(n+1)%5!=1 or 0 or -3 or n==9", "write “(n+1)%5 not in (1, 0, -3)”"},
                 {"n == 9 or n > 3 and n mod 4 == 1 or 2", "write “n mod 4 in (1, 2)”"},
                 {"n > 3 and (n == 5 or 6)", "Part of this rule is always true: 6 "},
                 {"n < 3 or 7", "list them, as in “n in (1, 3, 4)”"}}) {
            const QString out = runProgram(command + u'"' + rule + u'"').out;
            QVERIFY2(out.contains(advice), qPrintable(out));
        }
    }

    void periodsAreProvedOrNot() {
        QCOMPARE(runProgram("period kayles --json").json(),
                 parsedJson(R"({"proved": true, "preperiod": 71, "period": 12})"));
        QCOMPARE(runProgram("period kayles --to 100 --json").json(),
                 parsedJson(R"({"proved": false, "preperiod": null, "period": null})"));
        QVERIFY(runProgram("period dawson").out.contains("Guy and Smith"));
    }

    void badRulesNameTheirCause() {
        for (const auto& [command, cause] : std::vector<std::pair<QString, QString>>{
                 {"solve subtract: 5", "no legal amount"},
                 {"solve subtract:0 5", "“0” is not a legal amount"},
                 {"solve subtract:k%3+1 5", "does not grow"},
                 {"solve subtract:k^k^k^k 5", "at k = 3"},
                 {"solve subtract:j 5", "“j” is not known"},
                 {"solve growing:9-turn 5", "does not grow"},
                 {"solve growing:turn-1 5", "below 1 at turn = 1"},
                 {"solve octal:0.18 5", "“8”, in place 2"},
                 {"solve octal:2.1 5", "not an octal code"},
                 {"solve kayles 30 30 --misere", "limit of that is a total of 48"},
                 {"table nim --to 5 --grundy --misere", "no Grundy values"},
                 {"period kayles --misere", "no Grundy values"}}) {
            const Ran ran = runProgram(command);
            QVERIFY2(ran.code == 2 && ran.out.isEmpty() && ran.err.contains(cause),
                     qPrintable(command + ": " + ran.err));
        }
    }
};

const Suite<OwnGameCommandsTest> suite;

} // namespace own_game_commands_test

#include "own_game_commands_test.moc"
