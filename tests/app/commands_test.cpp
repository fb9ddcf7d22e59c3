#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

namespace commands_test {

using namespace lastmove;

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString quotedPath(const QString& name) const { return u'"' + folder_.filePath(name) + u'"'; }

    QByteArray contents(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void solvePrintsTheContractsJson() {
        QCOMPARE(runProgram("solve squares 83 --json").json(), parsedJson(R"(
            {"game": "squares", "position": [83], "outcome": "win", "winner": "Ada", "grundy": 4,
             "remoteness": 3, "more_moves": false,
             "moves": [{"heap": 0, "take": 16, "leaves": [67]}, {"heap": 0, "take": 49, "leaves": [34]},
                       {"heap": 0, "take": 81, "leaves": [2]}]})"));
        QCOMPARE(runProgram("solve logs 3 --json --lang es").json()["winner"], "maomao90");
        QCOMPARE(runProgram("solve growing 3 --turn 2 --json").json()["winner"], "Jane");
        QVERIFY(runProgram("solve growing 999999999999999999 --json")
                    .out.contains("[999999999999999999]"));
        QCOMPARE(runProgram("solve logs --file - --json", "[2, 4,\r\n2, 1]").json()["remoteness"],
                 5);
    }

    void solveSpeaksTheReadersLanguage() {
        QVERIFY(
            runProgram("solve squares 30")
                .out.contains("1 winning cut, which leaves Boaz a loss.\n  cut 25, leaving 5\n"));
        QVERIFY(runProgram("--lang es solve squares 39").out.startsWith("Gana Boaz\n"));
        QVERIFY(runProgram("solve squares 39", {}, {}, "es_ES").out.startsWith("Gana Boaz\n"));
        QVERIFY(runProgram("solve squares 100001").out.contains("outside the contest"));
    }

    void judgePrintsOnlyTheContestsOutput() {
        const Ran sample = runProgram("judge logs", "2\n4\n2 4 2 1\n1\n1\n");
        QCOMPARE(sample.out, "errorgorn\nmaomao90\n");
        QCOMPARE(sample.err, "");
        const Ran beyond = runProgram("judge growing -", "5001\n1\n");
        QCOMPARE(beyond.out, "John\nJane\n");
        QVERIFY(beyond.code == 0 && beyond.err.contains("outside the contest"));
        const Ran broken = runProgram("judge squares", "83\n39\nx\n");
        QVERIFY(broken.code == 2 && broken.out.isEmpty() &&
                broken.err.contains("Line 3, column 1"));
    }

    void tablePrintsCsv() {
        QCOMPARE(runProgram("table squares --from 2 --to 4 --grundy").out,
                 "n,outcome,grundy\n2,loss,0\n3,win,1\n4,win,2\n");
        QCOMPARE(runProgram("table logs --to 2 --lang es").out, "n,outcome\n1,loss\n2,win\n");
        QCOMPARE(runProgram("table growing --to 5 --turn 2 --losses").out,
                 "n,outcome\n0,loss\n3,loss\n4,loss\n");
        QCOMPARE(runProgram("table squares --to 100,000 --losses --count").out, "2781\n");
    }

    void explainPrintsTheSteps() {
        const QString steps = runProgram("explain squares 7").out;
        QVERIFY(steps.contains("7 metres\n  Cutting 1 leaves 6, a win for the other player.\n"));
        QVERIFY(steps.endsWith("Now Ada has no move.\n"));
    }

    void explainSavesItsPictureWithoutADisplay() {
        for (const auto& [file, start] :
             {std::pair{"e.png", "\x89PNG"}, {"e.pdf", "%PDF"}, {"e.svg", "<?xml"}}) {
            const Ran ran = runProgram("explain nim 3 4 5 -o " + quotedPath(file));
            QCOMPARE(ran.out + ran.err, "");
            QVERIFY(contents(file).startsWith(start));
        }
        QVERIFY(contents("e.svg").contains("winning move") &&
                contents("e.svg").contains("The XOR is 2"));
        QCOMPARE(runProgram("explain kayles 9 --step 8 --no-title -o " + quotedPath("e.svg")).code,
                 0);
        QVERIFY(contents("e.svg").contains("g(6)") && !contents("e.svg").contains("smallest"));
        // A run too long to print can still be drawn.
        QCOMPARE(
            runProgram("explain growing 5000 --method recursion -o " + quotedPath("e.png")).code,
            0);
        QCOMPARE(runProgram("explain squares 7 -o " + quotedPath("no/e.png")).code, 3);
    }

    void everyChartIsDrawnWithoutADisplay() {
        for (const QString game : {"squares", "growing", "logs"}) {
            const QStringList kinds =
                runProgram("chart " + game + " --list").out.split(u'\n', Qt::SkipEmptyParts);
            QVERIFY(kinds.contains("pattern"));
            for (const QString& kind : kinds) {
                for (const auto& [file, last, start] : {std::tuple{"c.png", "2000", "\x89PNG"},
                                                        {"c.svg", "1", "<?xml"},
                                                        {"c.pdf", "40", "%PDF"}}) {
                    const Ran ran = runProgram(QString("chart %1 %2 --to %3 -o %4")
                                                   .arg(game, kind, last, quotedPath(file)));
                    QCOMPARE(ran.err, "");
                    QVERIFY(contents(file).startsWith(start));
                    QVERIFY(QFile::remove(folder_.filePath(file)));
                }
            }
        }
    }

    void aLessonFileOpensPresentsAndPrints() {
        const QString lesson = "\"" LASTMOVE_ROOT "/tests/fixtures/lesson-1.lastmove\"";
        QCOMPARE(runProgram(lesson + " --present --screenshot " + quotedPath("slide.png")).code, 0);
        QCOMPARE(runProgram(lesson + " --handout " + quotedPath("handout.pdf")).code, 0);
        QVERIFY(contents("handout.pdf").startsWith("%PDF"));
        QCOMPARE(runProgram(lesson + " --slides-pdf " + quotedPath("slides.pdf")).code, 0);
        QVERIFY(contents("slides.pdf").contains("/MediaBox [0 0 960"));
        QCOMPARE(runProgram("open squares --slides-pdf " + quotedPath("slides.pdf")).code, 2);
        QCOMPARE(runProgram("open --lesson logs --handout " + quotedPath("no/handout.pdf")).code,
                 3);
        const Ran missing = runProgram("missing.lastmove");
        QVERIFY(missing.code == 2 &&
                missing.err.contains("“missing.lastmove” could not be opened"));
    }

    void openSavesAScreenshotOfTheSceneAskedFor() {
        for (const QString step : {"3", "14"}) {
            QCOMPARE(runProgram("open squares 30 --size 1024x768 --step " + step +
                                " --screenshot " + quotedPath(step + ".png"))
                         .code,
                     0);
        }
        QCOMPARE(qFromBigEndian<quint32>(contents("3.png").mid(16).constData()), 1024U);
        QVERIFY(contents("3.png") != contents("14.png"));
    }

    void badUsageExitsWithTwoAndSaysWhy_data() {
        QTest::addColumn<QString>("message");
        for (const auto& [command, message] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"frobnicate", "no command “frobnicate”"},
                 {"solve", "The game is missing"},
                 {"solve chess 1", "squares, growing, logs"},
                 {"solve squares", "The position is missing"},
                 {"solve squares 3 -5", "Column 3 of the position: “-5” is negative"},
                 {"solve squares 三十", "\n  三十\n  ^^^^\n"},
                 {"solve squares 1,234", "“1234” or “1, 234”"},
                 {"solve squares 1e10", "limit is 1,000,000,000"},
                 {"solve squares 1 --turn 2", "--turn does not apply"},
                 {"solve squares 1 --jsno", "no option “--jsno”"},
                 {"solve squares 1 --method", "--method"},
                 {"solve squares 1 --method parity", "dp, grundy, sieve"},
                 {"solve squares 1 3 --method dp", "Grundy values"},
                 {"solve squares 1 --lang xx", "en, es"},
                 {"solve growing 5001 --method prefix", "limit of 5,000"},
                 {"solve growing 5 --turn 0", "no turn 0"},
                 {"judge logs", "The input is empty"},
                 {"judge logs no-such-file", "no-such-file: The file cannot be read"},
                 {"table squares", "--to is missing"},
                 {"table squares --to 2e7 --grundy", "limit is 10,000,000"},
                 {"table squares --from 5 --to 4", "above --to"},
                 {"table growing --to 1e18", "too many rows"},
                 {"explain growing 5000", "limit of 100,000 steps"},
                 {"explain squares 7 -o x.gif", "must end in"},
                 {"explain squares 7 --step 8 -o x.png", "limit is 7"},
                 {"explain squares 7 --step 3", "--output"},
                 {"chart squares pie --to 9 -o x.png", "no chart “pie”"},
                 {"chart squares pattern --to 9 -o x.gif", "must end in"},
                 {"open squares 30 --step 31", "limit is 30"},
                 {"open squares 30 --size big", "--size cannot be"},
                 {"open squares 30", "no display"},
             }) {
            QTest::newRow(command) << message;
        }
    }

