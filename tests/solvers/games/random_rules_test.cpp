#include "solvers/games/rules/rules_table.h"
#include "solvers/proof/proof_tree.h"
#include "solvers/steps/search_trace.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"
#include "tests/support/written_games.h"

#include <QTest>

namespace random_rules_test {

using namespace lastmove;
using invented::Pair;
using invented::Pairs;

namespace {

/// The index of the part, what it leaves in rising order, and the gain.
using MoveSet = std::set<std::tuple<std::size_t, Pairs, Score>>;

struct Trial {
    explicit Trial(Count seed)
        : rules(seed),
          truth(rules),
          game(writtenGame(QString::fromStdString(rules.text), rules.list, rules.misere)) {}

    Position positionOf(const Pairs& parts) const { return {rules.numbersOf(parts)}; }

    Worth worthOf(const Position& position) {
        const Score value = truth.value(rules.partsIn(position.heaps));
        return rules.scores ? Worth::ofScore(value) : Worth{winIf(value != 0)};
    }

    MoveSet setOf(const std::vector<Move>& moves) const {
        MoveSet set;
        for (const Move& move : moves) {
            Pairs leaves = rules.partsIn(move.leaves);
            std::ranges::sort(leaves);
            set.emplace(move.heap, leaves, gainOf(move));
        }
        return set;
    }

    MoveSet plainMoves(const Pairs& parts, bool onlyBest) {
        MoveSet set;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            for (invented::Choice move : truth.movesFrom(parts[index])) {
                const Score left = truth.value(invented::Search::after(parts, index, move.leaves));
                if (!onlyBest ||
                    (rules.scores ? move.gain - left == truth.value(parts) : left == 0)) {
                    std::ranges::sort(move.leaves);
                    set.emplace(index, move.leaves, move.gain);
                }
            }
        }
        return set;
    }

    invented::Game rules;
    invented::Search truth;
    Game game;
};

void checkVerdict(Trial& trial, const Pairs& parts) {
    const Position position = trial.positionOf(parts);
    const Verdict verdict = trial.game.solver->verdict(position, {});
    QVERIFY(verdict.worth() == trial.worthOf(position));
    QVERIFY(trial.setOf(verdict.moves) == trial.plainMoves(parts, true));
    QCOMPARE(trial.setOf(verdict.moves).size(), verdict.moves.size());
    QVERIFY(trial.setOf(trial.game.rules.moves(position, unlimited)) ==
            trial.plainMoves(parts, false));
    if (trial.game.hasGrundyValues()) {
        QCOMPARE(trial.game.solver->measure(position, {}).grundy,
                 std::optional(static_cast<Count>(trial.truth.value(parts))));
    }
}

void checkTable(Trial& trial, const steps::Table& table) {
    std::set<Pair> filled;
    std::set<Pair> reached{trial.rules.start};
    for (Count order = 0; order < table.cellCount(); ++order) {
        const steps::Cell cell = table.cellAt(order);
        const Pair part{static_cast<Score>(cell.column), static_cast<Score>(cell.row)};
        const steps::Entry entry = table.entry(cell);
        QCOMPARE(entry.order, order);
        QVERIFY(entry.outcome == trial.worthOf(table.positionAt(cell)).result());
        if (table.row(cell.row).kind != steps::RowKind::Outcomes) {
            QCOMPARE(entry.score.value_or(static_cast<Score>(entry.value)),
                     trial.truth.value({part}));
        }
        for (const invented::Choice& move : trial.truth.movesFrom(part)) {
            QVERIFY(
                std::ranges::all_of(move.leaves, [&](Pair each) { return filled.contains(each); }));
            reached.insert(move.leaves.begin(), move.leaves.end());
        }
        QVERIFY(filled.insert(part).second);
    }
    QVERIFY(filled == reached);
}

void checkSearch(Trial& trial, const Position& start) {
    const steps::SearchTrace search(trial.game, *trial.game.walkthrough("recursion"), start, {});
    QVERIFY(search.worth() == trial.worthOf(start));
    for (Count order = 0; order < search.positionCount(); ++order) {
        QVERIFY(search.solved(order).worth == trial.worthOf(search.solved(order).position));
    }
}

void checkProof(Trial& trial, const Position& start) {
    const ProofTree tree(trial.game, start, {.levels = 2}, {});
    for (std::size_t index = 0; index < std::min<std::size_t>(tree.nodes().size(), 40); ++index) {
        const ProofTree::Node& node = tree.nodes()[index];
        const Pairs parts = trial.rules.partsIn(tree.positionOf(index).heaps);
        QVERIFY(node.worth == trial.worthOf(tree.positionOf(index)));
        const Count moves = trial.plainMoves(parts, false).size();
        QCOMPARE(node.children, node.chooses ? std::min<Count>(moves, 1) : moves);
        if (index > 0) {
            const Pairs before = trial.rules.partsIn(tree.positionOf(node.parent).heaps);
            QVERIFY(trial.plainMoves(before, tree.nodes()[node.parent].chooses)
                        .contains(*trial.setOf({node.move}).begin()));
        }
    }
}

} // namespace

class RandomRulesTest : public QObject {
    Q_OBJECT

    static constexpr Count seeds = 400;

private slots:
    void agreeWithAPlainSearch_data() {
        QTest::addColumn<Count>("seed");
        for (Count seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("%d", static_cast<int>(seed)) << seed;
        }
    }

    void agreeWithAPlainSearch() {
        QFETCH(const Count, seed);
        Trial trial(seed);
        const invented::Game& rules = trial.rules;
        checkVerdict(trial, {rules.start});
        Random random(seed);
        const auto number = [&] {
            return static_cast<Score>(random.below(static_cast<Count>(rules.largest) + 1));
        };
        for (int count = 0; count < 6; ++count) {
            Pairs parts(rules.scores || count < 4 ? 1 : 2);
            std::ranges::generate(parts,
                                  [&] { return Pair{number(), rules.width == 2 ? number() : 0}; });
            checkVerdict(trial, parts);
        }
        const Position start = trial.positionOf({rules.start});
        for (const Walkthrough& each : trial.game.walkthroughs) {
            if (each.tabulate) {
                checkTable(trial, *each.tabulate(start, {}));
            }
        }
        // A search of whole positions is exponential where they split freely.
        if (!rules.splits || rules.misere) {
            checkSearch(trial, start);
        }
        checkProof(trial, start);
        if (QTest::currentTestFailed()) {
            qInfo("%s", rules.text.c_str());
        }
    }

    void theSeedsCoverEveryOrderAndLongLoops() {
        std::set<FillOrder::Kind> orders;
        Count lively = 0;
        Count crowded = 0;
        for (Count seed = 1; seed <= seeds; ++seed) {
            Trial trial(seed);
            const Reach reach = reachFrom(*trial.game.written,
                                          trial.positionOf({trial.rules.start}), unlimited, {});
            orders.insert(reach.order.kind);
            lively += reach.parts.size() >= 4 ? 1U : 0U;
            crowded +=
                trial.truth.movesFrom(trial.rules.start).size() > Machine::blockSize ? 1U : 0U;
        }
        QCOMPARE(orders.size(), 3U);
        QVERIFY2(lively > seeds * 2 / 3, qPrintable(QString::number(lively)));
        QVERIFY2(crowded >= 10, qPrintable(QString::number(crowded)));
    }
};

const Suite<RandomRulesTest> suite;

} // namespace random_rules_test

#include "random_rules_test.moc"
