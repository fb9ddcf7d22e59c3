#include "solvers/core/play.h"
#include "tests/support/brute_force.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

namespace methods_test {

using namespace lastmove;

namespace {

std::vector<brute::Play> playsOf(const std::vector<Move>& moves) {
    std::vector<brute::Play> plays;
    plays.reserve(moves.size());
    for (const Move& move : moves) {
        plays.emplace_back(move.heap, move.take, move.leaves);
    }
    return plays;
}

/// Compares every method that fits, and the default, with brute force.
class Comparison {
public:
    explicit Comparison(const std::string& id) : game_(makeGame(id).value()), search_(id) {}

    void check(const Position& position) {
        const brute::Value truth = search_.value(position.heaps, position.turn);
        const auto winning = search_.winningPlays(position.heaps, position.turn);
        const auto compare = [&](const Method* method) {
            const std::string id = method != nullptr ? method->id : "default";
            const Verdict verdict = game_.solve(position, method, {});
            QVERIFY2(verdict.outcome == winIf(truth.wins) && playsOf(verdict.moves) == winning,
                     (id + " at " + std::to_string(position.heaps[0])).c_str());
            used_.insert(id);
        };
        compare(nullptr);
        for (const Method& method : game_.methods) {
            if (!method.limits.refusal(position)) {
                compare(&method);
            }
        }
        QCOMPARE(game_.solver->outcome(position, {}), winIf(truth.wins));
        const Measures measures = game_.solver->measure(position, {});
        QCOMPARE(measures.remoteness.value(), truth.remoteness);
        QCOMPARE(measures.grundy, game_.grundyOfHeap ? std::optional(truth.grundy) : std::nullopt);

        const Line line = bestLine(game_, position, 1000, {});
        QVERIFY(line.finished);
        QCOMPARE(line.moves.size() % 2 == 1, truth.wins);
        QVERIFY(isSum(position) || line.moves.size() == truth.remoteness);
        if (!truth.wins) {
            for (const Reply& reply : replies(game_, position, 1000, {})) {
                const Position faced = after(position, reply.move);
                const auto good = search_.winningPlays(faced.heaps, faced.turn);
                QCOMPARE(std::ranges::count(good, playsOf({reply.answer.value()})[0]), 1);
            }
        }
    }

    bool usedEveryMethod() const { return used_.size() == game_.methods.size() + 1; }

private:
    Game game_;
    brute::Search search_;
    std::set<std::string> used_;
};

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    void everySmallSpoolAndSeededLargerOnes() {
        Comparison squares("squares");
        for (Count metres = 0; metres <= 1500; ++metres) {
            squares.check({{metres}});
        }
        std::mt19937_64 random(1510);
        for (Count metres = 1500; metres < 20'000; metres += random() % 600) {
            squares.check({{metres}});
        }
        QVERIFY(squares.usedEveryMethod());
    }

    void sumsOfSpools() {
        Comparison squares("squares");
        for (const brute::Heaps& spools : brute::multisets(3, 0, 12)) {
            squares.check({spools});
        }
        std::mt19937_64 random(2);
        for (int round = 0; round < 60; ++round) {
            squares.check({{random() % 90, random() % 40, random() % 8}});
        }
    }

    void everySmallPileOnEveryTurnAndSeededLargerOnes() {
        Comparison growing("growing");
        for (Count chips = 0; chips <= 45; ++chips) {
            for (Count turn = 1; turn <= 47; ++turn) {
                growing.check({{chips}, turn});
            }
        }
        std::mt19937_64 random(104375);
        for (int round = 0; round < 150; ++round) {
            growing.check({{81 + random() % 200}, 1 + random() % 40});
        }
        QVERIFY(growing.usedEveryMethod());
    }

    void everySmallSetOfLogsAndSeededLargerOnes() {
        Comparison logs("logs");
        for (const brute::Heaps& lengths : brute::multisets(4, 1, 6)) {
            logs.check({lengths});
        }
        std::mt19937_64 random(1672);
        for (int round = 0; round < 40; ++round) {
            logs.check({{1 + random() % 16, 1 + random() % 10, 1 + random() % 5}});
        }
        QVERIFY(logs.usedEveryMethod());
    }

    void methodsAgreeAtTheContestLimits() {
        for (const auto& [id, position] : {std::pair{"squares", Position{{100'000}}},
                                           {"growing", Position{{4'901}}},
                                           {"logs", Position{std::vector<Count>(49, 50)}}}) {
            const Game game = makeGame(id).value();
            const Verdict expected = game.solve(position, nullptr, {});
            QVERIFY(!expected.moves.empty());
            for (const Method& method : game.methods) {
                if (!method.limits.refusal(position)) {
                    const Verdict verdict = method.solve(position, {});
                    QVERIFY2(verdict.moves == expected.moves, method.id.c_str());
                    QCOMPARE(verdict.moreMoves, expected.moreMoves);
                    QVERIFY(verdict.work > 0);
                }
            }
        }
    }
};

const Suite<MethodsTest> suite;

} // namespace methods_test

#include "methods_test.moc"
