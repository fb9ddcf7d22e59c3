#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFile>
#include <QSet>
#include <QTemporaryDir>
#include <QTest>

namespace worksheet_command_test {

using namespace lastmove;

class WorksheetCommandTest : public QObject {
    Q_OBJECT

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void eachEasyVersionIsOnePageOfTheChosenPaper() {
        const QTemporaryDir folder;
        for (const auto& [paper, box] :
             {std::pair{"a4", "/MediaBox [0 0 595"}, {"letter", "/MediaBox [0 0 612"}}) {
            for (const char* game : {"squares", "growing", "logs"}) {
                const Ran ran = runProgram(
                    QString(
                        R"(worksheet %1 --seed 0 --versions 3 --paper %2 -o "%3/s.pdf" --key "%3/k.pdf")")
                        .arg(game, paper, folder.path()));
                QCOMPARE(ran.code, 0);
                QCOMPARE(ran.out + ran.err, "");
                QCOMPARE(contentsOf(folder.filePath("s.pdf")).count(box), 3);
                QVERIFY(contentsOf(folder.filePath("k.pdf")).count(box) >= 3);
            }
        }
    }

    void badUsageNamesItsCauseAndWritesNothing() {
        const QTemporaryDir folder;
        for (const auto& [options, says] :
             {std::pair{"-o DIR/s.pdf", "--seed"},
              {"--seed 1", "--output"},
              {"--seed -1 -o DIR/s.pdf", "--seed"},
              {"--seed 1 --versions 0 -o DIR/s.pdf", "--versions"},
              {"--seed 1 --versions 501 -o DIR/s.pdf", "500"},
              {"--seed 1 --level expert -o DIR/s.pdf", "easy, medium, hard"},
              {"--seed 1 --paper a3 -o DIR/s.pdf", "a4, letter"},
              {"--seed 1 -o DIR/s.pdf --key DIR/k.png", "must end in .pdf"},
              {"--seed 1 -o DIR/s.pdf --key DIR/./s.pdf", "would replace"},
              {"--seed 1 -o DIR/s.pdf --series 3", "1, 2"},
              {"--seed 1 -o DIR/s.pdf --questions 5", "needs --series 2"},
              {"--seed 1 -o DIR/s.pdf --series 2 --questions 51", "50"},
              {"--seed 1 -o DIR/s.pdf --series 2 --kinds mex,riddle", "who-wins, winning-move"},
              {"--seed 1 -o DIR/s.pdf --series 2 --kinds mex --misere", "no questions"},
              {"--seed 1 -o DIR/s.pdf --answer-sheet DIR/s.pdf", "must end in .csv"}}) {
            const Ran ran =
                runProgram("worksheet squares " +
                           QString(options).replace("DIR", u'"' + folder.path() + u'"'));
            QCOMPARE(ran.code, 2);
            QVERIFY2(ran.err.contains(says), qPrintable(ran.err));
            QVERIFY(QDir(folder.path()).isEmpty());
        }
    }

    void seriesTwoPrintsItsSeedOnTheKeyAlone() {
        // Qt writes a PDF's fonts in the order of a hash table.
        qputenv("QT_HASH_SEED", "0");
        const QTemporaryDir folder;
        const auto undated = [&](const QString& name) {
            QByteArrayList lines = contentsOf(folder.filePath(name)).split('\n');
            // Since Qt 6.8, each file also has an identifier of its own.
            lines.removeIf([](const QByteArray& line) {
                return line.contains("Date") || line.contains("uuid:") || line.startsWith("/ID");
            });
            return lines.join('\n');
        };
        // There are so few such questions that some two seeds deal the same one.
        QSet<QByteArray> sheets;
        QSet<QByteArray> keys;
        for (int seed = 0; seed < 12; ++seed) {
            runProgram(QString("worksheet logs --series 2 --kinds mex --questions 1 --seed %1 "
                               R"(-o "%2/s.pdf" --key "%2/k.pdf")")
                           .arg(QString::number(seed), folder.path()));
            sheets << undated("s.pdf");
            keys << undated("k.pdf");
        }
        QCOMPARE(keys.size(), 12);
        QVERIFY(sheets.size() < 12);
    }

    void aWorksheetComesBackAsFeedback() {
        const QTemporaryDir folder;
        const auto run = [&](QString line) {
            return runProgram(line.replace("DIR", u'"' + folder.path() + u'"'));
        };
        const QString order = "worksheet subtract:1,3,4 --series 2 --level medium --seed 1 "
                              "--versions 3 --answer-sheet DIR/a.csv";
        QCOMPARE(run(order + " --heading Quiz -o DIR/s.pdf").code, 0);
        const QByteArray filled =
            contentsOf(LASTMOVE_ROOT "/tests/fixtures/classes/answer-sheet.csv");
        QFile file(folder.filePath("a.csv"));
        QVERIFY(filled.startsWith(contentsOf(file.fileName())));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(filled) > 0 && file.flush());

        const Ran ran = run("mark subtract:1,3,4 DIR/a.csv --feedback DIR/f.pdf --paper letter");
        QCOMPARE(ran.code, 1);
        QVERIFY2(ran.out.contains("\nZoë Müller,8,8,,,0,0,3,8,,\n"), qPrintable(ran.out + ran.err));
        QVERIFY(ran.err.contains("Row 5, column C"));
        QCOMPARE(contentsOf(folder.filePath("f.pdf")).count("/MediaBox [0 0 612"), 4);
        QCOMPARE(run("mark subtract:1,3,4 DIR/a.csv --feedback DIR/no/f.pdf").code, 3);
        QCOMPARE(run("mark subtract:1,3,4 DIR/a.csv --feedback DIR/f.pdf -o DIR/f.pdf").code, 2);
        const Ran other = run("mark squares DIR/a.csv");
        QVERIFY(other.code == 2 && other.out.isEmpty() && other.err.contains("another game"));

        QCOMPARE(run(order).code, 3);
        QCOMPARE(contentsOf(file.fileName()), filled);
    }

    void tooFewQuestionsAreNoted() {
        const QTemporaryDir folder;
        const Ran ran = runProgram(
            QString(
                "worksheet logs --series 2 --seed 1 --versions 40 --kinds who-wins,winning-move "
                R"(--answer-sheet "%1/a.csv")")
                .arg(folder.path()));
        QCOMPARE(ran.code, 0);
        QVERIFY2(ran.err.contains("some questions repeat") && ran.err.contains("in: winning-move"),
                 qPrintable(ran.err));
    }

    void anUnwritableFileExitsWith3() {
        const QTemporaryDir folder;
        QCOMPARE(
            runProgram(QString(R"(worksheet logs --seed 1 -o "%1/no/s.pdf")").arg(folder.path()))
                .code,
            3);
    }
};

const Suite<WorksheetCommandTest> suite;

} // namespace worksheet_command_test

#include "worksheet_command_test.moc"
