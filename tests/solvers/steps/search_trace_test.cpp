#include "solvers/steps/search_trace.h"
#include "tests/support/brute_force.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QObject>
#include <QTest>

#include <utility>

namespace search_trace_test {

using namespace lastmove;
using namespace lastmove::steps;

class SearchTraceTest : public QObject {
    Q_OBJECT

    static SearchTrace searchOf(const std::string& id, const char* method,
                                const Position& position) {
        const Game game = makeGame(id).value();
        return {game, *game.walkthrough(method), position, {}};
    }

    // Replays the steps on a stack and a memo of its own.
    static void replay(const std::string& id, const SearchTrace& search) {
        brute::Search truth(id);
        std::vector<Position> stack;
        std::set<std::pair<brute::Heaps, Count>> solved;
        Cursor before;
        for (Cursor cursor; cursor != search.last();
             before = std::exchange(cursor, search.next(cursor))) {
            QCOMPARE(search.previous(cursor), before);
            const auto [kind, calls] = search.momentAt(cursor);
            const Position& position = search.positionOf(calls.back());
            if (cursor.step == 0) {
                stack.push_back(position);
                const bool known = solved.contains({position.heaps, position.turn});
                QCOMPARE(search.repeats(calls.back()), known);
                QCOMPARE(kind == StepKind::Recall, known && search.usesMemo());
            }
            QCOMPARE(calls.size(), stack.size());
            QVERIFY(position == stack.back());
            const bool wins = truth.value(position.heaps, position.turn).wins;
            QCOMPARE(search.outcomeOf(calls.back()), winIf(wins));
            QVERIFY(cursor.step == 0 || kind == (wins ? StepKind::Win : StepKind::Loss));
            if (kind != StepKind::Call) {
                solved.emplace(position.heaps, position.turn);
                stack.pop_back();
            }
        }
        QVERIFY(stack.empty());
    }

private slots:
    void stepsAreTheCallsOfTheRealMethod() {
        for (const auto& [id, position] : {std::pair{"squares", Position{{0}}},
                                           {"squares", Position{{0, 39}}},
                                           {"growing", Position{{15}}},
                                           {"growing", Position{{20}, 3}},
                                           {"logs", Position{{4, 1, 5}}},
                                           {"logs", Position{{1}}}}) {
            for (const char* method : {"recursion", "recursion-no-memo"}) {
                const SearchTrace search = searchOf(id, method, position);
                QCOMPARE(search.cellCount(),
                         makeGame(id)->method(method)->solve(position, {}).work);
                QCOMPARE(search.totalCalls(false),
                         searchOf(id, "recursion-no-memo", position).cellCount());
                replay(id, search);
            }
        }
    }

    void seeksAtTheLimits() {
        for (const auto& [id, size] :
             {std::pair{"squares", Count{100'000}}, {"growing", 1'500}, {"logs", 30}}) {
            const SearchTrace search = searchOf(id, "recursion", {{size}});
            QCOMPARE(search.cellCount(),
                     makeGame(id)->method("recursion")->solve({{size}}, {}).work);
            QCOMPARE(search.momentAt({search.cellCount() / 2, 0}).stack.back().number,
                     search.cellCount() / 2);
        }
    }
};

const Suite<SearchTraceTest> suite;

} // namespace search_trace_test

#include "search_trace_test.moc"
