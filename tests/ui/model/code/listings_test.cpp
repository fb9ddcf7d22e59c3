#include "tests/support/suite.h"
#include "ui/model/code/listing.h"
#include "ui/model/code/source_run.h"
#include "ui/model/code/source_shape.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/files.h"
#include "ui/model/text/judge.h"
#include "ui/model/text/language.h"

#include <QIODevice>
#include <QObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <map>
#include <utility>

namespace listings_test {

using namespace lastmove;

namespace {

/// Small positions, all of them, and then the largest that the method takes in a second or so.
std::vector<Position> casesFor(const Game& game, const Method& method) {
    const bool lists = game.contest.layout == Contest::Layout::CountedLists;
    const bool searches = method.unit == WorkUnit::Calls;
    std::vector<Position> cases = game.contest.samples;
    for (Count size = 1; size <= 40; ++size) {
        cases.push_back(lists ? Position{{1 + size % 5, 1 + size % 4, 1 + size / 15}}
                              : Position{{size}});
    }
    if (method.id == "recursion-no-memo" || (lists && searches)) {
        return cases;
    }
    const bool cubic = game.turnMatters && (searches || method.id == "dp");
    const Count largest = cubic ? 250 : game.contest.limits.largestHeap;
    cases.push_back({std::vector<Count>(lists ? 50 : 1, largest)});
    cases.push_back({std::vector<Count>(lists ? 49 : 1, lists ? largest : largest / 3)});
    return cases;
}

QByteArray outputOf(const QString& folder, const QStringList& command,
                    const QByteArray& input = {}) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.front(), command.mid(1));
    process.write(input);
    process.closeWriteChannel();
    return process.waitForFinished(200'000) ? process.readAll()
                                            : "could not run " + command.front().toUtf8();
}

} // namespace

/// Builds and runs every listing, exactly as the window offers it.
class ListingsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    static void check(const Problem& problem, const Method& method, const CodeLanguage& language) {
        const QTemporaryDir folder;
        const QString source = listingOf(problem, method, language, true);
        QVERIFY(std::ranges::all_of(source, [](QChar each) { return each.unicode() < 128; }));
        QVERIFY(!saveFile(folder.filePath("Main." + language.id),
                          [&](QIODevice& file) { file.write(source.toUtf8()); }));
        const std::map<QString, std::pair<QStringList, QStringList>> commands{
            {"cpp",
             {{CXX_COMPILER, "-std=c++17", "-O1", "-Wall", "-o", "main", "Main.cpp"},
              {folder.filePath("main")}}},
            {"py", {{}, {"python3", "Main.py"}}},
            {"java", {{}, {"java", "Main.java"}}}};
        const auto& [build, run] = commands.at(language.id);
        QCOMPARE(build.isEmpty() ? QByteArray() : outputOf(folder.path(), build), QByteArray());
        const QString input = contestInput(problem.game.contest, casesFor(problem.game, method));
        QCOMPARE(outputOf(folder.path(), run, input.toUtf8()).replace("\r", ""),
                 judge(input, problem.game, {}).output);
    }

private slots:
    void initTestCase() { language_.use("es"); }

    void agreeWithTheLibrary_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("method");
        for (const QString game : {"squares", "growing", "logs"}) {
            for (const Method& method : catalogue_.find(game)->game.methods) {
                QTest::addRow("%s %s", qPrintable(game), method.id.c_str())
                    << game << QString::fromStdString(method.id);
            }
        }
    }

    void passTheStressTest_data() { agreeWithTheLibrary_data(); }

    // In the form that the judge takes. A method that cannot reach the contest's limit in time
    // must fail in no other way.
    void passTheStressTest() {
        using namespace std::chrono_literals;
        QFETCH(const QString, game);
        QFETCH(const QString, method);
        const Problem& problem = *catalogue_.find(game);
        const bool isSlow = method == "recursion-no-memo" ||
                            (game != "squares" && method == "recursion") ||
                            (game == "growing" && method != "formula");
        for (const CodeLanguage& language : codeLanguages()) {
            const QString source = listingOf(problem, *problem.game.method(method.toStdString()),
                                             language, judgeFunctionOf(problem).isEmpty());
            const ProgramReport report =
                testSource(problem, {source, language.id}, isSlow ? 30ms : 120s, {});
            QVERIFY2(report.passed() || (isSlow && report.result.verdict == TrialVerdict::Timeout),
                     qPrintable(source + report.obstacleText + report.failure.errors));
        }
    }

    void generatedOnesPassTheStressTest() {
        for (const QString id : {"subtract:1,3,4", "misere:subtract:2,5"}) {
            const SharedProblem problem = catalogue_.named(id);
            const QString source = listingOf(*problem, *listedMethodsOf(*problem).at(0),
                                             languagesOf(*problem).at(0), true);
            const ProgramReport report =
                testSource(*problem, {source, "py"}, std::chrono::minutes(2), {});
            QVERIFY2(report.passed(), qPrintable(id + report.failure.got + report.failure.errors));
        }
    }

    // A plain search need not reach the contest's sizes, but it must speak as the judge does.
    void thoseOfTheMisereProblemsAnswerTheirJudge() {
        for (const QString id : {"misere:squares", "misere:growing", "misere:logs"}) {
            const SharedProblem problem = catalogue_.named(id);
            const QString source = listingOf(*problem, *listedMethodsOf(*problem).at(0),
                                             languagesOf(*problem).at(0), true);
            const QString input = id.endsWith("logs") ? "2\n2\n3 4\n1\n3\n" : "9\n";
            QCOMPARE(outputOf({}, {"python3", "-c", source}, input.toUtf8()).trimmed(),
                     judge(input, problem->game, {}).output.trimmed());
        }
    }

    void aGeneratedOneTakesAContestInputWithoutATurn() {
        const SharedProblem problem = catalogue_.named("growing:2^t");
        const QString source = listingOf(*problem, *listedMethodsOf(*problem).at(0),
                                         languagesOf(*problem).at(0), true);
        QCOMPARE(outputOf({}, {"python3", "-c", source}, "9\n").trimmed(),
                 judge(u"9", problem->game, {}).output.trimmed());
    }

    // The whole search would never end, so it is stopped at the first position with no move.
    void pythonReachesTheEndOfTheLongestGameOfLogs() {
        const Problem& problem = *catalogue_.find("logs");
        for (const char* method : {"recursion", "recursion-no-memo"}) {
            const QString source =
                listingOf(problem, *problem.game.method(method), codeLanguages().at(1), false)
                    .replace("    return False", "    sys.exit('the end')");
            QCOMPARE(
                outputOf({}, {"python3", "-c", source + "first_player_wins([50] * 50)"}).trimmed(),
                "the end");
        }
    }

    void agreeWithTheLibrary() {
        QFETCH(const QString, game);
        QFETCH(const QString, method);
        const Problem& problem = *catalogue_.find(game);
        for (const CodeLanguage& language : codeLanguages()) {
            check(problem, *problem.game.method(method.toStdString()), language);
        }
    }

    void squaresHasTheNamesThatJudgesCall() {
        const Problem& problem = *catalogue_.find("squares");
        for (const Method& method : problem.game.methods) {
            for (const CodeLanguage& language : codeLanguages()) {
                const QString source = listingOf(problem, method, language, false);
                QVERIFY(source.contains(language.id == "py" ? "def winner_square_game(n: int)"
                                                            : "winnerSquareGame(int n)") &&
                        source.contains("class Solution") && !source.contains("main"));
            }
        }
    }
};

const Suite<ListingsTest> suite;

} // namespace listings_test

#include "listings_test.moc"
