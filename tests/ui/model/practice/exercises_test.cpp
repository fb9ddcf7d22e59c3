#include "solvers/practice/draw.h"
#include "solvers/practice/round.h"
#include "tests/support/exercise_checks.h"
#include "tests/support/searched_game.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/practice/exercise_feedback.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/practice/working.h"
#include "ui/model/text/language.h"
#include "ui/model/text/numbers.h"

#include <QFile>
#include <QTest>

#include <numeric>

namespace exercises_test {

using namespace lastmove;

namespace {

using Role = ExerciseCell::Role;
constexpr std::array levels{ExerciseLevel::Easy, ExerciseLevel::Medium, ExerciseLevel::Hard};

std::vector<Exercise> sampleOf(const Game& game, Count rounds) {
    std::vector<Exercise> all;
    for (const ExerciseLevel level : levels) {
        for (Count round = 0; round < rounds; ++round) {
            std::ranges::copy(exerciseRound(game, {level, 5}, round, {}), std::back_inserter(all));
        }
    }
    return all;
}

QString expectedAnswer(const Problem& problem, const Exercise& exercise, brute::Search& search) {
    const Position& position = exercise.position;
    const Oracle truth = oracleOf(search);
    const Count value = truth(exercise.values, position);
    QStringList items;
    switch (exercise.kind) {
    case ExerciseKind::WhoWins:
        return QString("It is a %1 for %2.")
            .arg(value != 0 ? "win" : "loss", problem.words->mover(position.turn));
    case ExerciseKind::Mex:
        return QString("The Grundy value is %1.").arg(value);
    case ExerciseKind::WrongCell:
        return QString("%1: it should be %2, not")
            .arg(problem.words->describe(position), cellText(exercise.values, value));
    case ExerciseKind::WinningMove:
        for (const auto& [heap, take, leaves] :
             search.winningPlays(position.heaps, position.turn)) {
            items << choiceText(position, {heap, take, leaves});
        }
        items.removeDuplicates();
        return (items.size() == 1 ? " is " : ": ") + items.join("; ") + u'.';
    case ExerciseKind::FillTable:
        for (const ExerciseCell& cell : exercise.cells) {
            if (cell.role == Role::Blank) {
                items << cellText(exercise.values, truth(exercise.values, cell.position));
            }
        }
    }
    return "are " + items.join(", ") + u'.';
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;
    const QStringList searched_{"squares", "growing", "logs"};

private slots:
    void initTestCase() { language_.use("en"); }

    // Teachers keep seeds. If this fails, mend the code and not the fixture.
    void aSeedKeepsItsQuestions() {
        std::vector<Game> games = awkwardGames();
        for (const QString& id : searched_) {
            games.push_back(catalogue_.find(id)->game);
        }
        QString text;
        for (const Game& game : games) {
            text += "# " + QString::fromStdString(game.id) + u'\n' + spelledOut(sampleOf(game, 1));
            text += spelledOut(exerciseRound(game, {ExerciseLevel::Hard, largestSeed}, 499, {}));
        }
        QFile pinned(LASTMOVE_ROOT "/tests/fixtures/exercises-1.txt");
        QVERIFY(pinned.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(text.split(u'\n'), QString::fromUtf8(pinned.readAll()).split(u'\n'));
    }

    void aNewMistakeChangesNoSeed() {
        Game game = catalogue_.find("squares")->game;
        const std::vector<Exercise> before = sampleOf(game, 3);
        std::ranges::reverse(game.mistakes);
        game.mistakes.push_back(
            oneHeapMistake("new", [](Count heap, Count, const Truth&) { return heap % 3 == 0; }));
        QVERIFY(sampleOf(game, 3) == before);
    }

    void gradesAndAnswersAgreeWithBruteForce() {
        for (const QString& id : searched_) {
            const Problem& problem = *catalogue_.find(id);
            brute::Search search(id.toStdString());
            for (const Exercise& exercise : sampleOf(problem.game, 6)) {
                // Past that, a search of whole sets of logs is too slow.
                const auto& heaps = exercise.position.heaps;
                if (id == u"logs" && std::reduce(heaps.begin(), heaps.end()) > 24) {
                    continue;
                }
                checkGrades(problem, ExerciseLevel::Hard, exercise, oracleOf(search));
                const QString answer = workingOf(problem, exercise).answer;
                QVERIFY2(answer.contains(expectedAnswer(problem, exercise, search)),
                         qPrintable(answer));
            }
        }
    }

    void theWorkingListsTheTrueLosses() {
        for (const QString& id : {QString("squares"), QString("growing")}) {
            const Problem& problem = *catalogue_.find(id);
            brute::Search search(id.toStdString());
            for (const Exercise& exercise : sampleOf(problem.game, 6)) {
                if (!exercise.cells.empty() || isSum(exercise.position)) {
                    continue;
                }
                std::vector<Count> losses(exercise.position.heaps[0]);
                std::iota(losses.begin(), losses.end(), Count{0});
                std::erase_if(losses, [&](Count heap) {
                    return search.value({heap}, exercise.position.turn + 1).wins;
                });
                const QString step = workingOf(problem, exercise).steps.front();
                QVERIFY2(step.endsWith(u'{' + typedHeaps(losses) + "}."), qPrintable(step));
            }
        }
    }

    void gamesOfEveryShapeGetSoundQuestions() {
        Problem problem = *catalogue_.find("squares");
        for (const Game& game : awkwardGames()) {
            problem.game = game;
            for (const Exercise& exercise : sampleOf(game, 2)) {
                QVERIFY(game.grundyOfHeap || exercise.values == check::AnswerKind::Outcomes);
                checkGrades(problem, ExerciseLevel::Hard, exercise,
                            [&](check::AnswerKind kind, const Position& position) {
                                return trueValue(game, kind, position, {});
                            });
            }
        }
    }

    void mistakesAreFavouredAndGuessingIsNot() {
        for (const QString& id : searched_) {
            const Game& game = catalogue_.find(id)->game;
            Game withoutMistakes = game;
            withoutMistakes.mistakes.clear();
            const auto shareOf = [&](const Game& source, const auto& measure) {
                double sum = 0;
                double asked = 0;
                for (const Exercise& exercise : sampleOf(source, 40)) {
                    if (exercise.kind == ExerciseKind::WhoWins) {
                        sum += static_cast<double>(measure(exercise.position));
                        ++asked;
                    }
                }
                return sum / asked;
            };
            const auto caught = [&](const Position& at) { return mistakesCaughtBy(game, at, {}); };
            QVERIFY(shareOf(game, caught) > shareOf(withoutMistakes, caught));
            const double wins = shareOf(game, [&](const Position& at) {
                return trueValue(game, check::AnswerKind::Outcomes, at, {});
            });
            QVERIFY(wins > 0.4 && wins < 0.6);
        }
    }

    void versionsDiffer() {
        for (const QString& id : searched_) {
            std::set<QString> versions;
            for (Count round = 0; round < 200; ++round) {
                versions.insert(
                    spelledOut(exerciseRound(catalogue_.find(id)->game, {}, round, {})));
            }
            QCOMPARE(versions.size(), 200U);
        }
    }
};

const Suite<ExercisesTest> suite;

} // namespace exercises_test

#include "exercises_test.moc"
