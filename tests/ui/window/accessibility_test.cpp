#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/focus_order.h"
#include "ui/panes/patterns/patterns_pane.h"
#include "ui/views/board/board_view.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/steps/table_view.h"
#include "ui/views/trees/tree_view.h"

#include <QAbstractSlider>
#include <QAccessible>
#include <QTabWidget>

#include <cmath>

namespace accessibility_test {

using namespace lastmove;

namespace {

// As WCAG 2 defines it.
double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double channel) {
            return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// Each ink with each ground that text is written on.
std::vector<std::pair<QColor, QColor>> textPairsOf(const Colours& colours) {
    std::vector<std::pair<QColor, QColor>> pairs{
        {colours.text, colours.highlight},       {colours.muted, colours.highlight},
        {colours.win.ink, colours.highlight},    {colours.onSolid, colours.error},
        {colours.cable.ink, colours.cable.soft}, {colours.wood.ink, colours.wood.soft}};
    for (const Tone& tone : {colours.win, colours.loss, colours.neutral}) {
        pairs.insert(pairs.end(), {{tone.ink, tone.soft},
                                   {colours.text, tone.soft},
                                   {colours.muted, tone.soft},
                                   {colours.onSolid, tone.solid}});
    }
    for (const QColor& ink : {colours.text, colours.win.ink, colours.loss.ink}) {
        pairs.insert(pairs.end(), {{ink, colours.answerCell}, {ink, colours.positionCell}});
    }
    for (const QColor& ground : {colours.window, colours.card}) {
        for (const QColor& ink : {colours.text, colours.muted, colours.error, colours.win.ink,
                                  colours.loss.ink, colours.cable.ink, colours.wood.ink}) {
            pairs.emplace_back(ink, ground);
        }
        for (const QColor& ink : colours.series) {
            pairs.emplace_back(ink, ground);
        }
    }
    return pairs;
}

QString spoken(QWidget& widget, QAccessible::Text kind) {
    return QAccessible::queryAccessibleInterface(&widget)->text(kind);
}

QString labelOf(const QWidget& widget) {
    return widget.metaObject()->className() + (u' ' + widget.objectName());
}

QImage pictureAround(const QWidget& widget) {
    const QRect place(widget.mapTo(widget.window(), QPoint()), widget.size());
    return widget.window()
        ->grab(place.adjusted(widget.inherits("QTextBrowser") ? -15 : 0, 0, 0, 0))
        .toImage();
}

bool isOneOfAGroup(const QWidget* widget) {
    return widget->property("autoExclusive").toBool();
}

// The buttons that Qt puts in tab bars, menu bars and tables have keys of their own.
QStringList buttonsLeftOut(const QWidget& window, const std::vector<QWidget*>& order) {
    QStringList labels;
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && !isOneOfAGroup(button) &&
            !button->inherits("QToolButton") && !button->inherits("QTableCornerButton") &&
            std::ranges::count(order, button) == 0) {
            labels << labelOf(*button);
        }
    }
    return labels;
}

