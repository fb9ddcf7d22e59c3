#include "tests/support/drawn_text.h"
#include "tests/support/suite.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/figures/figure.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/views/lessons/diagram_painter.h"
#include "ui/views/lessons/still_panels.h"
#include "ui/views/steps/table_rows.h"
#include "ui/views/trees/tree_painter.h"
#include "ui/views/trees/tree_view.h"

#include <QTest>

namespace stills_test {

using namespace lastmove;

namespace {

constexpr double paperWidth = 660;
/// Body text on a screen 768 pixels high.
constexpr double stageText = 26;
/// Less a line for the legend.
constexpr QRectF stage(0, 0, 38 * stageText, 18.5 * stageText);
const Colours& light() {
    return coloursOf(Theme::Light);
}

struct Printed {
    QStringList texts;
    QString headings;
    QString fault;
    double smallest = 100;
};

Printed print(const Still& still) {
    Printed printed;
    for (const Panel& panel : panelsOf(still, paperWidth)) {
        const QRectF area(0, 0, paperWidth, panel.height);
        const std::vector<DrawnText> texts =
            textsOf([&](QPainter& painter) { panel.paint(painter, area, light()); });
        printed.headings += panel.heading;
        printed.fault += panel.height > 700 ? "too tall for a page" : faultIn(texts, area);
        for (const DrawnText& each : texts) {
            printed.texts << each.text;
            printed.smallest = std::min(printed.smallest, each.pixelSize);
        }
    }
    return printed;
}

qsizetype lettersIn(const QStringList& texts) {
    return texts.count("W") + texts.count("L");
}

} // namespace

class StillsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    Still ending(const QString& game, const std::vector<Count>& heaps, Page page,
                 const QString& method = {}, Count range = 0) const {
        const Slide slide{
            .scene = {.game = game, .position = {heaps}, .page = page, .method = method},
            .range = range};
        const Exhibit exhibit = exhibitOf(slide, catalogue_.named(game), {});
        return stillOf(exhibit, lastBeat(exhibit), {});
    }

    static std::vector<DrawnText> onStage(const Still& still) {
        return textsOf([&](QPainter& painter) { paintStill(painter, stage, still, light()); });
    }

    static void useStageText() { applyAppearance(Theme::Light, zoomForBodyText(stageText)); }

private slots:
    void init() {
        language_.use("en");
        applyAppearance(Theme::Light, 100);
    }

    void paperHasEveryCellOfATable() {
        using Case = std::tuple<QString, std::vector<Count>>;
        for (const auto& [game, heaps] :
             {Case{"subtract:1,3,4", {14}},
              {"squares", {83}},
              {"squares", {500}},
              {"growing", {30}},
              {"wythoff", {7, 10}},
              {"wythoff", {30, 24}},
              {"kayles", {40}},
              {"nim", {3, 25, 7}},
              {"given:4,5,1,7,2,9,3,8,14,5,1,7,2,9,3,8:coins", {0, 16}}}) {
            const Still still = ending(game, heaps, Page::Steps);
            const steps::Table& table = *stepOf(still.exhibit, still.beat).tableStep().table;
            Printed printed = print(still);
            QVERIFY2(printed.fault.isEmpty(), qPrintable(game + ' ' + printed.fault));
            QVERIFY2(printed.smallest >= 9, qPrintable(game));
            QVERIFY(!printed.headings.contains("too large"));
            for (Count order = 0; order < table.cellCount(); ++order) {
                const steps::Cell cell = table.cellAt(order);
                QVERIFY2(cell.row > rowsOf(table).last ||
                             printed.texts.removeOne(valueText(table, cell)),
                         qPrintable(game));
            }
        }
    }

