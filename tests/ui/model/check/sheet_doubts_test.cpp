#include "tests/support/suite.h"
#include "tests/ui/model/check/sheet_trial.h"

namespace sheet_doubts_test {

using namespace lastmove;
using namespace lastmove::check;

class SheetDoubtsTest : public SheetTrial {
    Q_OBJECT

private slots:
    void anAnswerWhosePositionIsMissingIsReported() {
        expect("squares", "? Line 2:", {"n,result\nn/a,L\n1,W\n2,L"});
    }

    void whatMayTurnAnAnswerRoundIsAskedAbout() {
        expect("squares", "?",
               {"1 Ada\n2 Ada (loses)",
                "1 Ada\n2 Ada - loses",
                "1 W\n4 L -> W (corrected)",
                "1 W\n4 L (actually W)",
                "n,Boaz,Ada\n0,W,L\n1,L,W",
                "n,winner\n0,2\n1,1\n2,2",
                "n,doomed?\n0,yes\n1,no",
                "n,Boaz\n0,W\n1,L",
                "Doomed or fine\n0 true\n1 false",
                "From Boaz's side\n0 W\n1 L",
                "Boaz moves first\n0 Ada\n1 Boaz",
                "Misère version\n0 W\n1 L",
                "2 Ada suffers",
                "2,Boaz,loses",
                "2 W (for Boaz)",
                "n=0 win=0\nn=1 win=1",
                "8: cut 1 -> L",
                "8 -> 7 L",
                "n,player to move\n0,Ada\n1,Ada",
                "0 S\n1 F\n2 S",
                "n,remoteness\n3,3\n4,1",
                "Losing positions\nn,dp\n0,1\n1,0",
                "8: cut 1, so 7 is a loss for Boaz",
                "Ada: 25\nBoaz: 4",
                "0 2\n1 1\n2 2\n3 1",
                "n,Who gets stuck\n0,Ada",
                "1L 2D 3L",
                "S = 1, 3, 4",
                "Ada wins with spools 1 and 4",
                "Boaz's turn\n5 Ada",
                "轮到Boaz\n5 Ada",
                "Last move loses\n1 W",
                "1 W\n2 L\nFive is a win",
                "2 L\n5 L\nThe rest up to 10 are wins",
                "2 L\n3 W, same for 5",
                "3 W and so is 5",
                "n,result,x\n6,W,1\n8,W,4"});
        expect("squares", "3=L", {"3：先手赢不了"});
        expect("growing", "2@2=L", {"2 L (second turn)", "2 负（第二轮）"});
        expect("growing", "?", {"2 W (third turn)", "2 W\n3 L\n(all on the second turn)"});
        expect("growing", "?",
               {"I write states as (turn, chips).\n(2, 3) L\n(3, 6) W",
                "turn,1,2,3\n1,W,L,L\n2,W,W,L", "turn 1\n2 L\nTrickier: turn 2\n4 L",
                "n,result if Boaz may take up to 2\n2,W"});
        expect("growing", "2@1=L 2@2=W", {"chips,turn 1 winner,turn 2 winner\n2,John,John"});
        expect("squares", "1=W 2=L 3=W 4=W 5=L", {"Boaz wins at: 2, 5 (checked 1 to 5)"});
        expect("misere:squares", "! Line 1: These look like Grundy values", {"g(0)=0\ng(1)=1"});
    }

    void noColumnOfNumbersIsJoinedOrDroppedByDefault() {
        expect("squares", "?",
               {"1,7,W\n2,13,W\n3,20,W", "7 0 L\n13 1 W", "7 L 0\n13 W 1",
                "n,x,result\n7,1,L\n13,2,W", "1. W\n2. L\n3. W", "Case 0: L\nCase 1: W",
                "No.,Result\n1,L\n2,W", "Question 1 2 3\nAnswer L W L", "13 -> 12\n8 -> 7",
                "1, 3 and 4 are wins", ",1,2\n1,L,W\n2,W,L", "n,n mod 5,result\n7,2,L"});
        expect("growing", "?", {"1 2 L\n2 2 W", "n,k,win\n2,1,no\n2,2,yes", "2 L W W\n3 L L W"});
        expect("logs", "?", {"4 2 4 2 1 W\n1 1 L", "first,second,outcome\n1,1,L\n1,2,W"});
        expect("squares", "7=W 13=W", {"1,7,W\n2,13,W"}, {{"column", "A=ignore"}});
        expect("squares", "1,7=W 2,13=W", {"1,7,W\n2,13,W"},
               {{"column", "A=heap"}, {"column", "B=heap"}});
        expect("squares", "1=W 3=W 4=W", {"1, 3 and 4 are wins", "1,3,4 W"}, {{"groups", "each"}});
        expect("squares", "2=L 3=W 4=W", {",1,2\n1,L,W\n2,W,W"}, {{"folded", ""}});
        expect("squares", "0=L 1=W", {"n,doomed?\n0,yes\n1,no"}, {{"column", "Doomed?=losing"}});
        expect("squares", "! There is no column", {"0,L"}, {{"column", "result=outcome"}});
    }

