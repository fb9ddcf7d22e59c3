#include "solvers/games/rules/taken_items.h"
#include "solvers/steps/trace.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/games/rules/preview.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/model/text/files.h"
#include "ui/model/text/language.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/typeset.h"

#include <QRegularExpression>
#include <QTest>

namespace written_text_test {

using namespace lastmove;

std::vector<Count> numbersIn(const QString& text) {
    return readHeaps(QString(text).remove(u'(').remove(u')').replace(u'+', u','), {});
}

/// Holds each claim that a sentence makes about a position against the solver, and counts them.
int checkClaims(const Problem& problem, const QString& sentence) {
    static const QRegularExpression score(R"(v\(([\d, ]+)\) = (−?\d+))");
    static const QRegularExpression value(R"(g\(([\d, ]+)\) = (\d+))");
    static const QRegularExpression outcome(
        R"((?:so|move to) ([\d(][\d, ]*\d?\)?) (?:is|leaves) a (win|loss))");
    const Solver& solver = *problem.game.solver;
    int claims = 0;
    const auto check = [&](const QRegularExpression& form, const auto& truth) {
        for (const QRegularExpressionMatch& match : form.globalMatch(sentence)) {
            if (truth(Position{numbersIn(match.captured(1))}) != match.captured(2)) {
                throw std::runtime_error("untrue: " + sentence.toStdString());
            }
            ++claims;
        }
    };
    check(score, [&](const Position& each) { return markOf(solver.worth(each, {})); });
    check(value,
          [&](const Position& each) { return number(solver.measure(each, {}).grundy.value()); });
    check(outcome, [&](const Position& each) { return idOf(solver.outcome(each, {})); });
    return claims;
}

QString orderOf(const Problem& problem) {
    return written::fillOrderOf(*problem.game.walkthroughs.front().tabulate(problem.example, {}));
}

class WrittenTextTest : public QObject {
    Q_OBJECT

private slots:
    void init() { language_.use("en"); }

    void everyStepSaysWhatTheSolverFinds_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("position");
        for (const QString& id : written::galleryIds()) {
            QTest::addRow("%s", qPrintable(id)) << id << QString();
        }
        QTest::addRow("sum") << "wythoff" << "3 4 2 2";
        QTest::addRow("misere") << "misere:wythoff" << "4 3";
        QTest::addRow("negative") << "given:3,-8,2,-1:coins" << QString();
    }

