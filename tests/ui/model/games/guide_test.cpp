#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/glossary.h"
#include "ui/model/text/language.h"

#include <QRegularExpression>
#include <QTest>

namespace guide_test {

using namespace lastmove;

namespace {

/// Growing Game with a memo that forgets the turn.
bool forgetfulWin(Count chips, Count turn, std::map<Count, bool>& memo) {
    if (!memo.contains(chips)) {
        bool win = false;
        for (Count take = 1; take <= std::min(chips, turn) && !win; ++take) {
            win = !forgetfulWin(chips - take, turn + 1, memo);
        }
        memo[chips] = win;
    }
    return memo[chips];
}

} // namespace

/// Works out afresh the figures that the guides quote.
class GuideTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    QString guideOf(const QString& game) const {
        const Guide guide = catalogue_.find(game)->guide();
        return (guide.idea + guide.recurrence + guide.proof + guide.cost + guide.wrongRules)
            .join(u' ');
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void squares() {
        brute::Search search("squares");
        QStringList losses;
        for (Count metres = 0; metres <= 39; ++metres) {
            if (!search.value({metres}).wins) {
                losses << QString::number(metres);
            }
        }
        QVERIFY(guideOf("squares").contains("The losses begin " + losses.join(", ") + ", and"));
        Count firstMiss = 0;
        while (search.value({firstMiss}).wins != (firstMiss % 5 == 0 || firstMiss % 5 == 2)) {
            ++firstMiss;
        }
        QVERIFY(guideOf("squares").contains(
            QString("True up to %1, but %2").arg(firstMiss - 1).arg(firstMiss)));
        QVERIFY(!search.value({1, 3}).wins && search.value({1, 4}).wins);
        QCOMPARE(search.winningPlays({8}, 1), (std::vector<brute::Play>{{0, 1, {7}}}));

        const Game& game = catalogue_.find("squares")->game;
        int count = 0;
        game.solver->eachOutcome(0, 100'000, 1, {}, [&](Count, Outcome each) {
            count += each == Outcome::Loss ? 1 : 0;
        });
        QVERIFY(guideOf("squares").contains(QString("Only %L1 spools").arg(count)));
        QVERIFY(game.method("grundy")->solve({{100'000}}, {}).work < 22'000'000);
    }

    void growing() {
        brute::Search search("growing");
        for (Count chips = 1, root = 1; chips <= 120;
             ++chips, root += (root + 1) * (root + 1) <= chips ? 1 : 0) {
            QCOMPARE(search.value({chips}).wins, chips - root * root < root);
        }
        Count firstMiss = 1;
        for (std::map<Count, bool> memo;
             forgetfulWin(firstMiss, 1, memo) == search.value({firstMiss}).wins; memo.clear()) {
            ++firstMiss;
        }
        QVERIFY(guideOf("growing").contains(
            QString("up to N = %1 and wrong at %2").arg(firstMiss - 1).arg(firstMiss)));
    }

    void logs() {
        brute::Search search("logs");
        const std::vector<brute::Heaps> sets = brute::multisets(4, 1, 6);
        const auto misses = std::ranges::count_if(sets, [&](const brute::Heaps& lengths) {
            const auto longLogs =
                std::ranges::count_if(lengths, [](Count each) { return each > 1; });
            return (longLogs % 2 == 1) != search.value(lengths).wins;
        });
        QVERIFY(
            guideOf("logs").contains(QString("on %1 of the %2 sets").arg(misses).arg(sets.size())));
    }

    void everyLinkHasADefinition() {
        for (const Problem& problem : catalogue_.problems()) {
            auto links = QRegularExpression("term:([a-z-]+)").globalMatch(guideOf(problem.id()));
            QVERIFY(links.hasNext());
            for (const QRegularExpressionMatch& link : links) {
                QCOMPARE(std::ranges::count(glossary(), link.captured(1), &Term::id), 1);
            }
        }
    }
};

const Suite<GuideTest> suite;

} // namespace guide_test

#include "guide_test.moc"
