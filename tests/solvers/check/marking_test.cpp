#include "solvers/check/line_of_play.h"
#include "solvers/check/marking.h"
#include "solvers/check/positions.h"
#include "tests/support/brute_force.h"
#include "tests/support/named_game.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>
#include <random>

namespace marking_test {

using namespace lastmove;
using namespace lastmove::check;

namespace {

using Key = std::pair<brute::Heaps, Count>;

/// Smaller positions first.
std::vector<Position> homeworkFor(const std::string& id) {
    std::vector<Position> positions;
    if (id == "logs") {
        for (const brute::Heaps& logs : brute::multisets(3, 1, 6)) {
            positions.push_back({logs});
        }
        std::ranges::stable_sort(positions, {}, [](const Position& each) {
            return std::reduce(each.heaps.begin(), each.heaps.end()) - each.heaps.size();
        });
    }
    for (Count heap = 0; id != "logs" && heap <= (id == "squares" ? 90U : 14U); ++heap) {
        for (Count turn = 1; turn <= (id == "growing" ? 6U : 1U); ++turn) {
            positions.push_back({{heap}, turn});
        }
    }
    return positions;
}

/// A student who follows the recurrence from their own table, using true values where it has none.
struct Student {
    Count byRecurrence(const Position& position) {
        std::set<Count> seen;
        for (const brute::Play& play : search.plays(position.heaps, position.turn)) {
            brute::Heaps next = brute::Search::played(position.heaps, play);
            std::ranges::sort(next);
            const Count turn = turnMatters ? position.turn + 1 : 1;
            const auto own = table.find({next.empty() ? brute::Heaps{0} : next, turn});
            const brute::Value truth = search.value(next, turn);
            const Count trueAnswer = grundy ? truth.grundy : Count{truth.wins};
            seen.insert(own != table.end() ? own->second : trueAnswer);
        }
        Count mex = 0;
        while (seen.contains(mex)) {
            ++mex;
        }
        return grundy ? mex : Count{mex > 0};
    }

