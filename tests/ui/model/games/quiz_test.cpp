#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/hints.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/model/text/language.h"

#include <QObject>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTest>

namespace quiz_test {

using namespace lastmove;

class QuizTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    std::vector<steps::Question> questionsAt(const QString& game, const char* method,
                                             const Position& position, Count cell) const {
        const SharedProblem held = catalogue_.named(game);
        const Problem& problem = *held;
        const auto run =
            steps::startRun(problem.game, *problem.game.walkthrough(method), position, {});
        return steps::quizAt(problem, *run, {cell, 0}).questions;
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void everyStepOfEveryMethodAcceptsOnlyItsAnswer() {
        for (const Problem& problem : catalogue_.problems()) {
            for (const Walkthrough& walkthrough : problem.game.walkthroughs) {
                const auto run = steps::startRun(problem.game, walkthrough, problem.example, {});
                int asked = 0;
                for (steps::Cursor cursor; cursor != run->last(); cursor = run->next(cursor)) {
                    for (const steps::Question& question :
                         steps::quizAt(problem, *run, cursor).questions) {
                        std::vector<Count> wrong = question.expected;
                        wrong.back() += 1'000;
                        QCOMPARE(question.judge(question.expected).right, true);
                        QCOMPARE(question.judge(wrong).right, false);
                        QVERIFY(!question.judge(wrong).reason.isEmpty());
                        ++asked;
                    }
                }
                QVERIFY2(asked > 0, walkthrough.method.c_str());
            }
        }
    }

    void answersAreThoseOfBruteForce() {
        brute::Search search("squares");
        for (Count metres = 1; metres <= 70; ++metres) {
            std::vector<Count> left;
            for (Count root = 1; root * root <= metres; ++root) {
                left.push_back(metres - root * root);
            }
            const std::vector<steps::Question> values =
                questionsAt("squares", "grundy", {{70}}, metres);
            QCOMPARE(values.front().judge(left).right, true);
            QCOMPARE(values.back().expected.front(), search.value({metres}).grundy);
            QCOMPARE(questionsAt("squares", "dp", {{70}}, metres).back().expected.front() == 1,
                     search.value({metres}).wins);
        }
    }

    void aWrongAnswerGetsItsReason() {
        const std::vector<steps::Question> questions = questionsAt("squares", "dp", {{30}}, 14);
        QCOMPARE(questions[0].judge({13, 10}).right, true);
        QCOMPARE(questions[0].judge({13, 12}).reason,
                 "12 is not one of them. The moves −1, −4, −9 leave 13, 10, 5.");
        QVERIFY(questions[0].judge({5}).reason.startsWith("You left out 10, 13."));
        QCOMPARE(questions[1].judge({0}).reason,
                 "Cutting 4 leaves 10, a loss for the other "
                 "player. One cut that leaves a loss is enough, so 14 is a win.");
    }

    void manySplitsAreNotAskedForByName() {
        QCOMPARE(questionsAt("kayles", "grundy", {{9}}, 3).front().judge({0, 1, 2}).right, false);
        QCOMPARE(questionsAt("kayles", "grundy", {{9}}, 3).front().judge({1, 2}).right, true);
        const std::vector<steps::Question> questions = questionsAt("kayles", "grundy", {{9}}, 9);
        QCOMPARE(questions.size(), 1U);
        QCOMPARE(questions[0].shows, steps::Question::Shows::Arrows);
        QCOMPARE(questions[0].expected, std::vector<Count>{4});
    }

    void aSumAsksForItsXorSoFar() {
        const steps::Question question = questionsAt("nim", "grundy", {{3, 5, 7}}, 9).front();
        QVERIFY(question.prompt.startsWith("What is the XOR"));
        QCOMPARE(question.expected, std::vector<Count>{6});
    }

    void hintsAreTrue() {
        const Problem& problem = *catalogue_.find("squares");
        brute::Search search("squares");
        const QRegularExpression range(R"(from −(\d+) to −(\d+))");
        for (Count metres = 16; metres <= 200; ++metres) {
            const Position position{{metres}};
            const QStringList hints =
                hintsFor(problem, position, problem.game.solver->outcome(position, {}),
                         problem.game.solver->perfectMove(position, {}));
            QCOMPARE(hints.front().startsWith("Ada can force"), search.value({metres}).wins);
            const QRegularExpressionMatch match = range.match(hints[1]);
            QCOMPARE(std::ranges::any_of(search.winningPlays({metres}, 1),
                                         [&](const brute::Play& play) {
                                             return std::get<1>(play) >=
                                                        match.captured(1).toULongLong() &&
                                                    std::get<1>(play) <=
                                                        match.captured(2).toULongLong();
                                         }),
                     search.value({metres}).wins);
        }
    }
};

const Suite<QuizTest> suite;

} // namespace quiz_test

#include "quiz_test.moc"
