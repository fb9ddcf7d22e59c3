#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFile>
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
              {"--seed 1 -o DIR/s.pdf --key DIR/./s.pdf", "would replace"}}) {
            const Ran ran =
                runProgram("worksheet squares " +
                           QString(options).replace("DIR", u'"' + folder.path() + u'"'));
            QCOMPARE(ran.code, 2);
            QVERIFY2(ran.err.contains(says), qPrintable(ran.err));
            QVERIFY(QDir(folder.path()).isEmpty());
        }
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
