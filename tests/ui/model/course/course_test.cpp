#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/course/stops.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/language.h"
#include "ui/model/text/numbers.h"

#include <QRegularExpression>
#include <QTest>

#include <span>

namespace course_test {

using namespace lastmove;
using namespace lastmove::course;

namespace {

std::vector<Screen> screensOf(const QString& course) {
    std::vector<Screen> screens;
    for (const Chapter& chapter : courseNamed(course).chapters) {
        screens.insert(screens.end(), chapter.screens.begin(), chapter.screens.end());
    }
    return screens;
}

std::vector<Screen> everyScreen() {
    std::vector<Screen> screens;
    for (const QString& id : courseIds()) {
        std::ranges::copy(screensOf(id), std::back_inserter(screens));
    }
    return screens;
}

Screen screenNamed(const QString& course, const QString& id) {
    const Course whole = courseNamed(course);
    return whole.at(whole.placeOf(id));
}

std::vector<Count> lossesUpTo(const char* game, Count last) {
    brute::Search search(game);
    std::vector<Count> losses = numbersFrom(0, last);
    std::erase_if(losses, [&](Count size) { return search.value({size}).wins; });
    return losses;
}

brute::Value valueAt(const Scene& scene) {
    return brute::Search(scene.game.toStdString()).value(scene.position.heaps, scene.position.turn);
}

Score leadIn(std::span<const Score> coins) {
    return coins.empty() ? 0
                         : std::max(coins.front() - leadIn(coins.subspan(1)),
                                    coins.back() - leadIn(coins.first(coins.size() - 1)));
}

/// Whether it can be answered both rightly and wrongly, and has help for the second.
bool isWhole(const Question& question) {
    if (question.prompt.isEmpty() || question.hints.isEmpty()) {
        return false;
    }
    if (question.options.empty()) {
        return !question.faultOf(question.number - 1).isEmpty() &&
               !question.faultOf(question.number + 1).isEmpty();
    }
    const auto right = std::ranges::count_if(question.options, &Question::Option::isRight);
    return right > 0 && right < std::ssize(question.options);
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    std::vector<Stop> stopsOf(const Screen& screen) const {
        return stopsOn(screen,
                       exhibitOf(screen.slide, catalogue_.named(screen.slide.scene.game), {}));
    }

    QStringList answersOn(const QString& course, const QString& screen) const {
        QStringList answers;
        for (const Stop& stop : stopsOf(screenNamed(course, screen))) {
            answers << stop.question.answer();
        }
        return answers;
    }

private slots:
    void init() { language_.use("en"); }

    void chaptersAndScreensHaveIdsOfTheirOwn() {
        for (const QString& id : courseIds()) {
            const Course course = courseNamed(id);
            QStringList chapters;
            std::ranges::transform(course.chapters, std::back_inserter(chapters), &Chapter::id);
            QCOMPARE(chapters, chapterIdsOf(id));
            for (std::optional place = Course::Place(); place; place = course.after(*place)) {
                QVERIFY2(course.placeOf(course.at(*place).id) == *place,
                         qPrintable(course.at(*place).id));
            }
        }
    }

    void everyQuestionHasAnAnswerAReasonAndAHint() {
        for (const Screen& screen : everyScreen()) {
            if (screen.task == Task::Question || screen.task == Task::Cells) {
                for (const Stop& stop : stopsOf(screen)) {
                    QVERIFY2(isWhole(stop.question) && !stop.conclusion.isEmpty(),
                             qPrintable(screen.id));
                }
            }
        }
    }

    void everyWinnerNamedIsTheRealOne() {
        const QRegularExpression claim(R"(^(\w+) wins)");
        int claims = 0;
        for (const Screen& screen : everyScreen()) {
            const Scene& scene = screen.slide.scene;
            const QString named = claim.match(screen.slide.answer).captured(1);
            if (named.isEmpty() || screen.slide.view == SlideView::Text) {
                continue;
            }
            const Words& words = *catalogue_.named(scene.game)->words;
            QCOMPARE(named, words.winner(scene.position, winIf(valueAt(scene).wins)));
            if (!screen.question.options.empty() &&
                screen.question.options.front().label == words.player(0)) {
                QCOMPARE(screen.question.answer(), named);
            }
            ++claims;
        }
        QVERIFY(claims >= 24);
    }

    void aGameThatMustBeWonCanBe() {
        for (const Screen& screen : everyScreen()) {
            const Scene& scene = screen.slide.scene;
            if (screen.task == Task::Win) {
                QVERIFY2(valueAt(scene).wins != scene.play.computerStarts, qPrintable(screen.id));
            } else if (screen.task == Task::PlayOut) {
                // Its answer names the winner, so no move of the student's may change that.
                QVERIFY2(scene.game == u"logs" || !valueAt(scene).wins, qPrintable(screen.id));
            }
        }
    }

    void theCellsAskedForAreThoseOfTheSearch() {
        const auto letters = [](const char* game, Count first, Count last, Count turn) {
            QStringList answers;
            for (const Count size : numbersFrom(first, last)) {
                answers << (brute::Search(game).value({size}, turn).wins ? "Win (W)" : "Loss (L)");
            }
            return answers;
        };
        QCOMPARE(answersOn("squares", "first-cells") + answersOn("squares", "more-cells"),
                 letters("squares", 0, 12, 1));
        QCOMPARE(answersOn("squares", "last-cells"), letters("squares", 20, 24, 1));
        QCOMPARE(answersOn("growing", "cells"), letters("growing", 0, 2, 3) +
                                                    letters("growing", 0, 3, 2) +
                                                    letters("growing", 0, 4, 1));
        QStringList values;
        for (const Count size : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 25U}) {
            values << number(brute::Search("squares").value({size}).grundy);
        }
        QCOMPARE(answersOn("grundy", "values") + answersOn("grundy", "value-of-25"), values);
        QVERIFY(screenNamed("grundy", "win-spools")
                    .slide.caption.contains(values.first(10).join(", ")));
        const std::vector<Score> coins{2, 9, 3, 1};
        QCOMPARE(answersOn("transfer", "coins-cells").back(), signedNumber(leadIn(coins)));
        QCOMPARE(leadIn(coins), 5);
    }

