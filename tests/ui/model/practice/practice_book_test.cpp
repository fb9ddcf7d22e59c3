#include "tests/support/suite.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/text/files.h"

#include <QTemporaryDir>
#include <QTest>

namespace practice_book_test {

using namespace lastmove;

class PracticeBookTest : public QObject {
    Q_OBJECT

    static QByteArray fixture() {
        return readFile(LASTMOVE_ROOT "/tests/fixtures/practice-1.json");
    }

    static PracticeRecord afterOneAnswer() {
        PracticeRecord record{{ExerciseLevel::Hard, 12}};
        record.current().add(ExerciseKind::Mex, true);
        return record;
    }

private slots:
    void version1StillOpens() {
        const auto records = std::get<PracticeRecords>(readPractice(fixture()));
        const PracticeRecord& record = records.at("subtract:k*k/2,3");
        QVERIFY(record.series == (ExerciseSeries{ExerciseLevel::Medium, largestSeed - 1}));
        QCOMPARE(record.current().next, 9U);
        QVERIFY(record.current().total() == (PracticeScore{6, 9}));
        QVERIFY(std::get<PracticeRecords>(readPractice(storedPractice(records))) == records);
    }

    void twoWindowsKeepEachOthersGames() {
        const QTemporaryDir folder;
        PracticeBook one(folder.filePath("new"));
        PracticeBook other(folder.filePath("new"));
        one.setRecord("a/b:*", afterOneAnswer());
        other.setRecord("logs", afterOneAnswer());
        const PracticeBook later(folder.filePath("new"));
        QVERIFY(later.record("a/b:*") == afterOneAnswer());
        QVERIFY(later.record("logs") == afterOneAnswer());
        QCOMPARE(later.trouble(), "");
    }

    void anUnusableFileIsReportedAndLeftAlone() {
        for (const auto& [bytes, says] : std::vector<std::pair<QByteArray, QString>>{
                 {"", "damaged"},
                 {fixture().left(90), "damaged"},
                 {fixture().replace("\"next\": 9", "\"next\": -9"), "damaged"},
                 {fixture().replace("\"right\": 3", "\"right\": 5"), "damaged"},
                 {R"({"version": 2})", "newer"}}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("practice.json");
            const QByteArray& stored = bytes;
            QVERIFY(!saveFile(path, [&](QIODevice& file) { file.write(stored); }));
            PracticeBook book(folder.path());
            QVERIFY(book.trouble().contains(says));
            book.setRecord("logs", afterOneAnswer());
            QCOMPARE(readFile(path), bytes);
            QVERIFY(PracticeBook(folder.path()).record("logs") == afterOneAnswer());
        }
    }

    void aFailureToSaveIsReported() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("file"), [](QIODevice&) {}));
        PracticeBook book(folder.filePath("file/below"));
        book.setRecord("logs", afterOneAnswer());
        QVERIFY(book.trouble().startsWith("Your work is not saved."));
        QVERIFY(book.record("logs") == afterOneAnswer());
    }
};

const Suite<PracticeBookTest> suite;

} // namespace practice_book_test

#include "practice_book_test.moc"
