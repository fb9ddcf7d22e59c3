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

    static QByteArray secondFixture() {
        return readFile(LASTMOVE_ROOT "/tests/fixtures/practice-2.json");
    }

    static PracticeRecord afterOneAnswer() {
        PracticeRecord record{ExerciseLevel::Hard};
        record.of(SeriesNumber::Two).setSeed(12);
        record.current().add(ExerciseKind::Mex, true);
        return record;
    }

private slots:
    void version1IsKeptWholeAsSeries1() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("practice.json");
        QVERIFY(!saveFile(path, [](QIODevice& file) { file.write(fixture()); }));
        PracticeBook(folder.path()).setRecord("logs", afterOneAnswer());
        QVERIFY(readFile(path).contains(R"("version": 2)"));

        const PracticeBook book(folder.path());
        QCOMPARE(book.trouble(), "");
        PracticeRecord record = book.record("subtract:k*k/2,3");
        QVERIFY(record.series() == (ExerciseSeries{ExerciseLevel::Medium, 1, SeriesNumber::Two}));
        QVERIFY(record.of(SeriesNumber::Two) == SeriesRecord());
        SeriesRecord earlier{largestSeed - 1};
        earlier.levels[1] = {9, 2, {{{3, 4}, {1, 2}, {0, 1}, {1, 1}, {1, 1}}}};
        QVERIFY(record.of(SeriesNumber::One) == earlier);

        // It goes on at the second question of version 2, whose first answer is not known.
        record.chosen = SeriesNumber::One;
        QCOMPARE(record.round(), 1U);
        QCOMPARE(record.answered(), 1U);
        for (int question = 1; question < 8; ++question) {
            QVERIFY(!record.isRoundOver());
            record.current().add(ExerciseKind::WhoWins, question == 1);
        }
        QVERIFY(record.isRoundOver());
        QVERIFY(!record.tryAt(0) && record.tryAt(1)->right && !record.tryAt(7)->right);
    }

    void version2StillOpens() {
        const auto records = std::get<PracticeRecords>(readPractice(secondFixture()));
        const PracticeRecord& record = records.at("squares");
        QVERIFY(record.series() == (ExerciseSeries{ExerciseLevel::Medium, 42, SeriesNumber::Two}));
        QCOMPARE(record.round(), 1U);
        QCOMPARE(record.answered(), 2U);
        QVERIFY(record.tryAt(0) == (FirstTry{true, ExerciseAnswer{1}}));
        QVERIFY(record.tryAt(1) == FirstTry());
        QVERIFY(record.current().total() == (PracticeScore{8, 12}));
        QVERIFY(record.current().scratch == (ScratchNotes{{{false, {5}}, 0}, {{true, {4}}, 2}}));
        QCOMPARE(record.of(SeriesNumber::One).levels[0].next, 3U);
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
                 {secondFixture().replace("\"next\": 12", "\"next\": 11"), "damaged"},
                 {secondFixture().replace("\"series\": 2", "\"series\": 3"), "damaged"},
                 {secondFixture().replace("\"value\": 0", "\"value\": 2"), "damaged"},
                 {secondFixture().replace("\"answer\": null", "\"answer\": 7"), "damaged"},
                 {R"({"version": 3})", "newer"}}) {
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
