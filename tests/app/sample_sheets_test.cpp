// The files of tests/fixtures/sheets, which are model-made, each with its result in results.tsv.

#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

namespace sample_sheets_test {

using namespace lastmove;

namespace {

constexpr const char* folder = LASTMOVE_ROOT "/tests/fixtures/sheets/";

QString heapsIn(const QJsonValue& heaps) {
    return heaps.toVariant().toStringList().join(u',');
}

/// "1/3 7 20" with the wrong positions, or each move of a line of play.
QString resultOfCheck(const QJsonObject& json) {
    QStringList words;
    for (const QJsonValueConstRef each : json["play"].toArray()) {
        const QJsonObject move = each.toObject();
        words << heapsIn(move["from"]) + u'>' + heapsIn(move["to"]) + u':' +
                     move["mark"].toString();
    }
    if (json.contains("checked")) {
        words << QString("%1/%2").arg(json["right"].toInt()).arg(json["checked"].toInt());
    }
    for (const QJsonValueConstRef each : json["wrong"].toArray()) {
        words << heapsIn(each.toObject()["position"]);
    }
    return words.join(u' ');
}

QString resultOfMark(const QString& csv) {
    QStringList students;
    for (const QString& row : csv.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList fields = row.split(u',');
        students << fields[0] + u' ' + fields[1] + u'/' + fields[2];
    }
    return students.join("; ");
}

} // namespace

class SampleSheetsTest : public QObject {
    Q_OBJECT

private slots:
    void eachGetsItsResult_data() {
        QTest::addColumn<QStringList>("fields");
        QFile index(QString(folder) + "results.tsv");
        QVERIFY(index.open(QIODevice::ReadOnly));
        for (const QString& line :
             QString(index.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            QTest::newRow(qPrintable(line.section(u'\t', 0, 0))) << line.split(u'\t');
        }
    }

    void eachGetsItsResult() {
        QFETCH(const QStringList, fields);
        const bool isClass = fields[1].startsWith("mark");
        const QString command =
            QString("%1 \"%2%3\" %4").arg(fields[1], folder, fields[0], isClass ? "" : "--json");
        if (!fields[2].isEmpty()) {
            const Ran asked = runProgram(command);
            QVERIFY(asked.code == 2 && asked.out.isEmpty() && asked.err.contains("\n  --"));
        }
        const Ran ran = runProgram(command + u' ' + fields[2]);
        if (ran.code == 2) {
            QCOMPARE("refused", fields[3]);
        } else {
            QCOMPARE(isClass ? resultOfMark(ran.out) : resultOfCheck(ran.json()), fields[3]);
        }
        QVERIFY2((ran.out + ran.err).contains(fields[4]), qPrintable(ran.out + ran.err));
    }

    void aQuestionPrintsEachChoiceWithItsOptions() {
        const QByteArray sheet = "Rank,Cable,Result\n1,7,W\n2,13,W\n";
        const Ran asked = runProgram("check squares", sheet);
        QVERIFY(asked.code == 2 && asked.out.isEmpty());
        for (const char* words : {"Is the column “Rank” part of the position?", "--column A=ignore",
                                  "Line 2 says that 7 metres is a win for Ada.", "--column A=heap",
                                  "Line 2 says that spools [1, 7] are a win for Ada."}) {
            QVERIFY2(QString(asked.err).replace(QChar::Nbsp, u' ').contains(words),
                     qPrintable(asked.err));
        }
        QCOMPARE(runProgram("check squares --json --column rank=ignore", sheet).json()["right"], 1);
        QCOMPARE(runProgram("check squares --json --column A=heap", sheet).json()["right"], 2);
        // What a sheet holds must stay text in a shell.
        QVERIFY(runProgram("check squares", "5,it's odd\n7,it's odd\n")
                    .err.contains(R"(--key 'it'\''s odd=win')"));
    }

    void aBadOptionSaysWhatItTakes() {
        for (const char* options :
             {"--column A", "--column A=pile", "--column A=name", "--column A=turn",
              "--column ZZ=heap", "--key W=maybe", "--ignore-line 0", "--groups some", "--list all",
              "--encoding Klingon", "--sheet Week"}) {
            const Ran ran = runProgram(QString("check squares ") + options, "5 L");
            QVERIFY2(ran.code == 2 && ran.out.isEmpty() && !ran.err.isEmpty(), options);
        }
    }

    void whatIsNotMarkedComesBeforeTheScore() {
        const QString out =
            runProgram("check squares --ignore-line 3", "Week 4\n5 L\nsix is odd, so 6 wins?\n7 L")
                .out;
        QVERIFY2(out.startsWith("Lines 1, 3 were") && out.contains("\n2 of 2 right."),
                 qPrintable(out));
        QVERIFY(out.contains("Line 2 says that 5"));
    }

    void oneAnswerIsMarkedPartByPart() {
        const Ran ran = runProgram("check squares --json", "47 is a win, by cutting 16");
        QCOMPARE(ran.code, 1);
        QCOMPARE(ran.json()["right"], 1);
        QCOMPARE(ran.json()["moves"].toArray().first().toObject(),
                 parsedJson(R"({"position": [47], "take": 16, "to": [31], "mark": "blunder"})"));
        const Ran right = runProgram("check squares", "47 is a win, by cutting 25");
        QVERIFY(right.code == 0 && right.out.contains("Right: it is a win for Ada") &&
                right.out.contains("47 → 22 keeps the win"));
        QVERIFY(runProgram("check squares", "7 W (cut 4)").out.contains("7 → 3 does not win"));
        QVERIFY(runProgram("check squares", "47 -> 25").out.contains("write “cut 25”"));
        QCOMPARE(runProgram("check squares", "47 -> cut 25").code, 0);
    }

    void wrongAnswersNameTheirKindWhereASheetHasBoth() {
        const QJsonArray wrong = runProgram("check squares --json", "n,outcome,g\n4,L,2\n5,L,1")
                                     .json()["wrong"]
                                     .toArray();
        QCOMPARE(wrong.size(), 2);
        QVERIFY(wrong[0].toObject()["kind"] == "outcome" &&
                wrong[1].toObject()["kind"] == "grundy");
    }

    void aDiagnosisIsWordedOnlyWhereItIsSingledOut() {
        QVERIFY(runProgram("check squares --json", "25 L").json()["matches"].toArray().size() > 1);
        QVERIFY(!runProgram("check squares", "25 L").out.contains("Consistent with"));
        QVERIFY(runProgram("check squares", "0 W\n1 L\n2 W\n3 L\n4 L\n5 W\n6 L\n7 W\n8 L\n9 L")
                    .out.contains("Consistent with: win and loss are swapped"));
        QVERIFY(runProgram("check subtract:2^k", "1 W").out.contains("takes 2, 4, 8"));
    }

    void aSheetOfTheOtherSortNamesItsCommand() {
        QVERIFY(runProgram("check squares", "Name,5,6\nAna Gil,L,W\nBo Li,W,W")
                    .err.contains("lastmove mark"));
        QVERIFY(runProgram("mark squares -", "0 L\n1 W\n2 L").err.contains("lastmove check"));
    }
};

const Suite<SampleSheetsTest> suite;

} // namespace sample_sheets_test

#include "sample_sheets_test.moc"
