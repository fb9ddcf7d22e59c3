#include "tests/answers/read_back.h"
#include "ui/answers/findings.h"
#include "ui/text/language.h"

#include <QTest>

using namespace lastmove;

class SheetsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    QString read(const QString& game, const QString& text,
                 const QList<Setting>& settings = {}) const {
        const Problem& problem = *catalogue_.find(game);
        return readBack(
            problem, [&] { return sheetFromText(text, problem, SheetOf::Student); },
            ReadingOptions().with(settings));
    }

    /// Reports every form that is read otherwise, not just the first. A question or an error need
    /// only start as expected.
    void expect(const QString& game, const QString& wanted,
                std::initializer_list<const char*> texts,
                const QList<Setting>& settings = {}) const {
        const bool isStart = wanted.startsWith(u'?') || wanted.startsWith(u'!');
        for (const char* text : texts) {
            const QString result = read(game, text, settings);
            if (isStart ? !result.startsWith(wanted) : result != wanted) {
                QTest::qFail(qPrintable(QString(text).replace(u'\n', "⏎") + "  gave  " + result),
                             __FILE__, __LINE__);
            }
        }
    }

private slots:
    void initTestCase() { language_.use("en"); }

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

    void anAnswerWhosePositionIsMissingIsReported() {
        expect("squares", "? Line 2:", {"n,result\nn/a,L\n1,W\n2,L"});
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
        const Problem& problem = *catalogue_.find("nim");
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
        const Problem& problem = *catalogue_.find("squares");
        const Sheet sheet = sheetFromText("13\nAda cuts 1, leaving 11", problem, SheetOf::Student);
        const Report report = checkSheet(problem, sheet, {}, {}).report.value_or(Report{});
        const std::vector<Judged> judged = judgedIn(report, 1);
        QCOMPARE(judged.size(), 1U);
        const Finding finding = findingOf(judged.front(), report, problem);
        QCOMPARE(finding.title, "Taking 1 from 13 does not leave 11");
        QCOMPARE(finding.reason, "It leaves 12.");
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

    void aQuestionIsNoAnswer() {
        expect("squares", "?", {"4 W\nIs 5 a win?", "Is 5 a win?\nIs 7 a win?", "4 W\nAnswer: No"});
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

    void theSizeOfAnArrayIsNoAnswer() {
        expect("squares", "0=0 1=1 2=0 3=1 4=2",
               {"// by hand\n#include <cstdio>\nconst int grundy[5] = {0, 1, 0, 1, 2};",
                "std::array<int, 5> g = {0, 1, 0, 1, 2};", "int[] g = {0, 1, 0, 1, 2};"});
        expect("squares", "0=L 1=W 2=L 3=W",
               {"bool win[4] = {false, true, false, true};", "bool lose[4] = {1, 0, 1, 0};"});
        expect("squares", "?",
               {"my values g[5] 0 1 0 1 2", "Kim\nWeek 4\nmy own grundy[5] = {0, 1, 0, 1, 2}"});
    }

    void aListOfListsUnderAnOutcomeHoldsPositions() {
        expect("nim", "1,2=W 3,4,5=W 6,6=L 7,8,15=L",
               {"winning: [[1, 2], [3, 4, 5]]\nlosing: [[6, 6], [7, 8, 15]]"});
        expect("growing", "2@1=L 5@3=L", {"losing = [[2, 1], [5, 3]]"});
        expect("squares", "?", {"win = [(1, 1), (2, 0)]", "win = [[1, 1], [2, 0]]"});
        // The rows of a printed table keep the number of their line.
        expect("squares", "? Line 2", {"[[0, 'L'], [1, 'W']]\n7 is hard to win"});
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

    void aDateOrScoresAboveTheAnswersHeadNoGrid() {
        expect("logs", "4,5=W 4,6=L",
               {"Date: 14/10/2025\nlogs 4, 5: N\nlogs 4, 6: P", "14/10/25\n[4, 5] W\n[4, 6] L"});
        expect("logs", "?",
               {"Partners 14, 10, 22\n[4, 5] W\n[4, 6] L",
                "Date: 14 10 2025\nlogs 4, 5: N\nlogs 4, 6: P"});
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

    void aLongRangeIsReadWhole() {
        const Problem& problem = *catalogue_.find("squares");
        const Checked checked = checkSheet(
            problem, sheetFromText("losses: 0-19999", problem, SheetOf::Student), {}, {});
        const Report& report = checked.report.value();
        QCOMPARE(report.checked(), 20'000U);
        QVERIFY(!report.suggestion);
        expect("squares", "1=W 2=L 3=L 4=L 5=L", {"losses: 2-5", "losses: 4-5, 2-3"});
        expect("squares", "! This is too much", {"losses: 0-2000000", "losses: 0-2000001"});
    }
};

QTEST_GUILESS_MAIN(SheetsTest)
#include "sheets_test.moc"
