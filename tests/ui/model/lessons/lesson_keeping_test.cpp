#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/kept_lesson.h"
#include "ui/model/lessons/lesson_document.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/files.h"

#include <QTemporaryDir>
#include <QTest>

namespace lesson_keeping_test {

using namespace lastmove;

class LessonKeepingTest : public QObject {
    Q_OBJECT

    Catalogue catalogue_;

    static QByteArray fixture() {
        return readFile(LASTMOVE_ROOT "/tests/fixtures/open-lesson-1.json");
    }

private slots:
    void everyEditIsUndoneAndRedoneInTurn() {
        LessonDocument document;
        document.reset(shippedLesson("logs"), {});
        std::vector<Lesson> states{document.lesson()};
        for (const std::function<void()>& edit : std::vector<std::function<void()>>{
                 [&] { document.move(0, 4); }, [&] { document.remove(); },
                 [&] { document.add({.title = "new"}); }, [&] { document.setTitle("Mine"); },
                 [&] {
                     document.editCurrent([](Slide& slide) { slide.caption = "t"; }, "word");
                     document.editCurrent([](Slide& slide) { slide.caption = "typed"; }, "word");
                 }}) {
            edit();
            states.push_back(document.lesson());
        }
        QVERIFY(states[1].slides[4] == states[0].slides[0] &&
                states[1].slides[0] == states[0].slides[1]);
        for (std::size_t index = states.size() - 1; index > 0; --index) {
            document.undo();
            QVERIFY(document.lesson() == states[index - 1]);
        }
        QVERIFY(!document.canUndo() && !document.isModified());
        for (std::size_t index = 1; index < states.size(); ++index) {
            document.redo();
            QVERIFY(document.lesson() == states[index]);
        }
    }

    void typingAfterTheLastSlideHasGoneChangesNothing() {
        LessonDocument document;
        document.add({});
        document.remove();
        document.editCurrent([](Slide& slide) { slide.title = "Late"; });
        QVERIFY(!document.isModified());
    }

    void readsTheFirstStoredFormat() {
        const QTemporaryDir folder;
        QVERIFY(!StoredFile::write(folder.filePath("open-lesson.json"), fixture()));
        const KeptLesson kept(folder.path(), catalogue_);
        QCOMPARE(kept.state().unsaved.value().title, "Never saved");
        QCOMPARE(kept.state().unsaved->slides.at(kept.state().slide).caption, "a_i");
    }

    void changesThatASecondWindowLeftComeBackInTheFirst() {
        const QTemporaryDir folder;
        const KeptLesson::State changed{.unsaved = shippedLesson("logs")};
        {
            KeptLesson first(folder.path(), catalogue_);
            KeptLesson second(folder.path(), catalogue_);
            second.keep(changed);
            first.keep({.path = "saved.lastmove"});
            QCOMPARE(second.trouble(), "");
        }
        const KeptLesson first(folder.path(), catalogue_);
        QVERIFY(first.state() == changed);
        QCOMPARE(KeptLesson(folder.path(), catalogue_).state().path, "saved.lastmove");
    }

    void aDamagedOrNewerFileIsNamedAndLeftAlone() {
        for (const auto& [bytes, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {fixture().left(200), "is damaged"},
                 {fixture().replace("logs", "chess"), "is damaged"},
                 {fixture().replace("\"version\": 1", "\"version\": 2"), "newer Last Move"},
                 {fixture().replace("\"version\": 3", "\"version\": 4"), "newer Last Move"}}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("open-lesson.json");
            QVERIFY(!StoredFile::write(path, bytes));
            KeptLesson kept(folder.path(), catalogue_);
            QVERIFY2(kept.trouble().contains(cause) && !kept.state().unsaved, qPrintable(cause));
            kept.keep({.unsaved = shippedLesson("logs")});
            QCOMPARE(readFile(path), bytes);
            QVERIFY(readFile(folder.filePath("open-lesson-2.json")).contains("Log Chopping"));
        }
    }
};

const Suite<LessonKeepingTest> suite;

} // namespace lesson_keeping_test

#include "lesson_keeping_test.moc"
