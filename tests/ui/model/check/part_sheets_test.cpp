#include "solvers/check/guess.h"
#include "tests/support/suite.h"
#include "tests/ui/model/check/sheet_trial.h"
#include "ui/model/check/blank_sheets.h"
#include "ui/model/check/findings.h"
#include "ui/model/check/work.h"

#include <random>

namespace part_sheets_test {

using namespace lastmove;
using namespace lastmove::check;

namespace {

using Numbers = std::vector<Count>;
/// Each move's gain, and the parts that it leaves.
using Options = std::vector<std::pair<Score, std::vector<Numbers>>>;
using Table = std::map<Numbers, Score>;

constexpr auto coins = "given:4,7,-2,9,5,5:coins";

Options wythoffFrom(const Numbers& at) {
    Options options;
    for (Count a = 0; a <= at[0]; ++a) {
        for (Count b = 0; b <= at[1]; ++b) {
            if (Numbers{a, b} != at && (a == at[0] || b == at[1] || at[0] - a == at[1] - b)) {
                options.push_back({0, {Numbers{a, b}}});
            }
        }
    }
    return options;
}

Options fibonacciFrom(const Numbers& at) {
    Options options;
    for (Count take = 1; take <= at[0] && take <= at[1]; ++take) {
        options.push_back({0, {Numbers{at[0] - take, 2 * take}}});
    }
    return options;
}

Options laskerFrom(const Numbers& at) {
    Options options;
    for (Count left = 0; left < at[0]; ++left) {
        options.push_back({0, {Numbers{left}}});
        if (left > 0) {
            options.push_back({0, {Numbers{left}, Numbers{at[0] - left}}});
        }
    }
    return options;
}

Options coinsFrom(const Numbers& at) {
    const std::vector<Score> row{4, 7, -2, 9, 5, 5};
    if (at[0] >= at[1]) {
        return {};
    }
    return {{row[at[0]], {Numbers{at[0] + 1, at[1]}}},
            {row[at[1] - 1], {Numbers{at[0], at[1] - 1}}}};
}

/// The recurrence by brute force, which shares nothing with the solver.
struct Brute {
    std::function<Options(const Numbers&)> optionsFrom;
    AnswerKind kind;
    Table truths;

    /// On a student's table, with true values where it has none.
    Score step(const Numbers& at, const Table& own) {
        std::set<Score> reached;
        for (const auto& [gain, parts] : optionsFrom(at)) {
            Score left = 0;
            for (const Numbers& part : parts) {
                left ^= own.contains(part) ? own.at(part) : truth(part);
            }
            reached.insert(kind == AnswerKind::Scores ? gain - left : left);
        }
        if (kind == AnswerKind::Scores) {
            return reached.empty() ? 0 : *reached.rbegin();
        }
        Score mex = 0;
        while (reached.contains(mex)) {
            ++mex;
        }
        return kind == AnswerKind::Outcomes ? std::min<Score>(mex, 1) : mex;
    }

    Score truth(const Numbers& at) {
        if (!truths.contains(at)) {
            truths.emplace(at, step(at, {}));
        }
        return truths.at(at);
    }

    /// Works through the positions in order, and now and then slips.
    Table homework(const std::vector<Numbers>& positions, std::mt19937& random) {
        Table own;
        for (const Numbers& at : positions) {
            Score value = step(at, own);
            if (random() % 9 == 0) {
                value = kind == AnswerKind::Outcomes ? 1 - value : value + 3;
            }
            own[at] = value;
        }
        return own;
    }
};

/// In an order that fills each of the games above.
std::vector<Numbers> positionsOf(const Game& game) {
    std::vector<Numbers> positions;
    for (Count first = 0; first <= 6; ++first) {
        for (Count second = 0; second <= 6; ++second) {
            if (game.rules.width == 1) {
                positions.push_back({7 * first + second});
            } else if (!game.rules.scores) {
                positions.push_back({first, second});
            } else if (first + second <= 6) {
                positions.push_back({second, first + second});
            }
        }
    }
    return positions;
}

} // namespace

class PartSheetsTest : public SheetTrial {
    Q_OBJECT

    /// Counts the slips, and the errors that are carried.
    static void compareMarks(const Game& game, Brute& brute, std::mt19937& random,
                             std::array<int, 2>& counts) {
        const Table own = brute.homework(positionsOf(game), random);
        std::vector<Given> answers;
        Table wrong;
        for (const auto& [at, value] : own) {
            answers.push_back({{at}, static_cast<Count>(value)});
            if (value != brute.truth(at)) {
                wrong[at] = value;
            }
        }
        std::ranges::shuffle(answers, random);
        const Marking marking = mark(game, brute.kind, answers, {});
        QCOMPARE(marking.wrong.size(), wrong.size());
        for (const Wrong& each : marking.wrong) {
            const Numbers& at = answers[each.answer].position.heaps;
            QCOMPARE(scoreIn(each.correct), brute.truth(at));
            QCOMPARE(each.carriedFrom.has_value(), brute.step(at, own) == own.at(at));
            for (const auto& option : brute.optionsFrom(at)) {
                QVERIFY(!wrong.contains(option.second.front()));
            }
            QCOMPARE(wrong.erase(at), 1U);
            ++counts.at(each.carriedFrom ? 1 : 0);
        }
    }

