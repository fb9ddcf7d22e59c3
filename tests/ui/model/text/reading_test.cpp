#include "tests/support/named_game.h"
#include "tests/support/suite.h"
#include "ui/model/text/files.h"
#include "ui/model/text/judge.h"
#include "ui/model/text/language.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"

#include <QStringEncoder>
#include <QTemporaryFile>
#include <QTest>

namespace reading_test {

using namespace lastmove;

namespace {

template <typename Read>
QString resultOrMessage(Read read) {
    const Parsed<QString> result = attempt(read);
    const auto* error = std::get_if<InputError>(&result);
    return error != nullptr ? describeWithPlace(*error) : std::get<QString>(result);
}

QString heapsOf(const QString& text, const char* game = "squares") {
    return resultOrMessage([&] { return typedHeaps(readHeaps(text, makeGame(game)->limits)); });
}

QString judged(const QByteArray& bytes, const char* game = "logs") {
    return resultOrMessage([&] {
        return QString(judge(decodeText(bytes), makeGame(game).value(), {}).output).simplified();
    });
}

void verifyStart(const QString& text, const QString& start) {
    QCOMPARE(text.left(start.size()), start);
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void initTestCase() { language_.use("en"); }

    void readsNumbersAsPeopleWriteThem() {
        for (const char* text :
             {"1000000", "1e6", "1E+6", "10^6", "10**6", "10⁶", "1_000_000", "1,000,000",
              "1.000.000", "1'000'000", "1\u202f000\u202f000", "n = 1000000", "N=1e6", "1000000.0",
              "0.1e7", "10*10^5", "+1000000", "\"1,000,000\"", " [1000000];\n"}) {
            QCOMPARE(heapsOf(text), "1000000");
        }
        for (const char* text :
             {"2 4 2 1", "2,4,2,1", "[2, 4, 2, 1]", "a = (2;4;2;1)", "2\t4\n\n2\n1,"}) {
            QCOMPARE(heapsOf(text, "logs"), "2, 4, 2, 1");
        }
        QCOMPARE(heapsOf("100,000, 5"), "100000, 5");
        QCOMPARE(heapsOf("12,34"), "12, 34");
        QCOMPARE(heapsOf("3,4,100"), "3, 4, 100");
        QCOMPARE(heapsOf("[100,200]"), "100, 200");
        QCOMPARE(heapsOf("999999999999999999", "growing"), "999999999999999999");
        QCOMPARE(heapsOf("9.99999999999999999e17", "growing"), "999999999999999999");
    }

    void namesTheCauseAndThePlace() {
        verifyStart(heapsOf(" \n"), "The input is empty.");
        verifyStart(heapsOf("3 -5"), "Line 1, column 3: “-5” is negative.");
        verifyStart(heapsOf("2.5"), "Line 1, column 1: “2.5” is not a whole number.");
        verifyStart(heapsOf("1e-3"), "Line 1, column 1: “1e-3” is not a whole number.");
        verifyStart(heapsOf("1\n2 ten"), "Line 2, column 3: “ten” is not a number.");
        verifyStart(heapsOf("[2, 4"), "Line 1, column 1: This “[” is never closed.");
        verifyStart(heapsOf("2]"), "Line 1, column 2: This “]” does not belong here.");
        verifyStart(heapsOf("n = 2, a = [3, 4]", "logs"),
                    "Line 1, column 13: “3” starts a second list.");
        verifyStart(heapsOf("4 0", "logs"), "Line 1, column 3: 0 is too small.");
        verifyStart(heapsOf("4 5", "growing"), "Line 1, column 3: 5 would be a second pile");
        for (const QString text : {"18446744073709551617", "1e9999999999", "99^99", "1000000001"}) {
            QCOMPARE(heapsOf(text),
                     "Line 1, column 1: " + text + " is too large. The limit is 1,000,000,000.");
        }
    }

    void offersBothReadingsOfWhatIsAmbiguous() {
        QVERIFY(heapsOf("1,234").contains("“1234” or “1, 234”"));
        QVERIFY(heapsOf("100.000").contains("“100000” or “100”"));
        QVERIFY(
            heapsOf("7, 100 000").contains("column 4: “100 000” could mean “100000” or “100, 0”"));
        QVERIFY(heapsOf("1,000,5").contains("“1000” or “1, 0”"));
        QVERIFY(heapsOf("1.234").contains("the whole number 1234, or the fraction 1.234"));
    }

    void readsContestInputInAnyLayout() {
        for (const char* input :
             {"2\n4\n2 4 2 1\n1\n1\n", "2\r\n\r\n4\r\n2 4 2 1 \r\n1\r\n1", "2\r4\r2 4 2 1\r1\r1\r",
              "2 4 2 4 2 1 1 1", "2\n4 2 4 2 1\n1 1", "2\n4\n2\n4\n2\n1\n1\n1",
              "t = 2\nn = 4\n[2, 4, 2, 1]\nn = 1\n[1]", "[2, 4, 2, 1]\n[1]",
              "2,,,\n4,,,\n2,4,2,1\n1,,,\n1,,,"}) {
            QCOMPARE(judged(input), "errorgorn maomao90");
        }
        QCOMPARE(judged("83\n39 30", "squares"), "true false true");
        QCOMPARE(judged("1\n3\n6\n", "growing"), "Jane John John");
    }

    void blamesTheCountThatIsWrong() {
        verifyStart(judged("2\n3\n1 2\n1\n5\n"),
                    "Line 2, column 1: This count is 3, but its list has 2 numbers.");
        verifyStart(judged("2\n3\n1 2\n2\n1 5\n"),
                    "Line 2, column 1: This count is 3, but its list has 2 numbers.");
        verifyStart(judged("2\n2\n1 2 1\n5\n"),
                    "Line 2, column 1: This count is 2, but its list has 3 numbers.");
        verifyStart(judged("2\n1\n1\n4\n2 4"),
                    "Line 4, column 1: This count is 4, but its list has 2 numbers.");
        verifyStart(judged("3\n1\n1\n"),
                    "Line 1, column 1: This announces 3 cases, but the input ends after 1.");
        verifyStart(judged("1\n1\n1\n1\n2\n"), "Line 4, column 1: “1” comes after the last case.");
        verifyStart(judged("1\n0\n"), "Line 2, column 1: This count is 0");
        verifyStart(judged("1\n1e9\n1"), "Line 2, column 1: There are too many numbers.");
    }

    void decodesWhatEditorsSave() {
        using Converter = QStringConverter;
        for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE}) {
            for (const auto flag : {Converter::Flag::Default, Converter::Flag::WriteBom}) {
                QCOMPARE(decodeText(QStringEncoder(encoding, flag)(u"83\r\nsí")), "83\nsí");
            }
        }
        QCOMPARE(decodeText("s\xed \x96"), "sí –");
        verifyStart(judged(QByteArray("PK\3\4\0\0", 6)), "This is not a text file.");
    }

