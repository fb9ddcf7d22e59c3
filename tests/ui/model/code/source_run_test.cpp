#include "tests/support/suite.h"
#include "ui/model/code/program_findings.h"
#include "ui/model/code/program_runner.h"
#include "ui/model/code/source_run.h"
#include "ui/model/code/source_stub.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

namespace source_run_test {

using namespace lastmove;
using namespace std::chrono_literals;

namespace {

constexpr auto pythonTable = R"(
def table(n):
    win = [False] * (n + 1)
    for i in range(n + 1):
        if not win[i]:
            for k in range(1, isqrt(n - i) + 1):
                win[i + k * k] = True
    return win
)";

constexpr auto cppMethod = R"(bool winnerSquareGame(int n) {
    vector<bool> win(n + 1);
    for (int i = 0; i <= n; i++)
        for (int k = 1; !win[i] && i + k * k <= n; k++) win[i + k * k] = true;
    return win[n];
})";

constexpr auto javaMethod = R"(public boolean winnerSquareGame(int n) {
    BitSet win = new BitSet();
    for (int i = 0; i <= n; i++)
        for (int k = 1; !win.get(i) && i + k * k <= n; k++) win.set(i + k * k);
    return win.get(n);
})";

void addRight(const char* name, const QString& language, const QString& text,
              const QString& game = "squares") {
    QTest::newRow(name) << game << language << text;
}

void addRightPython() {
    addRight("python: a numbered class", "py",
             QString(pythonTable) +
                 "class Solution2(object):\n  def winnerSquareGame(_, n): return table(n)[n]");
    addRight("python: a cache 100,000 deep, and no imports", "py", R"(class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        seen: List[int] = [pow(2, 3, 5), int(sqrt(4)), math.isqrt(4)]
        @cache
        def sink(m):
            return m == 0 or any(sink(k) for k in [m - 1])
        return sink(n) and table(n)[n])" + QString(pythonTable));
    addRight("python: a table and a memo in the class", "py",
             QString(pythonTable) + R"(class Solution:
    win = table(100000)
    @lru_cache(None)
    def winnerSquareGame(self, n):
        return int(self.win[n]))");
    addRight("python: a bare function, and a main that tries it", "py",
             QString(pythonTable) + R"(def winner_square_game(n):  # no input() here
	return table(n)[n]
if __name__ == "__main__":
	print(winner_square_game(7)))");
    addRight("python: a method without its class", "py",
             R"(    def winnerSquareGame(self, n):
        hot, moves = 0, sum(1 << k * k for k in xrange(1, 317))
        for m in xrange(n):
            if not hot >> m & 1: hot |= moves << m
        return hot >> n & 1)");
    addRight("python: a table made before the input is read", "py",
             QString(pythonTable) +
                 "input = sys.stdin.readline\nwin = table(100000)\nprint(win[int(input())])");
    addRight("python: the descriptor, read in a thread", "py", R"(import threading
def main():
    for line in [*open(0)][2::2]:
        print(["maomao90", "errorgorn"][sum(int(a) - 1 for a in line.split()) % 2])
threading.Thread(target=main).start())",
             "logs");
    addRight("python: output written at exit", "py", R"(import atexit, sys
out = []
atexit.register(lambda: print(*out, sep="\n"))
for _ in range(int(input())):
    n = int(input())
    out.append("errorgorn" if (sum(map(int, input().split())) - n) % 2 else "maomao90")
sys.exit(0))",
             "logs");
}

void addRightCompiled() {
    addRight("c++: a numbered class, between an editor's marks", "cpp",
             "#include \"mine.h\"\n// @lc code=start\nstruct Solution2 {" + QString(cppMethod) +
                 "};\n// @lc code=end\nTEST(a)");
    addRight("c++: a memo 100,000 deep, and no includes", "cpp", R"(class Solution {
    unordered_map<int, bool> memo;
public:
    bool winnerSquareGame(int n) {
        volatile char frame[200] = {};
        if (memo.count(n)) return memo[n];
        for (int k = 1; k <= sqrt(n); k++)
            if (!winnerSquareGame(n - k * k)) return memo[n] = true;
        return memo[n] = frame[0];
    }
};)");
    addRight("c++: a bare function, macros and a main that tries it", "cpp",
             "#define int long long\n" + QString(cppMethod) +
                 "\nsigned main() { cout << winnerSquareGame(7); }");
    addRight("c++: names that the standard library has too", "cpp", R"(#include <cstdio>
int count, size, read;
int main() {
    for (scanf("%d", &read); read--; puts(size % 2 ? "errorgorn" : "maomao90")) {
        scanf("%d", &count);
        size = count;
        for (int a; count-- && scanf("%d", &a);) size += a;
    }
})",
             "logs");
    addRight("java: a static memo 100,000 deep, and no imports", "java", R"(class Solution {
    static Map<Integer, Boolean> memo = new HashMap<>();
    int sink(int n) { return n == 0 ? 0 : 1 + sink(n - 1); }
    boolean wins(int n) {
        if (memo.containsKey(n)) return memo.get(n);
        boolean win = false;
        for (int k = 1; k * k <= n && !win; k++) win = !wins(n - k * k);
        memo.put(n, win);
        return win;
    }
    public boolean winnerSquareGame(int n) { return wins(sink(n)); }
})");
    addRight("java: a public class in a package", "java",
             "package leetcode.hard;\n// public class Other\npublic class Solution {" +
                 QString(javaMethod) + "}");
    addRight("java: a method without its class", "java",
             "import java.util.BitSet;\n" + QString(javaMethod));
    addRight("java: a class, and a main in a class of any name", "java",
             "class Solution {" + QString(javaMethod) + R"(}
public class Duel {
    static int runs = 0;
    public static void main(String[] a) {
        PrintWriter out = new PrintWriter(System.out);
        out.println(new Solution().winnerSquareGame(new Scanner(System.in).nextInt() + runs++));
        out.close();
    }
})");
    addRight("java: the descriptor, and an exit", "java", R"(import java.io.*;
public class A {
    public static void main(String[] a) throws IOException {
        java.util.Scanner in = new java.util.Scanner(new FileInputStream(FileDescriptor.in));
        for (int t = in.nextInt(); t > 0; t--) {
            int sum = 0;
            for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt() - 1;
            System.out.println(sum % 2 == 1 ? "errorgorn" : "maomao90");
        }
        System.exit(0);
    }
})",
             "logs");
}

} // namespace

