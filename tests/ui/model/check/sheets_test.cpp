#include "tests/support/suite.h"
#include "tests/ui/model/check/sheet_trial.h"

namespace sheets_test {

using namespace lastmove;
using namespace lastmove::check;

class SheetsTest : public SheetTrial {
    Q_OBJECT

private slots:
    void aDeniedWinIsALoss() {
        expect("squares", "5=L",
               {"5: Ada cannot win", "5: Ada can't win", "5: Ada does not win",
                "5: Boaz won’t lose", "5: Ada no gana", "5: Ada no puede ganar", "5: 先手不能赢"});
    }

    void anAnswerSaidTwiceIsReadWhereItsPartsAgree() {
        expect("squares", "0=L 1=W",
               {"0,Boaz (second player)\n1,W (first player wins)",
                "0: Boaz (second player)\n1: W (first player wins)",
                "Boaz (second player)\nW (first player wins)", "n,0,1\nwin,L (Ada loses),Win (W)",
                "0,No (loss)\n1,Y (win)", "0,L\n1,N (next player wins)",
                "0,false (a loss)\n1,true (Ada)", "0,\"No, a loss\"\n1,yes",
                "0,Boaz (wins)\n1,Ada (wins)", "0,Boaz（后手）\n1,胜（W）",
                "losses (P-positions): 0\nwins (Ada wins): 1"});
        expect("squares", "? Line 2: what does",
               {"0,L\n1,Ada (second player)", "L\nW (L)", "0,L\n1,No (win)", "0,L\n1,false (win)"});
        // The first player is the one to move, who on turn 2 is John.
        expect("growing", "3@2=W", {"3,2,John (first player)"});
        expect("growing", "? Line 1: what does “John (second player)”",
               {"3,2,John (second player)"});
    }

    void ticksAndCrossesAreYesAndNo() {
        expect("squares", "0=L 1=W 2=L 3=W",
               {"0,×\n1,√\n2,✗\n3,✓", "0: ✘\n1: ✔\n2: ✘\n3: ✔\uFE0F", "n,win\n0,×\n1,√\n2,×\n3,√",
                "n 0 1 2 3\nwin ✗ ✓ ✗ ✓", "✗✓✗✓", "× √ × √", "0 × 1 √ 2 × 3 √",
                "0,N\n1,✓\n2,✗\n3,✓", "0,✗ (loss)\n1,✓ (win)\n2,✗\n3,✓"});
        expect("squares", "0=L 1=W 2=L", {"n,losing?\n0,✓\n1,✗\n2,✓"});
    }

    void ticksThatMarkAndCrossesThatMultiplyAreNoAnswers() {
        expect("squares", "0=L 1=W 2=L 3=W",
               {"0 L ✓\n1 W ✓\n2 L ✓\n3 W ✗", "L W L W\n✓ ✓ ✓ ✓", "0 L\n1 W (1 × 1)\n2 L\n3 W"});
        expect("squares", "?", {"L ✓\nW ✓", "loss ✓\nwin ✓"});
    }

    void theNumbersInAColumnOfLogsAreOnePosition() {
        QCOMPARE(
            read("logs",
                 "logs      winner\n3 3       maomao90\n5         maomao90\n1,2,4     maomao90"),
            read("logs", "[3, 3] L\n[5] L\n[1, 2, 4] L"));
        QCOMPARE(read("logs",
                      "logs     chops  winner\n2 4 2 1  5      errorgorn\n3 3      4      maomao90",
                      {{"column", "B=ignore"}}),
                 read("logs", "[2, 4, 2, 1] W\n[3, 3] L"));
        // Under any other heading, the first number may only count the rows.
        expect("logs", "?", {"n      winner\n1 3    maomao90\n2 2    errorgorn"});
    }

    void readsChinese() {
        expect("squares", "0=L 1=W 2=L 3=W",
               {"负胜负胜", "0：负\n1：胜\n2：负\n3：胜", "0负 1胜 2负 3胜",
                "必败，必胜，必败，必胜", "０，必败\n１，Ada获胜\n２，Boaz获胜\n３，必胜"});
    }

