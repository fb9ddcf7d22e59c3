#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QRegularExpression>
#include <QTest>

namespace narration_test {

using namespace lastmove;

namespace {

using Match = QRegularExpressionMatch;
/// Whether a sentence is true of the cell that it was said about.
using Claim = std::function<bool(const Match&, Count heap, Count turn)>;

Count at(const Match& match, int group) {
    return match.captured(group).remove(u',').toULongLong();
}

QString moverAt(Count turn) {
    return turn % 2 == 1 ? "Jane" : "John";
}

} // namespace

/// Reads the explainer's English back, and checks what it claims by brute force.
class NarrationTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    void verify(const QString& game, const char* method, const Position& position,
                const std::map<QString, Claim>& claims) {
        const Problem& problem = *catalogue_.find(game);
        const steps::Trace trace(problem.game, *problem.game.walkthrough(method), position, {});
        const std::vector<steps::CodeLine> code = problem.narrator->pseudocode(trace);
        std::set<QString> used;
        for (steps::Cursor cursor; cursor != trace.last(); cursor = trace.next(cursor)) {
            const steps::Step step = trace.step(cursor);
            const QString sentence =
                problem.narrator->narrate(trace, cursor, *problem.words).sentences.join(u' ');
            const auto claim = std::ranges::find_if(claims, [&](const auto& each) {
                return QRegularExpression(u'^' + each.first).match(sentence).hasMatch();
            });
            QVERIFY2(claim != claims.end() &&
                         claim->second(QRegularExpression(claim->first).match(sentence),
                                       step.table->entry(step.cell).heap,
                                       step.table->row(step.cell.row).turn),
                     qPrintable(sentence));
            used.insert(claim->first);
            QCOMPARE(std::ranges::count_if(code,
                                           [&](const steps::CodeLine& line) {
                                               return std::ranges::count(line.steps, step.kind) > 0;
                                           }),
                     1);
        }
        QCOMPARE(used.size(), claims.size());
    }