    brute::Search search;
    bool turnMatters;
    bool grundy;
    std::map<Key, Count> table;
};

struct Homework {
    std::vector<Given> answers;
    /// For each wrong answer.
    std::map<Key, bool> isCarried;
};

/// With random slips and gaps, in a random order.
Homework doHomework(Student& student, const std::string& id, std::mt19937_64& random) {
    student.table.clear();
    Homework homework;
    auto& [answers, isCarried] = homework;
    for (const Position& position : homeworkFor(id)) {
        const bool slips = random() % 30 == 0;
        const Count value = student.byRecurrence(position) ^ Count { slips };
        const brute::Value truth = student.search.value(position.heaps, position.turn);
        if (random() % 10 == 0) {
            continue;
        }
        student.table[{position.heaps, position.turn}] = value;
        answers.push_back({position, value});
        if (value != (student.grundy ? truth.grundy : Count{truth.wins})) {
            isCarried[{position.heaps, position.turn}] = !slips;
        }
    }
    std::ranges::shuffle(answers, random);
    return homework;
}

/// Wins by chips under any limit, or with a memo that forgets the turn.
bool growingWin(Count chips, Count turn, const std::function<Count(Count)>& limit,
                std::map<Key, bool>& memo, bool forget) {
    const Key key{{chips}, forget ? 0 : turn};
    if (!memo.contains(key)) {
        bool win = false;
        for (Count take = 1; take <= std::min(chips, limit(turn)) && !win; ++take) {
            win = !growingWin(chips - take, turn + 1, limit, memo, forget);
        }
        memo[key] = win;
    }
    return memo[key];
}

std::optional<bool> byMistake(const Game& game, const std::string& id, const Position& position) {
    return std::ranges::find(game.mistakes, id, &Mistake::id)
        ->wins(position, [&](const Position& each) {
            return game.solver->outcome(each, {}) == Outcome::Win;
        });
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

    /// An amount is a winning move if any move that takes it leaves a loss on turn 4.
    static MoveMark markOfAmount(brute::Search& search, const brute::Heaps& from,
                                 const std::set<brute::Heaps>& reachable, Count take) {
        MoveMark best = MoveMark::Illegal;
        for (const brute::Heaps& next : reachable) {
            if (std::reduce(next.begin(), next.end()) + take ==
                std::reduce(from.begin(), from.end())) {
                best =
                    std::min(best, search.value(next, 4).wins ? MoveMark::Blunder : MoveMark::Ok);
            }
        }
        return best;
    }

private slots:
    void plantedSlipsAreToldFromWhatTheyCarryAndTheFirstLeads() {
        std::mt19937_64 random(3);
        for (const auto& [id, grundy] : {std::pair{"squares", false},
                                         {"squares", true},
                                         {"growing", false},
                                         {"logs", false}}) {
            const Game game = makeGame(id).value();
            Student student{brute::Search(id), game.turnMatters, grundy};
            Count carried = 0;
            for (int round = 0; round < 150; ++round) {
                const auto [answers, isCarried] = doHomework(student, id, random);
                const Marking marking =
                    mark(game, grundy ? AnswerKind::Grundy : AnswerKind::Outcomes, answers, {});
                QCOMPARE(marking.wrong.size(), isCarried.size());
                QVERIFY(marking.wrong.empty() || !marking.wrong.front().carriedFrom);
                Count lastSize = 0;
                for (const Wrong& wrong : marking.wrong) {
                    const Position& position = answers[wrong.answer].position;
                    QCOMPARE(wrong.carriedFrom.has_value(),
                             isCarried.at({position.heaps, position.turn}));
                    QVERIFY(std::exchange(lastSize, sizeOf(game, position)) <=
                            sizeOf(game, position));
                    carried += wrong.carriedFrom ? 1U : 0U;
                }
            }
            QVERIFY2(carried > 0, id);
        }
    }

    void carriesAmongCountlessMoves() {
        constexpr Count huge = 100'000'000'000'000'000;
        const Marking marking = mark(makeGame("growing").value(), AnswerKind::Outcomes,
                                     {{{{huge + 1}, huge}, 1}, {{{7}, huge + 1}, 0}}, {});
        QCOMPARE(marking.wrong.at(1).carriedFrom, 1U);
    }

    void eachMistakeFirstFailsWhereItShould() {
        const std::map<std::string, std::map<std::string, Position>> firsts{
            {"squares",
             {{"swapped", {{0}}},
              {"base-case", {{0}}},
              {"helpful-opponent", {{5}}},
              {"only-squares", {{3}}},
              {"greedy", {{8}}},
              {"strict-bound", {{1}}},
              {"all-moves", {{4}}},
              {"odd-wins", {{4}}},
              {"mod-5", {{25}}}}},
            {"growing",
             {{"swapped", {{0}}},
              {"base-case", {{0}}},
              {"odd-wins", {{3}}},
              {"limit-off-by-one", {{2}}},
              {"own-turns", {{3}}},
              {"turn-forgotten", {{9}}},
              {"fixed-player", {{0}, 2}}}},
            {"logs",
             {{"swapped", {{1}}},
              {"count-long-logs", {{3}}},
              {"xor-lengths", {{1}}},
              {"total-length", {{1}}}}}};
        for (const auto& [id, expected] : firsts) {
            const Game game = makeGame(id).value();
            QCOMPARE(game.mistakes.size(), expected.size());
            for (const Mistake& mistake : game.mistakes) {
                QVERIFY2(counterexampleTo(game, mistake) == expected.at(mistake.id),
                         mistake.id.c_str());
            }
        }
    }

    void squaresMistakesAreTheirWrongRecurrences() {
        const Game game = makeGame("squares").value();
        std::map<std::string, std::vector<bool>> win;
        std::vector<bool> evenLine;
        for (Count n = 0; n <= 400; ++n) {
            std::map<std::string, bool> now{{"base-case", n == 0},
                                            {"all-moves", n > 0},
                                            {"strict-bound", false},
                                            {"greedy", false},
                                            {"helpful-opponent", false}};
            bool even = n == 0;
            for (Count k = 1; k * k <= n; ++k) {
                const Count left = n - k * k;
                now["base-case"] |= !win["base-case"][left];
                now["all-moves"] &= !win["all-moves"][left];
                now["strict-bound"] |= left > 0 && !win["strict-bound"][left];
                now["greedy"] = !win["greedy"][left];
                now["helpful-opponent"] |= evenLine[left];
                even |= win["helpful-opponent"][left];
            }
            evenLine.push_back(even);
            for (const auto& [id, wins] : now) {
                win[id].push_back(wins);
                QVERIFY2(byMistake(game, id, {{n}}) == wins, id.c_str());
            }
        }
    }

    void growingMistakesAreTheirWrongSearches() {
        const Game game = makeGame("growing").value();
        std::map<Key, bool> own;
        std::map<Key, bool> offByOne;
        for (Count chips = 0; chips <= 120; ++chips) {
            std::map<Key, bool> fresh;
            QCOMPARE(byMistake(game, "turn-forgotten", {{chips}}),
                     growingWin(chips, 1, std::identity(), fresh, true));
            for (Count turn = 1; turn <= 9; ++turn) {
                QCOMPARE(byMistake(game, "own-turns", {{chips}, turn}),
                         growingWin(chips, turn, [](Count t) { return (t + 1) / 2; }, own, false));
                QCOMPARE(byMistake(game, "limit-off-by-one", {{chips}, turn}),
                         growingWin(chips, turn, [](Count t) { return t + 1; }, offByOne, false));
            }
        }
    }

    void movesAreLegalExactlyWhenTheRulesAllowThem() {
        for (const std::string id : {"squares", "growing", "logs"}) {
            const Game game = makeGame(id).value();
            brute::Search search(id);
            const auto all = brute::multisets(id == "growing" ? 1 : 3, 1, 6);
            for (const brute::Heaps& from : all) {
                const Position position{from, 3};
                std::set<brute::Heaps> reachable;
                for (const brute::Play& play : search.plays(from, 3)) {
                    brute::Heaps next = brute::Search::played(from, play);
                    std::ranges::sort(next);
                    reachable.insert(next);
                }
                for (Count take = 1; take <= 7; ++take) {
                    QCOMPARE(markMove(game, {position, take}, {}).mark,
                             markOfAmount(search, from, reachable, take));
                }
                for (const brute::Heaps& to : all) {
                    const MoveMark marked =
                        markMove(game, {position, std::nullopt, to, false}, {}).mark;
                    QCOMPARE(marked != MoveMark::Illegal, reachable.contains(to));
                    QCOMPARE(marked == MoveMark::Blunder, reachable.contains(to) &&
                                                              search.value(from, 3).wins &&
                                                              search.value(to, 4).wins);
                }
            }
        }
    }
};

const Suite<MarkingTest> suite;

} // namespace marking_test

#include "marking_test.moc"
