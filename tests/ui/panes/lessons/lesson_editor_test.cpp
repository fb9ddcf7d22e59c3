#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/lessons/lesson_file.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/lessons/slide_kinds.h"
#include "ui/model/text/files.h"
#include "ui/model/text/stored_file.h"

#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QTemporaryDir>
#include <QTest>

namespace lesson_editor_test {

using namespace lastmove;

class LessonEditorTest : public QObject {
    Q_OBJECT

    static const Lesson& lessonIn(WindowDriver& app) {
        return app.window().desk().document().lesson();
    }

    static QString titlesIn(WindowDriver& app) {
        QStringList titles;
        std::ranges::transform(lessonIn(app).slides, std::back_inserter(titles), &Slide::title);
        return titles.join(u' ');
    }

    static void addSlide(WindowDriver& app, const QString& kind, const QString& title) {
        app.click("new-slide");
        app.choose(kind);
        app.activate();
        app.type("title-field", title);
    }

    static QImage previewIn(WindowDriver& app) {
        app.find("preview").grab();
        app.settle();
        return app.find("preview").grab().toImage();
    }

private slots:
    void hiddenAnswersAreNotOnTheThumbnails() {
        WindowDriver app;
        const auto thumbnailsWith = [&](const QString& answer) {
            const Slide slide{
                .title = "Why?", .answer = answer, .scene = app.scene(), .view = SlideView::Text};
            app.window().desk().startFrom({"Week", {slide}});
            app.settle();
            app.find("slides").grab();
            app.settle();
            return app.find("slides").grab().toImage();
        };
        QVERIFY(thumbnailsWith("Cut 4.") != thumbnailsWith("Cut 9."));
        app.window().store().setHideAnswers(true);
        QCOMPARE(thumbnailsWith("Cut 4."), thumbnailsWith("Cut 9."));
    }

    void aLectureIsWrittenWithoutLeavingTheEditor() {
        WindowDriver app;
        app.showPage(Page::Lesson);
        addSlide(app, "A title", "One");
        app.select("slide-game", "wythoff");
        app.type("slide-position", "5 x");
        QVERIFY(!app.text("slide-error").isEmpty());
        QCOMPARE(app.find<QLineEdit>("slide-position").text(), "5 x");
        app.type("slide-position", "5 3");
        addSlide(app, "The table", "Two");
        app.click("shows-pseudocode");
        const Slide table = lessonIn(app).slides.at(1);
        QVERIFY(table.scene.game == "wythoff" && table.scene.position == (Position{{5, 3}}));
        QVERIFY(table.showsPseudocode && table.isMarkdown && table.scene.page == Page::Steps);
        QCOMPARE(app.scene().game, "squares");

        app.press(Qt::Key_F5, Qt::ShiftModifier);
        app.activate();
        QCOMPARE(app.window().stage()->slideIndex(), 1U);
    }

    void everyKindOfSlideHasAPreviewOfItsOwn() {
        WindowDriver app;
        app.press(Qt::Key_M, Qt::ControlModifier);
        std::vector<QImage> seen;
        for (const SlideKind& kind : slideKindsFor(app.window().store().problem())) {
            app.select("slide-kind", kind.id);
            const QImage preview = previewIn(app);
            QVERIFY2(std::ranges::count(seen, preview) == 0 && !app.shows("preview-note"),
                     qPrintable(kind.id));
            seen.push_back(preview);
        }
        QVERIFY(seen.size() > 15);
        app.type("caption-field", "New words");
        QVERIFY(previewIn(app) != seen.back());
    }

    void aTitleThatWasNotTypedFollowsThePosition() {
        WindowDriver app;
        // As a release that stored the title wrote it.
        app.window().desk().startFrom(
            {{}, {{.title = "Square Cut Cable Duel: 30 metres", .scene = app.scene()}}});
        app.settle();
        app.type("slide-position", "14");
        app.press(Qt::Key_F5);
        app.activate();
        QCOMPARE(app.find("slide").accessibleName(), "Square Cut Cable Duel: 14 metres");
        app.press(Qt::Key_Escape);
        app.activate();
        app.click("markdown");
        app.type("title-field", "1. <Cost> $2^k$");
        app.type("slide-position", "15");
        app.press(Qt::Key_F5);
        app.activate();
        QCOMPARE(app.find("slide").accessibleName(), "1. <Cost> 2k");
    }

    void slowSlidesDoNotKeepEachOtherWaiting() {
        WindowDriver app;
        Lesson lesson;
        for (const Count chips : {Count{5}, Count{6}}) {
            lesson.slides.push_back({.scene = {"growing", {{chips}}, Page::Cost}});
        }
        app.window().desk().startFrom(lesson);
        const QImage waiting = app.find("preview").grab().toImage();
        QVERIFY(previewIn(app) != waiting && !app.shows("preview-note"));
    }

