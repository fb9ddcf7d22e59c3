#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/focus_order.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/scene/job_runner.h"
#include "ui/panes/solver/solver_pane.h"

#include <QDialog>
#include <QLineEdit>
#include <QTemporaryDir>

#include <random>

namespace random_actions_test {

using namespace lastmove;

namespace {

/// Sound up to 20, and divides by zero at 21.
constexpr const char* faultyGame = "rules:position n; to (n - 1) gain 9 // (n - 21); to (n - 2)";

/// Works the window at random, without waiting for anything to finish.
class Monkey {
public:
    explicit Monkey(unsigned seed) : random_(seed), app_({.theme = Theme::Light}, folder_.path()) {}

    void act() {
        const auto roll = random_() % 100;
        if (roll < 38) {
            click();
        } else if (roll < 72) {
            press();
        } else if (roll < 82) {
            typePosition();
        } else if (roll < 91) {
            app_.window().workspace().showPage(any(WindowDriver::everyPage()));
        } else {
            changeSomethingLarge();
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// What the window says, if that is not what a fresh solver says.
    QString wrongVerdict() {
        dismissAll();
        MainWindow& window = app_.window();
        window.store().edit([](Scene& scene) {
            scene.page = Page::Steps;
            scene.askFirst = false;
            scene.hideAnswers = false;
        });
        window.workspace().startTyping();
        // This clears away bad text in the field, which rightly has a message in place of a
        // verdict.
        window.store().goTo(app_.scene().position);
        const Scene scene = app_.scene();
        const SharedProblem problem = fresh_.named(scene.game);

        const Count largest = problem->game.written ? 20 : 200'000;
        if (largestHeap(scene.position) > largest ||
            (problem->game.written && scene.position.heaps.size() > 2)) {
            return {};
        }
        // Tabs out of sight may have been left with long work.
        for (JobRunner* jobs : window.findChildren<JobRunner*>()) {
            if (!static_cast<QWidget*>(jobs->parent())->isVisible()) {
                jobs->cancel();
            }
        }
        app_.settle();
        // A random click may have cancelled the solver.
        for (JobRunner* jobs : app_.find<SolverPane>().findChildren<JobRunner*>()) {
            if (jobs->state() == JobRunner::State::Cancelled) {
                jobs->resume();
                app_.settle();
            }
        }
        ++verdictsSeen;
        const QString said = app_.text("headline");
        const Worth worth = problem->game.solver->worth(scene.position, {});
        // The label keeps some words together with spaces that do not break.
        const QString right =
            problem->words->headline(scene.position, worth).replace(QChar::Nbsp, u' ');
        return said == right ? QString() : scene.game + ": “" + said + "” for “" + right + "”";
    }

    void closeInMidSolve() {
        dismissAll();
        const Position longest{{999'999'999}};
        app_.window().store().show(
            {.game = "squares", .position = longest, .page = Page::Patterns});
        QTest::qWait(static_cast<int>(random_() % 200));
        QVERIFY(app_.window().close());
    }

    int verdictsSeen = 0;

private:
    template <typename List>
    typename List::value_type any(const List& list) {
        return *std::next(list.begin(), static_cast<std::ptrdiff_t>(
                                            random_() % static_cast<std::size_t>(list.size())));
    }

    int below(int bound) {
        return static_cast<int>(random_() % static_cast<unsigned>(std::max(bound, 1)));
    }

    QWidget& front() {
        for (QWidget* each :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (each != nullptr) {
                return *each;
            }
        }
        return app_.top();
    }

    void dismissAll() {
        while (&front() != &app_.window()) {
            front().close();
            QCoreApplication::processEvents();
        }
    }

    void click() {
        QWidget& top = front();
        const std::vector<QWidget*> controls = focusOrder(top);
        QWidget* target = controls.empty() || below(4) == 0 ? &top : any(controls);
        QPoint point(below(target->width()), below(target->height()));
        if (QWidget* child = target->childAt(point)) {
            point = child->mapFrom(target, point);
            target = child;
        }
        // The menus hold Quit, and the page that runs a program would run what was typed at random.
        if (target->inherits("QMenuBar") || target->inherits("QMenu") ||
            app_.shows("test-source") || app_.scene().page == Page::Program) {
            dismissAll();
            app_.window().store().edit([](Scene& scene) { scene.page = Page::Answers; });
        } else if (below(6) == 0) {
            QWheelEvent wheel(point, target->mapToGlobal(point), {}, {0, below(720) - 300}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(target, &wheel);
        } else {
            QTest::mouseClick(target, Qt::LeftButton, {}, point);
        }
    }

    void press() {
        using enum Qt::Key;
        const std::array plain{Key_Left,      Key_Right,  Key_Up,   Key_Down,     Key_Return,
                               Key_Space,     Key_Escape, Key_Tab,  Key_PageDown, Key_PageUp,
                               Key_Home,      Key_End,    Key_Plus, Key_Minus,    Key_W,
                               Key_L,         Key_T,      Key_1,    Key_7,        Key_Comma,
                               Key_Backspace, Key_F1,     Key_F5,   Key_F9};
        const std::array withControl{Key_Z, Key_H, Key_R, Key_M,     Key_N, Key_E,
                                     Key_1, Key_2, Key_3, Key_Equal, Key_0};
        QWidget* target = front().focusWidget() != nullptr ? front().focusWidget() : &front();
        if (app_.shows("test-source") || app_.scene().page == Page::Program) {
            return;
        }
        if (below(6) == 0) {
            QTest::keyClick(target, any(withControl), Qt::ControlModifier);
        } else {
            QTest::keyClick(target, any(plain), below(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        }
    }

    void typePosition() {
        dismissAll();
        app_.window().workspace().startTyping();
        auto& field = app_.find<QLineEdit>(app_.shows("list") ? "list" : "position");
        field.selectAll();
        QTest::keyClicks(&field,
                         any(QStringList{QString::number(below(60)), QString::number(below(5'000)),
                                         QStringLiteral("%1, %2").arg(below(9)).arg(below(30)),
                                         "1e8", "10^18", "0", "-3", "x", "[2, 4"}));
    }

    void changeSomethingLarge() {
        MainWindow& window = app_.window();
        switch (below(8)) {
        case 0:
            window.setLanguage(any(Language::available()));
            break;
        case 1:
            window.setTheme(any(std::array{Theme::Light, Theme::Dark, Theme::Contrast}));
            break;
        case 2:
            window.resize(640 + below(700), 480 + below(400));
            break;
        case 3:
            window.store().goBack();
            break;
        default:
            dismissAll();
            window.store().openProblem(any(QStringList{
                "squares", "growing", "logs", "subtract:1,3,4", "kayles", "nim", "misere:squares",
                "growing:2*turn", "wythoff", "coins", "misere:lasker", faultyGame}));
        }
    }

    std::mt19937 random_;
    QTemporaryDir folder_;
    Catalogue fresh_;
    WindowDriver app_;
};

} // namespace

/// LASTMOVE_SEEDS runs more seeds than the usual few.
class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesHangsOrGoesStale_data() {
        QTest::addColumn<unsigned>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("LASTMOVE_SEEDS"));
             ++seed) {
            QTest::addRow("%d", seed) << static_cast<unsigned>(seed);
        }
    }

    void nothingCrashesHangsOrGoesStale() {
        QFETCH(const unsigned, seed);
        Monkey monkey(seed);
        for (int action = 1; action <= 750; ++action) {
            monkey.act();
            if (action % 15 == 0) {
                QCOMPARE(monkey.wrongVerdict(), "");
            }
        }
        QVERIFY(monkey.verdictsSeen > 25);
        monkey.closeInMidSolve();
    }
};

const Suite<RandomActionsTest> suite;

} // namespace random_actions_test

#include "random_actions_test.moc"
