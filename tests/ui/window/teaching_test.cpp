#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/prose.h"
#include "ui/model/course/course.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/views/lessons/ballot_painter.h"
#include "ui/views/lessons/slide_display.h"
#include "ui/views/lessons/slide_words.h"
#include "ui/views/trees/tree_view.h"
#include "ui/window/stage/key_hints.h"

#include <QCursor>
#include <QRegularExpression>
#include <QTextDocumentFragment>

#include <algorithm>

namespace teaching_test {

using namespace lastmove;

class TeachingTest : public QObject {
    Q_OBJECT

    static Stage& present(WindowDriver& app, const Lesson& lesson, std::size_t slide = 0,
                          QSize size = {1024, 768}) {
        app.window().present(lesson, slide, size);
        app.activate();
        return *app.window().stage();
    }

    /// The words above the picture.
    static QString wordsOn(WindowDriver& app) {
        return app.find("slide")
            .accessibleDescription()
            .replace(QChar::Nbsp, u' ')
            .replace(QChar::LineSeparator, u'\n');
    }

    static void key(WindowDriver& app, char letter) {
        QTest::keyClick(&app.top(), letter);
        app.settle();
    }

    /// Whether the words stand above the picture, near their full size, and leave it room.
    static bool fits(WindowDriver& app, const Exhibit& exhibit) {
        const auto& display = app.find<SlideDisplay>();
        const SlideLayout& places = display.places();
        const SlideWords words = wordsAt(exhibit, display.beat(), coloursOf(display));
        const auto isLegible = [](const QString& html, const QRectF& box) {
            return html.isEmpty() || Prose(html).scaleToFit(box.size()) > 0.8;
        };
        return isLegible(richTextOf(exhibit.slide, exhibit.slide.caption), places.caption) &&
               isLegible(words.question, places.question) &&
               isLegible(words.answer, insideAnswer(places.answer)) &&
               (exhibit.kind == Exhibit::Kind::Text ||
                (places.picture.top() >= places.answer.bottom() &&
                 places.picture.height() > display.height() / 5.0));
    }

private slots:
    void pageDownAloneGivesEveryLesson() {
        const Catalogue catalogue;
        WindowDriver app;
        for (const QString& code : Language::available()) {
            app.window().setLanguage(code);
            for (const QString& id : shippedLessonIds()) {
                const Lesson lesson = shippedLesson(id);
                const Stage& stage = present(app, lesson);
                for (std::size_t index = 0; const Slide& slide : lesson.slides) {
                    const Exhibit exhibit = exhibitOf(slide, catalogue, {});
                    for (std::optional<Beat> beat = firstBeat(exhibit); beat;
                         beat = nextBeat(exhibit, *beat)) {
                        QVERIFY2(stage.slideIndex() == index && fits(app, exhibit),
                                 qPrintable(slide.title));
                        app.press(Qt::Key_PageDown);
                    }
                    ++index;
                }
                QVERIFY(stage.isAtEnd());
                app.press(Qt::Key_Escape);
                QVERIFY(app.window().isVisible() && app.window().stage() == nullptr);
                QCOMPARE(scaled(100), 100);
            }
        }
    }

    void aShippedSlideSaysWhatItsCourseSays() {
        WindowDriver app;
        const auto lettersOf = [](QString text) {
            return text.remove(QRegularExpression(R"([\s\x{a0}\x{2060}\x{2028}])"));
        };
        const auto shown = [&](const Slide& slide, const QString& text) {
            return lettersOf(
                QTextDocumentFragment::fromHtml(richTextOf(slide, text)).toPlainText());
        };
        for (const QString& code : Language::available()) {
            app.window().setLanguage(code);
            for (const QString& id : shippedLessonIds()) {
                QStringList said;
                for (const Slide& slide : shippedLesson(id).slides) {
                    said << shown(slide, slide.caption) + shown(slide, slide.answer);
                }
                for (const course::Chapter& chapter : course::courseNamed(id).chapters) {
                    for (const course::Screen& screen : chapter.screens) {
                        const QString text =
                            screen.slide.caption + screen.question.prompt + screen.slide.answer;
                        QVERIFY2(!screen.isOnStage || said.contains(lettersOf(text)),
                                 qPrintable(text));
                    }
                }
            }
        }
    }

