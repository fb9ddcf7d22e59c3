#include "tests/support/practice_driver.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/model/course/stops.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/views/board/board_view.h"
#include "ui/views/board/match_view.h"

#include <QClipboard>
#include <QPlainTextEdit>

namespace whole_course_test {

using namespace lastmove;
using course::Task;

namespace {

/// Clicks the solver's move, after choosing its heap by key.
void makeBestMove(WindowDriver& app, const MatchView& match) {
    const Move best = match.analysis().value().best.value();
    for (std::size_t heap = 0; heap < match.position().heaps.size(); ++heap) {
        const BoardLayout layout = match.board().boardLayout();
        const auto tile = std::ranges::find(layout.tiles, best, &BoardLayout::Tile::move);
        if (tile != layout.tiles.end()) {
            app.clickAt(match.board(), layout.magnifier.toRoom(tile->box.center()).toPoint());
            return;
        }
        app.press(Qt::Key_Down);
    }
    throw std::runtime_error("the best move is not on offer");
}

void playOut(WindowDriver& app) {
    const auto& match = app.find<MatchView>();
    const auto isOver = [&] { return match.analysis() && !match.analysis()->best; };
    const auto isMyMove = [&] {
        return match.analysis() && match.awaitsPerson() && !match.board().isAnimating();
    };
    while (QTest::qWaitFor([&] { return isOver() || isMyMove(); }, 60'000) && !isOver()) {
        makeBestMove(app, match);
    }
}

/// Errs once, as a student would, and then answers.
void answer(WindowDriver& app, const course::Question& question) {
    if (question.options.empty()) {
        app.type("number", QString::number(question.number + 1) + u'\n');
        QVERIFY(app.text("feedback").startsWith(u'✗'));
        app.type("number", QString::number(question.number) + u'\n');
        return;
    }
    for (const bool right : {false, true}) {
        const auto option =
            std::ranges::find(question.options, right, &course::Question::Option::isRight);
        app.click(QStringLiteral("option-%1").arg(option - question.options.begin()));
        QVERIFY(app.text("feedback").startsWith(right ? u'✓' : u'✗'));
    }
}

void typeAndCheck(WindowDriver& app, const course::Screen& screen) {
    app.type("typed", screen.task == Task::Rules ? screen.code + "(0)" : "2 > 1");
    app.click("check");
    QVERIFY(app.text("feedback").startsWith(u'✗'));
    app.type("typed", screen.model);
    app.click("check");
}

void pasteAndTest(WindowDriver& app) {
    const std::map<QString, QString> solutions{
        {"squares", "def winner_square_game(n):\n"
                    "    win = [False] * (n + 1)\n"
                    "    for i in range(n + 1):\n"
                    "        if not win[i]:\n"
                    "            for k in range(1, isqrt(n - i) + 1):\n"
                    "                win[i + k * k] = True\n"
                    "    return win[n]\n"},
        {"growing", "from math import isqrt\n"
                    "n = int(input())\n"
                    "print('John' if n >= isqrt(n) * (isqrt(n) + 1) else 'Jane')\n"},
        {"logs", "for _ in range(int(input())):\n"
                 "    count, total = int(input()), sum(map(int, input().split()))\n"
                 "    print('errorgorn' if (total - count) % 2 else 'maomao90')\n"}};
    app.click("test-source");
    QCOMPARE(app.text("feedback"), "");
    QApplication::clipboard()->setText(solutions.at(app.scene().game));
    app.clickAt(*app.find<QPlainTextEdit>("source").viewport(), {8, 8});
    app.press(Qt::Key_A, Qt::ControlModifier);
    app.press(Qt::Key_V, Qt::ControlModifier);
    app.click("test-source");
    QVERIFY(app.text("feedback").startsWith(u'✓'));
}

void complete(WindowDriver& app, const course::Screen& screen) {
    if (screen.task == Task::Practice) {
        finishPracticeRound(app);
        app.click("next-chapter");
        return;
    }
    QCOMPARE(app.text("screen-title"), screen.slide.title);
    if (screen.task == Task::PlayOut || screen.task == Task::Win) {
        playOut(app);
    } else if (screen.task == Task::Rule || screen.task == Task::Rules) {
        typeAndCheck(app, screen);
    } else if (screen.task == Task::Program) {
        pasteAndTest(app);
    } else if (screen.task != Task::Ending) {
        const Exhibit exhibit = exhibitOf(
            screen.slide, app.window().store().catalogue().named(screen.slide.scene.game), {});
        for (const course::Stop& stop : stopsOn(screen, exhibit)) {
            answer(app, stop.question);
        }
    }
    app.click("next");
}

} // namespace

class WholeCourseTest : public QObject {
    Q_OBJECT

private slots:
    void aStudentGetsFromTheFirstLaunchToAGameOfTheirOwn_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : Language::available()) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }

    void aStudentGetsFromTheFirstLaunchToAGameOfTheirOwn() {
        QFETCH(const QString, language);
        WindowDriver app;
        app.window().setLanguage(language);
        app.click("offer-lesson");
        for (const QString& id : course::courseIds()) {
            for (const course::Chapter& chapter : course::courseNamed(id).chapters) {
                for (const course::Screen& screen : chapter.screens) {
                    complete(app, screen);
                    QVERIFY2(!QTest::currentTestFailed(), qPrintable(id + u' ' + screen.id));
                }
            }
            const QString entry =
                (standsAlone(course::pageOfCourse(id)) ? "course-" : "problem-") + id;
            QCOMPARE(
                dynamic_cast<ProblemButton&>(*app.top().findChild<QWidget*>(entry)).markAfter(),
                "✓");
        }
        QCOMPARE(app.scene().page, Page::Rules);
    }
};

const Suite<WholeCourseTest> suite;

} // namespace whole_course_test

#include "whole_course_test.moc"