/// Every page, and the explainer in its other shape.
void visitEveryPage(WindowDriver& app, const std::function<void(const QString&)>& visit) {
    for (const Page page : WindowDriver::everyPage()) {
        app.showPage(page);
        visit(nameOf(page));
    }
    app.showPage(Page::Steps);
    app.chooseMethod("recursion");
    app.click("details");
    visit("recursion");
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

    template <typename View>
    static void checkView(WindowDriver& app, Page page, QAccessible::Role role, Qt::Key key,
                          const QString& value) {
        app.showPage(page);
        auto& view = app.find<View>();
        view.setFocus();
        app.press(key);
        QCOMPARE(QAccessible::queryAccessibleInterface(&view)->role(), role);
        QVERIFY(!spoken(view, QAccessible::Name).isEmpty());
        QCOMPARE(spoken(view, QAccessible::Value), value);
    }

private slots:
    void textHasEnoughContrastInEveryTheme() {
        QStringList faults;
        for (const Theme theme : {Theme::Light, Theme::Dark, Theme::Contrast}) {
            for (const auto& [ink, ground] : textPairsOf(coloursOf(theme))) {
                if (contrastOf(ink, ground) < 4.5) {
                    faults << ink.name() + " on " + ground.name();
                }
            }
        }
        QCOMPARE(faults.join(", "), "");
    }

    void drawnViewsHaveARoleANameAndAValue() {
        WindowDriver app;
        checkView<steps::TableView>(app, Page::Steps, QAccessible::Graphic, Qt::Key_End,
                                    "The cell for 30 metres holds W.");
        checkView<BoardView>(app, Page::Play, QAccessible::Canvas, Qt::Key_Right,
                             "Ada cuts 1, leaving 29");
        checkView<TreeView>(app, Page::Proof, QAccessible::Graphic, Qt::Key_Right, "5: L");
        checkView<charts::ChartView>(app, Page::Patterns, QAccessible::Chart, Qt::Key_Right,
                                     "31 metres: a win for the player about to move.");
    }

    void tabReachesEveryControlInOrderWithANameAndAVisibleFocus() {
        WindowDriver app;
        QStringList faults;
        visitEveryPage(app, [&](const QString& page) {
            std::vector<QWidget*> order = focusOrder(app.window());
            for (const QString& label : buttonsLeftOut(app.window(), order)) {
                faults << page + " cannot reach " + label;
            }
            // The arrows move within a group of choices.
            std::erase_if(order, [](const QWidget* each) {
                return isOneOfAGroup(each) || each->focusPolicy() == Qt::ClickFocus;
            });
            order.back()->setFocus();
            for (QWidget* next : order) {
                const QImage before = pictureAround(*next);
                // A label stops at each of its links.
                for (int presses = 0; presses < 8 && !next->hasFocus(); ++presses) {
                    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                }
                if (!next->hasFocus()) {
                    faults << page + " skips " + labelOf(*next);
                    next->setFocus();
                } else if (pictureAround(*next) == before) {
                    faults << page + " hides the focus on " + labelOf(*next);
                }
                if (spoken(*next, QAccessible::Name).isEmpty()) {
                    faults << page + " has no name for " + labelOf(*next);
                }
            }
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void theVerdictsMovesComeBeforeTheMethodsEvenWhenRebuilt() {
        WindowDriver app;
        app.type("position", "83");
        QStringList names;
        for (QWidget* each : focusOrder(app.window())) {
            names << spoken(*each, QAccessible::Name);
        }
        const qsizetype move = names.indexOf("cut 16, leaving 67");
        QVERIFY(names.indexOf("Metres") < move && move < names.indexOf("Recursion"));
    }

    void theFocusFollowsAChangeOfTab() {
        WindowDriver app;
        app.click("problem-growing");
        app.showPage(Page::Play);
        app.showPage(Page::Patterns);
        QVERIFY(app.find<PatternsPane>().isAncestorOf(QApplication::focusWidget()));
    }

    void animationCanBeTurnedOff() {
        WindowDriver app;
        app.showPage(Page::Play);
        app.window().store().edit([](Scene& scene) { scene.play.opponent = Opponent::Person; });
        auto& board = app.find<BoardView>();
        for (const bool animated : {false, true}) {
            app.window().animateMoves(animated);
            app.settle();
            board.setFocus();
            QTest::keyClick(&board, Qt::Key_Right);
            QTest::keyClick(&board, Qt::Key_Return);
            QCOMPARE(app.scene().play.played, animated ? 2U : 1U);
            QCOMPARE(board.isAnimating(), animated);
            QCOMPARE(app.window().preferences().animated, animated);
        }
    }

    void f1OpensTheGuideAndTheGlossary() {
        WindowDriver app;
        app.press(Qt::Key_F1);
        auto& help = app.find<QTabWidget>("help");
        QVERIFY(app.find<QTextBrowser>({}, &help).toPlainText().contains("Watch a table fill"));
        help.setCurrentIndex(2);
        QVERIFY(app.find<QTextBrowser>({}, &help).toPlainText().contains("Grundy value"));
    }
};

const Suite<AccessibilityTest> suite;

} // namespace accessibility_test

#include "accessibility_test.moc"
