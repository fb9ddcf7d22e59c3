#include "tests/support/suite.h"
#include "tests/ui/model/check/read_back.h"
#include "tests/ui/model/check/zip_file.h"
#include "ui/model/check/files/delimited.h"
#include "ui/model/check/files/free_text.h"
#include "ui/model/check/files/workbook.h"
#include "ui/model/check/grammar/lexicon.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/files.h"
#include "ui/model/text/language.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace sheet_files_test {

using namespace lastmove;
using namespace lastmove::check;

class SheetFilesTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;
    QTemporaryDir folder_;
    QString path_ = folder_.filePath("answers");

    Sheet sheet(const FileOptions& options = {}) const {
        return sheetFromFile(path_, *catalogue_.find("squares"), SheetOf::Student, options);
    }

    QString read(const FileOptions& options = {}) const {
        return readBack(*catalogue_.find("squares"), [&] { return sheet(options); });
    }

    QString readBytes(const QByteArray& bytes, const FileOptions& options = {}) const {
        const std::optional<QString> failure =
            saveFile(path_, [&](QIODevice& file) { file.write(bytes); });
        return failure ? *failure : read(options);
    }

    /// Its tabs are an empty one, "Main" with these cells, and "Other".
    QString readWorkbook(const QByteArray& cells, const FileOptions& options = {}) const {
        writeZip(
            path_,
            {{"_rels/.rels",
              R"(<R><r Id="w" Type="x/officeDocument" Target="/book/main.xml"/></R>)"},
             {"book/main.xml",
              R"(<w xmlns:r="r"><sheet name="Empty" r:id="e"/><sheet name="Main" r:id="b"/><sheet name="Other" r:id="a"/></w>)"},
             {"book/_rels/main.xml.rels",
              R"(<R><r Id="a" Target="other.xml"/><r Id="b" Target="/first.xml"/><r Id="e" Target="../empty.xml"/>
                      <r Id="s" Type="x/sharedStrings" Target="words.xml"/><r Id="t" Type="x/styles" Target="styles.xml"/></R>)"},
             {"book/words.xml", "<sst><si><r><t>lo</t></r><r><t>_x0073_s_x000D_</t></r><rPh><t>x</"
                                "t></rPh></si></sst>"},
             {"book/styles.xml",
              R"(<s><numFmt numFmtId="170" formatCode="0 &quot;days&quot;"/><cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="170"/></cellXfs></s>)"},
             {"book/other.xml", "<s><row><c><v>9</v></c><c><is><t>W</t></is></c></row></s>"},
             {"empty.xml", "<s/>"},
             {"first.xml", cells}});
        return read(options);
    }

private slots:
    void readingAnyKindOfSheetCanBeStopped() {
        using namespace reader;
        std::stop_source stop;
        stop.request_stop();
        const Control control{stop.get_token()};
        const Lexicon lexicon(*catalogue_.named("squares"));
        QVERIFY_THROWS_EXCEPTION(Cancelled, readDelimited("0,L", ',', true, control));
        QVERIFY_THROWS_EXCEPTION(Cancelled, readFreeText("0: L", lexicon, control));
        const QByteArray bytes = readFile(LASTMOVE_ROOT "/tests/fixtures/classes/two-weeks.xlsx");
        Archive archive(bytes, control);
        QVERIFY_THROWS_EXCEPTION(Cancelled, reader::readWorkbook(archive, {}));
    }

    void initTestCase() { language_.use("en"); }

    void aSheetCanBeEditedAnywhere() {
        Sheet edited({{"a", "bb"}, {}, {"c"}});
        edited.set({0, 0}, "long");
        edited.set({1, 2}, "x");
        edited.set({4, 1}, "y");
        edited.set({0, 1}, "");
        QVERIFY(edited == Sheet({{"long", ""}, {"", "", "x"}, {"c"}, {}, {"", "y"}}));
        QVERIFY(edited.head(2) == Sheet({{"long", ""}, {"", "", "x"}}));
    }

    void aWorkbookIsFoundThroughItsRelationships() {
        const QByteArray cells =
            R"(<s><row r="3"><c r="B3" s="2"><v>2</v></c><c r="C3" t="s"><v>0</v></c></row>
               <row hidden="1"><c/><c><f>B3+1</f><v>3</v></c><c t="b"><v>1</v></c></row>
               <row r="9"><c r="B9"><v>4</v></c><c r="C9" t="inlineStr"><is><t>W</t></is></c></row></s>)";
        QCOMPARE(readWorkbook(cells), "2=L 3=W 4=W");
        QCOMPARE(originOf(sheet()).join(u' '),
                 "The sheet “Main” was read. The workbook has “Empty”, “Main”, “Other”. Row 4 is "
                 "hidden in the workbook, and was read like any other.");
        QCOMPARE(readWorkbook(cells, {.sheetName = "other"}), "9=W");
        QVERIFY(
            readWorkbook(cells, {.sheetName = "Week"}).startsWith("! There is no sheet “Week”"));
    }

    void aRangeThatBecameADateIsNamed() {
        QVERIFY(
            readWorkbook(
                R"(<s><row><c s="1"><v>46056</v></c><c><is><t>L</t></is></c></row><row><c><v>4</v></c><c><is><t>W</t></is></c></row></s>)")
                .contains("Cell A1 holds the date “2026-02-03”"));
        QVERIFY(readBytes("losses:,0,3-Feb\n").contains("Cell C1 holds the date"));
    }

    void aFileThatCannotBeReadIsNamedForWhatItIs() {
        QVERIFY(readWorkbook("<worksheet><sheetData><row>").startsWith("! This is not an .xlsx"));
        QVERIFY(readWorkbook(R"(<w><row r="99999999"><c><v>1</v></c></row></w>)")
                    .startsWith("! This is not an .xlsx"));
        QVERIFY(readWorkbook(QByteArray(65 << 20, ' ')).startsWith("! The workbook is too large"));
        const QByteArray container("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0", 10);
        QVERIFY(readBytes(container + "Workbook").contains("such as .xls"));
        QVERIFY(readBytes(container + QStringEncoder(QStringEncoder::Utf16LE)(u"EncryptedPackage"))
                    .contains("password"));
        writeZip(path_, {{"a.csv", "5,L"}, {"b.csv", "6,W"}});
        QVERIFY(read().startsWith("! This archive holds several sheets: “a.csv”, “b.csv”"));
        QVERIFY(readBytes(QByteArray("WL").repeated(1'100'000))
                    .startsWith("! This is too much to mark"));
    }

    void aStrayNulIsNotTakenForAnEmptySheet() {
        QVERIFY(readBytes(QByteArray("5,L\n6,\0W\n7,L\n\n", 14)).contains("cannot be read"));
        QCOMPARE(sheet().origin.encoding, "UTF-16BE");
    }

    void aLegacyEncodingIsNamedAndCanBeOverruled() {
        QCOMPARE(readBytes("0,\xb1\xd8\xb0\xdc"), "0=L");
        QCOMPARE(sheet().origin.encoding, "GB18030");
        QCOMPARE(sheet({.encoding = "Windows-1252"}).at({0, 1}), "±Ø°Ü");
        QCOMPARE(decodeText("Ib\xe1\xf1"
                            "ez \x96 Mu\xf1oz"),
                 "Ibáñez – Muñoz");
        QVERIFY(read({.encoding = "UTF-8"}).startsWith("! This is not a text file"));
    }
};

const Suite<SheetFilesTest> suite;

} // namespace sheet_files_test

#include "sheet_files_test.moc"