    QString answer(const QString& game, const Position& position) const {
        const Problem& problem = *catalogue_.find(game);
        const steps::Trace trace(problem.game, problem.game.walkthroughFor(position), position, {});
        return problem.narrator->narrate(trace, trace.last(), *problem.words).sentences.join(u' ');
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void squaresByDp() {
        brute::Search search("squares");
        verify(
            "squares", "dp", {{130}},
            {{"An empty spool allows no cut, so 0 is a loss",
              [](const Match&, Count n, Count) { return n == 0; }},
             {R"(Cutting (\d+) leaves (\d+), a (win|loss))",
              [&](const Match& m, Count n, Count) {
                  return at(m, 1) + at(m, 2) == n &&
                         search.value({at(m, 2)}).wins == (m.captured(3) == "win");
              }},
             {R"((?:One cut that leaves a loss is enough|Every cut fails), so (\d+) is a (win|loss))",
              [&](const Match& m, Count n, Count) {
                  return at(m, 1) == n && search.value({n}).wins == (m.captured(2) == "win");
              }}});
    }

    void grundyValues() {
        for (const QString game : {"squares", "logs"}) {
            brute::Search search(game.toStdString());
            const auto g = [&](Count heap) { return search.value({heap}).grundy; };
            brute::Heaps soFar;
            std::map<QString, Claim> claims{
                {R"(.*, so g\((\d)\) = 0\. g is)",
                 [&](const Match& m, Count n, Count) {
                     return at(m, 1) == n && search.plays({n}, 1).empty();
                 }},
                {R"(The smallest value that no move gives is (\d+), so g\((\d+)\) = \1\.)",
                 [&](const Match& m, Count n, Count) { return at(m, 2) == n && at(m, 1) == g(n); }},
                {R"(The table gives g\((\d+)\) = (\d+)\. Write)",
                 [&](const Match& m, Count n, Count) {
                     soFar = {n};
                     return at(m, 1) == n && at(m, 2) == g(n);
                 }},
                {R"(The table gives g\((\d+)\) = (\d+), so the XOR so far is (\d+) ⊕ \2 = (\d+))",
                 [&](const Match& m, Count n, Count) {
                     soFar.push_back(n);
                     return at(m, 1) == n && at(m, 2) == g(n) &&
                            (at(m, 3) ^ at(m, 2)) == at(m, 4) &&
                            at(m, 4) == search.value(soFar).grundy;
                 }}};
            if (game == "squares") {
                claims[R"(Cutting (\d+) leaves (\d+), whose value is (\d+))"] =
                    [&](const Match& m, Count n, Count) {
                        return at(m, 1) + at(m, 2) == n && g(at(m, 2)) == at(m, 3);
                    };
            } else {
                claims
                    [R"(Chopping it into (\d+) and (\d+) leaves two logs, worth (\d) ⊕ (\d) = (\d))"] =
                        [&](const Match& m, Count n, Count) {
                            return at(m, 1) + at(m, 2) == n && g(at(m, 1)) == at(m, 3) &&
                                   g(at(m, 2)) == at(m, 4) &&
                                   search.value({at(m, 1), at(m, 2)}).grundy == at(m, 5);
                        };
            }
            verify(game, "grundy", {{4, game == "logs" ? 12U : 29U, 3}}, claims);
        }
    }

    void growingByDp() {
        brute::Search search("growing");
        verify(
            "growing", "dp", {{16}},
            {{R"((\w+) has no chip to take)",
              [](const Match& m, Count c, Count t) {
                  return c == 0 && m.captured(1) == moverAt(t);
              }},
             {R"(Taking (\d+) leaves (\d+) on turn (\d+), a (win|loss) for (\w+))",
              [&](const Match& m, Count c, Count t) {
                  return at(m, 1) <= t && at(m, 1) + at(m, 2) == c && at(m, 3) == t + 1 &&
                         search.value({at(m, 2)}, t + 1).wins == (m.captured(4) == "win") &&
                         m.captured(5) == moverAt(t + 1);
              }},
             {R"([^.]*, so this is a (win|loss) for (\w+))", [&](const Match& m, Count c, Count t) {
                  return search.value({c}, t).wins == (m.captured(1) == "win") &&
                         m.captured(2) == moverAt(t);
              }}});
    }

    void squaresBySieve() {
        brute::Search search("squares");
        verify("squares", "sieve", {{90}},
               {{R"(Nothing has marked (\d+), so it is a loss)",
                 [&](const Match& m, Count n, Count) {
                     return at(m, 1) == n && !search.value({n}).wins;
                 }},
                {R"((?:Mark )?(\d+) .*as a win.*utting (\d+) leaves (?:the loss )?(\d+))",
                 [&](const Match& m, Count, Count) {
                     return at(m, 1) == at(m, 2) + at(m, 3) && search.value({at(m, 1)}).wins &&
                            !search.value({at(m, 3)}).wins;
                 }}});
    }

    void growingByRunningCount() {
        brute::Search search("growing");
        const auto lossesBelow = [&](Count end, Count turn) {
            Count losses = 0;
            for (Count chips = 0; chips < end; ++chips) {
                losses += search.value({chips}, turn).wins ? 0U : 1U;
            }
            return losses;
        };
        verify(
            "growing", "prefix", {{18}},
            {{R"(\w+ has no chip to take)", [](const Match&, Count c, Count) { return c == 0; }},
             {R"(The number of losses within reach is (\d+) − (\d+) = (\d+)\. The .*takes? leaves? (?:from \d+ to )?(\d+) .*on turn (\d+).* is \1 at pile \4, and \2 of those were already counted at pile (\d+))",
              [&](const Match& m, Count c, Count t) {
                  return at(m, 4) == c - 1 && at(m, 5) == t + 1 && at(m, 6) + 1 == c - t &&
                         at(m, 1) == lossesBelow(c, t + 1) &&
                         at(m, 2) == lossesBelow(c - t, t + 1) &&
                         at(m, 3) == search.winningPlays({c}, t).size();
              }},
             {R"(The number of losses within reach is (\d+)\. The .*takes? leaves? (?:from 0 to )?(\d+) )",
              [&](const Match& m, Count c, Count t) {
                  return c <= t && at(m, 2) == c - 1 &&
                         at(m, 1) == search.winningPlays({c}, t).size();
              }},
             {R"([^.]*take leaves a loss, so this is a (win|loss) for (\w+))",
              [&](const Match& m, Count c, Count t) {
                  return search.value({c}, t).wins == (m.captured(1) == "win") &&
                         m.captured(2) == moverAt(t);
              }}});
    }

    void growingByBands() {
        brute::Search search("growing");
        for (Count turn = 1; turn <= 4; ++turn) {
            for (Count chips = 0; chips <= 45; ++chips) {
                const brute::Value value = search.value({chips}, turn);
                const Count band = value.remoteness / 2;
                const auto inBand = [&](Count pile, Count onTurn) {
                    return search.value({pile}, onTurn).remoteness == 2 * band;
                };
                const Claim wins = [&](const Match& m, Count, Count) {
                    return inBand(chips - at(m, 1), turn) && !inBand(chips - at(m, 1) + 1, turn) &&
                           at(m, 2) <= turn && inBand(chips - at(m, 2), turn + 1);
                };
                const Claim loses = [&](const Match&, Count, Count) { return inBand(chips, turn); };
                verify("growing", "formula", {{chips}, turn},
                       {{R"(The losses lie in bands.* is band (\d+))",
                         [&](const Match& m, Count, Count) { return at(m, 1) == band; }},
                        {R"(Band \d+ runs from (\d+) to (\d+))",
                         [&](const Match& m, Count, Count) {
                             return inBand(at(m, 1), turn) && inBand(at(m, 2), turn) &&
                                    at(m, 2) - at(m, 1) == band;
                         }},
                        {value.wins ? R"(\d+ lies (\d+) above .* a win .* Taking (\d+))"
                                    : R"(\d+ lies in that band, so this is a loss)",
                         value.wins ? wins : loses}});
            }
        }
    }

    void recursionSaysWhatEachCallReturns() {
        const Problem& problem = *catalogue_.find("growing");
        const auto run =
            steps::startRun(problem.game, *problem.game.walkthrough("recursion"), {{22}}, {});
        brute::Search search("growing");
        const QRegularExpression call(
            R"(win\((\d+), (\d+)\) tries a move: \w+ takes (\d+), leaving \d+\. So it calls win\((\d+), (\d+)\))");
        const QRegularExpression result(
            R"(win\((\d+), (\d+)\)(?:[^.]*? returns| was|\. The memo[^.]* is a|\. There is no move[^.]* is a) (true|false|win|loss))");
        int checked = 0;
        for (steps::Cursor cursor; cursor != run->last(); cursor = run->next(cursor)) {
            const QString said =
                problem.narrator->narrate(*run, cursor, *problem.words).sentences.join(u' ');
            for (const Match& m : call.globalMatch(said)) {
                QVERIFY2(at(m, 3) <= at(m, 2) && at(m, 1) - at(m, 3) == at(m, 4) &&
                             at(m, 5) == at(m, 2) + 1,
                         qPrintable(said));
            }
            for (const Match& m : result.globalMatch(said)) {
                QVERIFY2(search.value({at(m, 1)}, at(m, 2)).wins ==
                             (m.captured(3) == "true" || m.captured(3) == "win"),
                         qPrintable(said));
                ++checked;
            }
        }
        QVERIFY(static_cast<Count>(checked) >= run->cellCount());
    }

    void logsByParity() {
        brute::Search search("logs");
        brute::Heaps soFar;
        verify(
            "logs", "parity", {{2, 7, 1, 4}},
            {{"A log of length 1 cannot", [](const Match&, Count a, Count) { return a == 1; }},
             {R"(A log of length (\d+) takes (\d+) chop)",
              [&](const Match& m, Count a, Count) {
                  return at(m, 1) == a && search.value({a}).remoteness == at(m, 2);
              }},
             {R"(The total becomes (\d+) \+ (\d+) = (\d+))", [&](const Match& m, Count a, Count) {
                  soFar.push_back(a);
                  return at(m, 1) + at(m, 2) == at(m, 3) &&
                         search.value(soFar).remoteness == at(m, 3);
              }}});
    }

    void theSearchSaysWhenItSortsTheHeaps() {
        const Problem& problem = *catalogue_.find("nim");
        const auto run =
            steps::startRun(problem.game, *problem.game.walkthrough("recursion"), {{5, 3, 4}}, {});
        const auto said = [&](Count call) {
            return problem.narrator->narrate(*run, {call, 0}, *problem.words).sentences.join(u' ');
        };
        QVERIFY(said(0).contains("sorts [5, 3, 4] into [3, 4, 5]"));
        QVERIFY(said(1).contains(
            "sorts [0, 4, 5] and drops the parts that are finished, which gives [4, 5]"));
    }

    void aSumSaysHowItFindsItsMove() {
        QCOMPARE(answer("nim", {{3, 4, 5}}).section(" One such", 0, 0),
                 "The XOR is 2, and any value but 0 is a win. First is to move, and wins. The "
                 "leftmost column with an odd number of 1s is headed 2, and g(3) has a 1 there. "
                 "Changing that value to 3 ⊕ 2 = 1 makes every column even, so First takes 2 from "
                 "3, leaving 1.");
        QVERIFY(answer("nim", {{1, 2, 3}}).contains("any move makes some column odd"));
    }

    void aLongLineIsGivenByItsPositions() {
        QVERIFY(answer("squares", {{13}})
                    .endsWith("13 → 12 → 8 → 7 → 3 → 2 → 1 → 0. Now Boaz has no move."));
    }

    void theAsideOnTheTurnIsTrue() {
        brute::Search search("growing");
        for (const auto& [position, caption] : catalogue_.find("growing")->aside().examples) {
            QVERIFY(caption.startsWith(QString("On turn %1,").arg(position.turn)));
            QVERIFY(caption.contains(
                search.value(position.heaps, position.turn).wins ? "chips win" : "chips lose"));
        }
    }

    void everyRunEndsOnTheAnswerAndALine() {
        QCOMPARE(answer("growing", {{3}, 2}),
                 "The last cell is a loss. John is to move, so Jane wins. Every move leaves a win "
                 "for Jane. One such game: John "
                 "takes 1, leaving 2; Jane takes 2, leaving 0. Now John has no move.");
        QCOMPARE(answer("logs", {{3}}),
                 "The chops add up to 2, which is even. errorgorn is to move and runs out of "
                 "chops, so maomao90 wins. Every move leaves a win for maomao90. One such game: "
                 "errorgorn chops 3 into 1 + 2; maomao90 chops 2 into 1 + 1. Now "
                 "errorgorn has no move.");
        QVERIFY(answer("squares", {{1, 4}})
                    .startsWith(
                        "The XOR is 3, and any value but 0 is a win. Ada is to move, and wins."));
        QVERIFY(answer("logs", {{3, 4}})
                    .simplified()
                    .contains("game: 3 → 1 + 2; 2 → 1 + 1; 4 → 2 + 2; 2 → 1 + 1; 2 → 1 + 1. Now"));
        QVERIFY(answer("squares", {{0}}).endsWith("Boaz wins. The game is already over."));
    }
};

const Suite<NarrationTest> suite;

} // namespace narration_test

#include "narration_test.moc"
