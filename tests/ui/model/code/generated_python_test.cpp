#include "solvers/games/rules/rules_solver.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"
#include "ui/model/code/listing.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QProcess>
#include <QTest>

namespace generated_python_test {

using namespace lastmove;

namespace {

QString programOf(const Problem& problem, bool wholeProgram = true) {
    return listingOf(problem, *listedMethodsOf(problem).at(0), languagesOf(problem).at(0),
                     wholeProgram);
}

template <typename Numbers>
QString outputOf(const QString& program, const Numbers& numbers) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("python3", {"-c", program});
    for (const auto number : numbers) {
        process.write(QByteArray::number(number) + ' ');
    }
    process.closeWriteChannel();
    return process.waitForFinished(200'000) ? QString(process.readAll()).remove(u'\r')
                                            : "could not run python3";
}

QString answerFor(const Problem& problem, const Position& position) {
    const Worth worth = problem.game.solver->worth(position, {});
    if (worth.score) {
        return QString::number(*worth.score) + u'\n';
    }
    const std::array<std::string, 2> words = problem.game.contest.isReal
                                                 ? problem.game.contest.answers
                                                 : std::array<std::string, 2>{"first", "second"};
    QString answer =
        QString::fromStdString(words.at(worth.outcome == Outcome::Win ? 0 : 1)) + u'\n';
    if (listedMethodsOf(problem).at(0)->id == "grundy") {
        answer += QStringLiteral("Grundy value: %1\n")
                      .arg(problem.game.solver->measure(position, {}).grundy.value());
    }
    return answer;
}

} // namespace

class GeneratedPythonTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    void check(const QString& id, const Position& position) const {
        const SharedProblem problem = catalogue_.named(id);
        const QString program = programOf(*problem);
        QVERIFY(std::ranges::all_of(program, [](QChar each) { return each.unicode() < 128; }));
        std::vector<Count> numbers = position.heaps;
        if (problem->game.turnMatters) {
            numbers.push_back(position.turn);
        }
        if (problem->game.contest.layout == Contest::Layout::CountedLists) {
            numbers.insert(numbers.begin(), {1, numbers.size()});
        }
        const QString output = outputOf(program, numbers);
        QVERIFY2(output == answerFor(*problem, position), qPrintable(program + output));
    }

    void checkList(const QString& id, const std::vector<Score>& list) const {
        const SharedProblem problem = catalogue_.named(withGiven(id, list));
        const QString output = outputOf(programOf(*problem), list);
        QVERIFY2(output == answerFor(*problem, problem->game.written->start().value()),
                 qPrintable(programOf(*problem) + output));
    }

private slots:
    void initTestCase() { language_.use("es"); }

    void theGallery() {
        for (const bool misere : {false, true}) {
            for (const Count size : {6U, 8U, 13U}) {
                check(withMisere("divisor", misere), {{size}});
                check(withMisere("wythoff", misere), {{size, 10}});
                check(withMisere("fibonacci", misere), {{size, 5}});
                check(withMisere("euclid", misere), {{size, 5}});
                check(withMisere("lasker", misere), {{size, 3}});
            }
        }
        checkList("coins", {4, -5, 1, 3});
        checkList("coins", {10, 100, 10});
    }

    void ownGames() {
        for (const QString id :
             {"nim", "kayles", "dawson", "grundy", "octal:4.1234567", "subtract:2,5,7",
              "subtract:1,3,4,7,8,9,12,13,14,15,19", "subtract:k^3", "growing:2^t"}) {
            for (const bool misere : {false, true}) {
                check(withMisere(id, misere), {{9}});
                check(withMisere(id, misere),
                      id.startsWith("growing") ? Position{{20}, 2} : Position{{7, 4, 3}});
            }
        }
        for (const QString id : {"squares", "growing", "logs"}) {
            check(withMisere(id, true), {{11}});
        }
    }

    void randomRules() {
        for (Count seed = 1; seed <= 150; ++seed) {
            const invented::Game rules(seed);
            const QString id =
                withMisere("rules:" + QString::fromStdString(rules.text).trimmed(), rules.misere);
            rules.list.empty() ? check(id, {rules.numbersOf({rules.start})})
                               : checkList(id, rules.list);
        }
    }

    void playCanBe25000MovesDeep() {
        check("rules:position n; to (n - 1)", {{25'000}});
        check("subtract:1,2", {{25'000}});
        check("misere:subtract:1", {{500}});
        std::vector<Score> list(25'000);
        std::ranges::generate(list, [next = 0]() mutable { return ++next * 37 % 101 - 50; });
        checkList("rules:given a; position i; start (0); to (i + k) gain sum(a[i:i + k]) + "
                  "sum(a[i:]) % 2 "
                  "for k in 1..3 if i + k <= len(a)",
                  list);
    }

    void namesAndTitlesCannotBreakIt() {
        checkList("rules:# coding: né 棋 \"\"\" \\\ngiven class; position lambda, lambda_; start "
                  "(len(class), 0)\n"
                  "to (lambda - None, isqrt(moves)) gain class[lambda - None] + memo "
                  "for None in 1..2 for moves in 0..1 for memo in lambda_..1",
                  {3, -1, 4, 1});
        check("rules:# import this\nposition wins, sys; to (wins - main, sys) for main in 1..sys",
              {{9, 2}});
        QVERIFY(programOf(*catalogue_.named("rules:# Añejo\nposition n; to (n - 1)"))
                    .startsWith("# Anejo\n"));
    }

    void aNegativeIndexDoesNotWrap() {
        for (const QString gain : {"a[i - 2]", "sum(a[i - 2:])", "sum(a[:i - 2])"}) {
            const SharedProblem problem =
                catalogue_.named("rules:given a; position i; start (1); to (i - 1) gain " + gain);
            QVERIFY(outputOf(programOf(*problem), std::vector{1, 2}).endsWith("IndexError: -1\n"));
        }
    }

    void movesMirrorTheRules() {
        const QString program = programOf(*catalogue_.named("wythoff"), false);
        QVERIFY(program.contains(
            "    for k in range(1, min(a, b) + 1):\n        yield (a - k, b - k)\n"));
        QCOMPARE(outputOf(program + "print(wins((3, 5), {}))", std::vector<int>()), "False\n");
    }

    void onlyWhatIsListedHasAListing() {
        const SharedProblem primes = catalogue_.named("subtract:primes");
        QVERIFY(!hasListings(*primes) && languagesOf(*primes).empty() &&
                listedMethodsOf(*primes).empty());
        for (const QString id : {"squares", "kayles", "misere:logs", "coins"}) {
            const SharedProblem problem = catalogue_.named(id);
            std::size_t listings = 0;
            for (const Method& method : problem->game.methods) {
                for (const CodeLanguage& language : codeLanguages()) {
                    listings += listingOf(*problem, method, language, true).isEmpty() ? 0U : 1U;
                }
            }
            QVERIFY(hasListings(*problem));
            QCOMPARE(listings, languagesOf(*problem).size() * listedMethodsOf(*problem).size());
        }
    }
};

const Suite<GeneratedPythonTest> suite;

} // namespace generated_python_test

#include "generated_python_test.moc"
