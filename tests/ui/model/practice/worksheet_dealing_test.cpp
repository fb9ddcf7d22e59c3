#include "tests/support/exercise_checks.h"
#include "tests/support/filled_answer_sheets.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/files.h"
#include "ui/model/text/language.h"

#include <set>

namespace worksheet_dealing_test {

using namespace lastmove;

namespace {

using Role = ExerciseCell::Role;
using enum ExerciseKind;
constexpr std::array levels{ExerciseLevel::Easy, ExerciseLevel::Medium, ExerciseLevel::Hard};

/// The heaps that still have a move, in order, and the turn. It shares no code with the dealer.
std::vector<Count> sameAs(const Game& game, const Position& position) {
    std::vector<Count> form;
    for (const Count heap : position.heaps) {
        if (game.turnMatters || game.rules.movesIn({{heap}}) > 0) {
            form.push_back(heap);
        }
    }
    std::ranges::sort(form);
    form.push_back(position.turn);
    return form;
}

using Forms = std::set<std::vector<Count>>;

Forms cellsOf(const Game& game, const Exercise& exercise, const std::set<Role>& roles) {
    Forms forms;
    for (const ExerciseCell& cell : exercise.cells) {
        if (roles.contains(cell.role)) {
            forms.insert(sameAs(game, cell.position));
        }
    }
    return forms;
}

Forms askedBy(const Game& game, const Exercise& exercise) {
    Forms forms = cellsOf(game, exercise, {Role::Blank});
    forms.insert(sameAs(game, exercise.position));
    return forms;
}

std::size_t sharedBy(const Forms& some, const Forms& others) {
    return static_cast<std::size_t>(
        std::ranges::count_if(some, [&](const auto& each) { return others.contains(each); }));
}

/// Whether some question prints or asks for an answer to another, or narrows down its wrong cell.
bool givesAway(const Game& game, const std::vector<Exercise>& version) {
    Forms suspects;
    Forms given;
    for (const Exercise& question : version) {
        const Forms asked = askedBy(game, question);
        suspects.merge(cellsOf(game, question, {Role::Suspect}));
        given.merge(cellsOf(game, question, {Role::Given}));
        for (const Exercise& other : version) {
            Forms touched = cellsOf(game, other, {Role::Given, Role::Suspect});
            touched.merge(askedBy(game, other));
            if (&other != &question && sharedBy(asked, touched) > 0) {
                return true;
            }
        }
    }
    return 4 * sharedBy(suspects, given) > suspects.size();
}

/// What makes it the same question as another, whichever cells it happens to print.
QString gistOf(Exercise exercise) {
    std::erase_if(exercise.cells,
                  [](const ExerciseCell& each) { return each.role != Role::Blank; });
    return spelledOut({exercise});
}

bool repeatsAmong(const Worksheet& worksheet, Count versions) {
    std::set<QString> seen;
    for (Count version = 0; version < versions; ++version) {
        for (const Exercise& question : worksheet.versions.at(version)) {
            if (!seen.insert(gistOf(question)).second) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class WorksheetDealingTest : public QObject {
    Q_OBJECT

    Worksheet deal(const QString& game, const WorksheetOrder& order) {
        return prepareWorksheet(*catalogue_.named(game), order, {});
    }

    Language language_;
    Catalogue catalogue_;

private slots:
    void initTestCase() { language_.use("en"); }

    // Teachers keep seeds, and answer sheets are marked by dealing again.
    void theQuestionsOfASeedNeverChange() {
        QString dealt;
        for (const char* game : {"squares", "growing", "logs", "nim", "kayles", "subtract:1,3,4",
                                 "misere:nim", "dawson"}) {
            std::vector<WorksheetOrder> orders;
            orders.reserve(levels.size() + 1);
            for (const ExerciseLevel level : levels) {
                orders.push_back(seriesTwoOrder(level, 1, 2));
            }
            orders.push_back({{ExerciseLevel::Easy, largestSeed, SeriesNumber::Two},
                              12,
                              {{WhoWins, WrongCell, Mex}, 14}});
            for (const WorksheetOrder& order : orders) {
                dealt += QString("# %1, level %2, seed %3, version %4\n")
                             .arg(game)
                             .arg(static_cast<int>(order.series.level))
                             .arg(order.series.seed)
                             .arg(order.versions);
                dealt += spelledOut(deal(game, order).versions.back());
            }
        }
        QCOMPARE(dealt.split(u'\n'),
                 readTextFile(LASTMOVE_ROOT "/tests/fixtures/worksheets-2.txt").split(u'\n'));
    }

    void noQuestionGivesAwayAnother() {
        const std::vector<WorksheetPlan> plans{{usualKinds(ExerciseLevel::Hard), 8},
                                               {usualKinds(ExerciseLevel::Hard), 25},
                                               {{FillTable, WrongCell}, 5},
                                               {{Mex, WrongCell}, 6},
                                               {{WhoWins, WinningMove}, 12}};
        Count seed = 0;
        for (const char* game :
             {"squares", "growing", "logs", "nim", "kayles", "dawson", "grundy", "subtract:1,3,4",
              "subtract:2", "subtract:50,70", "subtract:primes", "growing:2*turn", "misere:nim",
              "misere:squares", "misere:kayles"}) {
            for (const ExerciseLevel level : levels) {
                for (const WorksheetPlan& plan : plans) {
                    const Worksheet worksheet =
                        deal(game, {{level, ++seed, SeriesNumber::Two}, 6, plan});
                    QVERIFY2(worksheet.length() > 0, game);
                    QVERIFY2(!repeatsAmong(worksheet, worksheet.unrepeated), game);
                    for (const std::vector<Exercise>& version : worksheet.versions) {
                        QCOMPARE(version.size(), worksheet.length());
                        QVERIFY2(!givesAway(worksheet.problem.game, version),
                                 qPrintable(game + (u'\n' + spelledOut(version))));
                    }
                }
            }
        }
    }

    void seriesOneIsCaughtByThoseChecks() {
        const Worksheet released = deal("subtract:1,3,4", {{ExerciseLevel::Medium, 1}, 3});
        QVERIFY(givesAway(released.problem.game, released.versions.front()));
        QVERIFY(repeatsAmong(released, 3));
    }

    void threeUsualVersionsShareNoQuestion() {
        for (const char* game : {"squares", "growing", "logs", "nim", "kayles", "subtract:1,3,4"}) {
            for (const ExerciseLevel level : levels) {
                for (Count seed = 1; seed <= 8; ++seed) {
                    const Worksheet worksheet = deal(game, seriesTwoOrder(level, seed, 3));
                    QVERIFY2(shortfallsOf(worksheet).isEmpty() && !repeatsAmong(worksheet, 3),
                             qPrintable(QString("%1 %2 %3").arg(game, nameOf(level)).arg(seed)));
                }
            }
        }
    }

    void threeVersionsDifferInTheirWinsAndLosses() {
        // Nim has so few losses at this level that it would have to repeat a question.
        for (const char* game : {"squares", "growing", "logs", "subtract:1,3,4"}) {
            for (Count seed = 1; seed <= 8; ++seed) {
                const Worksheet worksheet =
                    deal(game, seriesTwoOrder(ExerciseLevel::Medium, seed, 3, 10));
                std::set<std::vector<Outcome>> keys;
                for (const std::vector<Exercise>& version : worksheet.versions) {
                    std::vector<Outcome> key;
                    for (const Exercise& question : version) {
                        if (question.kind == WhoWins) {
                            key.push_back(
                                worksheet.problem.game.solver->outcome(question.position, {}));
                        }
                    }
                    keys.insert(key);
                }
                QVERIFY2(keys.size() == 3, qPrintable(QString("%1 %2").arg(game).arg(seed)));
            }
        }
    }

    void everyQuestionIsGradedAsASearchWould() {
        for (const char* game : {"squares", "growing", "logs"}) {
            brute::Search search(game);
            const ExerciseLevel level = game[0] == 'l' ? ExerciseLevel::Easy : ExerciseLevel::Hard;
            const Worksheet worksheet = deal(game, seriesTwoOrder(level, 3, 5));
            for (const std::vector<Exercise>& version : worksheet.versions) {
                for (const Exercise& question : version) {
                    checkGrades(worksheet.problem, level, question, oracleOf(search));
                }
            }
        }
    }

    void theTeachersKindsAndCountAreKept() {
        for (const ExerciseKinds& kinds : std::vector<ExerciseKinds>{
                 {WhoWins}, {WinningMove}, {FillTable}, {WrongCell}, {Mex}, {WinningMove, Mex}}) {
            const Worksheet worksheet = deal(
                "subtract:1,3,4", {{ExerciseLevel::Easy, 9, SeriesNumber::Two}, 2, {kinds, 12}});
            QCOMPARE(worksheet.length(), 12);
            ExerciseKinds found;
            for (const Exercise& question : worksheet.versions.back()) {
                found.insert(question.kind);
            }
            QVERIFY(found == kinds);
        }
    }

    void oneAnswerIsNeverRightThroughout() {
        const Worksheet worksheet =
            deal("squares", {{ExerciseLevel::Medium, 2, SeriesNumber::Two}, 30, {{WhoWins}, 6}});
        for (const std::vector<Exercise>& version : worksheet.versions) {
            std::set<Outcome> outcomes;
            for (const Exercise& question : version) {
                outcomes.insert(worksheet.problem.game.solver->outcome(question.position, {}));
            }
            QCOMPARE(outcomes.size(), 2);
        }
    }

    void moreVersionsLeaveTheEarlierOnes() {
        Worksheet many = deal("nim", seriesTwoOrder(ExerciseLevel::Medium, 4, 40));
        many.versions.resize(3);
        QVERIFY(many.versions == deal("nim", seriesTwoOrder(ExerciseLevel::Medium, 4, 3)).versions);
    }

    void aGameWithTooFewQuestionsSaysSo() {
        const auto said = [&](const char* game, const WorksheetPlan& plan, Count versions) {
            return shortfallsOf(
                       deal(game, {{ExerciseLevel::Easy, 1, SeriesNumber::Two}, versions, plan}))
                .join(u' ');
        };
        QVERIFY(said("logs", {{WinningMove}, 4}, 1).contains("no questions of the chosen kinds"));
        QVERIFY(said("misere:nim", {{Mex}, 4}, 1).contains("no questions of the chosen kinds"));
        QVERIFY(said("logs", {{FillTable}, 50}, 1).contains("of the 50 questions"));
        QVERIFY(said("squares", {{WhoWins}, 8}, 100).startsWith("From version"));
    }
};

const Suite<WorksheetDealingTest> suite;

} // namespace worksheet_dealing_test

#include "worksheet_dealing_test.moc"