    void theNumbersInTheTextAreRight() {
        const QString losses = typedHeaps(lossesUpTo("squares", 29));
        QVERIFY(screenNamed("squares", "write-rule").slide.caption.contains(losses));
        QVERIFY(screenNamed("squares", "win-thirty")
                    .slide.caption.replace(" and", ",")
                    .contains(losses));
        QCOMPARE(screenNamed("squares", "frays").question.number,
                 static_cast<Score>(lossesUpTo("squares", 40).at(10)));
        QCOMPARE(lossesUpTo("growing", 29),
                 (std::vector<Count>{0, 2, 3, 6, 7, 8, 12, 13, 14, 15, 20, 21, 22, 23, 24}));
        brute::Search spools("squares");
        QCOMPARE(spools.winningPlays({14}, 1),
                 (std::vector<brute::Play>{{0, 4, {10}}, {0, 9, {5}}}));
        QCOMPARE(spools.winningPlays({30}, 1), (std::vector<brute::Play>{{0, 25, {5}}}));
        QCOMPARE(spools.winningPlays({1, 4}, 1), (std::vector<brute::Play>{{1, 1, {3}}}));
    }

    void bothWinningCutsAreAccepted() {
        const std::vector<Question::Option> cuts =
            screenNamed("squares", "fourteen").question.options;
        QVERIFY(!cuts[0].isRight() && cuts[1].isRight() && cuts[2].isRight());
        QVERIFY(cuts[0].fault.contains("13 metres"));
    }

    void aWrongGrundyValueGetsItsOwnReason() {
        const Question nine = stopsOf(screenNamed("grundy", "values")).back().question;
        QVERIFY(nine.faultOf(1).startsWith("An arrow reaches the value 1"));
        QVERIFY(nine.faultOf(5).contains("a smaller number is missing"));
        QVERIFY(nine.faultOf(-1).contains("0, 1, 2"));
    }
};

const Suite<CourseTest> suite;

} // namespace course_test

#include "course_test.moc"