    void oneTableInManyForms() {
        QCOMPARE(read("squares", "\"n\",\"outcome\",\"notes\"\n\"0\",\"L\",\"base case, no "
                                 "move\"\n1,W,\"two\nlines\"\n2,L,no\n3,W,1"),
                 "0=L 1=W 2=L 3=W");
        expect("squares", "0=L 1=W 2=L 3=W",
               {"0,L\n1,W\n2,L\n3,W",
                "3;w\n1;W\n\n0;l\n2;L",
                "0\tloss\n1\twin\n2\tlose\n3\twin",
                "0 P\n1 N\n2 P\n3 N",
                "0 N\n1 Y\n2 N\n3 Y",
                "0 F\n1 T\n2 F\n3 T",
                "0 no\n1 SÍ\n2 no\n3 si",
                "0 P\n1 G\n2 P\n3 G",
                "0 second\n1 first player\n2 Boaz\n3 ada",
                "0: L\n1: W\n2: L\n3: W",
                "dp[0] = false\ndp[1] = true;\ndp[2]=False\nwin(3) = TRUE",
                "0 -> L\n1 -> W\n2 → L\n3 => W",
                "n=0: L\nn = 1: W\nn=2 L\nn=3 W",
                "0 is a loss\n1 is a win\n2 is not a win\n3 metres: Boaz loses",
                "0=L, 1=W, 2=L, 3=W",
                "0:L 1:W 2:L 3:W",
                "{0: False, 1: True, 2: False, 3: True}",
                "[(0, 'L'), (1, 'W'), (2, 'L'), (3, 'W')]",
                "0,0\n1,1\n2,0\n3,1",
                "n win\n0 0\n1 1\n2 0\n3 1",
                "Homework 3, by Ada\nName: Boaz\n\nn result\n0 L\n1 W\n2 L\n3 W\nTotal: 4",
                "#,n,result\n1,0,L\n2,1,W\n3,2,L\n4,3,W",
                "0,L,,2,L\n1,W,,3,W",
                "result,n\nL,0\nW,1\nL,2\nW,3",
                "0,L\n1,W\n2,L\n3,W\n4,\n5,?\n0,L",
                ",0,L\n,1,W\n,2,L\n,3,W",
                "0 L\n1 1\n2 0\n3 W",
                "０,L\n１,W\n2,L\n3,W",
                "0.0,L\n1.0,W\n2.0,L\n3.0,W",
                "0 1 2 3\nL W L W",
                "n,0,1,2,3\nwin,0,1,0,1",
                "N 0 1 2 3\nwin? F T F T",
                "0 1 2 3\n0 1 0 1",
                "n 0 1\n  L W\nn 2 3\n  L W",
                "n 0 1 2 3 4 5\n  L W L W",
                "n 0 1 2 3\n-------\nW/L L W L W",
                "| n | result |\n|:-:|---|\n| 0 | **L** |\n| 1 | W |\n| 2 | L |\n| 3 | W |",
                "0: L W L\n3: W",
                "LWLW",
                "l w\nl w",
                "L\nW\nL\nW",
                "win\nL\nW\nL\nW",
                "My table\nL,W,L,W",
                "dp = [False, True,\n False, True]",
                "0 1 0 1",
                "[0, 1, 0, 1]",
                "0101",
                "0\n1\n0\n1",
                "losses: 0, 2\nwins: 1, 3"});
        expect("squares", "0=L 1=W 2=L 3=W",
               {"The winning positions are 1 3", "N-positions: 1, 3", "wins = [1, 3]",
                "Ganadoras\n1\n3"});
        expect("squares", "0=L 1=W 3=W",
               {"L W ? W", "LW?W", "L,W,,W", "L\nW\n?\nW", "n 0 1 2 3\n  L W   W"});
        expect("squares", "100000=W", {"100,000 W", "1e5: true", "\"100,000\",Ada"});
        expect("squares", "1,3=L", {"[1, 3] L", "1 3 Boaz"});
    }

