#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/ballot.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/language.h"

#include <QTest>

#include <algorithm>

namespace ballot_test {

using namespace lastmove;

class BallotTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    Exhibit exhibited(const Slide& slide) const { return exhibitOf(slide, catalogue_, {}); }

    static Position positionOfCell(const Exhibit& exhibit, const Beat& beat) {
        const steps::Table& table = exhibit.trace()->table();
        return table.positionAt(table.cellAt(beat.scene.cursor.cell));
    }

private slots:
    void init() { language_.use("en"); }

    void aVoteOnWhoWinsIsJudgedAsBruteForceWould() {
        for (const QString game : {"squares", "growing", "logs"}) {
            brute::Search search(game.toStdString());
            for (Count heap = 1; heap <= 12; ++heap) {
                const Exhibit exhibit =
                    exhibited({.scene = {game, {{heap}}}, .view = SlideView::Verdict});
                const Ballot ballot = ballotAt(exhibit, firstBeat(exhibit)).value();
                QCOMPARE(ballot.chosenBy("w")->vote.isRight, search.value({heap}).wins);
                QCOMPARE(ballot.chosenBy("L")->vote.isRight, !search.value({heap}).wins);
                QVERIFY(!ballotAt(exhibit, beatAfterVote(exhibit, firstBeat(exhibit), {})));
            }
        }
    }

    void aDrawIsNeitherAWinNorALoss() {
        const Exhibit exhibit = exhibited(
            {.scene = sceneOf(*catalogue_.named("given:4,4:coins")), .view = SlideView::Verdict});
        const Ballot ballot = ballotAt(exhibit, firstBeat(exhibit)).value();
        QVERIFY(ballot.chosenBy("=")->vote.isRight);
        QVERIFY(!ballot.chosenBy("w")->vote.isRight && !ballot.chosenBy("l")->vote.isRight);
    }

    // The question names the position of its cell, so the verdict must be that position's.
    void aVoteOnACellIsJudgedAsBruteForceWould() {
        int votes = 0;
        for (const QString game : {"squares", "growing", "logs"}) {
            brute::Search search(game.toStdString());
            for (const Walkthrough& method : catalogue_.named(game)->game.walkthroughs) {
                const Position start{{11}};
                const Exhibit exhibit =
                    exhibited({.scene = {.game = game,
                                         .position = start,
                                         .method = QString::fromStdString(method.method)},
                               .stepSize = StepSize::Vote});
                for (std::optional<Beat> beat = firstBeat(exhibit); beat && !method.search;
                     beat = nextBeat(exhibit, *beat)) {
                    const std::optional<Ballot> ballot = ballotAt(exhibit, *beat);
                    if (ballot && ballot->chosenBy("w") != nullptr) {
                        const Position asked = positionOfCell(exhibit, *beat);
                        QCOMPARE(ballot->chosenBy("w")->vote.isRight,
                                 search.value(asked.heaps, asked.turn).wins);
                        ++votes;
                    }
                }
            }
        }
        QVERIFY(votes > 50);
    }

    void everyShippedBallotHasARightAnswerThatAKeyGives() {
        int ballots = 0;
        for (const QString& id : shippedLessonIds()) {
            for (const Slide& slide : shippedLesson(id).slides) {
                const Exhibit exhibit = exhibited(slide);
                for (std::optional<Beat> beat = firstBeat(exhibit); beat;
                     beat = nextBeat(exhibit, *beat)) {
                    const std::optional<Ballot> ballot = ballotAt(exhibit, *beat);
                    if (!ballot || ballot->options.empty()) {
                        continue;
                    }
                    const auto right = std::ranges::find_if(
                        ballot->options, [](const auto& each) { return each.vote.isRight; });
                    QVERIFY2(right != ballot->options.end(), qPrintable(slide.title));
                    QVERIFY(right->key.isEmpty() ? ballot->judge({right->vote.said.toInt()}).isRight
                                                 : ballot->chosenBy(right->key) == &*right);
                    ++ballots;
                }
            }
        }
        QVERIFY(ballots > 60);
    }

    void aPositionOpensAtItsOwnCell() {
        for (const auto& [game, position] :
             std::vector<std::pair<QString, Position>>{{"squares", {{39}}},
                                                       {"growing", {{20}}},
                                                       {"growing", {{9}, 3}},
                                                       {"wythoff", {{5, 3}}},
                                                       {"wythoff", {{2, 7}}},
                                                       {"fibonacci", {{9, 4}}},
                                                       {"euclid", {{5, 8}}},
                                                       {"divisor", {{12}}},
                                                       {"subtract:1,3,4", {{14}}}}) {
            const Exhibit exhibit =
                exhibited({.scene = {game, position}, .stepSize = StepSize::Vote});
            const Beat beat = beatAtOwnCell(exhibit);
            QVERIFY2(beat.posed && positionOfCell(exhibit, beat) == position, qPrintable(game));
        }
    }
};

const Suite<BallotTest> suite;

} // namespace ballot_test

#include "ballot_test.moc"