    void decodesEveryEncodingThatTheWindowOffers() {
        for (const auto& [encoding, bytes, text] : {std::tuple{"Windows-1252", "\xe9\x80", "é€"},
                                                    {"Windows-1250", "\xb3", "ł"},
                                                    {"Windows-1251", "\xe4\xe0", "да"},
                                                    {"GB18030", "\xca\xa4", "胜"},
                                                    {"Big5", "\xb3\xd3", "勝"},
                                                    {"Shift_JIS", "\x8f\x9f", "勝"},
                                                    {"EUC-KR", "\xbd\xc2", "승"}}) {
            QVERIFY(isKnownEncoding(encoding));
            QCOMPARE(decodeText(bytes, encoding), text);
        }
        QVERIFY(!isKnownEncoding("Klingon") && !isKnownEncoding(""));
        // Half of a character.
        QVERIFY_THROWS_EXCEPTION(InputError, decodeText("\xca\xa4\xca", "GB18030"));
        QCOMPARE(decodeText(""), "");
    }

    void refusesAFileThatIsTooLarge() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize((largestFileMiB << 20) + 1));
        QCOMPARE(resultOrMessage([&] { return readTextFile(file.fileName()); }),
                 "The file is too large. The limit is 64 MiB.");
    }
};

const Suite<ReadingTest> suite;

} // namespace reading_test

#include "reading_test.moc"