    void grundyValues() {
        expect("squares", "2=0 3=1 4=2",
               {"g(2) = 0\ng(3) = 1\ng(4) = 2", "2,0\n3,1\n4,2", "2: 0, 3: 1, 4: 2",
                "n 2 3 4\ng 0 1 2"});
        expect("squares", "0=0 1=1", {"n,grundy\n0,0\n1,1", "g(0)=0\ng(1)=1", "n 0 1\ng(n) 0 1"});
        expect("squares", "0=0 1=1 2=0 3=1 4=2",
               {"0 1 0 1 2", "g = [0, 1, 0, 1, 2]", "g: 0,1,0,1,2"});
        QCOMPARE(read("squares", "n,outcome,grundy\n4,win,2\n5,loss,0", {{"kind", "grundy"}}),
                 "4=2 5=0");
    }

    void aGrundyValueThatTheSolverDoesNotKeepIsNotMarked() {
        QCOMPARE(read("subtract:k", "g(20000) = 20000"), "20000=20000");
        QVERIFY(read("subtract:k", "g(70000) = 70000").contains("The limit is 20,000"));
    }

    void workingBesideTheAnswersIsPassedOver() {
        expect("squares", "1=1 4=2",
               {"g(1) = mex{0} = 1\ng(4) = mex{1,0} = 2", "n,mex set,g\n1,{0},1\n4,\"{0,1}\",2"});
        expect("squares", "1=W 2=L 3=W 4=W",
               {"n,moves to,result\n1,0,W\n2,1,L\n3,2,W\n4,\"3, 0\",W"});
        expect("squares", "0=L 1=W 2=L 3=W 4=W 5=L",
               {"The losing positions are 0, 2 and 5.", "Las posiciones perdedoras son 0, 2 y 5"});
        expect("logs", "2,4=L", {"Logs 2 and 4: maomao90", "2和4：maomao90"});
        expect("growing", "3@2=L", {"第2回合，3枚：败"});
        expect("squares", "0=L 1=W 2=L", {"P-positions: {0, 2, ...}"});
        expect("squares", "1=W", {"0 N/A\n1 W", "1 W for Ada"});
    }

    void aHeadingThatTurnsAnswersRoundIsFollowed() {
        expect("squares", "0=L 1=W",
               {"n,Boaz wins?\n0,yes\n1,no",
                "n,P-position?\n0,yes\n1,no",
                "n,是否必败\n0,是\n1,否",
                "n,Who loses\n0,Ada\n1,Boaz",
                "lose[0] = True\nlose[1] = False",
                "isLosing(0) = true\nisLosing(1) = false",
                "n,losing?\n0,T\n1,F",
                "n,loser\n0,Ada\n1,Boaz",
                "Who loses?\n0 Ada\n1 Boaz",
                "n Boaz wins?\n0 1\n1 0",
                "n 0 1\nloser Ada Boaz",
                "n 0 1\nlosing? yes no",
                "0 losing: true\n1 losing: false",
                "0 W for Boaz\n1 L for Boaz",
                "0 not W\n1 not L",
                "0: opponent wins\n1: the previous player loses",
                "0: Ada (the first player) loses\n1: Boaz (second) loses",
                "Is 0 a loss? Yes\nIs 1 a loss? No",
                "n,Ada wins,Boaz wins\n0,,✓\n1,✓,",
                "P = win, N = loss\n0 N\n1 P",
                "W = Boaz wins\n0 W\n1 L",
                "0 B\n1 A\nKey: A = Ada wins, B = Boaz wins",
                "win = 0, loss = 1\nn,result\n0,1\n1,0"});
    }