    void aQuestionIsNoAnswer() {
        expect("squares", "?", {"4 W\nIs 5 a win?", "Is 5 a win?\nIs 7 a win?", "4 W\nAnswer: No"});
    }

    void theSizeOfAnArrayIsNoAnswer() {
        expect("squares", "0=0 1=1 2=0 3=1 4=2",
               {"// by hand\n#include <cstdio>\nconst int grundy[5] = {0, 1, 0, 1, 2};",
                "std::array<int, 5> g = {0, 1, 0, 1, 2};", "int[] g = {0, 1, 0, 1, 2};"});
        expect("squares", "0=L 1=W 2=L 3=W",
               {"bool win[4] = {false, true, false, true};", "bool lose[4] = {1, 0, 1, 0};"});
        expect("squares", "?",
               {"my values g[5] 0 1 0 1 2", "Kim\nWeek 4\nmy own grundy[5] = {0, 1, 0, 1, 2}"});
    }

    void aLabelDoesNotMakeOneRunOfATableBelowIt() {
        expect("nim", "0,0=0 0,1=1 0,2=2 1,1=0 1,2=3",
               {"rows = first pile, entries are Grundy values\n   0  1  2\n0  0  1  2\n1  1  0  3"},
               {{"column", "A=heap"}});
        expect("squares", "1=W 2=L 3=W", {"Does Ada win\n1 2 3\n1 0 1"});
        expect("squares", "?", {"Ada wins\n7 3 12 5\n0 1 0 0"});
        expect("nim", "?", {"xor 0 1 2\n0 0 1 2\n1 1 0 3\n2 2 3 0"});
    }

    void anAnswerAfterAnUnknownWordIsNoKey() {
        expect("squares", "? Line 1", {"Quux 2: win\n9: loss", "zorp 1: Ada\n3: Boaz"});
    }

    void aCountOfAnswersIsNoAnswer() {
        expect("squares", "? Line 4",
               {"10 L\n11 W\n13 W\n2 wins, 1 loss", "10 L\n11 W\n13 W\nWins: 2\nLosses: 1"});
        expect("squares", "10=L 11=W", {"10 L\n11 W\nNumber of losing positions: 1"});
        expect("squares", "1=W 2=L 10=L 11=W 13=W", {"10 L\n11 W\n13 W\n2 L\n1 W"});
    }

    void aCountOfMovesIsNeitherAnswerNorPosition() {
        expect("logs", "? What is in column B", {"[2] 1 chop maomao90\n[1] 0 chops errorgorn"});
        expect("logs", "1=W 2=L", {"[2] 1 chop maomao90\n[1] 0 chops errorgorn"},
               {{"column", "B=ignore"}});
        expect("squares", "?", {"14 W, 2 winning moves\n13 W, 1 winning move"});
        expect("growing", "? What is in the column",
               {"chips,max take,result\n2,2,W\n4,2,L", "chips,can take,result\n2,2,W\n4,2,L"});
    }

    void aVariableInAComparisonIsNoAnswer() {
        expect("squares", "4=W 5=L",
               {"Kim\nLab 2\nWeek 4\n4 W\n5 L\nfor (int n = 1; n <= 16; n++) {"});
    }

    void aSignThatDeniesIsNotDropped() {
        expect(
            "squares", "?",
            {"!win[7] = true\n!win[8] = false", "win[7] != true\nwin[8] != false", "7 !W\n8 !L"});
        expect("squares", "7=L 8=W", {"7 L!\n8 W!!"});
    }

