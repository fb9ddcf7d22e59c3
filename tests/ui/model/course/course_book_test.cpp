#include "tests/support/suite.h"
#include "ui/model/course/course_book.h"
#include "ui/model/text/language.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <span>

namespace course_book_test {

using namespace lastmove;
using namespace lastmove::course;

class CourseBookTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void init() { language_.use("en"); }

    void readsTheFirstStoredFormat() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(LASTMOVE_ROOT "/tests/fixtures/course-1.json",
                            folder.filePath("course.json")));
        CourseBook book(folder.path());
        QCOMPARE(book.progress("logs").at, "write-rule");
        QCOMPARE(book.progress("logs").typed["write-rule"], "total % 2 == 1 <b>ñ");
        QCOMPARE(book.summary("logs"), "1 of 6");
        book.goToChapter("logs", "rule");
        QCOMPARE(book.progress("logs").at, "one-longer");
    }

    void aChapterIsDoneOnlyWhenAllOfItsTasksAre() {
        CourseBook book({});
        const Course course = courseNamed("transfer");
        QStringList summaries;
        for (const Chapter& chapter : course.chapters) {
            for (const Screen& screen : std::span(chapter.screens).first(3)) {
                book.markDone(course, screen.id);
                summaries << book.summary(course.id);
            }
        }
        QCOMPARE(summaries.join(u'|'), "||1 of 3|1 of 3|1 of 3|2 of 3|2 of 3|2 of 3|✓");
    }

    void twoWindowsAddUp() {
        const QTemporaryDir folder;
        {
            CourseBook first(folder.path());
            CourseBook second(folder.path());
            first.markDone(courseNamed("logs"), "two-logs");
            first.setTyped("logs", "write-rule", "count");
            QVERIFY(!first.storeNow());
            second.markDone(courseNamed("logs"), "tempting");
            second.goTo("logs", "gaps-2");
        }
        const Progress both{"gaps-2", {"tempting", "two-logs"}, {}, {{"write-rule", "count"}}};
        QVERIFY(CourseBook(folder.path()).progress("logs") == both);
    }

    void aFileThatCannotBeUsedIsLeftAsItIs() {
        for (const auto& [bytes, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {"[1, 2", "damaged"},
                 {R"({"version": 1, "courses": {"logs": 3}})", "damaged"},
                 {R"({"version": 2})", "newer"}}) {
            const QTemporaryDir folder;
            QVERIFY(!StoredFile::write(folder.filePath("course.json"), bytes));
            CourseBook book(folder.path());
            book.goTo("logs", "gaps-1");
            QVERIFY(!book.storeNow() && book.trouble().contains(cause));
            QCOMPARE(StoredFile::read(folder.filePath("course.json")), bytes);
            QCOMPARE(CourseBook(folder.path()).progress("logs").at, "gaps-1");
        }
    }
};

const Suite<CourseBookTest> suite;

} // namespace course_book_test

#include "course_book_test.moc"