    void gridsAndLists() {
        expect("growing", "2@1=L 2@2=W 3@1=L 3@2=L",
               {"c\\t,1,2\n2,L,W\n3,L,L", "  1 2\n2 L W\n3 L L",
                "chips,turn 1,turn 2\n2,John,John\n3,John,Jane", "turn\\chips;2;3\n1;L;L\n2;W;L",
                ",2,3\nt=1,L,L\nt=2,W,L", "chips,0,1\n2,0,1\n3,0,0",
                "turn,chips,result\n1,2,L\n2,2,W\n1,3,L\n2,3,L",
                "dp[2][1] = false\ndp[2][2] = true\nwin(3, 1) = L\nwin(n=3, k=2) = False",
                "2 chips turn 1: L\n2 chips turn 2: W\nturn 1, 3 chips: L\nn = 3, t = 2: L"});
        expect("logs", "1=L 2,4,2,1=W",
               {"[2, 4, 2, 1] errorgorn\n[1] maomao90", "2 4 2 1 W\n1 L",
                "logs,winner\n\"2,4,2,1\",W\n1,L", "2 4 2 1;W\n1;L", "[2,4,2,1],W\n[1],L",
                "2,4,2,1,W\n1,L", "[2, 4, 2, 1]: 1\n[1]: 0", "[2 4 2 1] -> first\n[1] -> second"});
        expect("logs", "1=L 2=W", {"L W"});
    }

    void aListOfLossesWithoutZeroSaysNothingOfIt() {
        expect("squares", "1=W 2=L 3=W 4=W 5=L",
               {"Losing positions up to 5: 2, 5", "P: 2, 5", "Boaz wins for 2, 5"});
        expect("squares", "0=W 1=W 2=L 3=W 4=W 5=L", {"losses: 2, 5"}, {{"from", "0"}});
    }

    void anAnswerMayStandBelowItsQuestion() {
        expect(
            "squares", "5=L 8=W",
            {"Q1. Is 5 a win for the player to move?\nAnswer: No\n\nQ2. Is 8 a win?\nA: Yes",
             "**Who wins with 5?**\n\nThe second player.\n\n**Who wins with 8?**\n\nAda.",
             "Does 5 win?\nNo\nDoes 8 lose?\nNo", "Who loses with 5?\nAda\nWho wins with 8?\nAda",
             "Can Ada force a win when n = 5?\n**No.**\nCan Ada force a win when n = 8?\n**Yes.**",
             "第1题：有5米时，谁获胜？\n答：Boaz\n第2题：有8米时，谁获胜？\n答：Ada",
             "Cable: 5\nWinner: Boaz\nCable: 8\nWinner: Ada", "n = 5\nResult: L\nn = 8\nResult: W",
             "Does Boaz win with 5?\nMy answer: yes\nDoes Boaz win with 8?\nMy answer: no"});
        expect("logs", "2,6=W", {"Test case 1\nLogs: 2 6\nWinner: errorgorn"});
        expect("squares", "?",
               {"Is 5 hopeless?\nAnswer: Yes", "Boaz starts with 5. Who wins?\nAnswer: Ada",
                "Who wins with 5, and with 7?\nAnswer: Ada", "Is 5 a win?\nAnswer: maybe"});
    }

    void aBareAnswerJoinsThePositionAboveOnlyWhereAllLinesPairOff() {
        expect("squares", "5=L 8=W",
               {"n = 5\nBoaz wins\nn = 8\nAda wins", "5\nL\n8\nW",
                ("Enter number of metres: 5\nSecond player wins!\n"
                 "Enter number of metres: 8\nFirst player wins!"),
                ">>> wins(5)\nFalse\n>>> wins(8)\nTrue", "Boaz wins\nn = 5\nAda wins\nn = 8"});
        expect("squares", "5=0 9=2", {">>> grundy(5)\n0\n>>> grundy(9)\n2"});
        expect("squares", "0=L 1=W 2=L 3=W", {"Wins\n1\n3\nLosses\n0\n2"});
        expect("squares", "?",
               {"n = 5\nBoaz wins\nn = 8\nn = 9\nAda wins", "5,\nBoaz wins,\n8,\nAda wins,"});
    }

