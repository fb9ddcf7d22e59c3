#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

namespace mark_command_test {

using namespace lastmove;

namespace {

QString fixture(const QString& name) {
    return "\"" LASTMOVE_ROOT "/tests/fixtures/classes/" + name + u'"';
}

} // namespace

class MarkCommandTest : public QObject {
    Q_OBJECT

private slots:
    void printsARowForEachStudent() {
        const Ran ran = runProgram("mark squares " + fixture("squares-google.csv"));
        QCOMPARE(ran.code, 1);
        QStringList released;
        for (const QString& row : ran.out.split(u'\n')) {
            released << row.section(u',', 0, -4);
        }
        QCOMPARE(released.join(u'\n'),
                 "name,right,checked,first_slip,likely_mistake,carried,unreadable,row\n"
                 "Zoë Müller,8,8,,,0,0,2\n"
                 "\"Núñez, José\",6,8,7,,1,0,3\n"
                 "Mei Chen,6,8,25,all-moves mod-5,0,0,4\n"
                 "'=Sam,0,8,2,swapped,5,0,5\n"
                 "Ola Berg,5,5,,,0,1,6\n"
                 "kit@school.example,8,8,,,0,0,7\n");
        QVERIFY(ran.out.contains(",row,asked,id,email\n") &&
                ran.out.endsWith(",7,8,,kit@school.example\n"));
        QVERIFY(ran.err.contains("Row 6, column G: “maybe”") && ran.err.contains("“Your name”"));
        QCOMPARE(runProgram("mark squares --lang es " + fixture("squares-google.csv")).out,
                 ran.out);
    }

    void passesOverAQuizsOwnPoints() {
        const Ran ran = runProgram("mark logs " + fixture("logs-microsoft.csv"));
        QVERIFY2(ran.out.contains("\nInés Ibáñez,3,3,,,0,0,2,") &&
                     ran.out.contains("\nTom Reed,1,3,3,count-long-logs"),
                 qPrintable(ran.out + ran.err));
    }

    void exitCodesTellTheResult() {
        QCOMPARE(runProgram("mark squares -", "name,1,2\nAna,W,L").code, 0);
        QCOMPARE(runProgram("mark squares -", "name,1,2\nAna,W,W").code, 1);
        QCOMPARE(runProgram("mark squares -", "name,1,2\nAna,W,hm").code, 1);
        QCOMPARE(runProgram("mark squares - --letters yn", "name,0,2\nAna,N,N").code, 0);
        QCOMPARE(runProgram("mark squares - --kind grundy", "name,1,4\nAna,1,1").code, 1);
        QCOMPARE(runProgram("mark squares -", "name,1\nAna,W", "/dev/full").code, 3);
        for (const Ran& ran : {runProgram("mark squares"), runProgram("mark squares missing.csv"),
                               runProgram("mark squares -", "name,1\n\"Ana,W"),
                               runProgram("mark squares -", "name,Q1\nAna,W")}) {
            QVERIFY2(ran.code == 2 && ran.out.isEmpty() && !ran.err.isEmpty(), qPrintable(ran.err));
        }
    }

    void savesForExcelButNeverOverTheAnswers() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("marks.csv"));
        const QString quoted = u'"' + file.fileName() + u'"';
        QCOMPARE(runProgram("mark squares - -o " + quoted, "name,1\nZoë,W").code, 0);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.readAll().startsWith("\xEF\xBB\xBFname,right,checked"));
        file.resize(0);
        file.write("name,1\nAna,W");
        file.close();
        QCOMPARE(runProgram("mark squares " + quoted + " -o " + quoted).code, 3);
        QCOMPARE(runProgram("mark squares " + quoted).code, 0);
    }
};

const Suite<MarkCommandTest> suite;

} // namespace mark_command_test

#include "mark_command_test.moc"