    void bodyTextIsAThirtiethOfTheHeight() {
        WindowDriver app;
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080), QSize(960, 540)}) {
            present(app, shippedLesson("growing"), 6, size);
            QVERIFY(30 * fontOf(TextRole::Body).pixelSize() >= size.height());
            app.press(Qt::Key_Escape);
        }
    }

    void aCalledOutPositionIsOneKeyFromTheSlide() {
        WindowDriver app;
        const Lesson lesson = shippedLesson("squares");
        const Stage& stage = present(app, lesson, 2);
        app.press(Qt::Key_Space);
        const Beat left = stage.beat();
        app.press(Qt::Key_3);
        app.press(Qt::Key_X);
        app.press(Qt::Key_Return);
        QVERIFY(!app.text("error").isEmpty());
        app.type("called-out", "39\n");
        QCOMPARE(wordsOn(app), "Who wins?");
        app.press(Qt::Key_Right);
        QVERIFY(wordsOn(app).startsWith("Who wins?\nBoaz wins. "));
        app.press(Qt::Key_Backspace);
        QVERIFY(stage.beat() == left);
        app.press(Qt::Key_B);
        QCOMPARE(app.window().stage()->grab().toImage().pixelColor(500, 20), Qt::black);
        app.press(Qt::Key_PageDown);
        QVERIFY(stage.beat() == left);
        app.press(Qt::Key_H);
        QCOMPARE(themeOf(stage.palette()), Theme::Contrast);
    }

    void aLessonGoesOnFromWhereItWasLeft() {
        WindowDriver app;
        const auto start = [&] {
            app.window().presentShipped("logs");
            app.activate();
            return app.window().stage()->slideIndex();
        };
        QCOMPARE(start(), 0U);
        app.press(Qt::Key_PageDown, Qt::ShiftModifier);
        QCOMPARE(app.text("last-move"), "");
        app.press(Qt::Key_Escape);
        QCOMPARE(start(), 1U);
        app.press(Qt::Key_End);
        app.press(Qt::Key_Escape);
        QCOMPARE(start(), 0U);
    }

    void aTreeOnTheStageKeepsItsNewestLevelInView() {
        WindowDriver app;
        const Position twelve{{12}};
        const Slide slide{.scene = {.game = "subtract:1", .position = twelve, .page = Page::Proof},
                          .range = 12};
        const Lesson lesson{"Deep", {slide}};
        const Stage& stage = present(app, lesson);
        for (int level = 0; level < 12; ++level) {
            app.press(Qt::Key_PageDown);
            const auto& view = app.find<TreeView>();
            QVERIFY(view.rect().contains(view.pointOf(view.tree()->count() - 1)));
        }
        QCOMPARE(stage.beat().scene.why.levels, 12U);
    }

    void whatFitsIsWhollyOnTheStageUnderItsWords() {
        WindowDriver app;
        const Position heaps{{3, 5, 7}};
        const Slide slide{.caption = "One line,\nand another.",
                          .answer = "An answer\nof two lines.",
                          .scene = {.game = "nim", .position = heaps, .page = Page::Proof}};
        const Lesson lesson{"Nim", {slide}};
        const Stage& stage = present(app, lesson);
        while (!stage.isAtEnd()) {
            app.press(Qt::Key_PageDown);
        }
        const auto& view = app.find<TreeView>();
        QVERIFY(view.tree()->count() > 20);
        for (std::size_t item = 0; item < view.tree()->count(); ++item) {
            QVERIFY(view.rect().contains(view.pointOf(item)));
        }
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

    void theQuestionStaysWhenTheClassHasVoted() {
        WindowDriver app;
        const Position twelve{{12}};
        const Slide slide{.caption = "Fill it in.",
                          .scene = {.game = "squares", .position = twelve, .cursor = {4, 0}},
                          .stepSize = StepSize::Vote};
        present(app, {"Votes", {slide}});
        auto& display = app.find<SlideDisplay>();
        const QRectF picture = display.places().picture;
        const QString asked =
            "Fill it in.\n4 metres: a win or a loss for the player about to move?";
        QCOMPARE(wordsOn(app), asked);
        key(app, 'w');
        // A second press must not lead anywhere.
        key(app, 'w');
        QVERIFY2(wordsOn(app).startsWith(asked + "\n✓ “Win” is right. Cutting 4 leaves 0"),
                 qPrintable(wordsOn(app)));
        app.press(Qt::Key_PageDown);
        app.clickAt(display, buttonsOf(display.ballot().value(), display.places().answer)
                                 .front()
                                 .center()
                                 .toPoint());
        QVERIFY(wordsOn(app).contains("5 metres: a win or a loss") &&
                wordsOn(app).contains("✗ “Win” is not right."));
        QCOMPARE(display.places().picture, picture);
        app.press(Qt::Key_PageUp);
        QVERIFY(display.ballot() && !wordsOn(app).contains("✗"));
    }

    void aNumberIsVotedByItsKeyOrTyped() {
        WindowDriver app;
        const Position spool{{200}};
        Slide slide{
            .scene = {.game = "squares", .position = spool, .method = "grundy", .cursor = {4, 0}},
            .stepSize = StepSize::Vote};
        Slide later = slide;
        later.scene.cursor = {121, 0};
        present(app, {"Values", {slide, later}});
        key(app, '2');
        QVERIFY(wordsOn(app).startsWith("What is g(4)?\n✓ “2” is right."));
        app.press(Qt::Key_PageDown, Qt::ShiftModifier);
        key(app, '1');
        app.type("called-out", "x\n");
        QVERIFY(!app.text("error").isEmpty());
        app.type("called-out", "77\n");
        QVERIFY(wordsOn(app).startsWith("What is g(121)?\n✗ “77” is not right."));
    }

    void aPositionCalledOutAtATableOpensAtItsOwnCell() {
        WindowDriver app;
        const Position start{{4, 3}};
        const Slide table{.scene = {.game = "wythoff", .position = start}};
        present(app, {"Wythoff", {table}});
        key(app, '5');
        app.type("called-out", "5 3\n");
        QVERIFY2(wordsOn(app).contains("3") && wordsOn(app).contains("5") &&
                     wordsOn(app).endsWith("about to move?"),
                 qPrintable(wordsOn(app)));
        key(app, 'l');
        QVERIFY(wordsOn(app).contains("✓"));
    }

    void aCallOutNeedsNoClosingBracketAndGivesWayToTheSlide() {
        WindowDriver app;
        Stage& stage =
            present(app, {"Wythoff", {{.scene = {.game = "wythoff", .position = {{4, 3}}}}}});
        key(app, '[');
        QVERIFY(app.find("called-out").isVisible());
        QTest::keyClicks(&app.find("called-out"), "7, 4");
        app.press(Qt::Key_Return);
        QVERIFY2(wordsOn(app).contains("(7, 4)"), qPrintable(wordsOn(app)));
        key(app, '[');
        const QWidget& field = app.find("called-out");
        stage.setFocus();
        QVERIFY(!field.isVisible());
    }

    void theRecurrenceAndPseudocodeAreOneKeyAway() {
        WindowDriver app;
        app.press(Qt::Key_F5);
        app.activate();
        const auto& display = app.find<SlideDisplay>();
        QVERIFY(display.places().pseudocode.isEmpty() && !wordsOn(app).contains("exactly when"));
        key(app, 'r');
        key(app, 'c');
        QVERIFY(wordsOn(app).endsWith(
            "n metres win exactly when n − k² metres lose, for some cut k²."));
        QVERIFY(!display.places().pseudocode.isEmpty() &&
                !display.places().pseudocode.intersects(display.places().picture));
    }

    void theHintsFadeAndNothingIsALink() {
        WindowDriver app;
        app.window().presentShipped("squares");
        app.activate();
        QCursor::setPos(app.top().geometry().center());
        const auto& hints = app.find<KeyHints>();
        QCOMPARE(hints.opacity(), 1.0);
        QTRY_COMPARE_WITH_TIMEOUT(hints.opacity(), 0.0, 60'000);
        for (std::size_t slide = 0; slide < shippedLesson("squares").slides.size(); ++slide) {
            for (const QLabel* label : app.top().findChildren<QLabel*>()) {
                QVERIFY(!label->isVisible() || !label->text().contains("href"));
            }
            app.press(Qt::Key_PageDown, Qt::ShiftModifier);
        }
        app.press(Qt::Key_Q);
        QCOMPARE(hints.opacity(), 1.0);
    }

    void f1ListsTheKeysUntilTheNextOneWhichDoesNothingElse() {
        WindowDriver app;
        present(app, shippedLesson("squares"), 2);
        app.press(Qt::Key_F1);
        QVERIFY(app.shows("key-list"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.window().stage() != nullptr && !app.shows("key-list"));
    }

    void f5GoesOnWithALessonThatWasJustLeft() {
        WindowDriver app;
        const auto leave = [&] {
            app.press(Qt::Key_Escape);
            app.activate();
        };
        const auto slideAfterF5 = [&] {
            app.press(Qt::Key_F5);
            app.activate();
            return app.window().stage()->slideIndex();
        };
        app.window().presentShipped("squares");
        app.activate();
        app.press(Qt::Key_PageDown, Qt::ShiftModifier);
        app.press(Qt::Key_PageDown, Qt::ShiftModifier);
        leave();
        QVERIFY(app.text("lesson-message").contains("at slide 3 of"));
        QCOMPARE(slideAfterF5(), 2U);
        leave();
        app.type("position", "14");
        QVERIFY(!app.shows("lesson-message"));
        QCOMPARE(slideAfterF5(), 0U);
    }

    void aReleasedCaptionIsShownAsItWasTyped() {
        WindowDriver app;
        const Position three{{3}};
        const QString caption = "<b>%1</b> & *a_i* $2^k$\n- co";
        present(app, {"Old",
                      {{.caption = caption,
                        .scene = {.game = "logs", .position = three},
                        .view = SlideView::Text}}});
        QCOMPARE(wordsOn(app), caption);
    }
};

const Suite<TeachingTest> suite;

} // namespace teaching_test

#include "teaching_test.moc"