    void aTableTooLargeForPaperSaysWhichPartIsThere() {
        const Printed row = print(ending("squares", {5'000}, Page::Steps));
        QVERIFY2(row.headings.contains("from 4,941 to 5,000."), qPrintable(row.headings));
        QVERIFY(row.texts.contains("4,941") && !row.texts.contains("4,940"));
        const Printed plane = print(ending("wythoff", {90, 80}, Page::Steps));
        QVERIFY2(plane.headings.contains("to 90, and the rows from “b = 63” to “b = 80”"),
                 qPrintable(plane.headings));
        QVERIFY(plane.texts.contains("b = 63") && !plane.texts.contains("b = 62"));
    }

    void paperHasEveryNodeOfATree() {
        using Case = std::tuple<QString, std::vector<Count>, Count>;
        for (const auto& [game, heaps, range] : {Case{"nim", {3, 5, 7}, 0},
                                                 {"nim", {3, 5, 7}, 5},
                                                 {"kayles", {7}, 12},
                                                 {"subtract:1", {12}, 12}}) {
            const Still still = ending(game, heaps, Page::Proof, {}, range);
            const Printed printed = print(still);
            QVERIFY2(printed.fault.isEmpty(), qPrintable(game + ' ' + printed.fault));
            QVERIFY2(!printed.headings.contains("too large"), qPrintable(game));
            // A part starts with the node that pointed to it.
            const qsizetype parts = printed.texts.filter("see part").size();
            QCOMPARE(printed.headings.count("Part "), parts);
            QVERIFY2(parts < 10, qPrintable(game));
            QCOMPARE(lettersIn(printed.texts) - parts, std::ssize(still.tree->items));
        }
        QVERIFY(print(ending("nim", {5, 9, 13}, Page::Proof, {}, 6))
                    .headings.contains("cut off after level 3."));
    }

    void paperHasEveryCallOfASearchOrSaysWhyNot() {
        const Still still = ending("squares", {60}, Page::Steps, "recursion");
        QVERIFY(still.exhibit.run->cellCount() > 40);
        const Printed printed = print(still);
        QVERIFY(!printed.headings.contains("too many"));
        QVERIFY(std::cmp_greater_equal(lettersIn(printed.texts), still.exhibit.run->cellCount()));
        QVERIFY(print(ending("squares", {600}, Page::Steps, "recursion"))
                    .headings.contains("too many"));
    }

    void paperHasEveryHeap() {
        const Printed printed = print(ending("nim", {1, 2, 3, 4, 5, 6, 7, 8}, Page::Play));
        QCOMPARE(printed.texts.join(' '), "1 2 3 4 5 6 7 8");
    }

    void aModestTableIsWholeOnTheStage() {
        useStageText();
        using Case = std::tuple<QString, std::vector<Count>, int, double>;
        for (const auto& [game, heaps, cells, share] : {Case{"subtract:1,3,4", {14}, 15, 1.1},
                                                        {"squares", {21}, 22, 0.8},
                                                        {"wythoff", {7, 10}, 88, 0.8}}) {
            const std::vector<DrawnText> texts = onStage(ending(game, heaps, Page::Steps));
            const double least = share * stageText;
            QCOMPARE(std::ranges::count_if(texts,
                                           [&](const DrawnText& each) {
                                               return lettersIn({each.text}) == 1 &&
                                                      each.pixelSize >= least;
                                           }),
                     cells);
        }
    }

    void whatUnfoldsIsWholeAndLegibleOnTheStage() {
        useStageText();
        using Case = std::tuple<QString, std::vector<Count>>;
        for (const char* code : {"en", "es", "zh_CN"}) {
            language_.use(code);
            for (const auto& [game, heaps] : {Case{"nim", {3, 5, 7}},
                                              {"nim", {1, 2, 3}},
                                              {"kayles", {7}},
                                              {"kayles", {12}},
                                              {"logs", {2, 4, 2, 1}},
                                              {"squares", {34}},
                                              {"growing", {20}},
                                              {"subtract:1", {1'000}},
                                              {"wythoff", {3, 5}},
                                              {"wythoff", {7, 10}},
                                              {"wythoff", {8, 13}},
                                              {"nim", {1, 10, 11}},
                                              {"given:40,5,1,17:coins", {0, 4}}}) {
                const Still still = ending(game, heaps, Page::Proof);
                QVERIFY2(still.tree->items.size() > 2, qPrintable(game));
                const QString fault = faultIn(onStage(still), stage);
                QVERIFY2(fault.isEmpty(), qPrintable(game + ' ' + fault));

                TreeView live(TreeView::Use::Selecting);
                live.preferWholeTree();
                live.resize(stage.size().toSize());
                live.showTree(treeOf(still), 0);
                QVERIFY2(live.zoom() >= smallestFit, qPrintable(game));
                for (std::size_t node = 0; node < live.tree()->count(); ++node) {
                    QVERIFY2(live.rect().contains(live.pointOf(node)), qPrintable(game));
                }
            }
        }
        QCOMPARE(ending("nim", {3, 5, 7}, Page::Proof).exhibit.levels, 3U);
    }

    void aStillSaysWhenATreeIsTooLargeForIt() {
        useStageText();
        const auto says = [&](Count range) {
            return std::ranges::count(onStage(ending("nim", {3, 5, 7}, Page::Proof, {}, range)),
                                      "Only a part of the tree fits here.", &DrawnText::text);
        };
        QCOMPARE(says(3), 0);
        QCOMPARE(says(4), 1);
    }

    void theLabelsOfArrowsKeepApart() {
        for (const int zoom : {100, zoomForBodyText(stageText)}) {
            applyAppearance(Theme::Light, zoom);
            for (const char* game : {"nim", "kayles", "squares", "growing", "subtract:primes"}) {
                for (const Count size : {9U, 14U, 17U, 22U, 33U, 120U}) {
                    const QString fault =
                        faultIn(onStage(ending(game, {size}, Page::Steps)), stage);
                    QVERIFY2(fault.isEmpty(),
                             qPrintable(QString("%1 %2 ").arg(game).arg(size) + fault));
                }
            }
        }
    }

    void aFiguresLabelsGrowAndKeepApart() {
        useStageText();
        const auto draw = [](const course::Diagram& diagram) {
            return textsOf(
                [&](QPainter& painter) { paintDiagram(painter, stage, diagram, light()); });
        };
        for (const char* code : {"en", "es", "zh_CN"}) {
            language_.use(code);
            for (const QString& id : course::figureIds()) {
                for (const course::Frame& frame : course::figureNamed(id).frames) {
                    const QString fault =
                        faultIn(draw(frame.posed), stage) + faultIn(draw(frame.settled), stage);
                    QVERIFY2(fault.isEmpty(), qPrintable(id + ' ' + code + ' ' + fault));
                }
            }
        }
        // Its box is only 20 pixels wide, but nothing is near it.
        course::Diagram sparse{.bounds = {0, 0, 50, 4}};
        sparse.notes.push_back({{20, 1, 1, 0.6}, "alone"});
        QCOMPARE(draw(sparse).front().pixelSize, stageText);
    }
};

const Suite<StillsTest> suite;

} // namespace stills_test

#include "stills_test.moc"
