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
        app.showTab("patterns");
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

    void theModulusIsAdjustable() {
        WindowDriver app;
        app.showTab("patterns");
        app.click("show-remainders");
        QCOMPARE(app.text("title"), "Most losses are 0 or 2 mod 5");
        app.find<QSlider>().setFocus();
        app.press(Qt::Key_Right);
        QCOMPARE(app.scene().chartSettings.at("remainders"), 6);
        QCOMPARE(app.text("title"), "Losses by remainder");
    }

    void exportsEveryFormatOrSaysWhyNot() {
        WindowDriver app;
        const QTemporaryDir folder;
        const auto exportEntry = [&](int entry, const QString& path) {
            app.chosenFile = path;
            app.press(Qt::Key_E, Qt::ControlModifier);
            for (int moves = 0; moves <= entry; ++moves) {
                app.press(Qt::Key_Down);
            }
            app.press(Qt::Key_Return);
        };
        for (int entry = 0;
             const char* start : {"\x89PNG", "<?xml", "%PDF", "n,outcome\n0,loss\n1,win\n"}) {
            QFile file(folder.filePath(QString::number(entry)));
            exportEntry(entry++, file.fileName());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.readAll().startsWith(start));
        }
        exportEntry(2, folder.filePath("missing/chart.pdf"));
        QVERIFY(app.text("failure").contains("could not be written"));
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
