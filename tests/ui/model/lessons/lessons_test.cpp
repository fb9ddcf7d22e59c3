#include "solvers/play/match.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/lessons/lesson_file.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/language.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <utility>

namespace lessons_test {

using namespace lastmove;

class LessonsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    Exhibit exhibited(const Slide& slide) const {
        return exhibitOf(slide, catalogue_.find(slide.scene.game), {});
    }

    QString faultIn(const QByteArray& bytes) const {
        try {
            lessonFromJson(bytes, catalogue_);
        } catch (const LessonError& error) {
            return error.message();
        }
        return "no fault";
    }

    static QByteArray withSlide(const QByteArray& slide) {
        return R"({"format": "lastmove-lesson", "version": 1, "slides": [{"scene": {"game": "logs", "position": [3]}}, )" +
               slide + "]}";
    }

private slots:
    void init() { language_.use("en"); }

    void aScriptIsAWholeGameThatTheWinnerNeverLetsGo() {
        int scripts = 0;
        for (const QString& id : shippedLessonIds()) {
            for (const Slide& slide : shippedLesson(id).slides) {
                if (const Scene& scene = slide.scene; scene.page == Page::Play) {
                    const std::vector<Move>& moves = scene.play.moves;
                    const Position end = afterMoves(catalogue_.named(scene.game)->game.rules,
                                                    scene.position, moves, moves.size());
                    brute::Search search(scene.game.toStdString());
                    QVERIFY(search.plays(end.heaps, end.turn).empty());
                    QCOMPARE(moves.size() % 2 == 1, search.value(scene.position.heaps).wins);
                    ++scripts;
                }
            }
        }
        QCOMPARE(scripts, 12);
    }

    void everySlideNumberThatWasReleasedStillOpens() {
        for (const QString id : {"squares", "growing", "logs", "grundy"}) {
            QVERIFY2(shippedLesson(id).slides.size() >= 12, qPrintable(id));
        }
    }

    void slidesStepBackTheWayThatTheyCame() {
        for (const QString& id : shippedLessonIds()) {
            for (const Slide& slide : shippedLesson(id).slides) {
                const Exhibit exhibit = exhibited(slide);
                const std::vector<Beat> beats = beatsOf(exhibit);
                const bool isStill = slide.view == SlideView::Title || exhibit.listing ||
                                     (slide.view == SlideView::Text && slide.answer.isEmpty());
                QVERIFY2((beats.size() > 1 || isStill) && !beats.front().revealed &&
                             beats.back() == lastBeat(exhibit),
                         qPrintable(slide.title));
                QVERIFY(!previousBeat(exhibit, beats.front()));
                for (std::size_t index = 1; index < beats.size(); ++index) {
                    QVERIFY2(previousBeat(exhibit, beats[index]) == beats[index - 1],
                             qPrintable(slide.title));
                }
            }
        }
    }

    void aSlideSetsItsStepSizeAndRange() {
        Slide slide{.scene = {.game = "squares", .position = {{30}}, .cursor = {4, 0}}, .range = 3};
        for (const auto& [size, presses] : {std::pair{StepSize::Step, 8U},
                                            {StepSize::Cell, 4U},
                                            {StepSize::Vote, 6U},
                                            {StepSize::Whole, 2U}}) {
            slide.stepSize = size;
            const std::vector<Beat> beats = beatsOf(exhibited(slide));
            QCOMPARE(beats.size(), presses);
            QCOMPARE(beats.back().scene.cursor, (steps::Cursor{6, 1}));
        }
    }

    void lessonsSurviveTheFileInEveryLanguage() {
        for (const QString& code : Language::available()) {
            language_.use(code);
            for (const QString& id : shippedLessonIds()) {
                QVERIFY(lessonFromJson(lessonToJson(shippedLesson(id)), catalogue_) ==
                        shippedLesson(id));
            }
        }
    }

    void aTeachersGameTravelsInTheLesson() {
        const Problem& own = *catalogue_.named("misere:subtract:4, 1, 3");
        const Catalogue elsewhere;
        const Lesson read = lessonFromJson(lessonToJson(lessonOf(sceneOf(own), own)), elsewhere);
        QCOMPARE(elsewhere.named(read.slides[0].scene.game)->statement().title,
                 "Take 1, 3 or 4, misère");
    }

    void readsTheFirstStoredFormat() {
        const Lesson lesson =
            readLesson(LASTMOVE_ROOT "/tests/fixtures/lesson-1.lastmove", catalogue_);
        QCOMPARE(lesson.title, "Semana 3: <b>ñ</b> & %1");
        QCOMPARE(lesson.slides.size(), 2U);
        const Slide& steps = lesson.slides[0];
        QVERIFY(steps.stepSize == StepSize::Vote && steps.range == 4 &&
                steps.scene.cursor == (steps::Cursor{5, 0}) && steps.answer == "two\nlines");
        QVERIFY(steps.scene.why == (Unfolding{3, {{{0, 1}, 500}}}));
        const Slide& game = lesson.slides[1];
        QVERIFY(
            game.view == SlideView::Verdict &&
            game.scene.play ==
                (PlayState{{{0, 0, {3, 1}}, {0, 0, {1, 2}}}, 1, Opponent::Fallible, true, true}));
    }

    void onlyALessonWithAFigureNeedsTheSecondFormat() {
        Lesson lesson = readLesson(LASTMOVE_ROOT "/tests/fixtures/lesson-2.lastmove", catalogue_);
        QCOMPARE(lesson.slides.size(), 2U);
        QCOMPARE(beatsOf(exhibited(lesson.slides[1])).size(), 6U);
        QCOMPARE(lesson.slides[1].figure, "pairs");
        QVERIFY(lessonToJson(lesson).contains("\"version\": 2"));
        lesson.slides.pop_back();
        QVERIFY(lessonToJson(lesson).contains("\"version\": 1"));
    }

