#include "solvers/check/positions.h"
#include "solvers/practice/another_try.h"
#include "solvers/practice/dealing.h"
#include "solvers/practice/dealt_questions.h"
#include "solvers/steps/trace.h"
#include "tests/support/exercise_checks.h"
#include "tests/support/searched_game.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/practice/round_summary.h"
#include "ui/model/text/language.h"

#include <QFile>
#include <QRegularExpression>

#include <numeric>

namespace second_series_test {

using namespace lastmove;

namespace {

using Shape = ExerciseReason::Shape;
constexpr std::array levels{ExerciseLevel::Easy, ExerciseLevel::Medium, ExerciseLevel::Hard};
constexpr auto outcomes = check::AnswerKind::Outcomes;

std::vector<Exercise> roundOf(const Game& game, ExerciseLevel level, Count round, Count seed = 5) {
    return exerciseRound(game, {level, seed, SeriesNumber::Two}, round, {});
}

/// A search that shares nothing with the game's solver. For the three problems it shares no rules
/// either, but for the largest sets of logs, which are too slow to search whole.
Oracle searchOf(const Game& game) {
    const Game searched = searchedGame({}, game.rules, game.rules.misere, game.turnMatters);
    const bool stated = game.id == "squares" || game.id == "growing" || game.id == "logs";
    const Count largest = game.id == "logs" ? 24 : unlimited;
    return [=, search = std::make_shared<brute::Search>(game.id)](check::AnswerKind kind,
                                                                  const Position& position) {
        if (stated && std::reduce(position.heaps.begin(), position.heaps.end()) <= largest) {
            return oracleOf(*search)(kind, position);
        }
        return trueValue(searched, kind, position, {});
    };
}

void checkMoves(const Game& game, const ExerciseReason& reason, const Oracle& truth) {
    std::set<std::vector<Count>> wanted;
    for (const Move& move : game.rules.moves(reason.position, 1'000)) {
        wanted.insert(check::canonical(game, after(reason.position, move)).heaps);
    }
    QCOMPARE(reason.parts.size(), wanted.size());
    for (const ExerciseReason::Part& part : reason.parts) {
        QVERIFY(wanted.contains(part.position.heaps));
        QCOMPARE(part.value, truth(reason.values, {part.position.heaps, reason.position.turn + 1}));
    }
}

void checkReason(const Problem& problem, const ExerciseFeedback& feedback, const Oracle& truth) {
    const ExerciseReason& reason = feedback.reason;
    const Position& position = reason.position;
    const QByteArray said = (problem.id() + u' ' + feedback.sentence).toUtf8();
    QVERIFY2(reason.value == truth(reason.values, position), said);
    QVERIFY2(!reason.winning || truth(outcomes, after(position, *reason.winning)) == 0, said);
    QVERIFY2(feedback.sentence.count(u'.') == 1, said);
    const QString mover = problem.words->mover(position.turn);
    const QString other = problem.words->mover(position.turn + 1);
    QString ending = (reason.value != 0 ? "a win for " : "a loss for ") + mover + u'.';
    if (reason.values == check::AnswerKind::Grundy) {
        ending = QString(" is %1.").arg(reason.value);
    }
    if (reason.shape == Shape::Moves) {
        checkMoves(problem.game, reason, truth);
    } else if (reason.shape == Shape::Xor) {
        for (const ExerciseReason::Part& part : reason.parts) {
            QVERIFY2(part.value == truth(check::AnswerKind::Grundy, part.position), said);
        }
    } else {
        for (const ExerciseReason::Part& part : reason.parts) {
            QVERIFY2(part.value == part.position.heaps[0] - 1, said);
        }
        const bool misere = problem.game.rules.misere;
        ending = ((reason.value != 0) != misere ? mover : other) + " makes the last one and " +
                 (misere ? "loses." : "wins.");
    }
    QVERIFY2(feedback.sentence.endsWith(ending), said);
}

void checkLink(const Game& game, const ExerciseFeedback& feedback) {
    const Position& position = feedback.reason.position;
    const QByteArray said = (QString::fromStdString(game.id) + u' ' + feedback.sentence).toUtf8();
    const Walkthrough* walkthrough = game.walkthrough(feedback.method.toStdString());
    QVERIFY2(walkthrough != nullptr && !walkthrough->limits.refusal(position), said);
    if (walkthrough->tabulate && position.heaps.size() == 1) {
        const steps::Trace trace(game, *walkthrough, position, {});
        const steps::Step step = trace.step(trace.clamped(steps::Cursor::lastCell()));
        QVERIFY2(trace.table().positionAt(step.cell).heaps == position.heaps, said);
        QVERIFY2(!game.turnMatters || trace.table().positionAt(step.cell) == position, said);
    }
}

/// The record after a round in which only these kinds of question were missed.
PracticeRecord recordAfter(const std::vector<Exercise>& round, ExerciseLevel level,
                           const std::set<ExerciseKind>& missed) {
    PracticeRecord record{level};
    for (const Exercise& exercise : round) {
        record.current().add(exercise.kind, !missed.contains(exercise.kind));
    }
    return record;
}

} // namespace

class SecondSeriesTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;
    const QStringList games_{"squares",        "growing",     "logs",           "nim",
                             "kayles",         "dawson",      "grundy",         "subtract:1,3,4",
                             "misere:squares", "misere:logs", "misere:growing", "misere:nim",
                             "misere:kayles",  "subtract:5,7"};

