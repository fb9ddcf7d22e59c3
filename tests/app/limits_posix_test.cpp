#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>
#include <sys/stat.h>

namespace limits_posix_test {

using namespace lastmove;

namespace {

/// With 1 GB of address space, and too little processor time to do the work that it should refuse.
Ran runCapped(const QString& commandLine) {
    QProcess process;
    process.setChildProcessModifier([] {
        const rlimit memory{1 << 30, 1 << 30};
        const rlimit seconds{10, 10};
        setrlimit(RLIMIT_AS, &memory);
        setrlimit(RLIMIT_CPU, &seconds);
    });
    return runWith(process, commandLine);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void outputGoesThroughANamedPipe() {
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("chart.png");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QProcess reader;
        reader.setStandardOutputFile(folder.filePath("copy"));
        reader.start("cat", {pipe});
        QCOMPARE(runProgram("chart squares pattern --to 99 -o " + pipe).code, 0);
        QVERIFY(!QFileInfo(pipe).isFile() && reader.waitForFinished());
        QFile copy(folder.filePath("copy"));
        QVERIFY(copy.open(QIODevice::ReadOnly));
        const QByteArray png = copy.readAll();
        QVERIFY(png.startsWith("\x89PNG") && png.right(8).startsWith("IEND"));
    }

    void inputPastALimitIsRefusedUnderAMemoryCap() {
        if (qEnvironmentVariableIsSet("LASTMOVE_SANITIZED")) {
            QSKIP("A sanitizer reserves terabytes of address space.");
        }
        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.lastmove"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64{3} << 30));
        const QString out = " -o " + folder.filePath("out.pdf");
        for (const QString& command : QStringList{
                 "solve squares 1000000001", "solve squares 1e8 1e8",
                 "solve squares 1e9 --method dp", "solve logs 1e13", "solve misere:kayles 500",
                 "solve subtract:primes 1e12", "explain growing 1e9 --method dp",
                 "table squares --to 1e10", "table squares --to 1e9 --grundy",
                 "table growing --to 1e18", "chart squares grundy --to 1e9" + out,
                 "period kayles --to 1e15", "guess squares n --to 1e12",
                 "worksheet squares --seed 1 --versions 1e6" + out, "judge logs " + huge.fileName(),
                 "check squares " + huge.fileName(), "mark squares " + huge.fileName(),
                 huge.fileName() + " --handout " + folder.filePath("out.pdf")}) {
            const Ran ran = runCapped(command);
            QVERIFY2(ran.code == 2 && ran.out.isEmpty() && !ran.err.isEmpty() &&
                         !ran.err.contains("memory"),
                     qPrintable(command + ": " + ran.err));
        }
    }

    void aTableStreamsAndStopsQuietlyWhenItsReaderDoes() {
        QProcess table;
        QProcess head;
        // All of it would take minutes.
        table.setChildProcessModifier([] {
            const rlimit seconds{3, 3};
            setrlimit(RLIMIT_CPU, &seconds);
        });
        table.setStandardOutputProcess(&head);
        table.start(LASTMOVE_PROGRAM, {"table", "squares", "--to", "1e9"});
        head.start("head", {"-n", "3"});
        QVERIFY(head.waitForFinished());
        QCOMPARE(head.readAll(), "n,outcome\n0,loss\n1,win\n");
        QTRY_COMPARE_WITH_TIMEOUT(table.state(), QProcess::NotRunning, 60'000);
        QCOMPARE(table.readAllStandardError(), "");
    }
};

const Suite<LimitsTest> suite;

} // namespace limits_posix_test

#include "limits_posix_test.moc"