/// Sources as students write them, through the real compilers.
class SourceRunTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    ProgramReport tested(const QString& language, const QString& text,
                         const QString& game = "squares",
                         std::chrono::milliseconds timeout = 120s) const {
        return testSource(*catalogue_.named(game), {text, language}, timeout, {});
    }

    check::Finding said(const ProgramReport& report) const {
        return findingOf(report, *catalogue_.find("squares"));
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void rightSourcesPassUnedited_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        addRightPython();
        addRightCompiled();
    }

    void rightSourcesPassUnedited() {
        QFETCH(const QString, game);
        QFETCH(const QString, language);
        QFETCH(const QString, text);
        const ProgramReport report = tested(language, text, game);
        QVERIFY2(report.passed() && !report.hint,
                 qPrintable(report.obstacleText + report.failure.got + report.failure.errors));
        QVERIFY(report.marking.matches.empty());
    }

    void everyStubRunsAndIsWrong() {
        for (const QString game : {"squares", "growing", "logs"}) {
            for (const QString language : {"py", "cpp", "java"}) {
                const QString stub = stubOf(*catalogue_.find(game), language);
                QCOMPARE(languageOfText(stub), language);
                const ProgramReport report = tested(language, stub, game);
                QVERIFY2(report.result.verdict == TrialVerdict::WrongAnswer, qPrintable(stub));
                QCOMPARE(report.hint.has_value(), game == "squares" && language == "py");
            }
        }
    }

    void compileErrorsAreOnTheStudentsLines() {
        for (const auto& [language, text, line] :
             {std::tuple{"py", "class Solution:\n    def winnerSquareGame(self, n)\n        pass",
                         2},
              {"cpp", "class Solution {\npublic:\nbool winnerSquareGame(int n) { return m; }\n};",
               3},
              {"py", "import mine\n# @lc code=start\ndef winnerSquareGame(n)\n# @lc code=end", 3},
              {"cpp", "class Solution {\nbool winnerSquareGame(int n) { return n; }\n};", 2},
              {"java", "class Solution {\nboolean winnerSquareGame(int n) {\nreturn n;\n}}", 3},
              {"java", "class Solution { boolean winnerSquareGame(int n) { return m; } }", 1}}) {
            const ProgramReport report = tested(language, text);
            QCOMPARE(report.obstacle, ProgramObstacle::CompileError);
            QCOMPARE(report.line, line);
            QVERIFY(!said(report).reason.isEmpty());
            QVERIFY2(!report.obstacleText.contains("import") &&
                         !report.obstacleText.contains("runner"),
                     qPrintable(report.obstacleText));
        }
    }

    void crashesAreOnTheStudentsLines() {
        const ProgramReport python =
            tested("py", "def winner_square_game(n):\n    win = [0, 1, 0]\n    return win[n]");
        QCOMPARE(said(python).title, "Crash at 3 metres");
        QCOMPARE(said(python).reason, "It failed on line 3. IndexError: list index out of range");
        QVERIFY(python.failure.errors.endsWith("IndexError: list index out of range"));
        const ProgramReport java = tested(
            "java",
            "class Solution {\nboolean winnerSquareGame(int n) {\nreturn 1 / (2 - n) > 0; }}");
        QVERIFY(java.line == 3 && java.failure.errors.contains("ArithmeticException"));
        const ProgramReport stray =
            tested("cpp", "bool winnerSquareGame(int n) { return *(volatile int*)(long)n; }");
        QVERIFY(stray.result.verdict == TrialVerdict::Crash && !stray.hint);
    }

    void aFunctionThatNoJudgeCallsIsSaidToBeSo() {
        const ProgramReport misnamed =
            tested("java", "class Solution { boolean f(int n) { return true; } }");
        QCOMPARE(misnamed.obstacle, ProgramObstacle::NothingToRun);
        QVERIFY(said(misnamed).reason.contains("winnerSquareGame"));
        QCOMPARE(tested("cpp", "bool winnerSquareGame(int n) { return n; }", "growing").obstacle,
                 ProgramObstacle::NothingToRun);
    }

    void hintsReplaceTheLesson_data() {
        using enum ProgramHint;
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("hint");
        const auto add = [](const char* language, const char* text, ProgramHint hint) {
            QTest::newRow(text) << language << text << static_cast<int>(hint);
        };
        add("py", "n = int(input())", NoOutput);
        add("py", "def winner_square_game(n): print(True)", NoReturn);
        add("py", "print(int(input()) % 2)", Digits);
        add("py", "print('Ada wins')", OtherWords);
        add("py", "print(bool(input('Enter n: ')))", DebugPrints);
        add("py", "while True: print('here')", DebugPrints);
        add("py", "def winner_square_game(n): return winner_square_game(n + 1)", RecursionDepth);
        add("py", "f = cache(lambda n: f(n + 1)); f(int(input()))", RecursionDepth);
        add("java", "boolean winnerSquareGame(int n) { return !winnerSquareGame(n); }",
            RecursionDepth);
        add("cpp",
            "bool winnerSquareGame(int n) { volatile int m = n; return winnerSquareGame(m) != m; }",
            RecursionDepth);
        add("py", "first = []\ndef winner_square_game(n): first.append(n); return first[0] != 2",
            KeptState);
    }

    void hintsReplaceTheLesson() {
        QFETCH(const QString, language);
        QFETCH(const QString, text);
        QFETCH(const int, hint);
        const ProgramReport report = tested(language, text);
        QVERIFY2(report.hint == static_cast<ProgramHint>(hint), qPrintable(report.failure.errors));
        QVERIFY(!report.passed() && !said(report).position && report.smallAnswers.empty());
    }

    void otherJudgesSupplyNoImportsAndNoDepth() {
        QVERIFY(tested("py", "print(isqrt(4))", "growing").failure.errors.contains("NameError"));
        QCOMPARE(tested("py", "f = lambda n: n and f(n - 1)\nf(5000)", "growing").hint,
                 ProgramHint::RecursionDepth);
    }

    void aWrongAnswerIsLaidOverTheTable() {
        const ProgramReport report =
            tested("py", "def winner_square_game(n): return n % 5 not in (0, 2)");
        QCOMPARE(report.marking.matches, std::vector<std::string>{"mod-5"});
        QCOMPARE(mistakesIn(report).at(0).title, "Consistent with: the losses are 0 or 2 mod 5");
        const std::vector<AnswerCell> cells = answerCellsOf(report, *catalogue_.find("squares"));
        QCOMPARE(cells.size(), 64U);
        const AnswerCell& slip = *std::ranges::find_if(cells, &AnswerCell::isFirstSlip);
        QVERIFY(slip.label == "25" && slip.given == Outcome::Loss && slip.truth == Outcome::Win);
    }

    void aFunctionMayPrintAndItsTableIsFound() {
        const ProgramReport report =
            tested("py", QString(pythonTable) + R"(def winner_square_game(n):
    print(table(min(n, 50)))
    return table(n)[n])");
        QVERIFY(report.passed() && report.hint == ProgramHint::DebugPrints);
        QVERIFY2(report.table.startsWith("[False, True, False, True, True"),
                 qPrintable(report.table));
        const QString rows = "for i, w in enumerate(table(int(input()))): print(i, w)\nprint(w)";
        QVERIFY(tested("py", QString(pythonTable) + rows).table.endsWith("20 False"));
        QCOMPARE(tested("py", "print('n is', input())\nprint(True)").table, "");
    }

    void anEndlessLoopIsATimeoutAndCanBeStopped() {
        const QString endless = "def winner_square_game(n):\n    while True: pass";
        QCOMPARE(tested("py", endless, "squares", 50ms).result.verdict, TrialVerdict::Timeout);
        const QTemporaryDir scratch;
        const QByteArray usual = qgetenv("TMPDIR");
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
        qputenv("TMPDIR", QFile::encodeName(scratch.path()));
        std::stop_source stop;
        const Control control{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, testSource(*catalogue_.find("squares"), {endless, "py"}, 600s, control));
        QVERIFY(QDir(scratch.path()).isEmpty());
    }

    void aSlowStartIsNoTimeout() {
        const Program slow{.command = {SAMPLE_PROGRAM, "logs", "slow-start"},
                           .timeout = 100ms,
                           .longestStart = 120s};
        ProgramRunner runner(catalogue_.find("logs")->game, slow);
        QCOMPARE(runner.run({{{2}}}, {}).verdict, TrialVerdict::Passed);
    }
};

const Suite<SourceRunTest> suite;

} // namespace source_run_test

#include "source_run_test.moc"
