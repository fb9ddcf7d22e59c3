#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/files.h"
#include "ui/views/lessons/caption.h"
#include "ui/views/trees/tree_view.h"

#include <QIODevice>
#include <QTemporaryDir>

#include <algorithm>

namespace teaching_test {

using namespace lastmove;

class TeachingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static Stage& present(WindowDriver& app, const Lesson& lesson, std::size_t slide = 0,
                          QSize size = {1024, 768}) {
        app.window().present(lesson, slide, size);
        app.activate();
        return *app.window().stage();
    }

    static QString captionOn(WindowDriver& app) {
        return static_cast<Caption&>(app.find("caption")).text();
    }

    static bool fits(const Stage& stage) {
        return std::ranges::all_of(stage.findChildren<QWidget*>(), [&](const QWidget* child) {
            const bool cut = dynamic_cast<const Caption*>(child) != nullptr &&
                             child->height() < child->heightForWidth(child->width());
            return !child->isVisible() ||
                   (!cut && child->parentWidget()->rect().contains(child->geometry()));
        });
    }

private slots:
    void typingAfterTheLastSlideHasGoneChangesNothing() {
        LessonDocument document;
        document.add({});
        document.remove();
        document.editCurrent([](Slide& slide) { slide.title = "Late"; });
        QVERIFY(!document.isModified());
    }
    void pageDownAloneGivesEveryLesson() {
        WindowDriver app;
        for (const QString& code : Language::available()) {
            app.window().setLanguage(code);
            for (const QString& id : shippedLessonIds()) {
                const Lesson lesson = shippedLesson(id);
                const Stage& stage = present(app, lesson);
                std::set<std::size_t> slides;
                for (int presses = 0; !stage.isAtEnd(); ++presses) {
                    QVERIFY2(presses < 200 && fits(stage),
                             qPrintable(lesson.slides[stage.slideIndex()].title));
                    slides.insert(stage.slideIndex());
                    app.press(Qt::Key_PageDown);
                }
                QCOMPARE(slides.size(), lesson.slides.size());
                app.press(Qt::Key_Escape);
                QVERIFY(app.window().isVisible() && app.window().stage() == nullptr);
                QCOMPARE(scaled(100), 100);
            }
        }
    }

