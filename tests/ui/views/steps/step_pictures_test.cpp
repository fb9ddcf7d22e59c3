#include "solvers/practice/round.h"
#include "tests/support/suite.h"
#include "ui/model/check/blank_sheets.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/views/practice/cell_grid.h"
#include "ui/views/steps/search_drawing.h"
#include "ui/views/steps/search_panels.h"
#include "ui/views/steps/step_picture.h"
#include "ui/views/steps/table_arrows.h"
#include "ui/views/steps/xor_sum.h"
#include "ui/views/trees/tree_painter.h"

#include <QTest>

#include <set>

namespace step_pictures_test {

using namespace lastmove;

namespace {

constexpr QRectF panel(0, 0, 900, 380);

Count valueOf(const Game& game, const std::vector<Count>& heaps) {
    Count value = 0;
    for (const Count heap : heaps) {
        value ^= game.grundyOfHeap(heap, {});
    }
    return value;
}

/// Those on the cards, and those in the cells that arrows point at.
std::set<Count> valuesDrawn(const steps::Step& step, const steps::TableLayout& layout) {
    std::set<Count> values;
    for (const steps::MoveCard& card : layout.cards) {
        values.insert(static_cast<Count>(card.value.value()));
    }
    for (const steps::Arrow& arrow : arrowsOf(step, layout)) {
        values.insert(step.table->entry(arrow.target->cell).value);
    }
    return values;
}

/// The textbook search, noting its state wherever the explainer has a step.
struct RealSearch {
    struct Moment {
        std::map<Count, bool> memo;
        QStringList waiting;
    };

    bool wins(Count metres) {
        if (!now.memo.contains(metres)) {
            now.waiting << QString("win(%1)").arg(metres);
            if (metres > 0) {
                moments.push_back(now);
            }
            bool found = false;
            for (Count root = isqrt(metres); root > 0 && !found; --root) {
                found = !wins(metres - root * root);
            }
            now.memo[metres] = found;
            now.waiting.removeLast();
        }
        moments.push_back(now);
        return now.memo[metres];
    }

    Moment now;
    std::vector<Moment> moments;
};

} // namespace

class StepPicturesTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

private slots:
    void initTestCase() {
        language_.use("en");
        applyAppearance(Theme::Light, 100);
    }

    void theValuesDrawnAreThoseWhoseMexIsTaken() {
        for (const char* id :
             {"kayles", "logs", "dawson", "grundy", "squares", "nim", "subtract:1,3,4"}) {
            const SharedProblem problem = catalogue_.named(id);
            const Game& game = problem->game;
            const steps::Trace trace(game, *game.walkthrough("grundy"), {{14}}, {});
            for (Count cell = 0; cell < trace.cellCount(); ++cell) {
                const steps::Step step = trace.step(trace.conclusionOf(cell));
                std::set<Count> truth;
                for (const Move& move : game.rules.moves({{step.cell.column}}, unlimited)) {
                    truth.insert(valueOf(game, move.leaves));
                }
                const std::set<Count> drawn =
                    valuesDrawn(step, layOutTable(step, *problem->words, panel));
                QVERIFY2(drawn == truth,
                         qPrintable(QString("%1 %2").arg(id).arg(step.cell.column)));
                Count mex = 0;
                while (drawn.contains(mex)) {
                    ++mex;
                }
                QCOMPARE(mex, step.table->entry(step.cell).value);
            }
        }
    }

    void aSplitPointsAtBothPartsAndKeepsEveryValueInView() {
        const SharedProblem kayles = catalogue_.named("kayles");
        const steps::Trace trace(kayles->game, *kayles->game.walkthrough("grundy"), {{200}}, {});
        const steps::Step first = trace.step({9, 0});
        const steps::TableLayout layout = layOutTable(first, *kayles->words, panel);
        std::set<Count> targets;
        for (const steps::Arrow& arrow : arrowsOf(first, layout)) {
            targets.insert(arrow.target->cell.column);
        }
        QCOMPARE(targets, (std::set<Count>{1, 7}));
        QCOMPARE(layout.cards.front().working, QString("1 ⊕ 2 = "));

        const steps::Step last = trace.step(trace.conclusionOf(200));
        const steps::TableLayout crowded = layOutTable(last, *kayles->words, panel);
        std::set<Count> all;
        for (const steps::Option& option : last.options) {
            all.insert(option.value);
        }
        QVERIFY(crowded.cards.size() < last.options.size());
        QCOMPARE(valuesDrawn(last, crowded), all);
    }

