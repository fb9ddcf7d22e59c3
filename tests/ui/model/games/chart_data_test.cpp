#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QTest>

#include <random>

namespace chart_data_test {

using namespace lastmove;
using namespace lastmove::charts;

class ChartDataTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    ChartData build(const QString& game, const QString& id, const Position& position,
                    std::optional<Count> to = {}) const {
        const ChartKind& kind = *catalogue_.find(game)->chart(id);
        return kind.build({position, to, kind.setting ? kind.setting->usual : 0}, {});
    }

    static void checkMark(const Game& game, const QString& id, const ChartData& chart,
                          Count index) {
        const Position position = chart.probe(index).position.value();
        const Mark mark = chart.mark(index);
        const Count heap = position.heaps[0];
        std::vector<Count> losses;
        if (id == u"count" || id == u"gaps") {
            game.solver->eachLoss(0, heap, 1, {}, [&](Count loss) { losses.push_back(loss); });
            QCOMPARE(mark.y,
                     real(id == u"count" ? losses.size() : heap - losses[losses.size() - 2]));
        } else {
            QCOMPARE(mark.outcome, game.solver->outcome(position, {}));
            QVERIFY(id == u"pattern" || mark.y == real(game.grundyOfHeap(heap, {})));
        }
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void mapsShowTheSolversOutcomesAroundThePosition() {
        constexpr Count huge = 1'000'000'000'000'000'000;
        for (const auto& [id, position] : {std::pair{"squares", Position{{0}}},
                                           {"squares", Position{{100'000}}},
                                           {"growing", Position{{50}, 9}},
                                           {"growing", Position{{huge}, huge}},
                                           {"logs", Position{{3, 40}}},
                                           {"logs", Position{{1'000'000'000'000, 1}}}}) {
            const Game& game = catalogue_.find(id)->game;
            const ChartData map = build(id, "pattern", position);
            QVERIFY(map.probe(map.current.value()).position == position);
            for (Count index = 0; index < map.size; ++index) {
                const Position there = map.probe(index).position.value();
                QVERIFY(!game.limits.refusal(there));
                const Outcome outcome = game.solver->outcome(there, {});
                QCOMPARE(map.mark(index).outcome, outcome);
                QVERIFY(map.csvRow(index).endsWith(idOf(outcome).toLatin1()));
            }
        }
    }

    void titlesStateWhatTheDataShows() {
        const ChartData remainders = build("squares", "remainders", {{30}});
        QCOMPARE(remainders.text().finding, "Most losses are 0 or 2 mod 5");
        QCOMPARE(remainders.csvRow(2), "2,1408");
        const ChartKind& kind = *catalogue_.find("squares")->chart("remainders");
        QCOMPARE(kind.build({{{30}}, {}, 7}, {}).text().finding, "Losses by remainder");

        const ChartData count = build("squares", "count", {{30}});
        QCOMPARE(count.csvRow(count.size - 1), "100000,2781");
        QCOMPARE(build("squares", "count", {{30}}, 5).size, 3U);
        QCOMPARE(build("growing", "share", {{1}}, 8).text().detail,
                 "On turn 1 she wins 3 of the piles from 1 to 8.");
        QCOMPARE(build("logs", "chops", {{3}}).text().finding, "2 is even, so maomao90 wins");
    }

    void theLoneLossThatEndsInSixIsFound() {
        const ChartData digits = build("squares", "digits", {{30}}, 39'999'999);
        QCOMPARE(digits.text().finding, "Only one loss here ends in 6: 11,356");
        QVERIFY(digits.probe(6).position == Position{{11'356}});
        QCOMPARE(build("squares", "digits", {{30}}, 100).text().finding, "Losses by last digit");
    }

    void gapsAndRecordsAreThoseOfTheData() {
        const ChartData gaps = build("squares", "gaps", {{30}}, 40);
        QCOMPARE(gaps.size, 11U);
        QCOMPARE(gaps.csvRow(0), "2,2");
        QCOMPARE(gaps.text().detail, "The longest up to 40 is 12, from 22 to 34.");
        const ChartData values = build("squares", "grundy", {{30}}, 32'767);
        QVERIFY(values.text().detail.startsWith("The record is 50, first reached at 31,854."));
        QCOMPARE(values.curves.at(0).at(31'853), 49);
    }

    void everyZoomedRangeTellsTheTruth() {
        const Game& game = catalogue_.find("squares")->game;
        std::mt19937_64 random(6);
        for (const char* id : {"pattern", "count", "gaps", "grundy"}) {
            const ChartData whole = build("squares", id, {{30}}, 200'000);
            for (int round = 0; round < 60; ++round) {
                const Count first = random() % 210'000;
                const ChartData part = whole.zoom->at({first, first + random() % 600});
                QVERIFY(part.zoom->shown.last <= 200'000);
                for (Count index = 0; index < part.size; ++index) {
                    checkMark(game, id, part, index);
                }
            }
        }
    }

    void aTallyCountsWhatTheMarksHold() {
        const ChartData part = build("squares", "grundy", {{30}}, 100'000).zoom->at({777, 99'999});
        for (const auto& [first, end] :
             {std::pair<Count, Count>{0, part.size}, {247, 759}, {246, 760}, {300, 400}, {5, 5}}) {
            std::vector<Count> tallied(static_cast<Count>(part.y.last) + 1);
            std::vector<Count> counted = tallied;
            part.tally(first, end, tallied);
            for (Count index = first; index < end; ++index) {
                ++counted.at(static_cast<Count>(part.mark(index).y));
            }
            QCOMPARE(tallied, counted);
        }
    }

    void aChartSoFarClaimsNothingOfTheRest() {
        const Catalogue fresh;
        const ChartRequest request{
            .position = {{30}}, .setting = 25, .reach = 100'000'000, .soFar = true};
        const ChartData map = fresh.find("squares")->chart("pattern")->build(request, {});
        QVERIFY(map.unsolved > 99'000'000);
        QVERIFY(!map.mark(map.size - 1).outcome && !map.probe(map.size - 1).position);
        for (const ChartKind& kind : fresh.find("squares")->charts) {
            if (const ChartData data = kind.explores ? kind.build(request, {}) : ChartData();
                data.zoom && kind.id != u"pattern") {
                QCOMPARE(data.zoom->at({9'000'000, 9'500'000}).size, 0U);
            }
        }
    }

    void chopsAddUpHoweverManyLogsThereAre() {
        const ChartData chops = build("logs", "chops", {std::vector<Count>(1000, 4)});
        Count sum = 0;
        for (Count bar = 0; bar + 1 < chops.size; ++bar) {
            sum += chops.mark(bar).amount;
        }
        QCOMPARE(sum, 3000U);
        QCOMPARE(chops.mark(chops.size - 1).amount, 3000U);
    }
};

const Suite<ChartDataTest> suite;

} // namespace chart_data_test

#include "chart_data_test.moc"
