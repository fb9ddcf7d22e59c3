#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace written_commands_test {

using namespace lastmove;

class WrittenCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveNamesThePartsThatItLeaves() {
        QCOMPARE(
            runProgram("solve wythoff 12 9 --json").json(),
            parsedJson(
                R"({"game": "wythoff", "position": [12, 9], "outcome": "win", "winner": "first",
                     "grundy": 19, "remoteness": null, "moves": [{"heap": 0, "to": [[7, 4]]}], "more_moves": false})"));
        QCOMPARE(runProgram("solve wythoff 3 5 1 0 --json").json()["moves"].toArray().last(),
                 parsedJson(R"({"heap": 1, "to": [[0, 0]]})"));
        QVERIFY(runProgram("solve wythoff 3 5 1").err.contains("A number is missing after 1"));
    }

    void aScoreHasTotalsAndMayBeADraw() {
        const QJsonObject lost = runProgram("solve coins 10 100 10 --json").json();
        QVERIFY(lost["score"] == -80 && lost["outcome"] == "loss" && lost["winner"] == "second");
        QCOMPARE(lost["totals"], (QJsonArray{20, 100}));
        const QJsonObject level = runProgram("solve coins -5 -5 --json").json();
        QVERIFY(level["outcome"] == "draw" && level["winner"].isNull());
        QCOMPARE(level["position"], (QJsonArray{-5, -5}));
        QCOMPARE(level["moves"][0]["gain"], -5);
        QCOMPARE(runProgram("solve coins 1 --misere").code, 2);
        QCOMPARE(runProgram("solve coins").code, 2);
    }

    void aTableListsEveryPair() {
        QCOMPARE(runProgram("table wythoff --to 5 --losses").out,
                 "a,b,outcome\n0,0,loss\n1,2,loss\n2,1,loss\n3,5,loss\n5,3,loss\n");
        QCOMPARE(runProgram("table coins --given -4 --to 1").out,
                 "i,j,outcome,score\n0,0,draw,0\n0,1,loss,-4\n1,0,draw,0\n1,1,draw,0\n");
        const Ran outside = runProgram("table coins --given 4,5 --to 3");
        QVERIFY(outside.code == 2 && outside.out.isEmpty() &&
                outside.err.contains("outside the list"));
        QVERIFY(runProgram("table coins --to 3").err.contains("--given"));
    }

    void scoresThatAProgramPrintedAsFractionsAreMarked() {
        const QJsonObject marks =
            runProgram("check coins --given 4,-5 --json", "i,j,score\n1.0,2.0,-5.0\n0,1,3.0\n")
                .json();
        QVERIFY(marks["checked"] == 2 && marks["right"] == 1);
        QCOMPARE(runProgram("check coins --given 4,-5", "i,j,score\n0,1,4.5\n").code, 2);
    }

    void aGuessCanReadTheList() {
        // With coins of 1, the mover is ahead exactly when an odd number is left.
        const QString rule = " \"sum(a[i:j]) % 2 == 1 and j <= len(a)\" --given ";
        QCOMPARE(runProgram("guess coins" + rule + "1,1,1,1,1").code, 0);
        QCOMPARE(runProgram("guess coins" + rule + "1,2").code, 1);
        QVERIFY(
            runProgram("guess coins \"a[i] > 0\" --given 0,0").err.contains("outside the list"));
    }

    void aFileIsTheGameOfItsText() {
        const QTemporaryDir folder;
        const auto saved = [&](const QByteArray& bytes) {
            QFile file(folder.filePath("my.game"));
            return file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 ? file.fileName()
                                                                            : QString();
        };
        const QString path = saved("\xEF\xBB\xBF# Mine\r\nposition n\r\nto (n - 2)\r\n");
        QCOMPARE(runProgram("solve " + path + " 2 --json").json()["game"],
                 "rules:# Mine\nposition n\nto (n - 2)");
        const Ran faulty = runProgram("solve " + saved("\nposition n\nto (m)") + " 2");
        QCOMPARE(faulty.code, 2);
        QVERIFY(faulty.err.contains("my.game: Line 3, column 5: “m” is not known"));
        QVERIFY(faulty.err.endsWith("  to (m)\n      ^\n"));
    }

    void commandsForHeapsSaySo() {
        for (const char* command : {"judge", "period", "worksheet", "mark", "stress"}) {
            const Ran ran = runProgram(QString(command) + " wythoff");
            QVERIFY2(ran.code == 2 && ran.err.contains("games of heaps"), command);
        }
    }

    void picturesAreSavedWithoutADisplay() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("picture.png");
        for (const char* command :
             {"explain coins 4 -5 1", "explain wythoff 3 5 2 2", "explain euclid 1000 7 --step 3",
              "explain lasker 6 --method recursion", "chart fibonacci grundy --to 30",
              "chart coins pattern --given 4,5,1 --to 3"}) {
            QFile::remove(path);
            QCOMPARE(runProgram(QString(command) + " -o " + path).err, "");
            QVERIFY2(QFile(path).size() > 10'000, command);
        }
    }
};

const Suite<WrittenCommandsTest> suite;

} // namespace written_commands_test

#include "written_commands_test.moc"
