#include "solvers/play/match.h"
#include "solvers/proof/proof_tree.h"
#include "tests/support/brute_force.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QObject>
#include <QTest>

#include <utility>

namespace play_test {

using namespace lastmove;

namespace {

struct Start {
    std::string game;
    Position position;
};

std::vector<Start> smallStarts() {
    std::vector<Start> starts;
    for (Count size = 0; size <= 60; ++size) {
        starts.push_back({"squares", {{size}}});
        starts.push_back({"growing", {{size}, 1 + size % 4}});
        starts.push_back({"growing", {{size}}});
    }
    for (const brute::Heaps& heaps : brute::multisets(3, 1, 6)) {
        starts.push_back({"logs", {heaps}});
        starts.push_back({"squares", {{heaps.back() * 2, 0, heaps.front(), heaps.size() + 8}}});
    }
    return starts;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

    std::map<std::string, Game> games_;
    std::map<std::string, brute::Search> searches_;

    brute::Value valueOf(const std::string& id, const Position& position) {
        return searches_.at(id).value(position.heaps, position.turn);
    }

    // Against every defence, to the end of the game.
    bool perfectPlayerWins(const Game& game, const Position& position,
                           std::set<std::pair<brute::Heaps, Count>>& proved) {
        if (!proved.emplace(position.heaps, position.turn).second) {
            return true;
        }
        // The search drops empty heaps, and a solver needs at least one.
        const std::optional<Move> move =
            position.heaps.empty() ? std::nullopt : game.solver->perfectMove(position, {});
        if (!move || !game.rules.indexOf(position, *move)) {
            return false;
        }
        const Position left = after(position, *move);
        return std::ranges::all_of(
            searches_.at(game.id).plays(left.heaps, left.turn), [&](const brute::Play& reply) {
                return perfectPlayerWins(
                    game, {brute::Search::played(left.heaps, reply), left.turn + 1}, proved);
            });
    }

private slots:
    void initTestCase() {
        for (const std::string id : {"squares", "growing", "logs"}) {
            games_.emplace(id, makeGame(id).value());
            searches_.emplace(id, id);
        }
    }

    void thePerfectPlayerNeverLosesAWonPosition() {
        std::map<std::string, std::set<std::pair<brute::Heaps, Count>>> proved;
        for (const auto& [id, position] : smallStarts()) {
            QCOMPARE(perfectPlayerWins(games_.at(id), position, proved[id]) &&
                         valueOf(id, position).wins,
                     valueOf(id, position).wins);
            if (!valueOf(id, position).wins) {
                proved[id].clear();
            }
        }
    }

    void itHurriesWhenWinningAndStallsWhenLosing() {
        for (const auto& [id, position] : smallStarts()) {
            const std::optional<Move> move = games_.at(id).solver->perfectMove(position, {});
            QCOMPARE(move ? valueOf(id, after(position, *move)).remoteness + 1 : 0,
                     valueOf(id, position).remoteness);
        }
    }

    void itBeatsTheFalliblePlayerAtTheContestLimits() {
        Random random(7);
        std::size_t blunders = 0;
        for (const Start& start : std::vector<Start>{{"squares", {{99'999}}},
                                                     {"squares", {{100'000, 5'000, 77}}},
                                                     {"growing", {{4'950}}},
                                                     {"logs", {std::vector<Count>(49, 50)}}}) {
            const Game& game = games_.at(start.game);
            const int favourite =
                winnerOf(start.position, game.solver->outcome(start.position, {}));
            for (const bool bothErr : {false, true}) {
                std::vector<Move> moves;
                Position position = start.position;
                while (game.rules.movesIn(position) > 0) {
                    const bool errs = bothErr || moverOn(position.turn) != favourite;
                    moves.push_back((errs ? fallibleMove(game, position, random, {})
                                          : game.solver->perfectMove(position, {}))
                                        .value());
                    position = after(position, moves.back());
                }
                QCOMPARE(legalMoveCount(game.rules, start.position, moves), moves.size());
                QVERIFY(bothErr || moverOn(position.turn) != favourite);
                blunders += reviewOf(game, start.position, moves, {}).losingMove() ? 1U : 0U;
            }
        }
        QVERIFY(blunders > 0);
    }

    void theReviewMarksTheLastBlunder() {
        const std::vector<Move> moves{taking(1, 5), taking(1, 4), taking(1, 3), taking(1, 2),
                                      taking(1, 1)};
        const Review review = reviewOf(games_.at("squares"), {{5}}, moves, {});
        QCOMPARE(review.leaders, (std::vector{1, 1, 0, 0, 0, 0}));
        QCOMPARE(review.losingMove(), std::optional<std::size_t>(1));
        QCOMPARE(legalMoveCount(games_.at("squares").rules, {{5}},
                                std::vector{taking(1, 5), taking(2, 4)}),
                 1U);
    }

    void aWhyTreeIsAProof() {
        for (const Start& start : std::vector<Start>{{"squares", {{39}}},
                                                     {"squares", {{4, 9}}},
                                                     {"growing", {{13}}},
                                                     {"logs", {{3, 4}}},
                                                     {"squares", {{0}}}}) {
            const ProofTree tree(games_.at(start.game), start.position, {100}, {});
            QVERIFY(tree.isComplete());
            std::vector<std::set<brute::Heaps>> children(tree.nodes().size());
            for (std::size_t node = tree.nodes().size(); node-- > 0;) {
                const Position position = tree.positionOf(node);
                const bool wins = valueOf(start.game, position).wins;
                QCOMPARE(tree.nodes()[node].worth.outcome, winIf(wins));
                QCOMPARE(
                    children[node].size(),
                    wins ? 1
                         : searches_.at(start.game).plays(position.heaps, position.turn).size());
                const Move& move = tree.nodes()[node].move;
                children[tree.nodes()[node].parent].insert(
                    {move.heap, move.take, move.leaves.empty() ? 0 : move.leaves[0]});
            }
        }
    }

    void aWhyTreeUnfoldsOnDemandAtAnySize() {
        const Game& growing = games_.at("growing");
        const Position huge{{1'000'000'001}, 1'000'000'000};
        const ProofTree batch(growing, huge, {1}, {});
        QCOMPARE(batch.nodes().size(), ProofTree::batch + 1);
        QCOMPARE(batch.nodes().front().children, 1'000'000'000U);
        const ProofTree more(growing, huge, {1, {{{}, 2'000}, {{1'999}, 1}}}, {});
        QCOMPARE(more.pathOf(more.nodes().size() - 1), (TreePath{1'999, 0}));
        QVERIFY(ProofTree(games_.at("squares"), {{100'000}}, {100}, {}).nodes().size() > 1'000);
    }
};

const Suite<PlayTest> suite;

} // namespace play_test

#include "play_test.moc"
