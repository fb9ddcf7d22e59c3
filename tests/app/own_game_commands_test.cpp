#include "tests/support/program.h"

#include <QObject>
#include <QTest>

#include <utility>
#include <vector>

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

QTEST_GUILESS_MAIN(OwnGameCommandsTest)
#include "own_game_commands_test.moc"