    void everyStepSaysWhatTheSolverFinds() {
        QFETCH(const QString, id);
        QFETCH(const QString, position);
        const SharedProblem problem = catalogue_.named(id);
        const Position start =
            position.isEmpty() ? problem->example : Position{numbersIn(position)};
        int claims = 0;
        for (const Walkthrough& walkthrough : problem->game.walkthroughs) {
            if (walkthrough.limits.refusal(start) || walkthrough.method == "recursion-no-memo") {
                continue;
            }
            const auto run = steps::startRun(problem->game, walkthrough, start, {});
            QCOMPARE(run->worth(), problem->game.solver->worth(start, {}));
            const std::vector<steps::CodeLine> code = problem->narrator->pseudocode(*run);
            for (steps::Cursor cursor; cursor != run->last(); cursor = run->next(cursor)) {
                const QString said =
                    problem->narrator->narrate(*run, run->next(cursor), *problem->words)
                        .sentences.join(u' ');
                QVERIFY2(!said.isEmpty() && !said.contains(u'%'), qPrintable(said));
                claims += checkClaims(*problem, said);
                QVERIFY(std::ranges::any_of(code, [&](const steps::CodeLine& line) {
                    return std::ranges::count(line.steps, run->kindAt(cursor)) > 0;
                }));
                for (const steps::Question& question : quizAt(*problem, *run, cursor).questions) {
                    QCOMPARE(question.judge(question.expected).right, true);
                    QCOMPARE(question.judge({12'345}).right, false);
                }
            }
        }
        QVERIFY(claims > 5);
    }

    void theOrderOfFillingIsSaidWithItsReason() {
        const auto orderIn = [&](const QString& id) { return orderOf(*catalogue_.named(id)); };
        QCOMPARE(orderIn("coins"), "Fill by diagonals, because every move makes j − i smaller.");
        QCOMPARE(orderIn("fibonacci"), "Fill in rising order of n, because every move lowers n.");
        QVERIFY(orderIn("wythoff").endsWith("lowers a, or keeps it and lowers b."));
        QCOMPARE(orderIn("rules:position n; to (n + 1) if n < 20"),
                 "Fill in falling order of n, because every move raises n.");
        QVERIFY(
            orderIn(
                "rules:position n; to (n // 2) if n % 2 == 0 < n; to (3*n + 1) if n % 2 and n > 1")
                .startsWith("Fill each cell as a search"));
    }

    void theRecurrenceKeepsTheMeaningOfTheRules() {
        const auto ruleIn = [&](const QString& text) {
            return written::recurrenceOf(written::rulesIn(text), false, false,
                                         written::FormulaWriter::Style::Mathematics)
                .inOneLine();
        };
        QCOMPARE(ruleIn("position n; to (n - (k - 1)*2) for k in 2..n//(1 + 2) if not n < k"),
                 "win(n) is true if any of these is false: win(n − (k − 1)·2) for 2 ≤ k ≤ ⌊n/(1 + "
                 "2)⌋, ¬(n < k)");
        QVERIFY(
            ruleIn(written::rulesTextOf("lasker")).endsWith("g(k) ⊕ g(n − k) for 1 ≤ k ≤ ⌊n/2⌋"));
        QVERIFY(ruleIn("position n; to (n - 1) gain n | 1; to (n - 2)")
                    .endsWith("(n | 1) − v(n − 1); −v(n − 2)"));
        QVERIFY(ruleIn("position n; to (n - 1 - n % 3 * 2)").endsWith("win(n − 1 − (n mod 3)·2)"));
        QCOMPARE(typeset("a row of a[i], or of a."),
                 "a row of <i>a</i>[<i>i</i>], or of <i>a</i>.");
    }

    void eachFaultSaysWhatToWriteInstead_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("advice");
        const auto add = [](const char* rules, const char* advice) {
            QTest::addRow("%s", advice) << rules << advice;
        };
        add("", "Add a line such as “position n”");
        add("position a, b", "Add a line such as “to (a - 1, b)”");
        add("position n\nmove (n - 1)", "Line 2, column 1: A line cannot start with “move”");
        add("position n; to n - 1", "goes in brackets");
        add("position n; to (n - 2k) for k in 1..2", "To multiply, write 2*k.");
        add("position n; to (n - k) for k in range(3)", "Write a range as");
        add("position n; to (n - 1) if n gain 1", "Put “gain” straight after");
        add("position n; to (n - 1) gain a[n]", "Add a line such as “given a”");
        add("position a, b; to (a - 1)", "A position of this game is (a, b)");
        add("given a; position i; to (i + 1)", "“start (0)”");
        add("given a; position i; start (0); to (i + 1) gain a[i]",
            "at the position 2: “a[i]” asks for the index 2");
        add("given a = [1, 2]", "Give only the name here.");
        add("position n; to (n - k) for 1 <= k <= 3", "column 28: Write a range as");
        add("position n; to (n - 1)\ngain 1", "Join this line");
        add("position n; to (n + 1)", "Play may never end: 0 → 1 → 2 → 3 → …");
    }

    void eachFaultSaysWhatToWriteInstead() {
        QFETCH(const QString, rules);
        QFETCH(const QString, advice);
        const QString message = written::previewOf(rules, {5, 6}, {}, {}).fault.value().message;
        QVERIFY2(message.contains(advice), qPrintable(message));
    }

    void aBoardShowsACoinAsTakenOnlyWhereItIs() {
        const auto takenFirst = [&](const QString& id) {
            const SharedProblem problem = catalogue_.named(withGiven(id, {1, 2, 3, 4}));
            return itemsTakenBy(*problem->game.written, problem->example,
                                problem->game.rules.moves(problem->example, 2).back());
        };
        QCOMPARE(takenFirst("coins"), (std::vector<ItemRun>{{3, 4}}));
        // The gain is the sum of what stays, as in LeetCode's Stone Game VII.
        QVERIFY(takenFirst("rules:given a; position i, j; start (0, len(a)); to (i + 1, j) gain "
                           "sum(a[i + 1:j]) if i < j")
                    .empty());
    }

    void aMapReachesThePositionAndKeepsItsColumns() {
        const SharedProblem wythoff = catalogue_.named("wythoff");
        const charts::ChartData map = wythoff->charts.front().build({{{40, 25}}}, {});
        QCOMPARE(map.csvRow(0), "0,0,loss");
        QCOMPARE(map.csvRow(map.current.value()), "40,25,win");
        const SharedProblem coins = catalogue_.named("given:4,5:coins");
        QCOMPARE(coins->charts.front().build({coins->example, 2}, {}).csvRow(1), "1,0,,");
    }

    void aListIsReadAsPeoplePasteIt() {
        for (const char* text :
             {"-948,330,108", "[-948, 330, 108]", "−948 +330 108", "a = [-948,330,108]\n"}) {
            QCOMPARE(readList(QString(text)), (std::vector<Score>{-948, 330, 108}));
        }
        QVERIFY_THROWS_EXCEPTION(InputError, readList(u"1,500, 2,500"));
        QCOMPARE(readList(u"1,000"), std::vector<Score>{1'000});
        QVERIFY(fileNameFor("given:1,2:rules:# Stone Game\nposition i").startsWith("stone_game_"));
    }

    void twoHeapsOfNimLoseOnTheDiagonal() {
        const SharedProblem nim = catalogue_.named("nim");
        const charts::ChartData map = nim->chart("pairs")->build({nim->example, 9}, {});
        QCOMPARE(map.size, 100U);
        for (Count index = 0; index < map.size; ++index) {
            QCOMPARE(map.mark(index).outcome, winIf(index % 11 != 0));
        }
    }

    void theGalleryIsTranslatedAndKeepsItsNames() {
        for (const QString& id : written::galleryIds()) {
            language_.use("en");
            const QStringList english = written::rulesTextOf(id).split(u'\n');
            for (const char* code : {"es", "zh_CN"}) {
                language_.use(code);
                const QStringList lines = written::rulesTextOf(id).split(u'\n');
                QVERIFY2(lines[0] != english[0] && lines[1] != english[1], qPrintable(id));
                QCOMPARE(lines.mid(2), english.mid(2));
                QCOMPARE(written::idOfRules(lines.join(u'\n')), id);
            }
        }
    }

private:
    Language language_;
    Catalogue catalogue_;
};

const Suite<WrittenTextTest> suite;

} // namespace written_text_test

#include "written_text_test.moc"
