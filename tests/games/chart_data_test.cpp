#include "ui/games/problem.h"
#include "ui/text/language.h"

#include <QTest>

using namespace lastmove;

class ChartDataTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    ChartData build(const QString& game, const QString& id, const Position& position,
                    std::optional<Count> to = {}) const {
        const ChartKind& kind = *catalogue_.find(game)->chart(id);
        return kind.build({position, to, kind.setting ? kind.setting->usual : 0}, {});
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

QTEST_GUILESS_MAIN(ChartDataTest)
#include "chart_data_test.moc"