    QString firstFinding(const QString& game, const QString& text) const {
        const Problem& problem = problemOf(game);
        const Report report =
            checkSheet(problem, sheetFromText(text, problem, SheetOf::Student), {}, {})
                .report.value();
        return findingOf(judgedIn(report, 1).at(0), report, problem)
            .reason.replace(QChar::Nbsp, u' ');
    }

private slots:
    void marksAgreeWithBruteForce() {
        using enum AnswerKind;
        std::seed_seq seed{14};
        std::mt19937 random(seed);
        for (auto [id, brute] : {std::pair{"wythoff", Brute{wythoffFrom, Outcomes}},
                                 {"wythoff", {wythoffFrom, Grundy}},
                                 {"fibonacci", {fibonacciFrom, Outcomes}},
                                 {"fibonacci", {fibonacciFrom, Grundy}},
                                 {"lasker", {laskerFrom, Grundy}},
                                 {coins, {coinsFrom, Scores}}}) {
            std::array<int, 2> counts{};
            for (int round = 0; round < 30; ++round) {
                compareMarks(problemOf(id).game, brute, random, counts);
            }
            QVERIFY2(counts[0] > 0 && counts[1] > 0, id);
        }
    }

    void pairsKeepTheirOrder() {
        expect("fibonacci", "3,2=L 5,0=W",
               {"(3, 2) L\n(5, 0) W", "3,2,L\n5,0,W", "3 2 L\n5 0 W", "(3,2): L, (5,0): W",
                "dp[3][2] = false\ndp[5][0] = true", "n,m,outcome\n3,2,loss\n5,0,win",
                "m,n,result\n2,3,L\n0,5,W", "m n result\n2 3 L\n0 5 W", "m=2, n=3: L\nn=5, m=0: W",
                "position,result\n\"(3, 2)\",L\n\"(5, 0)\",W", "losses: (3, 2)\nwins: (5, 0)",
                "Week 4\n(3, 2) is a loss\n(5, 0) -> W"});
        expect("fibonacci", "3,2=0 5,4=12", {"g(3,2) = 0\ng(5,4) = 12", "m,n,g\n2,3,0\n4,5,12"});
        expect("fibonacci", "0,0=L 0,1=L 1,0=L 1,1=W 2,0=L 2,1=W",
               {"n\\m,0,1\n0,L,L\n1,L,W\n2,L,W", "m\\n 0 1 2\n0 L L L\n1 L W W",
                ",n=0,n=1,n=2\n0,L,L,L\n1,L,W,W", "n,0,1,2\nm = 0,L,L,L\nm = 1,L,W,W"});
        expect("wythoff", "0,0=L 1,2=L 3,5=L",
               {"Losing pairs: (0, 0), (1, 2), (3, 5)", "P-positions\n(0,0)\n(1,2)\n(3,5)"});
    }

    void scoresKeepTheirSign() {
        expect(coins, "0,2=12 1,4=-3",
               {"v(1,4) = -3\nv(0,2) = 12", "dp[1][4] = -3\ndp[0][2]=12",
                "v(1,4) = max(-3, 1 - 8) = -3\nv(0,2) = 12", "(1, 4) −3\n(0, 2) +12",
                "j,i,score\n4,1,-3\n2,0,12", "i\\j,2,3,4\n0,12,,\n1,,,-3"});
        expect(coins, "0,1=4 0,2=3 0,3=-1 1,2=7 1,3=9 2,3=-2",
               {"i\\j  1  2  3\n0    4  3 -1\n1       7  9\n2         -2"});
        expect("fibonacci", "3,2=L", {"heap m,heap n,result\n2,3,L"},
               {{"column", "A=heap"}, {"column", "B=heap"}});
        expect(coins, "0,2=W 1,1=D", {"(1, 1) draw\n(0, 2) win", "1,1,D\n0,2,W"});
        expect("rules:position n; to (n-1) gain n", "1=1 2=-4",
               {"n,score\n1,1\n2,-4", "n 1 2\nv 1 -4"});
    }