    void aSumsColumnsLeadToAMoveThatWins() {
        for (const char* id : {"nim", "kayles", "squares", "logs"}) {
            const Game& game = catalogue_.named(id)->game;
            for (Count code = 0; code < 300; ++code) {
                Position position{{1 + code % 7, 2 + code / 7 % 9, 1 + code / 63 * 3}};
                position.heaps.resize(code % 5 == 0 ? 9 : 3, 4);
                const steps::Trace trace(game, *game.walkthrough("grundy"), position, {});
                const steps::XorSum sum = xorSumOf(trace.step(trace.last()));
                Count total = 0;
                for (const steps::XorSum::Row& row : sum.rows) {
                    total ^= row.value.value();
                }
                QCOMPARE(total, valueOf(game, position.heaps));
                QCOMPARE(sum.total, total);
                QCOMPARE(sum.change.has_value(),
                         game.solver->outcome(position, {}) == Outcome::Win);
                if (sum.change) {
                    const Move& move = trace.line().moves.front();
                    QCOMPARE(sum.change->after.value, valueOf(game, move.leaves));
                    QCOMPARE(total ^ *sum.rows[sum.change->row].value ^ *sum.change->after.value,
                             0U);
                    QCOMPARE(game.solver->outcome(after(position, move), {}), Outcome::Loss);
                }
            }
        }
    }

    void theMemoAndTheWaitingCallsAreThoseOfARealSearch() {
        const SharedProblem problem = catalogue_.named("squares");
        const steps::SearchTrace search(problem->game, *problem->game.walkthrough("recursion"),
                                        {{17}}, {});
        RealSearch real;
        real.wins(17);
        steps::Cursor cursor;
        for (const RealSearch::Moment& moment : real.moments) {
            const steps::SearchPanels panels(search, cursor, *problem->words, panel);
            std::map<Count, bool> memo;
            for (const steps::SearchPanels::MemoCell& cell : panels.memo) {
                if (cell.worth) {
                    memo[cell.position.toULongLong()] = cell.worth == Outcome::Win;
                }
            }
            QStringList waiting;
            for (const steps::SearchPanels::Waiting& each : panels.waiting) {
                waiting.prepend(each.call);
            }
            QCOMPARE(memo, moment.memo);
            QCOMPARE(waiting, moment.waiting.mid(static_cast<qsizetype>(panels.waitingUnseen)));
            cursor = search.next(cursor);
        }
        QCOMPARE(cursor, search.last());
    }

    void aMemoTooLongForItsSizesShowsItsEntriesOrSaysHowMany() {
        const SharedProblem problem = catalogue_.named("squares");
        for (const Count metres : {100U, 600U}) {
            const steps::SearchTrace search(problem->game, *problem->game.walkthrough("recursion"),
                                            {{metres}}, {});
            const steps::SearchPanels panels(search, search.last(), *problem->words, panel);
            QVERIFY(std::ranges::all_of(panels.memo, [](const steps::SearchPanels::MemoCell& cell) {
                return cell.worth.has_value();
            }));
            QCOMPARE(panels.memo.size() == search.positionCount(), metres == 100);
            QCOMPARE(panels.tally.endsWith(QString("with %1 shown").arg(panels.memo.size())),
                     metres == 600);
        }
    }

    void everyStepOfASearchFitsItsRoomAndShowsItsCall() {
        const QSizeF room(480, 250);
        for (const auto& [id, position] : {std::pair{"kayles", Position{{8}}},
                                           {"logs", Position{{2, 4, 2, 1}}},
                                           {"nim", Position{{3, 4, 5}}},
                                           {"growing", Position{{47}}},
                                           {"squares", Position{{600}}}}) {
            const SharedProblem problem = catalogue_.named(id);
            const auto search = std::make_shared<const steps::SearchTrace>(
                problem->game, *problem->game.walkthrough("recursion"), position, Control());
            for (steps::Cursor cursor; cursor != search->last(); cursor = search->next(cursor)) {
                const auto [tree, current, isFolded] =
                    drawingOf(search, cursor, problem->words, room);
                const QSizeF size = TreeLayout(tree).size() * smallestFit;
                QVERIFY2(size.width() <= room.width() && size.height() <= room.height(), id);
                // From the current call up, the tree is the stack.
                const std::vector<steps::SearchTrace::Call> stack = search->momentAt(cursor).stack;
                std::size_t depth = stack.size();
                for (std::size_t node = current; node > 0; node = tree.parents[node]) {
                    QCOMPARE(tree.label(node).text,
                             problem->words->arguments(search->positionOf(stack[--depth])));
                }
                QCOMPARE(tree.label(0).text,
                         problem->words->arguments(search->positionOf(stack[depth - 1])));
                if (depth > 1) {
                    QCOMPARE(tree.columnTitle(0), QString("… depth %1").arg(depth - 1));
                }
            }
        }
    }