    void bodyTextIsAThirtiethOfTheHeight() {
        WindowDriver app;
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080), QSize(960, 540)}) {
            const Stage& stage = present(app, shippedLesson("growing"), 6, size);
            QVERIFY(30 * app.find("caption").font().pixelSize() >= size.height() && fits(stage));
            app.press(Qt::Key_Escape);
        }
    }

    void aCalledOutPositionIsOneKeyFromTheSlide() {
        WindowDriver app;
        const Stage& stage = present(app, shippedLesson("squares"), 6);
        app.press(Qt::Key_Space);
        const Beat left = stage.beat();
        app.press(Qt::Key_3);
        app.press(Qt::Key_X);
        app.press(Qt::Key_Return);
        QVERIFY(!app.text("error").isEmpty());
        app.type("called-out", "39\n");
        QCOMPARE(captionOn(app), "");
        app.press(Qt::Key_Right);
        QVERIFY(captionOn(app).contains("Boaz has a winning reply"));
        app.press(Qt::Key_Backspace);
        QVERIFY(stage.beat() == left);
        app.press(Qt::Key_B);
        QCOMPARE(app.window().stage()->grab().toImage().pixelColor(500, 20), Qt::black);
        app.press(Qt::Key_PageDown);
        QVERIFY(stage.beat() == left);
        app.press(Qt::Key_H);
        QCOMPARE(themeOf(stage.palette()), Theme::Contrast);
    }

    void aHandoutWithoutAnswersShowsEachSlideAsItStarts() {
        const Catalogue catalogue;
        for (const QString& id : shippedLessonIds()) {
            const Lesson lesson = shippedLesson(id);
            const Handout handout = prepareHandout(lesson, Handout::Answers::Hidden, catalogue, {});
            QCOMPARE(handout.entries.size(), lesson.slides.size());
            for (const Handout::Entry& entry : handout.entries) {
                QVERIFY(entry.beat == firstBeat(entry.exhibit));
                QVERIFY(!entry.tree || entry.tree->tree.nodes().size() == 1);
            }
            QVERIFY(!saveHandout(handout, folder_.filePath("questions.pdf")));
        }
    }

    void aLessonGoesOnFromWhereItWasLeft() {
        WindowDriver app;
        const auto start = [&] {
            app.window().presentShipped("logs");
            app.activate();
            return app.window().stage()->slideIndex();
        };
        QCOMPARE(start(), 0U);
        QCOMPARE(app.text("last-move"), "");
        app.press(Qt::Key_PageDown, Qt::ShiftModifier);
        app.press(Qt::Key_Escape);
        QCOMPARE(start(), 1U);
        app.press(Qt::Key_End);
        app.press(Qt::Key_Escape);
        QCOMPARE(start(), 0U);
    }

    void aTreeOnTheStageKeepsItsNewestLevelInView() {
        WindowDriver app;
        const Position twelve{{12}};
        const Slide slide{.scene = {.game = "subtract:1", .position = twelve, .page = Page::Proof}};
        const Stage& stage = present(app, {"Deep", {slide}});
        for (int level = 0; level < 12; ++level) {
            app.press(Qt::Key_PageDown);
            const auto& view = app.find<TreeView>();
            QVERIFY(view.rect().contains(view.pointOf(view.tree()->count() - 1)));
        }
        QCOMPARE(stage.beat().scene.why.levels, 12U);
    }

    void aLessonMayGoFromOneGameToAnother() {
        WindowDriver app;
        const Position three{{3}};
        const Slide squares{.scene = {.game = "squares", .position = three},
                            .view = SlideView::Text};
        const Slide logs{.scene = {.game = "logs", .position = three, .page = Page::Play}};
        present(app, {"Two games", {squares, logs}});
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.text("status"), "errorgorn to move");
    }

    void aHandoutGivesTheRulesOfATeachersGame() {
        const Position twelve{{12}};
        const Slide own{.scene = {.game = "subtract:1,3,4", .position = twelve}};
        const Catalogue catalogue;
        const Handout handout =
            prepareHandout({"Week", {own, own}}, Handout::Answers::Shown, catalogue, {});
        QVERIFY(handout.entries[0].rules.startsWith("Take 1, 3 or 4: Two players"));
        QCOMPARE(handout.entries[1].rules, "");
    }

    void theFirstLaunchOffersTheCourse() {
        WindowDriver app;
        app.click("offer-lesson");
        QVERIFY(app.scene().page == Page::Course && !app.window().preferences().offerLessons);
    }

    void f5PresentsTheSceneWithItsAnswerHidden() {
        WindowDriver app;
        app.press(Qt::Key_F5);
        QCOMPARE(app.window().stage()->beat().scene.cursor, steps::Cursor());
    }

    void aTeacherMakesSavesAndReopensALesson() {
        WindowDriver app;
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("caption-field", "<b>%1</b> & co");
        app.window().store().openProblem("logs");
        app.click("add-scene");
        app.click("slide-up");
        app.unsaved = FileChooser::Unsaved::Cancel;
        QVERIFY(!app.window().close());
        app.unsaved = FileChooser::Unsaved::Save;
        app.chosenFile = folder_.filePath("missing/week.lastmove");
        QVERIFY(!app.window().close());
        QVERIFY(app.text("lesson-message").contains("could not be written"));
        app.chosenFile = folder_.filePath("week.lastmove");
        app.click("save");
        LessonDesk& desk = app.window().desk();
        const Lesson made = desk.document().lesson();
        QCOMPARE(made.slides[0].scene.game, "logs");

        QVERIFY(!saveFile(folder_.filePath("bad.lastmove"),
                          [](QIODevice& file) { file.write("{\"format\""); }));
        desk.open(folder_.filePath("bad.lastmove"));
        app.settle();
        QVERIFY(app.text("lesson-message").contains("damaged") && desk.document().lesson() == made);
        desk.startFrom({});
        desk.open(app.chosenFile);
        app.settle();
        QVERIFY(desk.document().lesson() == made);
        present(app, made, 1);
        QCOMPARE(captionOn(app), "<b>%1</b> & co");
    }
};

const Suite<TeachingTest> suite;

} // namespace teaching_test

#include "teaching_test.moc"
