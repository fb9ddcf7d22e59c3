#include "tests/support/homework.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace checking_commands_test {

using namespace lastmove;

namespace {

QJsonObject checked(const QString& arguments, const QByteArray& input) {
    QJsonObject json = runProgram("check --json " + arguments, input).json();
    json.remove("reading");
    return json;
}

QJsonObject stressed(const QString& game, const QString& fault, const QString& timeout = "60") {
    return runProgram(QString("stress %1 --json --timeout %3 -- \"" SAMPLE_PROGRAM "\" %1 %2")
                          .arg(game, fault, timeout))
        .json();
}

} // namespace

class CheckingCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theTableOfWrittenRulesReadsBack() {
        for (const auto& [game, options, count] : {std::tuple{"fibonacci", "--grundy", 50},
                                                   {"lasker", "", 5},
                                                   {"coins --given 4,-5,4,4", "", 50}}) {
            const Ran table = runProgram(QString("table %1 --to 4 %2").arg(game, options));
            const QJsonObject json = checked(game, table.out.toUtf8());
            QCOMPARE(json["checked"].toInt(), count);
            QCOMPARE(json["right"].toInt(), count);
        }
    }

    void scoresAreSignedAndADrawIsNoLoss() {
        QCOMPARE(
            checked("coins --given 4,-5", "i,j,outcome,score\n0,0,loss,0\n1,2,loss,5\n0,2,win,-1"),
            parsedJson(R"({"checked": 6, "right": 3, "matches": [], "wrong": [
            {"position": [0, 0], "kind": "outcome", "given": "loss", "correct": "draw", "cause": "slip"},
            {"position": [1, 2], "kind": "score", "given": 5, "correct": -5, "cause": "slip"},
            {"position": [0, 2], "kind": "score", "given": -1, "correct": 9, "cause": "carried"}]})"));
        QCOMPARE(runProgram("guess coins \"j - i == 1\" --given 3,3 --json").json(),
                 parsedJson(R"({"holds": true, "counterexample": null, "checked": 6})"));
    }

    void rowsTakesTheGamesOwnNames() {
        const QByteArray grid = ",0,1\n0,L,L\n1,L,W\n2,L,L";
        const Ran asked = runProgram("check fibonacci", grid);
        QVERIFY(asked.code == 2 && asked.err.contains("--rows n") &&
                asked.err.contains("--rows m"));
        QCOMPARE(runProgram("check fibonacci --rows n", grid).code, 0);
        QCOMPARE(runProgram("check fibonacci --rows m", grid).code, 1);
    }

    void everyHomeworkGetsItsResult() {
        for (const Homework& homework : homeworks) {
            const Ran ran =
                runProgram(QString("check %1 \"%2\"").arg(homework.game(), homework.path()));
            QCOMPARE(ran.code, homework.exitCode);
            QCOMPARE(ran.out.isEmpty(), ran.code == 2);
            for (const char* words : homework.says) {
                QVERIFY2(QString(ran.out + ran.err).replace(QChar::Nbsp, u' ').contains(words),
                         qPrintable(ran.out + ran.err));
            }
        }
    }

    void checkPrintsTheContractsJson() {
        QCOMPARE(checked("squares", "LWLWW LWWLW LW"),
                 parsedJson(R"({"checked": 12, "right": 10, "matches": [], "wrong": [
            {"position": [7], "given": "win", "correct": "loss", "cause": "slip"},
            {"position": [8], "given": "loss", "correct": "win", "cause": "carried"}]})"));
        QCOMPARE(checked("growing", "dp[3][2] = true\ndp[3][3] = true")["wrong"]
                     .toArray()
                     .first()
                     .toObject()["turn"],
                 2);
        QCOMPARE(checked("squares", "g(8) = 2")["wrong"].toArray().first().toObject()["correct"],
                 1);
        QCOMPARE(checked("growing", "6 -> 4 -> 3"), parsedJson(R"({"play": [
            {"from": [6], "to": [4], "mark": "illegal"}, {"from": [4], "to": [3], "mark": "ok"}]})"));
    }

    void theReadingCanBeOverruled() {
        QCOMPARE(runProgram("check squares --letters yn", "2 N\n5 N").code, 0);
        QCOMPARE(checked("squares --letters np", "2 N\n5 N")["right"], 0);
        const QString shifted = runProgram("check squares", "WLWWL WLWWL").out.section(u'\n', 0, 0);
        QVERIFY(shifted.contains("start at 1") && shifted.contains("--from 1"));
        QCOMPARE(runProgram("check squares --from 1", "WLWWL WLWWL").code, 0);
        QCOMPARE(
            runProgram("check squares", runProgram("table squares --to 500 --grundy").out.toUtf8())
                .code,
            0);
    }

    void guessRefutesOrSaysHowFarItHolds() {
        const Ran refuted =
            runProgram(R"(guess squares "n % 5 == 0 or n % 5 == 2" --losing --json)");
        QCOMPARE(refuted.json(),
                 parsedJson(R"({"holds": false, "counterexample": [25], "checked": 26})"));
        QCOMPARE(refuted.code, 1);
        const Ran held = runProgram(R"x(guess growing "-isqrt(n) + n < isqrt(n)^2")x");
        QVERIFY(held.code == 0 && held.out.startsWith("The rule holds up to 5,000") &&
                !held.out.contains("prove"));
        const Ran zero = runProgram(R"(guess squares "0 / n")");
        QVERIFY(zero.code == 2 && zero.out.isEmpty() &&
                zero.err.contains("at 0 metres: “/” is a division by zero"));
        QVERIFY(runProgram(R"(guess squares "n % % 2")").err.endsWith("  n % % 2\n      ^\n"));
    }

    void stressPassesRightPrograms() {
        QCOMPARE(stressed("squares", "none")["verdict"], "passed");
        QCOMPARE(stressed("logs", "none")["passed"], true);
        QCOMPARE(stressed("logs", "none").value("matches"), QJsonValue(QJsonArray()));
    }

    void stressShrinksFailures() {
        QJsonObject editorial = stressed("logs", "long-logs");
        editorial.remove("runs");
        QCOMPARE(
            editorial,
            parsedJson(
                R"({"passed": false, "verdict": "wrong-answer", "input": "1\n1\n3\n", "expected": "maomao90", "got": "errorgorn",
                    "matches": ["count-long-logs"]})"));
        QCOMPARE(stressed("logs", "over-20")["input"], "1\n1\n21\n");
        QVERIFY(stressed("logs", "no-reset")["input"].toString().startsWith("2\n1\n2\n1\n"));
        QCOMPARE(stressed("squares", "small-table")["input"], "301\n");
        const QJsonObject crash = stressed("squares", "crash");
        QVERIFY(crash["verdict"] == "crash" && crash["input"] == "100\n");
    }

    void stressBoundsTimeAndOutputAndEndsTheWholeGroup() {
        const QJsonObject slow = stressed("squares", "slow", "2");
        QVERIFY(slow["verdict"] == "timeout" && slow["input"].toString().toInt() > 50'000);
        QCOMPARE(stressed("squares", "flood")["verdict"], "wrong-answer");
        const int child = stressed("squares", "spawn", "2")["got"].toString().toInt();
        QVERIFY(child > 0);
        // A dead process that nobody has collected has no command line.
        const auto isAlive = [&] {
            QFile commandLine(QString("/proc/%1/cmdline").arg(child));
            return commandLine.open(QIODevice::ReadOnly) && !commandLine.readAll().isEmpty();
        };
        QTRY_VERIFY(!isAlive());
    }

    void stressTakesASource() {
        const QTemporaryDir folder;
        const auto stressSource = [&](const QString& name, const QByteArray& text,
                                      const QString& more) {
            if (QFile file(folder.filePath(name)); file.open(QIODevice::WriteOnly)) {
                file.write(text);
            }
            return runProgram(QString("stress squares --timeout 60 --source \"%1\" %2")
                                  .arg(folder.filePath(name), more));
        };
        const Ran odd = stressSource("odd $(x).py",
                                     "\xef\xbb\xbf"
                                     "def winner_square_game(n):\r\n\treturn n % 2\r\n",
                                     "");
        QVERIFY2(odd.code == 1 && odd.out.contains("Consistent with: odd wins") &&
                     odd.out.contains(" W  L  W  W  L  W  L  W  W  L") &&
                     odd.out.contains("\n" + QString(12, u' ') + "^\n"),
                 qPrintable(odd.out));
        const QJsonObject digits = stressSource("a.py", "print(1)", "--json").json();
        QVERIFY(digits["verdict"] == "wrong-answer" && digits["hint"] == "digits");
        const Ran broken = stressSource("mine.py", "\n\nprint(", "--json");
        QVERIFY(broken.code == 1 && broken.json()["verdict"] == "compile-error" &&
                broken.json()["line"] == 3);
        QVERIFY(broken.json()["errors"].toString().contains("mine.py") &&
                broken.json()["input"].isNull());
        QVERIFY(stressSource("a.rb", "puts 1", "").err.contains("a.rb: A source file’s name"));
        QCOMPARE(stressSource("a.py", "print(1)", "-- python3").code, 2);
        QCOMPARE(runProgram("stress squares --source missing.py").code, 2);

        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QFile::encodeName(folder.path()));
        const Ran missing = stressSource("A.java", "class A {}", "--json");
        QFile standIn(folder.filePath("python3"));
        QVERIFY(standIn.open(QIODevice::WriteOnly) &&
                standIn.write("#!/bin/sh\necho Get Python from the store >&2; exit 49\n") > 0 &&
                standIn.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        standIn.close();
        const Ran notPython = stressSource("a.py", "print(input())", "--json");
        qputenv("PATH", path);
        QVERIFY(notPython.code == 2 && notPython.err.contains("Python 3 was not found"));
        QVERIFY(missing.code == 2 && missing.out.isEmpty() &&
                missing.err.contains("Install a JDK"));
    }

    void stressUsesNoShell() {
        const Ran ran = runProgram(R"(stress squares -- "echo true")");
        QVERIFY(ran.code == 2 && ran.out.isEmpty() &&
                ran.err.contains("“echo true” did not start"));
        QCOMPARE(runProgram("stress squares").code, 2);
    }
};

const Suite<CheckingCommandsTest> suite;

} // namespace checking_commands_test

#include "checking_commands_test.moc"