    void badUsageExitsWithTwoAndSaysWhy() {
        QFETCH(const QString, message);
        const Ran ran = runProgram(QTest::currentDataTag());
        QCOMPARE(ran.code, 2);
        QCOMPARE(ran.out, "");
        QVERIFY2(ran.err.contains(message), qPrintable(ran.err));
    }

    void outputThatCannotBeWrittenExitsWithThree() {
        QCOMPARE(runProgram("chart logs pattern --to 9 -o " + quotedPath("no/c.pdf")).code, 3);
        QCOMPARE(runProgram("open --screenshot " + quotedPath("no/c.png")).code, 3);
        if (QFile::exists("/dev/full")) {
            QCOMPARE(runProgram("solve squares 83", {}, "/dev/full").code, 3);
        }
    }

    void everyCommandHasHelpWithExamples() {
        QVERIFY(runProgram("--version").out.startsWith("lastmove 0."));
        const QString general = runProgram("--help").out;
        for (const QString command : {"solve", "judge", "table", "explain", "chart", "open"}) {
            QVERIFY(general.contains("\n  " + command + u' '));
            QVERIFY(
                runProgram(command + " --help").out.contains("Examples:\n  lastmove " + command));
        }
    }
};

const Suite<CommandsTest> suite;

} // namespace commands_test

#include "commands_test.moc"
