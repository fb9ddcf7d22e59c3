#include "tests/support/pdf_text.h"
#include "tests/support/suite.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/files.h"
#include "ui/model/text/language.h"
#include "ui/views/lessons/handout.h"
#include "ui/views/lessons/slides_pdf.h"

#include <QTemporaryDir>
#include <QTest>

namespace lesson_exports_test {

using namespace lastmove;

class LessonExportsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;
    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        language_.use("en");
        applyAppearance(Theme::Light, 100);
    }

    void aHandoutWithoutAnswersShowsEachSlideAsItStarts() {
        for (const QString& id : shippedLessonIds()) {
            const Lesson lesson = shippedLesson(id);
            const Handout handout =
                prepareHandout(lesson, Handout::Answers::Hidden, catalogue_, {});
            QCOMPARE(handout.entries.size(), lesson.slides.size());
            for (const Handout::Entry& entry : handout.entries) {
                QVERIFY(entry.beat == firstBeat(entry.exhibit));
                QVERIFY(!entry.tree || entry.tree->tree.nodes().size() == 1);
            }
            QVERIFY(!saveHandout(handout, folder_.filePath("questions.pdf")));
        }
    }

    void aHandoutGivesTheRulesOfATeachersGame() {
        const Position twelve{{12}};
        const Slide own{.scene = {.game = "subtract:1,3,4", .position = twelve}};
        const Handout handout =
            prepareHandout({"Week", {own, own}}, Handout::Answers::Shown, catalogue_, {});
        QVERIFY(handout.entries[0].rules.startsWith("Take 1, 3 or 4: Two players"));
        QCOMPARE(handout.entries[1].rules, "");
        const Slide cable{.scene = {.game = "squares", .position = twelve}};
        QVERIFY(prepareHandout({"Week", {cable}}, Handout::Answers::Hidden, catalogue_, {})
                    .entries[0]
                    .rules.contains("square number"));
    }

    void aHandoutSaysWhatToDoWhereTheSlideDoesNot() {
        const Slide board{.scene = {.game = "squares", .position = {{12}}, .page = Page::Play}};
        const Slide table{.scene = {.game = "squares", .position = {{12}}, .page = Page::Steps}};
        const QString path = folder_.filePath("tasks.pdf");
        for (const auto answers : {Handout::Answers::Hidden, Handout::Answers::Shown}) {
            QVERIFY(!saveHandout(prepareHandout({"Week", {board, table}}, answers, catalogue_, {}),
                                 path));
            QVERIFY(copiedFrom(path).contains("with Ada to move."));
            QCOMPARE(copiedFrom(path).contains("Go on filling"),
                     answers == Handout::Answers::Hidden);
        }
    }

    void aHandoutIsHeadedOnce() {
        const auto textOf = [&](const QString& lessonTitle, const QString& slideTitle) {
            const Slide opening{.title = slideTitle,
                                .scene = {.game = "squares", .position = {{12}}},
                                .view = SlideView::Title};
            const QString path = folder_.filePath("headed.pdf");
            const Handout handout =
                prepareHandout({lessonTitle, {opening}}, Handout::Answers::Shown, catalogue_, {});
            const std::optional<QString> failure = saveHandout(handout, path);
            return failure ? *failure : copiedFrom(path);
        };
        QVERIFY(textOf("Week 3", "Week 3").startsWith("Week 3"));
        QVERIFY(!textOf("Week 3", "Week 3").contains("1. Week 3"));
        QVERIFY(textOf("Week 3", "Cables").contains("1. Cables"));
        QVERIFY(textOf("", "").contains("1. Square Cut Cable Duel"));
    }

    void aPdfOfSlidesHasEachQuestionBeforeItsAnswer() {
        const SlidePages slides = prepareSlidePages(shippedLesson("squares"), catalogue_, {});
        const auto pagesOf = [&](const QString& counter) {
            std::vector<bool> revealed;
            for (const SlidePages::Page& page : slides.pages) {
                if (page.counter.startsWith(counter + " /")) {
                    revealed.push_back(page.still.beat.revealed);
                }
            }
            return revealed;
        };
        QCOMPARE(pagesOf("1"), std::vector{false});
        QCOMPARE(pagesOf("5"), (std::vector{false, true}));
        const QString path = folder_.filePath("slides.pdf");
        QVERIFY(!saveSlidePages(slides, path));
        QCOMPARE(readFile(path).count("/Type /Page\n"), std::ssize(slides.pages));
        QVERIFY(saveSlidePages(slides, folder_.filePath("missing/slides.pdf")));
    }
};

const Suite<LessonExportsTest> suite;

} // namespace lesson_exports_test

#include "lesson_exports_test.moc"