    void whatIsUncertainIsNotMarked() {
        const char* grid = ",0,1\n0,L,L\n1,L,W\n2,L,W";
        expect("fibonacci", "? Which position is each answer for?", {grid});
        expect("fibonacci", "0,0=L 0,1=L 0,2=L 1,0=L 1,1=W 1,2=W", {grid}, {{"row-name", "m"}});
        expect("wythoff", "0,0=L 0,1=L 1,0=L 1,1=W 2,0=L 2,1=W", {grid});
        expect("fibonacci", "?",
               {"5 L", "1,3,2,L", "(5, 4) -> (4, 2) -> (3, 2)", "x,y,result\n3,2,L",
                "(3, 2), (5, 4)", "0,1,2\n1,2,0\n2,0,1", "L W W\nW W L", "First m, then n\n3,2,L",
                "n\\m,0,1,2\n0,L,L,L\n1,W,W"});
        expect(coins, "?",
               {"i,j,total\n0,2,7", "(1, 1) no", "i,j,outcome\n1,1,0", "v(0,2) = 2.5",
                "v(0,2) = - 2", "v(0,2) = 7 - 4"});
        expect(coins, "! Line 2: Position (2, 9) cannot be marked", {"v(0,1) = 4\nv(2,9) = 1"});
        expect("divisor", "! This looks like a line of play", {"8 -> 4 -> 2 -> 1"});
        expect("divisor", "8=W", {"n,result,winning move\n8,W,1"});
    }

    void reasonsShowTheRecurrence() {
        QCOMPARE(
            firstFinding(coins, "v(1,3) = -9"),
            "You gave position (1, 3) the score −9, but it is 9. A move scores its gain less "
            "the value that it leaves: 7 − (−2) = 9 by moving to (2, 3); −2 − 7 = −9 by moving "
            "to (1, 2). The largest is 9.");
        QVERIFY(firstFinding(coins, "(4, 6) L").contains("a loss, but that is a draw."));
        QVERIFY(firstFinding("wythoff", "(1, 2) W").contains("(0, 2), (1, 1), (1, 0), (0, 1)"));
        QVERIFY(firstFinding("wythoff", "g(1,1) = 0")
                    .contains("{0, 1}, and the least one missing is 2"));
    }

    void blankSheetsReadBack() {
        std::vector<Score> longList(2'000, 3);
        for (const auto& [id, cells] :
             {std::pair<QString, Count>{"fibonacci", 70},
              {"misere:wythoff", 70},
              {"lasker", 10},
              {"rules:position W, L; to (W-1, L+1)", 70},
              {"rules:position g; to (g-1)", 13},
              {"rules:given a; position i; start (0); to (i+1) gain a[i] if i < len(a)", 7},
              {coins, 28},
              {withGiven("coins", longList), 91}}) {
            const Problem& problem =
                problemOf(id.contains("given a") ? withGiven(id, {1, 2, 3, 4, 5, 6}) : id);
            for (BlankSheet blank : blankSheets(problem, problem.example)) {
                const bool isOutcomes = blank.options.kind == AnswerKind::Outcomes;
                for (const CellRef cell :
                     readSheet(problem, blank.sheet, blank.options, {}).answerCells) {
                    blank.sheet.set(cell, isOutcomes ? "W" : "12");
                }
                const Work work =
                    std::get<Work>(fromStored(toStored({blank.sheet, blank.options})));
                const Checked checked = checkSheet(problem, work.sheet, work.options, {});
                QVERIFY2(checked.report, qPrintable(id.left(60)));
                QCOMPARE(checked.report->checked(), cells);
                QCOMPARE(checked.report->reading.values.given.empty(), isOutcomes);
            }
        }
        const Problem& problem = problemOf("fibonacci");
        BlankSheet blank = firstBlankSheet(problem);
        blank.sheet.set({2, 4}, "L");
        QCOMPARE(readBack(problem, [&] { return blank.sheet; }), "3,1=L");
    }

    void aGuessIsTestedSmallestFirst() {
        const auto stop = [&](const QString& id, std::u16string_view rule, Outcome meaning) {
            const Game& game = problemOf(id).game;
            const GuessResult result = test(game, Guess(game, rule, meaning), 30, {});
            return result.stoppedAt.value_or(Position{}).heaps;
        };
        QCOMPARE(stop("wythoff", u"a + b == 0 or a*b == 2", Outcome::Loss), (Numbers{3, 5}));
        QCOMPARE(stop("wythoff", u"min(a,b) == (abs(a-b) + isqrt(5*(a-b)^2)) // 2", Outcome::Loss),
                 Numbers{});
        QCOMPARE(stop("rules:position N, M; to (N-1, M)", u"N % 2", Outcome::Win), Numbers{});
        // With equal coins, an even number of them is a draw.
        QCOMPARE(stop("given:2,2,2:coins", u"(j - i) % 2", Outcome::Win), Numbers{});
        QCOMPARE(stop("given:2,2,2:coins", u"0", Outcome::Loss), Numbers{});
        QCOMPARE(stop("given:2,2,2:coins", u"j - i == 2", Outcome::Loss), (Numbers{0, 2}));
    }
};

const Suite<PartSheetsTest> suite;

} // namespace part_sheets_test

#include "part_sheets_test.moc"