    void readsTheThirdFormat() {
        const Lesson lesson =
            readLesson(LASTMOVE_ROOT "/tests/fixtures/lesson-3.lastmove", catalogue_);
        QCOMPARE(lesson.slides.size(), 4U);
        QVERIFY(lesson.slides[0].view == SlideView::Title && lesson.slides[0].isMarkdown);
        QVERIFY(lesson.slides[1].showsRecurrence && lesson.slides[1].showsPseudocode);
        QVERIFY(!lesson.slides[2].asksWinner && !lesson.slides[2].isMarkdown);
        QVERIFY(exhibited(lesson.slides[3]).listing->heading.endsWith("Java"));
        for (const Slide& slide : lesson.slides) {
            QVERIFY(lessonToJson({{}, {slide}}).contains("\"version\": 3"));
        }
    }

    void anOlderFileStaysLiteralWhenItIsSavedAgain() {
        Lesson lesson = lessonFromJson(
            withSlide(
                R"({"caption": "*a*", "markdown": true, "scene": {"game": "logs", "position": [3]}})"),
            catalogue_);
        QVERIFY(!lesson.slides[1].isMarkdown);
        lesson.slides[0].isMarkdown = true;
        QVERIFY(!lessonFromJson(lessonToJson(lesson), catalogue_).slides[1].isMarkdown);
    }

    void eachLessonOpensWithATitleAndEndsWithARecap() {
        for (const QString& id : shippedLessonIds()) {
            const Lesson lesson = shippedLesson(id);
            QVERIFY(lesson.slides.front().view == SlideView::Title);
            QCOMPARE(lesson.slides.front().title, lesson.title);
            QCOMPARE(lesson.slides.back().title, "What you have found");
            QVERIFY(lesson.slides.back().caption.count("\n- ") >= 2);
        }
    }

    void aListingsPagesHoldAllOfItsCode() {
        const auto lettersOf = [](QString code) {
            return code.remove(QRegularExpression(R"(\s)"));
        };
        int longOnes = 0;
        for (const QString game : {"squares", "growing", "logs", "wythoff", "coins"}) {
            const SharedProblem problem = catalogue_.named(game);
            for (const Method* method : listedMethodsOf(*problem)) {
                for (const CodeLanguage& language : languagesOf(*problem)) {
                    const QStringList pages =
                        listingForSlide(*problem, {.codeMethod = QString::fromStdString(method->id),
                                                   .codeLanguage = language.id})
                            .pages;
                    const QString whole = listingOf(*problem, *method, language, false);
                    QCOMPARE(lettersOf(pages.join(u'\n')), lettersOf(whole.section("\n\n", 1)));
                    QVERIFY(std::ranges::all_of(pages, [](const QString& page) {
                        return page.count(u'\n') < SlideListing::mostLines;
                    }));
                    longOnes += static_cast<int>(pages.size() > 1);
                }
            }
        }
        QVERIFY(longOnes > 0);
    }

    void formulaGamesAreLimited() {
        Lesson lesson;
        for (int power = 3; power < 15; ++power) {
            lesson.slides.push_back({.scene = {QString("subtract:k^%1").arg(power), {{5}}}});
        }
        QCOMPARE(faultIn(lessonToJson(lesson)), "no fault");
        lesson.slides.push_back({.scene = {"misere:growing:turn", {{5}}}});
        QVERIFY(faultIn(lessonToJson(lesson)).contains("up to 12 different games"));
        const QTemporaryDir folder;
        QVERIFY(writeLesson(lesson, folder.filePath("many")).value_or("").contains("up to 12"));
    }

    void faultsAreNamed() {
        const QByteArray good = lessonToJson(shippedLesson("logs"));
        for (
            const auto& [bytes, message] : std::vector<std::pair<QByteArray, QString>>{
                {"", "not a Last Move lesson"},
                {QByteArray("PK\3\4\0\0", 6), "not a Last Move lesson"},
                {"{\n\"format\": \n", "damaged at line"},
                {QByteArray(good).replace("\"version\": 3", "\"version\": 4"),
                 "format 4, from a newer"},
                {QByteArray(good).replace("\"markdown\": true", "\"markdown\": 1"),
                 "Slide 1: “markdown” must be true or false"},
                {QByteArray(good).replace("\"gaps\"", "\"knots\""),
                 "“figure” must be one of: induction"},
                {good + QByteArray(4 << 20, ' '), "up to 4 MiB"},
                {withSlide(QByteArray("{},").repeated(199) + "{}"), "up to 200 slides"},
                {withSlide(R"({"scene": {"game": "chess"}})"), "Slide 2: There is no game “chess”"},
                {withSlide(R"({"scene": {"game": "logs", "position": [0]}})"),
                 "Slide 2: Its position"},
                {withSlide(R"({"caption": 3})"), "“caption” must be text"},
                {withSlide(
                     R"({"scene": {"game": "squares", "position": [5], "play": {"moves": [{"take": 2, "leaves": [3]}]}}})"),
                 "Move 1 of its game is not legal"}}) {
            QVERIFY2(faultIn(bytes).contains(message), qPrintable(faultIn(bytes)));
        }
        for (qsizetype length = 0; length < good.size() - 2; length += 97) {
            QVERIFY(faultIn(good.left(length)) != "no fault");
        }
    }
};

const Suite<LessonsTest> suite;

} // namespace lessons_test

#include "lessons_test.moc"