    void aSheetWhosePositionsAreLeftOutSaysSo() {
        expect("squares", "! No column holds the position", {"1,7,W\n2,13,W"},
               {{"column", "A=ignore"}, {"column", "B=ignore"}});
    }

    void spacedThousandsAreNotTakenForTwoHeaps() {
        expect("squares", "! Line 3: “1",
               {"n;result\n5;L\n1\u00a0200;W", "n;result\n5;L\n1 200;W"});
        expect("logs", "1,200=W", {"logs;result\n1 200;W"});
    }

    void valuesThatMayBeBinaryAreAskedAbout() {
        expect("nim", "? What is in column B", {"piles,xor\n3 4 5,10\n1 2 3,0\n1 2 7,100"});
        expect("nim", "2=2 10=10", {"n,g\n2,2\n10,10"});
    }

    void aRunStartsOnlyWhereOnePositionSaysSo() {
        expect("squares", "?",
               {"Results for 3, 8, 12, 20: W W L L", "Even lengths only: L L W W W"});
    }

    void aDateOrScoresAboveTheAnswersHeadNoGrid() {
        expect("logs", "4,5=W 4,6=L",
               {"Date: 14/10/2025\nlogs 4, 5: N\nlogs 4, 6: P", "14/10/25\n[4, 5] W\n[4, 6] L"});
        expect("logs", "?",
               {"Partners 14, 10, 22\n[4, 5] W\n[4, 6] L",
                "Date: 14 10 2025\nlogs 4, 5: N\nlogs 4, 6: P"});
    }

    void aRightTableIsNeverJustToldThatItIsWrong() {
        QVERIFY(read("squares", "WLWWL WLWWL")
                    .endsWith("start at 1, not at 0. Read that way, 10 of 10 are right."));
        QVERIFY(read("growing", ",1,2,3,4\n1,W,L,L,W\n2,W,W,L,L\n3,W,W,W,L")
                    .endsWith("other way round. Read that way, 12 of 12 are right."));
        QVERIFY(
            read("growing", "c,1,2\n2,W,W\n3,L,W\n4,L,L\n5,W,L").contains("count turns from 0"));
        QVERIFY(!read("squares", "LWLWW LWWLW LW").contains(u'|'));
    }

    void nothingIsMisreadInSilence() {
        expect("squares", "! Line 3: 5 metres: this has a different answer on line 1.",
               {"5 L\n6 W\n5 W"});
        expect("squares",
               "? Line 2:", {"5 L\n6 maybe", "L W\nL maybe W", "0 1\nL maybe", "5,L\n6,maybe"});
        expect("squares", "! Line 2: “2.5” is not a whole number", {"5 L\n2.5 W"});
        expect("squares", "! Line 1: “-3” is negative", {"-3 W\n5 L"});
        expect("squares", "? Line 2:",
               {"5 L\nseven L", "n,0,1\n,L,W,L", "n,outcome\nNaN,L\n1,W", "n,outcome\n,L\n1,W"});
        expect("squares", "? Line 1: “N” could mean", {"2 N\n5 N", "2 N\n5 Y\n7 P", "2 N\n3 W"});
        expect("squares", "? Line 1: what are these numbers", {"0, 2, 5, 7"});
        expect("squares", "! Line 2: These answers do not line up", {"n 10 11 12 13 14\nL W L"});
        expect("squares", "! Line 1: “1,234” could mean", {"1,234 W"});
        expect("squares", "! Line 1: “000” looks like the thousands", {"100,000,W"});
        expect("squares", "! Line 1: 2000000000 is too large", {"2000000000 W"});
        expect("squares", "? Line 2: what does “2”", {"5 L\n4 2"});
        expect("squares", "! Line 2: A quotation mark", {"5,L\n6,\"W\n7,L"});
        expect("squares", "! Line 2: The line of play breaks", {"30 -> 29 -> 28\n20 -> 4"});
        expect("squares", "! No answers", {"", "n,outcome", "hello there", "n,result\n[5],?"});
        expect("squares", "! This is too much", {"losses: 0, 999999999"});
        expect("logs", "! Line 1: 0 is too small", {"0 L"});
    }
};

const Suite<SheetDoubtsTest> suite;

} // namespace sheet_doubts_test

#include "sheet_doubts_test.moc"
