#include "tests/answers/zip_file.h"
#include "ui/answers/report_text.h"
#include "ui/answers/sheet_reader.h"
#include "ui/games/problem.h"
#include "ui/text/files.h"
#include "ui/text/language.h"
#include "ui/text/numbers.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lastmove;

class SheetsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;
    QTemporaryDir folder_;

    /// The answers as "position=value", or the message.
    QString understood(const QString& game, const std::function<Sheet(const Words&)>& read,
                       const ReadingOptions& options = {}) const {
        const Problem& problem = *catalogue_.find(game);
        try {
            const Checked checked = checkSheet(problem, read(*problem.words), options, {});
            if (const auto* error = std::get_if<AnswerError>(&checked.result)) {
                return describe(*error, *problem.words);
            }
            const auto& report = std::get<Report>(checked.result);
            QStringList answers;
            for (const auto& [position, value] : report.reading.answers) {
                const QString shown = report.reading.kind == AnswerKind::Grundy
                                          ? QString::number(value)
                                          : letterOf(winIf(value != 0));
                answers << typedHeaps(position.heaps).remove(u' ') +
                               (report.reading.hasTurns ? u'@' + number(position.turn)
                                                        : QString()) +
                               (report.isPlay() ? QString() : u'=' + shown);
            }
            return answers.join(u' ') +
                   (report.suggestion ? " | " + suggestionOf(*report.suggestion) : QString());
        } catch (const AnswerError& error) {
            return describe(error, *problem.words);
        }
    }

    QString read(const QString& game, const QString& text,
                 const ReadingOptions& options = {}) const {
        return understood(
            game, [&](const Words& words) { return sheetFromText(text, words); }, options);
    }

    /// Reports every form that is read otherwise, not just the first.
    void expect(const QString& game, const QString& start, std::initializer_list<const char*> texts,
                bool whole = true) const {
        for (const char* text : texts) {
            const QString result = read(game, text);
            if (whole ? result != start : !result.startsWith(start)) {
                QTest::qFail(qPrintable(QString(text).replace(u'\n', "⏎") + "  gave  " + result),
                             __FILE__, __LINE__);
            }
        }
    }

    QString readWorkbook(const QByteArray& sheet) const {
        const QString path = folder_.filePath("book.xlsx");
        const std::map<QByteArray, QByteArray> parts{
            {"xl/workbook.xml",
             R"(<workbook xmlns:r="r"><sheets><sheet r:id="b"/><sheet r:id="a"/></sheets></workbook>)"},
            {"xl/_rels/workbook.xml.rels",
             R"(<Relationships><Relationship Id="a" Target="other.xml"/><Relationship Id="b" Target="/xl/first.xml"/>
                <Relationship Id="s" Type="x/sharedStrings" Target="words.xml"/></Relationships>)"},
            {"xl/words.xml",
             "<sst><si><r><t>lo</t></r><r><t>ss</t></r><rPh><t>x</t></rPh></si></sst>"},
            {"xl/first.xml", sheet}};
        writeZip(path, parts);
        return understood("squares",
                          [&](const Words& words) { return sheetFromFile(path, words); });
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
        expect("squares", "Line 2: “",
               {"0,L\n1,Ada (second player)", "L\nW (L)", "0,L\n1,No (win)", "0,L\n1,false (win)"},
               false);
        expect("squares", "0=L 1=W", {"0 L\n1 W (L)"});
        // The first player is the one to move, who on turn 2 is John.
        expect("growing", "3@2=W", {"3,2,John (first player)"});
        expect("growing", "Line 1: “John (second player)” is not", {"3,2,John (second player)"},
               false);
    }

    void ticksAndCrossesAreYesAndNo() {
        expect("squares", "0=L 1=W 2=L 3=W",
               {"0,×\n1,√\n2,✗\n3,✓", "0: ✘\n1: ✔\n2: ✘\n3: ✔\uFE0F", "n,win\n0,×\n1,√\n2,×\n3,√",
                "n 0 1 2 3\nwin ✗ ✓ ✗ ✓", "✗✓✗✓", "× √ × √", "0 × 1 √ 2 × 3 √",
                "0,N\n1,✓\n2,✗\n3,✓", "0,✗ (loss)\n1,✓ (win)\n2,✗\n3,✓"});
        expect("squares", "Line 1: Under the heading", {"n,losing?\n0,✓\n1,✗\n2,✓"}, false);
    }

    void ticksThatMarkAndCrossesThatMultiplyAreNoAnswers() {
        expect("squares", "0=L 1=W 2=L 3=W",
               {"0 L ✓\n1 W ✓\n2 L ✓\n3 W ✗", "L W L W\n✓ ✓ ✓ ✓", "0 L\n1 W 1 × 1\n2 L\n3 W",
                "0,0\n1,1,1 × 1\n2,0\n3,1"});
        expect("squares", "Line 1: “✓” is not an answer", {"L ✓\nW ✓", "loss ✓\nwin ✓"}, false);
    }

    void readsChinese() {
        expect("squares", "0=L 1=W 2=L 3=W",
               {"负胜负胜", "0：负\n1：胜\n2：负\n3：胜", "0负 1胜 2负 3胜",
                "必败，必胜，必败，必胜", "０，必败\n１，Ada获胜\n２，Boaz获胜\n３，必胜"});
        QCOMPARE(decodeText("0,\xb1\xd8\xb0\xdc"), "0,必败");
        QCOMPARE(decodeText("Ib\xe1\xf1"
                            "ez,Mu\xf1oz"),
                 "Ibáñez,Muñoz");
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
                "0 S\n1 F\n2 S\n3 F",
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
                "n,outcome,grundy\n0,loss,0\n1,win,1\n2,loss,0\n3,win,1",
                "0,L,,2,L\n1,W,,3,W",
                "result,n\nL,0\nW,1\nL,2\nW,3",
                "0,L\n1,W\n2,L\n3,W\n4,\n5,?\n0,L",
                ",0,L\n,1,W\n,2,L\n,3,W",
                "0 L\n1 1\n2 0\n3 W",
                "０,L\n１,W\n2,L\n3,W",
                "0.0,L\n1.0,W\n2.0,L\n3.0,W",
                "Case 0: L\nCase 1: W\nCase 2: L\nCase 3: W",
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
        expect("squares", "1=W 3=W 0=L 2=L",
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
        QCOMPARE(
            read("squares", "n,outcome,grundy\n4,win,2\n5,loss,0", {.kind = AnswerKind::Grundy}),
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
        expect("squares", "0=L 1=W 4=W",
               {"n,winning move,result\n0,-,L\n1,1,W\n4,4,W",
                "n,Move,W/L\n0,,L\n1,1,W\n4,\"1, 4\",W"});
        expect("squares", "0=L 2=L 5=L 1=W 3=W 4=W",
               {"The losing positions are 0, 2 and 5.", "Las posiciones perdedoras son 0, 2 y 5"});
        expect("logs", "2,4=L", {"Logs 2 and 4: maomao90", "2和4：maomao90"});
        expect("growing", "3@2=L", {"第2回合，3枚：败"});
        expect("squares", "0=L 2=L 1=W", {"P-positions: {0, 2, ...}"});
        expect("squares", "1=W", {"0 N/A\n1 W", "1 W for Ada"});
    }

    void anAnswerWhosePositionIsMissingIsReported() {
        expect("squares", "Line 2: It is not clear which position", {"n,result\nn/a,L\n1,W\n2,L"},
               false);
    }

    void whatWouldBeMarkedBackwardsIsRefused() {
        expect("squares", "Line 2: What follows",
               {"1 Ada\n2 Ada (loses)", "1 Ada\n2 Ada - loses", "1 W\n2 W for Boaz",
                "1 W\n4 L -> W (corrected)"},
               false);
        expect("squares", "Line 1: Under the heading",
               {"n,Boaz wins?\n1,no\n2,yes", "n,P-position?\n0,yes\n1,no", "n,是否必败\n0,是\n1,否",
                "n,Who loses\n0,Ada\n1,Boaz", "n,Boaz,Ada\n0,W,L\n1,L,W",
                "lose[0] = True\nlose[1] = False", "isLosing(0) = true"},
               false);
        expect("squares", "Line 2: “2” is neither", {"n,winner\n0,2\n1,1\n2,2"}, false);
        expect("squares", "Line 1: This looks like a move", {"4 - 4 = 0"}, false);
        expect("misere:squares", "These look like Grundy values", {"g(0)=0\ng(1)=1"}, false);
    }

    void gridsAndLists() {
        expect("growing", "2@1=L 2@2=W 3@1=L 3@2=L",
               {"c\\t,1,2\n2,L,W\n3,L,L", "  1 2\n2 L W\n3 L L",
                "chips,turn 1,turn 2\n2,John,John\n3,John,Jane", "turn\\chips;2;3\n1;L;L\n2;W;L",
                ",2,3\nt=1,L,L\nt=2,W,L", "chips,0,1\n2,0,1\n3,0,0",
                "turn,chips,result\n1,2,L\n2,2,W\n1,3,L\n2,3,L",
                "dp[2][1] = false\ndp[2][2] = true\nwin(3, 1) = L\n3 2 L",
                "2 chips turn 1: L\n2 chips turn 2: W\n3 1 L\n3 2 L"});
        expect("logs", "1=L 2,4,2,1=W",
               {"[2, 4, 2, 1] errorgorn\n[1] maomao90", "2 4 2 1 W\n1 L",
                "logs,winner\n\"2,4,2,1\",W\n1,L", "2 4 2 1;W\n1;L", "[2,4,2,1],W\n[1],L",
                "2,4,2,1,W\n1,L", "[2, 4, 2, 1]: 1\n[1]: 0", "[2 4 2 1] -> first\n[1] -> second"});
        expect("logs", "1=L 2=W", {"L W"});
    }

    void numberedItemsIndexesAndNotes() {
        expect("logs", "1=L 2,4,2,1=W",
               {"1. [2,4,2,1] errorgorn\n2. [1] maomao90", "1) 2 4 2 1 W\n2) 1 L",
                "Case 1: 2 4 2 1 W\nCase 2: 1 L", "n,logs,winner\n4,2 4 2 1,W\n1,1,L"});
        expect("squares", "1=W 2=L 3=W",
               {",n,win\n0,1,True\n1,2,False\n2,3,True",
                "   n    win\n0  1   True\n1  2  False\n2  3   True", "1 - W\n2 – L\n3 - win",
                "n,result,why\n1,W,1->0\n2,L,no way\n3,W,3->2", "1 W (1 -> 0)\n2 L\n3 W",
                "wins: 1,3\nlosses: 2", "1. W\n2. L\n3. W"});
        expect("squares", "0=L 1=W 2=L 3=W 4=W 5=L 6=W",
               {"wins: 1,3,4,6\nlosses: 0,2,5", "L: 0 2 5\nW: 1 3 4 6",
                "  0 1 2 3 4\n0 L W L W W\n5 L W"});
        expect("squares", "0=L 2=L 5=L 1=W 3=W 4=W",
               {"Perdedoras: 0, 2 y 5", "losses: 0, 2 and 5", "Ada loses for n = 0, 2, 5",
                "Homework 3: losing positions\n0 2 5"});
        expect("squares", "0=L 2=L 1=W 3=W 4=W", {"Losing positions up to 4: 0 2"});
        expect("growing", "0=L 2=L 3=L 1=W", {"losses: 0, 2–3", "losses: 0 2-3"});
        expect("growing", "0@2=L 3@2=L 4@2=L 1@2=W 2@2=W", {"Turn 2 losses: 0, 3-4"});
        expect("growing", "0@1=L 0@2=L 1@1=W 1@2=W 2@1=L 2@2=W",
               {"turn 1\n0 L\n1 W\n2 L\nturn 2\n0 L\n1 W\n2 W", "t=1: L W L\nt=2: L W W",
                "turn 1\nL W L\nturn 2\nL W W", "turn 1\nn 0 1 2\nL W L\nturn 2\nn 0 1 2\nL W W"});
        expect("logs", "1,1=L 1,2=W 2,2=L",
               {",1,2\n1,L,W\n2,W,L", "length 1,length 2,winner\n1,1,L\n1,2,W\n2,2,L",
                "first,second,outcome\n1,1,L\n1,2,W\n2,2,L"});
        QVERIFY(read("growing", "[[False, False, False], [True, True, True], [False, True, True], "
                                "[False, False, True]]")
                    .endsWith("12 of 12 are right."));
        expect("squares", "Line 2: This line can be read in more",
               {"0 L\n3, 4: W", "0 L\n5: 4 W, 1 W, so L"}, false);
        expect("squares", "Line 1: Under the heading", {"n,losing?\n0,T\n1,F", "n,loser\n0,Ada"},
               false);
    }

    void linesOfPlay() {
        expect("squares", "30 29 20",
               {"30 -> 29 -> 20", "30→29→20", "30\n-> 29\n-> 20\n->", "My game\n30 ->\n29 -> 20",
                "Ada: 30 -> 29\nBoaz: 29 -> 20"});
        expect("logs", "3 1,2 1,1,1", {"[3] -> [1, 2] -> [1,1,1]", "3 -> 1 2 -> 1 1 1"});
    }

    void aRightTableIsNeverJustToldThatItIsWrong() {
        QVERIFY(read("squares", "WLWWL WLWWL")
                    .endsWith("start at 1, not at 0. Read that way, 10 of 10 are right."));
        QVERIFY(read("squares", "losses: 2, 5, 7").contains("start at 1"));
        QVERIFY(read("growing", ",1,2,3,4\n1,W,L,L,W\n2,W,W,L,L\n3,W,W,W,L")
                    .endsWith("other way round. Read that way, 12 of 12 are right."));
        QVERIFY(
            read("growing", "c,1,2\n2,W,W\n3,L,W\n4,L,L\n5,W,L").contains("count turns from 0"));
        QVERIFY(!read("squares", "LWLWW LWWLW LW").contains(u'|'));
    }

    void nothingIsMisreadInSilence() {
        expect("squares", "Line 3: 5 metres: this has a different answer on line 1.",
               {"5 L\n6 W\n5 W"}, false);
        expect("squares", "Line 2: “maybe” is not an answer",
               {"5 L\n6 maybe", "L W\nL maybe W", "0 1\nL maybe", "5,L\n6,maybe"}, false);
        expect("squares", "Line 2: “2.5” is not a whole number", {"5 L\n2.5 W"}, false);
        expect("squares", "Line 1: “-3” is negative", {"-3 W\n5 L"}, false);
        expect("squares", "Line 2: It is not clear which position",
               {"5 L\nseven L", "n,0,1\n,L,W,L", "n,outcome\nNaN,L\n1,W", "n,outcome\n,L\n1,W"},
               false);
        expect("squares", "Line 1: “N” could mean", {"2 N\n5 N", "2 N\n5 Y\n7 P", "2 N\n3 W"},
               false);
        expect("squares", "Line 1: These rising numbers", {"0, 2, 5, 7"}, false);
        expect("squares", "Line 2: These answers do not line up", {"n 10 11 12 13 14\nL W L"},
               false);
        expect("squares", "Line 1: “1,234” could mean", {"1,234 W"}, false);
        expect("squares", "Line 1: “000” looks like the thousands", {"100,000,W"}, false);
        expect("squares", "Line 1: 2000000000 is too large", {"2000000000 W"}, false);
        expect("squares", "Line 2: “2” is neither", {"5 L\n4 2"}, false);
        expect("squares", "Line 2: A quotation mark", {"5,L\n6,\"W\n7,L"}, false);
        expect("squares", "Line 2: The line of play breaks", {"30 -> 29\n20 -> 4"}, false);
        expect("squares", "No answers", {"", "n,outcome", "hello there", "n,result\n[5],?"}, false);
        expect("squares", "This is too much", {"losses: 0, 999999999"}, false);
        expect("logs", "Line 1: 0 is too small", {"0 L"}, false);
    }

    void aLongRangeIsReadWhole() {
        const Problem& problem = *catalogue_.find("squares");
        const Checked checked =
            checkSheet(problem, sheetFromText("losses: 0-19999", *problem.words), {}, {});
        const auto& report = std::get<Report>(checked.result);
        QCOMPARE(report.checked(), 20'000U);
        QVERIFY(!report.suggestion);
        expect("squares", "2=L 3=L 4=L 5=L 0=W 1=W", {"losses: 2-5", "losses: 4-5, 2-3"});
        expect("squares", "This is too much", {"losses: 0-2000000", "losses: 0-2000001"}, false);
    }

    void workbooks() {
        QCOMPARE(
            readWorkbook(
                R"(<worksheet><sheetData><row r="3"><c r="B3"><v>2</v></c><c r="C3" t="s"><v>0</v></c></row>
                     <row><c/><c><f>B3+1</f><v>3</v></c><c t="b"><v>1</v></c></row>
                     <row r="9"><c r="B9"><v>4</v></c><c r="C9" t="inlineStr"><is><t>W</t></is></c></row></sheetData></worksheet>)"),
            "2=L 3=W 4=W");
        QVERIFY(readWorkbook("<worksheet><sheetData><row>").startsWith("This is not an .xlsx"));
        QVERIFY(readWorkbook(R"(<w><row r="99999999"><c><v>1</v></c></row></w>)")
                    .startsWith("This is not an .xlsx"));
        QVERIFY(readWorkbook(QByteArray(65 << 20, ' ')).startsWith("The workbook is too large"));
    }
};

QTEST_GUILESS_MAIN(SheetsTest)
#include "sheets_test.moc"
