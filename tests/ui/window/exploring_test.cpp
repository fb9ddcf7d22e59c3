#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/scene/scene_json.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/charts/density.h"

#include <QJsonObject>
#include <QTableView>

namespace exploring_test {

using namespace lastmove;

namespace {

void turnWheel(QWidget& view, QPoint point, int notches) {
    QWheelEvent wheel(point, view.mapToGlobal(point), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &wheel);
}

charts::ChartRange shownBy(const charts::ChartView& view) {
    return view.chart()->zoom->shown;
}

} // namespace

class ExploringTest : public QObject {
    Q_OBJECT

private slots:
    void theWheelZoomsFromMillionsToLetteredCells() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        app.click("show-pattern");
        app.select("reach", qulonglong{10'000'000});
        auto& map = app.find<charts::ChartView>();
        QCOMPARE(shownBy(map), (charts::ChartRange{0, 10'000'000}));
        const QPoint point = map.pointOf(6'000'000);
        for (int notch = 0; notch < 40; ++notch) {
            turnWheel(map, point, 1);
        }
        QCOMPARE(map.chart()->size, 250U);
        // One pixel was some 30,000 spools.
        QVERIFY(shownBy(map).first > 5'900'000 && shownBy(map).first < 6'100'000);
        const charts::ChartRange zoomed = shownBy(map);
        const Position chosen = map.chart()->probe(52).position.value();
        app.clickAt(map, map.pointOf(52));
        QVERIFY(app.scene().position == chosen);
        QCOMPARE(shownBy(map), zoomed);
        QVERIFY(sceneFromJson(toJson(app.scene()), app.window().store().catalogue()) ==
                app.scene());
        app.click("zoom-whole");
        QCOMPARE(map.chart()->size, 10'000'001U);
    }

    void aDragPansAndChoosesNothing() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        auto& map = app.find<charts::ChartView>({}, &app.find("chart-pattern"));
        const QPoint from = map.pointOf(250);
        const QPoint to = map.pointOf(50);
        QTest::mousePress(&map, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, map.mapToGlobal(to), {}, Qt::LeftButton, {});
        QApplication::sendEvent(&map, &move);
        QTest::mouseRelease(&map, Qt::LeftButton, {}, to);
        QVERIFY(shownBy(map).first >= 195 && shownBy(map).first <= 205);
        QCOMPARE(app.scene().position.heaps.front(), 30U);
        app.type("position", "5000");
        QVERIFY(shownBy(map).holds(5'000));
    }

    void keysZoomTowardsThePositionOnEveryChart() {
        WindowDriver app;
        app.type("position", "11356");
        app.showPage(Page::Patterns);
        app.select("reach", qulonglong{1'000'000});
        for (const QString id : {"pattern", "grundy", "count", "gaps"}) {
            app.window().store().edit([&](Scene& scene) { scene.chart = id; });
            app.settle();
            auto& view = app.find<charts::ChartView>();
            view.setFocus();
            for (int step = 0; step < 20; ++step) {
                app.press(Qt::Key_Plus);
                view.grab();
            }
            const charts::ChartRange narrow = shownBy(view);
            QCOMPARE(narrow.size(), view.chart()->zoom->narrowest);
            QVERIFY(narrow.holds(11'356) || id == u"count" || id == u"gaps");
            app.press(id == u"pattern" ? Qt::Key_Down : Qt::Key_Right, Qt::ShiftModifier);
            QVERIFY(shownBy(view).first > narrow.first && shownBy(view).size() == narrow.size());
            app.press(Qt::Key_Home);
            QCOMPARE(shownBy(view), view.chart()->zoom->whole);
        }
    }

    void thePictureFillsInAndOutlastsACancel() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        auto& map = app.find<charts::ChartView>({}, &app.find("chart-pattern"));
        app.window().store().edit([](Scene& scene) { scene.chartReach = 1'000'000'000; });
        QTRY_VERIFY_WITH_TIMEOUT(map.chart() && map.chart()->unsolved > 0, 60'000);
        app.click("cancel");
        QVERIFY(map.chart()->unsolved > 0 && map.chart()->unsolved < map.chart()->size);
        QVERIFY(!app.find("export").isEnabled());
        const auto& count = app.find<charts::ChartView>({}, &app.find("chart-count"));
        QTRY_VERIFY(count.chart() && count.chart()->solvedTo.has_value());
        app.click("more-charts");
        app.choose("Gaps");
        QVERIFY(app.find<charts::ChartView>().chart()->solvedTo.has_value());
    }

    void oneLossAmongMillionsStillShows() {
        const std::array<std::uint32_t, 1> losses{7'654'321};
        const charts::ChartData map{.shape = charts::ChartData::Shape::Map,
                                    .x = {.last = 9},
                                    .y = {.last = 999'999},
                                    .size = 10'000'000,
                                    .rareLosses = charts::LossIndexes{losses}};
        const Colours& colours = coloursOf(Theme::Light);
        const QImage image = lossDensity(map, {500, 100}, colours);
        QCOMPARE(image.pixelColor(1, 76), colours.loss.solid);
        QCOMPARE(image.pixelColor(2, 76), colours.win.soft);
        QCOMPARE(image.pixelColor(1, 75), colours.win.soft);
    }

    void aChartHasATableOfItsData() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        app.click("show-remainders");
        app.find<charts::ChartView>().setFocus();
        app.press(Qt::Key_T);
        const QAbstractItemModel& table = *app.find<QTableView>("data-table").model();
        QCOMPARE(table.rowCount(), 5);
        QCOMPARE(table.headerData(0, Qt::Horizontal).toString(), "n mod 5");
        QCOMPARE(table.index(2, 1).data().toString(), "1,408");
    }
};

const Suite<ExploringTest> suite;

} // namespace exploring_test

#include "exploring_test.moc"