    void aListOfListsUnderAnOutcomeHoldsPositions() {
        expect("nim", "1,2=W 3,4,5=W 6,6=L 7,8,15=L",
               {"winning: [[1, 2], [3, 4, 5]]\nlosing: [[6, 6], [7, 8, 15]]"});
        expect("growing", "2@1=L 5@3=L", {"losing = [[2, 1], [5, 3]]"});
        expect("squares", "?", {"win = [(1, 1), (2, 0)]", "win = [[1, 1], [2, 0]]"});
        // The rows of a printed table keep the number of their line.
        expect("squares", "? Line 2", {"[[0, 'L'], [1, 'W']]\n7 is hard to win"});
    }

    void aTitleMayNameTheGameAndItsRules() {
        expect("subtract:1,3,4", "1=W 2=L",
               {"Homework 4 - Subtraction game {1,3,4}\n1: W\n2: L",
                "One heap, S = {1, 3, 4}\n1 W\n2 L",
                "Take-away game, allowed moves 1,3,4\nn 1 2\nwin W L",
                "Name,Kim\nn,1,2,3,4\nresult,W,L,,"});
        expect("subtract:1,3,4", "1=W 2=L 3=W 4=W",
               {"wins: 1, 3, 4\nlosses: 2", "n 1 3 4 2\n  W W W L"});
        expect("subtract:1,3,4", "?", {"Subtraction game {1,2,3}\n1: W\n2: L"});
        expect("squares", "1=W 2=L",
               {"Cutting the cable\n1: winning\n2: losing",
                "Grundy values\n1 is winning\n2 is losing",
                "Hi, here is my homework, sorry.\n1 W\n2 L\nIt took me 2 hours.",
                "Kim\nCable cutting\n1: w\n2: l",
                "Kim\nMaths\nTask\nThanks\n| n | 1 | 2 |\n| result | Win | Lose |",
                "Date: 2025-03-14\nBase case: 1 is a win\n2 is a loss"});
    }

    void aValueMayLeadToItsOutcome() {
        QCOMPARE(read("squares", "G(1) = mex{0} = 1, so win\nG(2) = mex{1} = 0, so loss"),
                 read("squares", "n,g,result\n1,1,W\n2,0,L"));
        QCOMPARE(read("squares", "n = 1, Grundy value 1, so W\n2 has Grundy value 0, so L"),
                 read("squares", "n,g,result\n1,1,W\n2,0,L"));
        expect("logs", "4=W 5=L", {"4: 1, so W\n5: 0, so L"});
    }

    void aKeyInACommentIsNoAnswer() {
        expect("squares", "4=W 5=L",
               {"# dp[n] = 1 if the player to move wins, 0 if not\ndp[4] = 1\ndp[5] = 0",
                "# dp[n] = 1 if the player to move loses, 0 otherwise\ndp[4] = 0\ndp[5] = 1",
                "dp[n] = 1 if Ada loses, 0 when she escapes\ndp[4] = 0\ndp[5] = 1"});
    }

    void anXPicksOneOfTwoColumns() {
        expect("squares", "1=W 2=L",
               {"n,Win,Loss\n1,x,\n2,,x", "n,Boaz wins,Ada wins\n1,,X\n2,X,"});
        expect("squares", "?", {"n,Win\n1,x\n2,\n3,x"});
    }

    void heapsMayBeJoinedByDashesOrInACall() {
        expect("nim", "1,2,3=L 3,4,5=W",
               {"3-4-5 W\n1-2-3 L", "f(3+4+5) = Win\nf(1+2+3) = Lose",
                "k) {3, 4, 5} ... N\nl) {1, 2, 3} ... P"});
    }

