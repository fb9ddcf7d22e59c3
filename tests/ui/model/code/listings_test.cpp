#include "tests/support/suite.h"
#include "ui/model/code/listing.h"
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
            {"java",
             {{"javac", "-J-XX:TieredStopAtLevel=1", "-Xlint", "Main.java"},
              {"java", "-cp", ".", "Main"}}}};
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
                        !source.contains("main"));
            }
        }
    }
};

const Suite<ListingsTest> suite;

} // namespace listings_test

#include "listings_test.moc"
