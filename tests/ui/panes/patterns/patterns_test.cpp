#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/charts/density.h"

#include <QSlider>
#include <QTemporaryDir>
#include <QToolTip>

namespace patterns_test {

using namespace lastmove;

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void hoverTellsAndClickGoes() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        auto& map = app.find<charts::ChartView>({}, &app.find("chart-pattern"));
        QMouseEvent hover(QEvent::MouseMove, map.pointOf(39), map.mapToGlobal(map.pointOf(39)),
                          Qt::NoButton, {}, {});
        QApplication::sendEvent(&map, &hover);
        QVERIFY(QToolTip::text().contains("39 metres: a loss"));
        app.clickAt(map, map.pointOf(39));
        QCOMPARE(app.text("headline"), "Boaz wins");
        map.setFocus();
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        QCOMPARE(app.scene().position.heaps.front(), 64U);

        auto& bars = app.find<charts::ChartView>({}, &app.find("chart-remainders"));
        app.clickAt(bars, bars.pointOf(4));
        QCOMPARE(app.scene().position.heaps.front(), 34U);

        app.click("problem-growing");
        auto& bands = app.find<charts::ChartView>({}, &app.find("chart-pattern"));
        app.clickAt(bands, bands.pointOf(36 + 3));
        QVERIFY(app.scene().position == (Position{{3}, 2}));
    }

    void theFocusStaysOnThePageWhenItsChartGoes() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        app.find<charts::ChartView>().setFocus();
        app.click("show-remainders");
        QCOMPARE(app.window().focusWidget()->objectName(), "show-");
    }

    void theModulusIsAdjustable() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        app.click("show-remainders");
        QCOMPARE(app.text("title"), "Most losses are 0 or 2 mod 5");
        app.find<QSlider>().setFocus();
        app.press(Qt::Key_Right);
        QCOMPARE(app.scene().chartSettings.at("remainders"), 6);
        QCOMPARE(app.text("title"), "Losses by remainder");
    }

    void advancedChartsAndFittedLawsWaitBehindMore() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        const auto curves = [&] {
            return app.find<charts::ChartView>({}, &app.find("chart-count")).chart()->curves.size();
        };
        QVERIFY(!app.shows("show-gaps") && !app.shows("show-digits"));
        QCOMPARE(curves(), 0U);
        app.click("more-charts");
        app.choose("Fitted laws");
        QCOMPARE(curves(), 2U);
        app.click("more-charts");
        app.choose("Last digits");
        QVERIFY(app.shows("chart-digits"));
    }

    void aReducedLineKeepsItsSpikes() {
        const charts::ChartData data{
            .x = {.last = 1e6}, .size = 1'000'001, .mark = [](Count index) {
                return charts::Mark{real(index), index == 123'457 ? 9.0 : 1.0};
            }};
        const QList<QPointF> line = reducedLine(data, 100);
        QVERIFY(line.size() <= 202);
        QVERIFY(line.contains(QPointF(123'457, 9)));
    }
};

const Suite<PatternsTest> suite;

} // namespace patterns_test

#include "patterns_test.moc"