    void aRangeOverAListIsItsBound() {
        expect("squares", "1=W 2=L 3=W 4=W 5=L 6=W",
               {"For n = 1 to 6 the losing positions are\n2, 5",
                "For 1 ≤ n ≤ 6 the P-positions are exactly\n{2, 5}",
                "Losing positions\n  2, 5\n\nWinning positions\n  1, 3, 4, 6",
                "I checked n = 1..6.\nP-positions: {2, 5}\nN-positions: {1, 3, 4, 6}",
                "Losing positions from 1 to 5: 2, 5\nBonus: 6 is a win",
                "Outcomes for n = 1 to 6, in order:\nW L W W L W"});
    }

    void numberedItemsIndexesAndNotes() {
        expect("logs", "1=L 2,4,2,1=W",
               {"1. [2,4,2,1] errorgorn\n2. [1] maomao90", "1) 2 4 2 1 W\n2) 1 L",
                "Case 1: 2 4 2 1 W\nCase 2: 1 L", "n,logs,winner\n4,2 4 2 1,W\n1,1,L"});
        expect("squares", "1=W 2=L 3=W",
               {",n,win\n0,1,True\n1,2,False\n2,3,True",
                "   n    win\n0  1   True\n1  2  False\n2  3   True", "1 - W\n2 – L\n3 - win",
                "n,result,why\n1,W,1->0\n2,L,no way\n3,W,3->2", "1 W (1 -> 0)\n2 L\n3 W",
                "wins: 1,3\nlosses: 2"});
        expect("squares", "0=L 1=W 2=L 3=W 4=W 5=L 6=W",
               {"wins: 1,3,4,6\nlosses: 0,2,5", "L: 0 2 5\nW: 1 3 4 6",
                "  0 1 2 3 4\n0 L W L W W\n5 L W"});
        expect("squares", "0=L 1=W 2=L 3=W 4=W 5=L",
               {"Perdedoras: 0, 2 y 5", "losses: 0, 2 and 5", "Ada loses for n = 0, 2, 5",
                "Homework 3: losing positions\n0 2 5"});
        expect("squares", "0=L 1=W 2=L 3=W 4=W", {"Losing positions up to 4: 0 2"});
        expect("growing", "0=L 1=W 2=L 3=L", {"losses: 0, 2–3", "losses: 0 2-3"});
        expect("growing", "0@2=L 1@2=W 2@2=W 3@2=L 4@2=L", {"Turn 2 losses: 0, 3-4"});
        expect("growing", "0@1=L 0@2=L 1@1=W 1@2=W 2@1=L 2@2=W",
               {"turn 1\n0 L\n1 W\n2 L\nturn 2\n0 L\n1 W\n2 W", "t=1: L W L\nt=2: L W W",
                "turn 1\nL W L\nturn 2\nL W W", "turn 1\nn 0 1 2\nL W L\nturn 2\nn 0 1 2\nL W W"});
        expect("logs", "1,1=L 1,2=W 2,2=L",
               {",1,2\n1,L,W\n2,W,L", "length 1,length 2,winner\n1,1,L\n1,2,W\n2,2,L"});
        QVERIFY(read("growing", "[[False, False, False], [True, True, True], [False, True, True], "
                                "[False, False, True]]")
                    .endsWith("12 of 12 are right."));
        expect("squares", "0=L 5=L", {"0 L\n5: 4 W, 1 W, so L"});
    }

    void aLongRangeIsReadWhole() {
        const Problem& problem = problemOf("squares");
        const Checked checked = checkSheet(
            problem, sheetFromText("losses: 0-19999", problem, SheetOf::Student), {}, {});
        const Report& report = checked.report.value();
        QCOMPARE(report.checked(), 20'000U);
        QVERIFY(!report.suggestion);
        expect("squares", "1=W 2=L 3=L 4=L 5=L", {"losses: 2-5", "losses: 4-5, 2-3"});
        expect("squares", "! This is too much", {"losses: 0-2000000", "losses: 0-2000001"});
    }
};

const Suite<SheetsTest> suite;

} // namespace sheets_test

#include "sheets_test.moc"
