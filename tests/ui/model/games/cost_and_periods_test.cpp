#include "solvers/core/work_curve.h"
#include "solvers/steps/search_trace.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/model/text/typeset.h"

#include <QRegularExpression>
#include <QTest>

#include <tuple>

namespace cost_and_periods_test {

using namespace lastmove;

class CostAndPeriodsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

private slots:
    void initTestCase() { language_.use("en"); }

    void growingGamesMethodsGrowAsTheirCaptionsSay() {
        const SharedProblem problem = catalogue_.named("growing");
        const charts::ChartData chart = problem->chart("work")->build({}, {});
        const std::map<QString, double> powers{{"O(1)", 0}, {"O(N²)", 2}, {"O(N³)", 3}};
        int checked = 0;
        for (std::size_t series = 0; const Method& method : problem->game.methods) {
            const auto slope =
                QRegularExpression(R"(slope (\d\.\d))").match(chart.seriesName(series++));
            const auto power = powers.find(problem->words->method(method.id).cost);
            QCOMPARE(slope.hasMatch(), power != powers.end());
            if (slope.hasMatch()) {
                QVERIFY2(std::abs(slope.captured(1).toDouble() - power->second) <= 0.2,
                         method.id.c_str());
                ++checked;
            }
        }
        QCOMPARE(checked, 4);
    }

    void nimsSearchesAreNotChartedOnTheOneHeapThatTheyWinAtOnce() {
        const SharedProblem nim = catalogue_.named("nim");
        const charts::ChartData chart = nim->chart("work")->build({.to = 9}, {});
        std::map<std::string, double> most;
        for (Count index = 0; index < chart.size; ++index) {
            most[nim->game.methods[chart.mark(index).series].id] = chart.mark(index).y;
        }
        QVERIFY(most.at("grundy") < most.at("recursion") &&
                most.at("recursion") < most.at("recursion-no-memo"));
    }

    void theSearchWithNoMemoIsCountedPastItsLimit() {
        const Game& game = catalogue_.find("squares")->game;
        const Method& search = *game.method("recursion-no-memo");
        const std::vector<WorkSample> curve = workCurve(game, search, 1, 400, {});
        QCOMPARE(curve.back().size, 400U);
        QVERIFY(game.refusal({{400}}, &search));
        Count most = 0;
        for (const WorkSample& sample : curve) {
            most = std::max(most, search.solve({{sample.size}}, {}).work);
            QCOMPARE(sample.work, most);
        }
    }

    void aMapPromisesColumnsOnlyWhereLossesRepeat() {
        const auto titleOf = [this](const char* id) {
            return catalogue_.named(id)->charts.front().build({{{5}}}, {}).text().finding;
        };
        QCOMPARE(titleOf("subtract:1,3,4"), "The period lines up in columns");
        QCOMPARE(titleOf("kayles"), "Wins and losses");
    }

    void theMemoSavesCallsOnEveryExample() {
        for (const char* id : {"squares", "growing", "logs", "nim", "kayles"}) {
            const SharedProblem problem = catalogue_.named(id);
            const steps::SearchTrace search(problem->game, *problem->game.walkthrough("recursion"),
                                            problem->example, {});
            QVERIFY2(5 * search.totalCalls(true) < 4 * search.totalCalls(false), id);
        }
    }

    void theTwoMarkedWindowsOfAPeriodHoldTheSameValues() {
        for (const auto& [id, period, length] : {std::tuple{"subtract:1,3,4", 7U, 4U},
                                                 {"subtract:2,4,7", 3U, 7U},
                                                 {"kayles", 12U, 85U},
                                                 {"dawson", 34U, 89U}}) {
            const SharedProblem problem = catalogue_.named(id);
            const charts::ChartKind& kind = *problem->chart("period");
            const charts::ChartData chart = kind.build({{{5}}}, {});
            QCOMPARE(chart.spans.size(), 2U);
            const charts::Span& window = chart.spans[0];
            QCOMPARE(window.last - window.first + 1, length);
            QCOMPARE(chart.spans[1].first, window.first + period);
            QCOMPARE(chart.spans[1].last, window.last + period);
            QVERIFY(chart.spans[1].last < chart.size);
            for (Count heap = window.first; heap <= window.last; ++heap) {
                QCOMPARE(chart.mark(heap).y, chart.mark(heap + period).y);
            }
            QVERIFY(kind.build({.position = {{5}}, .hideAnswers = true}, {}).spans.empty());
        }
    }

    void variablesAreSetInItalicsAndWordsAreNot() {
        QCOMPARE(typeset("Jane’s g(n) is a loss, y a₁ < k²"),
                 "Jane’s <i>g</i>(<i>n</i>) is a loss, y <i>a</i>₁\u00a0&lt;\u00a0<i>k</i>²");
        QCOMPARE(typeset("two 1s and 4c"), "two 1s and 4<i>c</i>");
        QCOMPARE(typeset("<b>n</b>"), "&lt;b&gt;<i>n</i>&lt;/b&gt;");
        QCOMPARE(typesetRich("<p>在第t回合</p>"), "<p>在第<i>t</i>回合</p>");
    }
};

const Suite<CostAndPeriodsTest> suite;

} // namespace cost_and_periods_test

#include "cost_and_periods_test.moc"
