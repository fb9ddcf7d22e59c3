#include "tests/support/suite.h"
#include "tests/ui/model/check/sheet_trial.h"
#include "ui/model/check/findings.h"

namespace sheet_moves_test {

using namespace lastmove;
using namespace lastmove::check;

class SheetMovesTest : public SheetTrial {
    Q_OBJECT

private slots:
    void movesAreReadBesideTheirAnswers() {
        expect("squares", "47=W 47-16",
               {"47 is a win, by cutting 16", "47: W (cut 16)", "47,W,cut 16",
                "n,result,winning move\n47,W,16", "47 Ada wins by taking 16, leaving 31",
                "n,move,result\n47,-16,W", "winning move,result,n\n16,W,47", "47: gana cortando 16",
                "47：必胜，剪16"});
        expect("squares", "47=W 47>31",
               {"n,result,move\n47,W,to 31", "n,result,move\n47,W,47 -> 31"});
        expect("squares", "0=L 1=W 4=W 1-1 4-1 4-4", {"n,Move,W/L\n0,,L\n1,1,W\n4,\"1, 4\",W"});
        expect("squares", "47=W",
               {"47 W (cut 1 fails, but 16 works)", "n,result,move\n47,W,the big one"});
        expect("squares", "4=W 4=2",
               {"4: W, g = 2", "g(4) = 2, W", "n,outcome,grundy\n4,win,2",
                "n = 4, Grundy value 2, Ada wins"});
    }

    void aWinningMoveIsMarkedAsAMove() {
        expect("squares", "47-16", {"From 47 the winning move is to remove 16."});
        expect("squares", "1=W 2=L 1-1",
               {"Cutting the cable (last move wins)\n1: win, take 1\n2: loss"});
    }

    void aMoveMayNameItsHeapByItsSize() {
        const Problem& problem = problemOf("nim");
        const auto marksOf = [&](const QString& text) {
            const Sheet sheet = sheetFromText(text, problem, SheetOf::Student);
            QList<MoveMark> marks;
            const Report report = checkSheet(problem, sheet, {}, {}).report.value_or(Report{});
            for (const MarkedMove& each : report.moves) {
                marks << each.mark;
            }
            return marks;
        };
        QVERIFY(marksOf("[3, 4, 5]: win, take 2 from the heap of 3") == QList{MoveMark::Ok});
        QVERIFY(marksOf("[3, 4, 5] gana (quitar 2 del montón de 4)") == QList{MoveMark::Blunder});
        QVERIFY(marksOf("[1, 2, 4]: W (take 1 from the pile of 4)") == QList{MoveMark::Ok});
        QVERIFY(marksOf("[3, 4, 5]: win, take 2 from heap 3").isEmpty());
    }

    void aWrongSubtractionIsNotCalledAnIllegalAmount() {
        const Problem& problem = problemOf("squares");
        const Sheet sheet = sheetFromText("13\nAda cuts 1, leaving 11", problem, SheetOf::Student);
        const Report report = checkSheet(problem, sheet, {}, {}).report.value_or(Report{});
        const std::vector<Judged> judged = judgedIn(report, 1);
        QCOMPARE(judged.size(), 1U);
        const Finding finding = findingOf(judged.front(), report, problem);
        QCOMPARE(finding.title, "Taking 1 from 13 does not leave 11");
        QCOMPARE(finding.reason, "It leaves 12.");
    }

    void linesOfPlay() {
        expect("squares", "30>29 29>20",
               {"30 -> 29 -> 20", "30→29→20", "30\n-> 29\n-> 20\n->", "My game\n30 ->\n29 -> 20",
                "Ada: 30 -> 29\nBoaz: 29 -> 20"});
        expect("squares", "30-1 29-9",
               {"30 -> cut 1 -> cut 9", "30\nAda cuts 1, leaving 29\nBoaz cuts 9, leaving 20",
                "30 - 1 = 29\n29 - 9 = 20", "n = 30\nAda cuts 1, leaving 29\nBoaz takes 9",
                "30 -> cut 1 -> 29 -> take 9 -> 20"});
        expect("logs", "3>1,2 1,2>1,1,1", {"[3] -> [1, 2] -> [1,1,1]", "3 -> 1 2 -> 1 1 1"});
    }
};

const Suite<SheetMovesTest> suite;

} // namespace sheet_moves_test

#include "sheet_moves_test.moc"