    void aSearchsWinningLineOpensWithTheMoveThatItFound() {
        for (const auto& [id, position] : {std::pair{"logs", Position{{3, 2}}},
                                           {"nim", Position{{7, 3, 5}}},
                                           {"squares", Position{{13}}}}) {
            const SharedProblem problem = catalogue_.named(id);
            const steps::SearchTrace search(problem->game, *problem->game.walkthrough("recursion"),
                                            position, {});
            QCOMPARE(search.search().keyOf(after(position, search.line().moves.front())),
                     search.positionOf(search.callsFrom({}).back()));
        }
    }

    void rowsOfTurnsRunDownAndDoNotMoveWithinARow() {
        const SharedProblem problem = catalogue_.named("growing");
        for (const auto& [method, chips] : {std::pair{"dp", 9U}, {"dp", 47U}, {"prefix", 12U}}) {
            const steps::Trace trace(problem->game, *problem->game.walkthrough(method), {{chips}},
                                     {});
            std::map<Count, double> before;
            Count changes = 0;
            for (Count cell = 0; cell < trace.cellCount(); ++cell) {
                std::map<Count, double> tops;
                for (const auto& placed :
                     layOutTable(trace.step({cell, 0}), *problem->words, panel).cells) {
                    tops[placed.cell.row] = placed.box.top();
                }
                QVERIFY(std::ranges::is_sorted(tops, {}, &std::pair<const Count, double>::second));
                changes += cell > 0 && tops != before ? 1U : 0U;
                before = tops;
            }
            // Only to turn a page, in a table that is too tall.
            QCOMPARE(changes, chips == 9 ? 0 : (chips - 1) / (before.size() - 1));
        }
    }

    void aQuestionShowsTheCellsThatItsAnswerDoes() {
        for (const auto& [game, position] : {std::pair{"wythoff", Position{{12, 7}}},
                                             {"wythoff", Position{{15, 9}}},
                                             {"squares", Position{{500}}}}) {
            const SharedProblem problem = catalogue_.named(game);
            const auto trace = std::make_shared<const steps::Trace>(
                problem->game, problem->game.walkthroughFor(position, {}), position, Control());
            for (Count cell = 0; cell < trace->cellCount(); ++cell) {
                const auto inView = [&](std::optional<steps::Question::Shows> posed) {
                    const steps::ShownStep shown{trace, trace->conclusionOf(cell), problem->words,
                                                 posed};
                    std::vector<steps::Cell> cells;
                    for (const auto& placed :
                         layOutTable(shown.tableStep(), *problem->words, {0, 0, 280, 220}).cells) {
                        cells.push_back(placed.cell);
                    }
                    return cells;
                };
                QVERIFY2(inView(steps::Question::Shows::Arrows) == inView(std::nullopt), game);
            }
        }
    }

    void turnsRunDownAndChipsAcrossInPracticeAndOnTheBlankSheet() {
        const SharedProblem problem = catalogue_.named("growing");
        int tables = 0;
        for (const Exercise& exercise : exerciseRound(problem->game, {}, 0, {})) {
            const CellGrid grid = layOutCells(exercise, *problem->words, 2'000, {30, 30});
            tables += exercise.cells.empty() ? 0 : 1;
            for (std::size_t index = 1; index < exercise.cells.size(); ++index) {
                const Position& first = exercise.cells.front().position;
                const Position& other = exercise.cells[index].position;
                QCOMPARE(grid.boxes[index].top() <=> grid.boxes[0].top(),
                         std::partial_ordering(other.turn <=> first.turn));
                QCOMPARE(grid.boxes[index].left() > grid.boxes[0].left(),
                         other.heaps[0] > first.heaps[0]);
            }
        }
        QVERIFY(tables > 0);
        const check::Sheet sheet = check::firstBlankSheet(*problem).sheet;
        QCOMPARE(sheet.at({0, 3}), "2");
        QCOMPARE(sheet.at({2, 0}), "turn 2 · John");
    }

    void aTableGrowsWithItsPanel() {
        const SharedProblem problem = catalogue_.named("squares");
        const steps::Trace trace(problem->game, *problem->game.walkthrough("dp"), {{13}}, {});
        for (const QSizeF size : {QSizeF(730, 380), QSizeF(1'050, 400), QSizeF(1'500, 640)}) {
            const steps::TableLayout layout =
                layOutTable(trace.step(trace.last()), *problem->words, {QPointF(), size});
            const QRectF row = layout.magnifier.transform().mapRect(layout.cells.front().box |
                                                                    layout.cells.back().box);
            QVERIFY(row.width() > 0.85 * size.width() && row.right() <= size.width());
        }
    }
};

const Suite<StepPicturesTest> suite;

} // namespace step_pictures_test

#include "step_pictures_test.moc"