    void thePreviewSaysWhenAPictureCannotBeShown() {
        WindowDriver app;
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("slide-position", "20000000");
        QVERIFY(app.text("preview-note").contains("too large"));
    }

    void slidesAreDuplicatedReorderedAndTakenBack() {
        WindowDriver app;
        app.showPage(Page::Lesson);
        addSlide(app, "Text", "A");
        addSlide(app, "Text", "B");
        app.press(Qt::Key_D, Qt::ControlModifier);
        app.type("title-field", "C");
        QCOMPARE(titlesIn(app), "A B C");
        // What a drop does.
        auto& strip = app.find<QListWidget>("slides");
        QVERIFY(strip.model()->moveRow({}, 0, {}, 3));
        app.settle();
        QCOMPARE(titlesIn(app), "B C A");
        QCOMPARE(strip.currentItem()->text(), "3. A");
        strip.setFocus();
        app.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(titlesIn(app), "B A C");
        app.press(Qt::Key_Delete);
        QCOMPARE(titlesIn(app), "B C");
        app.find("caption-field").setFocus();
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titlesIn(app), "B C A");
        app.click("redo-slide");
        QCOMPARE(titlesIn(app), "B A C");
    }

    void aSlideIsSetUpOnItsOwnPage() {
        WindowDriver app;
        app.showPage(Page::Lesson);
        addSlide(app, "The table", "Table");
        app.click("set-up");
        QCOMPARE(app.scene().page, Page::Steps);
        app.window().store().edit([](Scene& scene) { scene.cursor = {7, 0}; });
        app.click("take-scene");
        QCOMPARE(app.scene().page, Page::Lesson);
        QCOMPARE(lessonIn(app).slides.at(0).scene.cursor.cell, 7U);
        QVERIFY(titlesIn(app) == "Table" && !app.shows("take-scene"));
    }

    void aTeacherMakesSavesAndReopensALesson() {
        const QTemporaryDir folder;
        WindowDriver app;
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("caption-field", "<b>%1</b> & co");
        app.window().store().openProblem("logs");
        app.click("add-scene");

        app.unsaved = FileChooser::Unsaved::Cancel;
        QVERIFY(!app.window().close());
        app.unsaved = FileChooser::Unsaved::Save;
        app.chosenFile = folder.filePath("missing/week.lastmove");
        QVERIFY(!app.window().close());
        QVERIFY(app.text("lesson-message").contains("could not be written"));
        app.chosenFile = folder.filePath("week.lastmove");
        app.click("save");
        LessonDesk& desk = app.window().desk();
        const Lesson made = lessonIn(app);
        QCOMPARE(made.slides.at(1).scene.game, "logs");

        QVERIFY(!StoredFile::write(folder.filePath("bad.lastmove"), "{\"format\""));
        desk.open(folder.filePath("bad.lastmove"));
        app.settle();
        QVERIFY(app.text("lesson-message").contains("damaged") && lessonIn(app) == made);

        desk.startFrom({});
        app.click("recent-lesson");
        QVERIFY(lessonIn(app) == made);
        QCOMPARE(app.window().preferences().recentLessons, QStringList{app.chosenFile});
    }

    void anUnsavedLessonOutlivesTheProgram() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.lastmove");
        QVERIFY(!writeLesson(shippedLesson("logs"), path));
        Lesson typed;
        {
            WindowDriver app(WindowDriver::usual(), folder.path());
            app.window().desk().open(path);
            app.settle();
            app.type("caption-field", "Never saved");
            typed = lessonIn(app);
            QTRY_VERIFY(StoredFile::read(folder.filePath("open-lesson.json"))
                            .value_or("")
                            .contains("Never saved"));
            // The window goes without being closed, as when it is killed.
        }
        {
            WindowDriver app(WindowDriver::usual(), folder.path());
            QVERIFY(app.text("lesson-message").contains("never saved"));
            // As when the file is named on the command line.
            app.window().desk().startFrom(shippedLesson("logs"), path);
            QVERIFY(lessonIn(app) == typed && app.window().desk().document().isModified());
            QVERIFY(!app.window().desk().document().changedElsewhere());
            app.unsaved = FileChooser::Unsaved::Discard;
            QVERIFY(app.window().close());
        }
        WindowDriver app(WindowDriver::usual(), folder.path());
        QVERIFY(lessonIn(app) == shippedLesson("logs") && !app.shows("lesson-message"));
        QCOMPARE(app.window().desk().document().path(), path);
    }
};

const Suite<LessonEditorTest> suite;

} // namespace lesson_editor_test

#include "lesson_editor_test.moc"