    void eachRound(const std::function<void(const Problem&, ExerciseLevel,
                                            const std::vector<Exercise>&, const Oracle&)>& visit) {
        for (const QString& id : games_) {
            const SharedProblem problem = catalogue_.named(id);
            const Oracle truth = searchOf(problem->game);
            for (const ExerciseLevel level : levels) {
                for (Count round = 0; round < 3 && !QTest::currentTestFailed(); ++round) {
                    visit(*problem, level, roundOf(problem->game, level, round), truth);
                }
            }
        }
    }

private slots:
    void initTestCase() { language_.use("en"); }

    // Teachers keep seeds. If this fails, mend the code and not the fixture.
    void aSeedKeepsItsQuestions() {
        std::vector<Game> games = awkwardGames();
        for (const char* id : {"squares", "growing", "logs", "nim", "kayles"}) {
            games.push_back(catalogue_.named(id)->game);
        }
        QString text;
        for (const Game& game : games) {
            text += "# " + QString::fromStdString(game.id) + u'\n';
            for (const ExerciseLevel level : levels) {
                text += spelledOut(roundOf(game, level, 0));
            }
            text += spelledOut(roundOf(game, ExerciseLevel::Hard, 499, largestSeed));
        }
        QFile pinned(LASTMOVE_ROOT "/tests/fixtures/exercises-2.txt");
        QVERIFY(pinned.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(text.split(u'\n'), QString::fromUtf8(pinned.readAll()).split(u'\n'));
    }

    void everyGradeAndReasonAgreesWithBruteForce() {
        eachRound([](const Problem& problem, ExerciseLevel level,
                     const std::vector<Exercise>& round, const Oracle& truth) {
            for (const Exercise& exercise : round) {
                checkGrades(problem, level, exercise, truth);
                const ExerciseFeedback shown = feedbackOn(problem, level, exercise, {});
                checkReason(problem, shown, truth);
                checkLink(problem.game, shown);
            }
        });
    }

    void aSlipInATableIsExplainedAtItsOwnCell() {
        eachRound([](const Problem& problem, ExerciseLevel level,
                     const std::vector<Exercise>& round, const Oracle& truth) {
            for (const Exercise& exercise : round) {
                std::vector<ExerciseCell> blanks = exercise.cells;
                std::erase_if(blanks, [](const ExerciseCell& cell) {
                    return cell.role != ExerciseCell::Role::Blank;
                });
                ExerciseAnswer answer;
                for (const ExerciseCell& cell : blanks) {
                    answer.push_back(truth(exercise.values, cell.position));
                }
                // From the last, so that each slip has wrong cells after it.
                for (std::size_t index = blanks.size(); index-- > 0;) {
                    answer[index] ^= 1U;
                    const ExerciseFeedback feedback = feedbackOn(problem, level, exercise, answer);
                    QVERIFY(feedback.reason.position == blanks[index].position);
                    checkReason(problem, feedback, truth);
                    checkLink(problem.game, feedback);
                }
            }
        });
    }

    void aWrongMoveIsSetAgainstOneThatWins() {
        const Problem& squares = *catalogue_.find("squares");
        Exercise exercise{ExerciseKind::WinningMove, {{13}}};
        exercise.moves = squares.game.rules.moves(exercise.position, 9);
        const ExerciseFeedback feedback =
            feedbackOn(squares, levels[0], exercise, ExerciseAnswer{1});
        QCOMPARE(feedback.sentence, "Your move leaves 9 metres, a win for Boaz, but the move "
                                    "13 → 12 leaves a loss.");
        QVERIFY(feedback.reason.parts.at(1).chosen && !feedback.reason.parts.at(2).chosen);

        const SharedProblem nim = catalogue_.named("nim");
        exercise.position = {{3, 5}};
        exercise.moves = nim->game.rules.moves(exercise.position, 9);
        QCOMPARE(
            feedbackOn(*nim, levels[1], exercise, ExerciseAnswer{0}).sentence,
            "After your move the Grundy values give 2 ⊕ 5 = 7, but the move 5 → 3 makes that 0.");
    }

    void easyNeedsNoGrundyValue() {
        const QRegularExpression untaught("grundy|mex|xor|⊕",
                                          QRegularExpression::CaseInsensitiveOption);
        for (const QString& id : games_) {
            const SharedProblem problem = catalogue_.named(id);
            const Oracle truth = searchOf(problem->game);
            for (Count seed = 0; seed < 3; ++seed) {
                for (const Exercise& exercise : roundOf(problem->game, levels[0], seed, seed)) {
                    QVERIFY(exercise.values == outcomes);
                    QVERIFY(
                        !scratchSheetFor(problem->game, levels[0], exercise).holdsGrundyValues());
                    QString said = promptOf(*problem, exercise) + noteOn(*problem, exercise);
                    for (const auto& [answer, right] : answersTo(exercise, truth)) {
                        const auto feedback = feedbackOn(*problem, levels[0], exercise, answer);
                        QVERIFY(feedback.reason.shape != Shape::Xor);
                        said += feedback.sentence + feedback.method;
                    }
                    QVERIFY2(!said.contains(untaught), qPrintable(id + said));
                }
            }
        }
    }

    void aRoundHasTenDifferentQuestionsThatGrow() {
        eachRound([](const Problem& problem, ExerciseLevel, const std::vector<Exercise>& round,
                     const Oracle&) {
            const QByteArray name = (problem.id() + u'\n' + spelledOut(round)).toUtf8();
            QCOMPARE(round.size(), 10U);
            QVERIFY(round.front().kind == ExerciseKind::WhoWins);
            std::set<QString> asked;
            std::vector<Count> sizes;
            for (const Exercise& exercise : round) {
                // Who wins there, and by which move, count as one question.
                const Exercise plain{ExerciseKind::WhoWins, exercise.position};
                QVERIFY2(
                    asked.insert(spelledOut({exercise.cells.empty() ? plain : exercise})).second,
                    name);
                if (exercise.cells.empty() && asked.size() > 1 && asked.size() < 9) {
                    sizes.push_back(check::sizeOf(problem.game, exercise.position));
                }
            }
            QVERIFY2(std::ranges::is_sorted(sizes), name);
        });
    }

    void laterRoundsGoOnThroughTheDecks() {
        for (const char* id : {"squares", "growing", "logs", "nim"}) {
            const SharedProblem problem = catalogue_.named(id);
            std::set<QString> asked;
            for (Count round = 0; round < 3; ++round) {
                for (const Exercise& exercise : roundOf(problem->game, levels[2], round)) {
                    QVERIFY2(asked.insert(spelledOut({exercise})).second,
                             qPrintable(id + (u' ' + spelledOut({exercise}))));
                }
            }
        }
    }

    void aPlanChoosesTheKindsAndTheirNumber() {
        const Game& game = catalogue_.find("squares")->game;
        const auto round = dealRound(game, {levels[1], 3}, {.winningMoves = 2, .mexes = 4}, 1, {});
        QCOMPARE(round.size(), 6U);
        QCOMPARE(std::ranges::count(round, ExerciseKind::Mex, &Exercise::kind), 4);
        QCOMPARE(std::ranges::count(round, ExerciseKind::WinningMove, &Exercise::kind), 2);
    }

    void guessingDoesNotPay() {
        for (const char* id : {"squares", "growing", "logs", "nim"}) {
            const SharedProblem problem = catalogue_.named(id);
            std::array<int, 2> tally{};
            for (Count round = 0; round < 20; ++round) {
                for (const Exercise& exercise : roundOf(problem->game, levels[0], round)) {
                    if (exercise.kind == ExerciseKind::WhoWins) {
                        ++tally.at(trueValue(problem->game, outcomes, exercise.position, {}));
                    }
                }
            }
            QVERIFY2(3 * std::ranges::min(tally) > 2 * std::ranges::max(tally), id);
        }
    }

    void everySeedAsksAboutBothWinsAndLosses() {
        for (const QString& id : games_) {
            const SharedProblem problem = catalogue_.named(id);
            for (Count seed = 0; seed < 30; ++seed) {
                std::set<Count> answers;
                for (const Exercise& exercise : roundOf(problem->game, levels[seed % 3], 0, seed)) {
                    if (exercise.kind == ExerciseKind::WhoWins) {
                        answers.insert(trueValue(problem->game, outcomes, exercise.position, {}));
                    }
                }
                QVERIFY2(answers.size() == 2, qPrintable(id + u' ' + QString::number(seed)));
            }
        }
    }

    void gamesOfEveryShapeGetSoundRounds() {
        Problem problem = *catalogue_.find("squares");
        for (const Game& game : awkwardGames()) {
            problem.game = game;
            for (const ExerciseLevel level : levels) {
                const std::vector<Exercise> round = roundOf(game, level, 1);
                QCOMPARE(round.size(), 10U);
                for (const Exercise& exercise : round) {
                    checkGrades(problem, level, exercise,
                                [&](check::AnswerKind kind, const Position& position) {
                                    return trueValue(game, kind, position, {});
                                });
                    QVERIFY(!scratchSheetFor(game, level, exercise).cells.empty());
                }
            }
        }
    }

    void anotherTryIsANewQuestionOfTheSameKind() {
        for (const QString& id : games_) {
            const SharedProblem problem = catalogue_.named(id);
            const Oracle truth = searchOf(problem->game);
            for (const SeriesNumber series : {SeriesNumber::One, SeriesNumber::Two}) {
                for (const ExerciseLevel level : {levels[0], levels[2]}) {
                    const auto round = exerciseRound(problem->game, {level, 2, series}, 0, {});
                    for (const Exercise& missed : round) {
                        const Exercise like =
                            likeExercise(problem->game, level, missed, round, 9, {});
                        QVERIFY(like.kind == missed.kind && like.values == missed.values);
                        QVERIFY2(cardOf(like) != cardOf(missed),
                                 qPrintable(id + u' ' + spelledOut({missed})));
                        checkGrades(*problem, level, like, truth);
                        checkReason(*problem, feedbackOn(*problem, level, missed, {}), truth);
                    }
                }
            }
        }
    }

    void theScratchTableHasRoomForTheWorking() {
        const auto sheetFor = [&](const char* id, ExerciseLevel level, const Position& position) {
            const ScratchSheet sheet = scratchSheetFor(catalogue_.named(id)->game, level,
                                                       {ExerciseKind::WhoWins, position});
            QStringList cells;
            for (const ScratchCell& cell : sheet.cells) {
                cells << (cell.grundy ? "g" : "") + heapsLabel({cell.heaps}) +
                             (sheet.turns > 0 ? QString("@%1").arg(cell.turn) : QString());
            }
            return cells.join(u' ');
        };
        QCOMPARE(sheetFor("squares", levels[0], {{4}}), "0 1 2 3 4");
        QCOMPARE(sheetFor("squares", levels[2], {{2, 3}}), "g0 g1 g2 g3");
        QCOMPARE(sheetFor("growing", levels[0], {{3}, 2}), "0@2 1@2 2@2 3@2 0@3 1@3 2@3 3@3");
        QCOMPARE(sheetFor("nim", levels[0], {{1, 2}}), "0 1 [1, 1] 2 [1, 2]");
        QCOMPARE(sheetFor("logs", levels[0], {{1, 4}}), "1 2 3 [2, 2] 4");
    }

    void aSummaryPointsToTheNextLevelOrToAStep() {
        using enum ExerciseKind;
        const Game& game = catalogue_.find("squares")->game;
        const auto summaryOf = [&](ExerciseLevel level, const std::set<ExerciseKind>& missed) {
            const std::vector<Exercise> round = roundOf(game, level, 0);
            return summariseRound(game, recordAfter(round, level, missed), round);
        };
        const RoundSummary passed = summaryOf(levels[0], {FillTable});
        QVERIFY(passed.score == (PracticeScore{8, 10}) && passed.missed.size() == 2);
        QVERIFY(passed.nextLevel == levels[1] && !passed.revisit);
        const RoundSummary finished = summaryOf(levels[2], {});
        QVERIFY(!finished.nextLevel && !finished.revisit);
        QVERIFY(summaryOf(levels[0], {WinningMove}).revisit == Revisit::Moves);
        QVERIFY(summaryOf(levels[0], {FillTable, WrongCell}).revisit == Revisit::Table);
        const RoundSummary failed = summaryOf(levels[2], {Mex, FillTable, WrongCell});
        QVERIFY(failed.revisit == Revisit::Values && !failed.nextLevel && !failed.mistake);
        QCOMPARE(revisitLabel(*failed.revisit, true), "Why Grundy values?");
        QVERIFY(adviceOn({.revisit = Revisit::Rule}, true)
                    .endsWith("The chapter “Guess the rule” teaches it."));
    }

    void aSummaryNamesTheMistakeBehindEveryAnswer() {
        const Problem& squares = *catalogue_.find("squares");
        const Oracle truth = searchOf(squares.game);
        const Oracle swapped = [&](check::AnswerKind kind, const Position& position) {
            return 1 - truth(kind, position);
        };
        const std::vector<Exercise> round = roundOf(squares.game, levels[0], 0);
        PracticeRecord record;
        for (const Exercise& exercise : round) {
            const auto answers = answersTo(exercise, swapped);
            const auto believed =
                std::ranges::find_if(answers, [](const auto& each) { return each.second; });
            record.current().add(exercise.kind, false, believed->first);
        }
        const QString advice = adviceOn(summariseRound(squares.game, record, round), false);
        QVERIFY2(advice.contains("win and loss are swapped"), qPrintable(advice));
    }
};

const Suite<SecondSeriesTest> suite;

} // namespace second_series_test

#include "second_series_test.moc"
