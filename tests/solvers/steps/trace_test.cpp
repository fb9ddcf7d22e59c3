#include "solvers/steps/trace.h"
#include "tests/support/brute_force.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QTest>

namespace trace_test {

using namespace lastmove;
using namespace lastmove::steps;

namespace {

Trace traceOf(const std::string& id, const char* method, const Position& position) {
    const Game game = makeGame(id).value();
    return {game, *game.walkthrough(method), position, {}};
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void stepsReadOnlyFilledCellsAndRetraceExactly() {
        for (const Trace& trace :
             {traceOf("squares", "dp", {{60}}), traceOf("squares", "dp", {{0}}),
              traceOf("squares", "grundy", {{9, 0, 30}}), traceOf("growing", "dp", {{14}, 2}),
              traceOf("growing", "dp", {{0}}), traceOf("growing", "prefix", {{14}, 2}),
              traceOf("logs", "grundy", {{7, 1, 4}}), traceOf("logs", "parity", {{7, 1, 4}})}) {
            std::vector<Cursor> path{{}};
            while (path.back() != trace.last()) {
                const Step step = trace.step(path.back());
                QVERIFY(step.kind != StepKind::Answer);
                for (const Option& option : step.options) {
                    for (const Cell read : option.reads) {
                        QVERIFY(step.table->contains(read) && step.shows(read));
                    }
                }
                path.push_back(trace.next(path.back()));
                QCOMPARE(trace.previous(path.back()), path[path.size() - 2]);
            }
            QCOMPARE(trace.step(trace.last()).kind, StepKind::Answer);
            QCOMPARE(trace.next(trace.last()), trace.last());
            for (Count order = 0; order < trace.table().cellCount(); ++order) {
                QCOMPARE(trace.table().entry(trace.table().cellAt(order)).order, order);
            }
        }
    }

    void stepsByCellLandOnConclusions() {
        const Trace trace = traceOf("squares", "dp", {{10}});
        QCOMPARE(trace.nextCell({7, 0}), (Cursor{7, 2}));
        QCOMPARE(trace.step({7, 2}).kind, StepKind::Loss);
        QCOMPARE(trace.nextCell({7, 2}), (Cursor{8, 1}));
        QCOMPARE(trace.previousCell({8, 1}), (Cursor{7, 2}));
    }

    void triesAreTheLookUpsOfTheRealMethod() {
        for (const auto& [id, position] :
             {std::pair{"squares", Position{{500}}}, {"growing", Position{{40}, 3}}}) {
            const Trace trace = traceOf(id, "dp", position);
            Count tries = 0;
            for (Cursor cursor; cursor != trace.last(); cursor = trace.next(cursor)) {
                tries += trace.step(cursor).kind == StepKind::Try ? 1U : 0U;
            }
            QCOMPARE(tries, makeGame(id)->method("dp")->solve(position, {}).work);
        }
    }

    void theSieveShowsExactlyWhatHasBeenMarked() {
        constexpr Count metres = 120;
        const Trace trace = traceOf("squares", "sieve", {{metres}});
        std::set<Count> filled;
        Count marks = 0;
        for (Cursor cursor; cursor != trace.last(); cursor = trace.next(cursor)) {
            const Step step = trace.step(cursor);
            QCOMPARE(filled.contains(step.cell.column), step.kind != StepKind::Loss);
            marks += step.kind == StepKind::Mark ? 1U : 0U;
            filled.insert(step.cell.column +
                          (step.kind == StepKind::Mark ? step.tried * step.tried : 0));
            for (Count column = 0; column <= metres; ++column) {
                QCOMPARE(step.shows({column, 0}), filled.contains(column));
            }
        }
        QCOMPARE(marks, makeGame("squares")->method("sieve")->solve({{metres}}, {}).work);
    }

    void dimsExactlyWhatPlayCannotReach() {
        for (const Count firstTurn : {Count{1}, Count{3}, Count{1'000'000'000'000'000'000}}) {
            constexpr Count chips = 25;
            std::set<std::pair<Count, Count>> reached{{0, chips}};
            for (const auto& [row, pile] : reached) {
                for (Count take = 1; take <= std::min(pile, firstTurn + row); ++take) {
                    reached.emplace(row + 1, pile - take);
                }
            }
            const Trace trace = traceOf("growing", "dp", {{chips}, firstTurn});
            for (Count order = 0; order < trace.table().cellCount(); ++order) {
                const Cell cell = trace.table().cellAt(order);
                QCOMPARE(trace.table().entry(cell).reachable,
                         reached.contains({cell.row, cell.column}));
            }
        }
    }

    void seeksAtTheContestLimits() {
        const Trace spool = traceOf("squares", "grundy", {{100'000}});
        QCOMPARE(spool.step(spool.last()).options.size(), 316U);
        const Trace pile = traceOf("growing", "dp", {{5'000}});
        QCOMPARE(pile.step(pile.last()).cell, (Cell{5'000, 0}));
        QVERIFY(pile.line().finished);
    }
};

const Suite<TraceTest> suite;

} // namespace trace_test

#include "trace_test.moc"
