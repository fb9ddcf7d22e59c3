#include "tests/support/suite.h"
#include "ui/model/check/class_chart.h"
#include "ui/model/check/class_csv.h"
#include "ui/model/check/class_text.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QTest>

namespace class_marking_test {

using namespace lastmove;
using namespace lastmove::check;

class ClassMarkingTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    MarkedClass attempted(const QString& text, const QString& game = "squares",
                          const QList<Setting>& settings = {}) {
        const Problem& problem = *catalogue_.find(game);
        return markClass(problem, sheetFromText(text, problem, SheetOf::Class),
                         ReadingOptions().with(settings), {});
    }

    /// Empty where it asks or fails.
    ClassReport marked(const QString& text, const QString& game = "squares",
                       const QList<Setting>& settings = {}) {
        return attempted(text, game, settings).report.value_or(ClassReport{});
    }

    static QString scores(const ClassReport& report) {
        QStringList each;
        for (const StudentMarks& student : report.students) {
            each
                << QString("%1 %2/%3").arg(nameOf(student)).arg(student.right).arg(student.checked);
        }
        return each.join("; ");
    }

    QString failure(const QString& text) {
        return failureOf(attempted(text), *catalogue_.find("squares")->words);
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void headingsNameTheirPositions_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("heading");
        QTest::addColumn<Position>("position");
        const auto add = [](const char* game, const Position& position, const QStringList& all) {
            for (const QString& heading : all) {
                QTest::newRow(qPrintable(heading)) << game << heading << position;
            }
        };
        add("squares", {{12}},
            {"12",
             "12.0",
             "n = 12",
             "N=12",
             "n 12",
             "dp[12]",
             "12 metres",
             "12m",
             "Q3: 12",
             "3) 12",
             "Q3. Who wins with 12 metres?",
             "3. Who wins with 12 metres? (2 points)",
             "Question 3 - who wins with 12?",
             "Who wins? [12]",
             "Who wins? [12 metres]",
             "Who wins with 12?2",
             "Who wins with 12 metres? (1 = win, 0 = loss)",
             "Cut 1, 4 or 9. Who wins with 12 metres?",
             "Does player 1 win with 12 metres?",
             "Who wins with 12 if you may take 1, 4 or 9?",
             "Who wins from 12 (take 1 or 4)?",
             "¿Quién gana con 12 metros?",
             "The spool has 12 metres. Who wins?",
             "Round 2: who wins with 12?",
             "Take at most 3. Who wins with 12?",
             "Does the 1st player win from 12?"});
        add("squares", {{100'000}},
            {"100,000", "Who wins with 100,000 metres?", "Who wins with 10^5?"});
        add("logs", {{2, 4}},
            {"[2, 4]", "4, 2", "(2,4)", "Q1 [2, 4]", "Who wins with logs 2 and 4?", "2 + 4",
             "Who wins with [2, 4]?", "Who wins? [[2, 4]]", "2 logs: 2, 4. Who wins?",
             "n = 2, a = [2, 4]"});
        add("squares", {{4, 4}}, {"Who wins with two spools of 4 metres?", "两卷4米的线缆谁赢？"});
        add("growing", {{6}, 2},
            {"6 chips on turn 2", "dp[6][2]", "(6, 2)", "Turn 2: who wins with 6 chips?",
             "n = 6, t = 2", "Who wins with 6 chips on the second turn?",
             "6 chips, and you may take up to 2"});
    }

    void headingsNameTheirPositions() {
        QFETCH(const QString, game);
        QFETCH(const QString, heading);
        QFETCH(const Position, position);
        const ClassReport report = marked("Name\t1\t" + heading + "\nAna\t\tW", game);
        QCOMPARE(report.questions.size(), 2U);
        QVERIFY(report.questions[1].position == position);
    }

    void aFormsExportIsMarked() {
        const Problem& problem = *catalogue_.find("squares");
        const Sheet sheet = sheetFromFile(
            LASTMOVE_ROOT "/tests/fixtures/classes/squares-google.csv", problem, SheetOf::Class);
        const auto report =
            std::make_shared<const ClassReport>(markClass(problem, sheet, {}, {}).report.value());
        QCOMPARE(scores(*report), "Zoë Müller 8/8; Núñez, José 6/8; Mei Chen 6/8; =Sam 0/8; "
                                  "Ola Berg 5/5; kit@school.example 8/8");
        QCOMPARE(report->students[1].carried, 1U);
        QCOMPARE(nameOf(report->questions[*report->students[1].firstSlip], *problem.words),
                 "7 metres");
        // Two mistakes give all of Mei's answers, so neither is named.
        QCOMPARE(report->students[2].matches.size(), 2U);
        QCOMPARE(likelyMistakeOf(report->students[2]), "");
        QCOMPARE(likelyMistakeOf(report->students[3]), "win and loss are swapped");
        QCOMPARE(unreadableOf(*report, 9),
                 QStringList{"Row 6, column G: “maybe” is not a win, a loss or a player’s name."});
        const QString reading = readingOf(*report, problem).join(u' ').replace(QChar::Nbsp, u' ');
        QVERIFY2(reading.contains("D “Your name”") && reading.contains("E (2), F (5)") &&
                     reading.contains("A “Timestamp”, C “Score”, M “Any"),
                 qPrintable(reading));
        const charts::ChartData chart = missedChart(report, problem.words);
        QCOMPARE(chart.probe(3).text, "7 metres: missed by 2 of 6.");
        QCOMPARE(chart.probe(4).text, "8 metres: missed by 2 of 5.");
    }

    void blanksAndTiesAreShown() {
        const auto report = std::make_shared<ClassReport>(
            marked("Name,1,2,3\nAna,L,W,W\nBo,W,L,\nCy,W,,zorp\nDi,W,L,zorp"));
        QStringList shown;
        for (const StudentMarks& student : report->students) {
            shown << scoreOf(student);
        }
        QCOMPARE(shown, QStringList({"1 / 3", "2 / 3, 1 blank", "1 / 3, 1 blank, 1 unread",
                                     "2 / 3, 1 unread"}));
        QCOMPARE(missedChart(report, catalogue_.find("squares")->words).text().finding,
                 "2 questions tie for the most misses.");
    }

    void eachStudentMayHaveATurnOfTheirOwn() {
        QCOMPARE(scores(marked("Name,Turn,2,4,5\nAnn,2,W,L,W\nBob,3,W,L,L", "growing")),
                 "Ann 3/3; Bob 3/3");
        for (const char* text : {"Name,Turn,2,4\nAnn,2,W,L\nBob,,W,L",
                                 "Name,chips,turn,answer\nAnn,2,2,W\nBob,4,,L"}) {
            QCOMPARE(attempted(text, "growing").questions.size(), 1U);
        }
    }

    void aRowThatMayChangeTheQuestionsIsAskedAbout() {
        for (const char* text : {"Name,1,2,3\nn,7,13,20\nAnn,L,W,L",
                                 "Name,7,13,20\nAnn,L,W,L\nGroup B,8,12,21\nBob,W,L,W",
                                 "Name,Version,1,2\nAnn,normal,W,L\nBob,misere,L,W"}) {
            QCOMPARE(attempted(text).questions.size(), 1U);
        }
    }

    void oneClassInManyForms() {
        for (const char* text :
             {"name,1,2,3\nAna Gil,W,L,W\nBo Li,W,W,",
              "Class 7B\n\nHomework 3\nname;1;2;3\n\nAna Gil;win;loss;win\nBo Li;win;win;?\n;;;",
              "3\t2\t1\tStudent\n1\t0\t1\tAna Gil\n\t1\t1\tBo Li",
              ",1,2,3\nAna Gil,N,P,N\nBo Li,Y,Y",
              "Student ID,Last name,First name,Class,1,2,3\n7,Gil,Ana,7B,T,F,T\n8,Li,Bo,7B,T,T",
              "Class,Who,1,2,3\n7B,Ana Gil,Y,N,Y\n7B,Bo Li,Ada,Ada",
              "Name,1,2,3\nAna Gil,W,L,W\nName,1,2,3\nBo Li,W,W\nTotal,2,1,1",
              "Name,1,2,3,n = 1\nAna Gil,W,L,W,W\nBo Li,,W,,W",
              ("Name,Win with 1?,Win with 1? [Score],2,3,How much do you cut from 9?\n"
               "Ana Gil,yes,1,L,,9\nBo Li,yes,0,,,1"),
              ("Name,Is 1 a losing position?,Does Boaz win with 2?,Is 3 a win or a loss?\n"
               "Ana Gil,no,true,win\nBo Li,Ada,N,"),
              ("Name,Who wins with 1?,Does player 2 win with 2?,3,Why does 2 lose?\n"
               "Ana Gil,Player 1,yes,player 1,It can only go to 1\nBo Li,Player 2,yes,,I do not "
               "know"),
              "Name,1,Is 2 a losing position?,3\nAna Gil,√,✔,✓\nBo Li,✓,×,",
              "Name,g(1),g(2),Grundy value of 4\nAna Gil,1,0,2\nBo Li,1,3,",
              "student,n,answer\nAna Gil,1,W\nAna Gil,2,L\nBo Li,1,W\nBo Li,2,W\nAna Gil,3,W",
              "n,Ana Gil,Bo Li\n1,W,W\n2,L,W\n3,W,",
              "| Name | 1 | 2 | 3 |\n|-|-|-|-|\n| Ana Gil | W | L | W |\n| Bo Li | W | W | |",
              "Key: 0 = win\nName,1,2,3\nANSWER KEY,0,1,0\nAna Gil,0,1,0\nBo Li,0,0,",
              ",Who wins?,,Who loses?\nName,1,2,3\nAna Gil,Ada,Boaz,Boaz\nBo Li,Ada,Ada,",
              "Name,1,2,4\nAna Gil,1,0,2\nBo Li,1,1,",
              "Name,1,g(2),g(4)\nAna Gil,W,0,2\nBo Li,W,1"}) {
            const ClassReport report = marked(text);
            QVERIFY2(scores(report) == "Ana Gil 3/3; Bo Li 1/2" &&
                         report.reading.unreadable.count == 0,
                     qPrintable(text + (" gave " + scores(report))));
        }
        QCOMPARE(scores(marked("Name,[2,4],[1,1,2]\nAna,L,W", "logs")), "Ana 2/2");
        QCOMPARE(scores(marked("Name,3 on turn 2\nAna,Jane\nBo,John", "growing")),
                 "Ana 1/1; Bo 0/1");
        QCOMPARE(scores(marked("1,2\nW,L")), "Row 2 2/2");
        QCOMPARE(scores(marked("ID,Email,Name,1\n8,anonymous,,W\n9,anonymous,,L")), "8 1/1; 9 0/1");
    }

    void aBadCellSpoilsOnlyItself() {
        const auto check = [&](const QString& text, const QString& score, const QString& says) {
            const ClassReport report = marked(text);
            const QString said = unreadableOf(report, 1).join(u' ');
            QCOMPARE(scores(report), score);
            QVERIFY2(said.startsWith(says) && !report.isAllRight(), qPrintable(said));
        };
        check("Name,1,2\n\n\"A\nB\",W,W or L", "A B 1/1", "Row 3, column C: “W or L” is not");
        check("Name,1,3\nA,1,2\nB,1,1\nC,1,1", "A 1/1; B 2/2; C 2/2", "Row 2, column C: “2”");
        check("Name,1,2\nA,W,N", "A 1/1", "Row 2, column C: “N” could mean");
        check("Name,1,2,2\nA,W,L,W", "A 1/1", "Row 2, column D: “W” contradicts");
        check("Name,g(1),g(2)\nA,1,W\nB,1,0\nC,1,0", "A 1/1; B 2/2; C 2/2", "Row 2, column C");
        check("Name,1,5000000000\nA,W,W", "A 1/1", "Row 1, column C: The column");
        check("Name,1,Winning move from 8?\nA,W,the small one", "A 1/1",
              "Row 2, column C: “the small one” is not one move");
        check("Name,1,Who wins with 2?\nA,W,dunno", "A 1/1", "Row 2, column C: “dunno”");
        check("Name,1\nA,W,L", "A 1/1", "Row 2, column C: “L” is under no heading");
        QCOMPARE(scores(marked("Name,1\nA,N", "squares", {{"letters", "np"}})), "A 1/1");
    }

    void aSheetThatIsNoClassIsRefused() {
        for (const char* text :
             {"", "Ana,1,0,1\nBo,1,1,0", "Ana,W,L\nBo,W,W", "n,outcome\n0,L\n1,W", "Name,1,2\n"}) {
            QVERIFY2(failure(text).startsWith("The students and their questions"), text);
        }
        QVERIFY(attempted("n,outcome\n0,L\n1,W").looksLikeStudent);
        QVERIFY(!attempted("Name,Q1,Q2\nAna,W,L\nBo,W,W").looksLikeStudent);
    }

    void aGameNeedsNoGrundyValuesOrMistakes() {
        Problem plain = *catalogue_.find("squares");
        plain.game.grundyOfHeap = nullptr;
        plain.game.mistakes.clear();
        const ClassReport report =
            markClass(plain, sheetFromText("Name,0,g(4),4\nAna,W,2,2", plain, SheetOf::Class), {},
                      {})
                .report.value();
        QCOMPARE(scores(report), "Ana 0/1");
        QCOMPARE(report.reading.unreadable.count, 2U);
        QVERIFY(report.students[0].matches.empty());
    }

    void namesStayText() {
        const QByteArray csv = classCsv(marked(
            "Name,1\n=1+1,W\n+Ana,W\n-Bo,W\n\" @Cy\",W\n\"Dí \"\"D\"\", a;=2\",W\nAda,W\n007,W"));
        QStringList names = QString(csv).split(u'\n', Qt::SkipEmptyParts).mid(1);
        for (QString& each : names) {
            each = each.section(",1,1,", 0, 0);
        }
        QCOMPARE(names, (QStringList{"'=1+1", "'+Ana", "'-Bo", "'@Cy", "\"Dí \"\"D\"\", a;=2\"",
                                     "Ada", "007"}));
    }

    void questionsAboutLosingAreTurnedRound() {
        QCOMPARE(scores(marked("Name\tWho loses with 5 metres?\t¿Quién pierde con 4?\t3米时谁输？\t"
                               "Is 7 a P-position?\tWho loses with 10?\tWho loses with 12?\n"
                               "Ana\tAda\tBoaz\tBoaz\tYes\tThe first player\tBoaz wins")),
                 "Ana 6/6");
    }

    void anAnswerSaidTwiceIsMarkedWhereItsPartsAgree() {
        const ClassReport report =
            marked("Name\t5\t6\tIs 7 a losing position?\tWho loses with 10?\n"
                   "Ana\tBoaz (second player)\tW (first player wins)\tYes (loss)\tAda (Player 1)\n"
                   "Bo\tNo (loss)\tL (Boaz)\tNo (Ada wins)\tAda (Boaz wins)\n"
                   "Cy\tBoaz (first player)\tW (Boaz wins)\tYes (win)\tAda (Ada wins)\n"
                   "Di\tBoaz (loss)\tNo, a loss\tTrue (win)\tAda");
        QCOMPARE(scores(report), "Ana 4/4; Bo 2/4; Cy 0/0; Di 1/2");
        QCOMPARE(report.reading.unreadable.count, 6U);
    }

    void anAnswerThatDependsOnAnUnclearQuestionIsLeftUnmarked() {
        for (const auto& [heading, answer] :
             {std::pair{"Can Boaz beat Ada with 7 metres?", "Yes"},
              {"True or false: Ada cannot win with 7 metres", "True"},
              {"With 7 metres, should you go second?", "Yes"},
              {"Does Boaz win or lose with 7?", "Win"},
              {"Result for Boaz with 7 metres", "W"},
              {"You go second with 7 metres. Do you win?", "Yes"},
              {"You leave 7 metres. Win or lose?", "Win"},
              {"7米时先手不能赢吗？", "是"}}) {
            const ClassReport report =
                marked(QString("Name\t%1\nAna\t%2\nBo\tBoaz").arg(heading, answer));
            QVERIFY2(scores(report) == "Ana 0/0; Bo 1/1", heading);
            QCOMPARE(report.reading.unreadable.first.at(0).cause,
                     Unreadable::Cause::DependsOnQuestion);
        }
        QCOMPARE(scores(marked("Name\t2 chips on turn 2\nAna\tPlayer 2\nBo\tJohn", "growing")),
                 "Ana 0/0; Bo 1/1");
    }

    void aPlainQuestionTakesYesAndNo() {
        for (const auto& [heading, answer] :
             {std::pair{"Does Ada win with 7 or not?", "No"},
              {"Does Ada win with 7? (yes/no)", "No"},
              {"Can Boaz force a win with 7?", "Yes"},
              {"Ada starts with 7 m. Does her opponent win?", "Yes"},
              {"With Ada to move, does Boaz win with 7?", "Yes"},
              {"¿Gana su rival con 7 metros?", "Sí"},
              {"Does the second player win when n = 7?", "Yes"},
              {"True or false: 7 is a losing position", "True"},
              {"7 metres", "0"},
              {"¿Gana Ada o no con 7?", "No"},
              {"7米时先手是否必胜？", "否"},
              {"7米时先手能不能赢？", "不能"}}) {
            QVERIFY2(scores(marked(QString("Name\t%1\nAna\t%2").arg(heading, answer))) == "Ana 1/1",
                     heading);
        }
    }

    void aHeadingAboutAnotherGameIsRefused() {
        for (const char* heading :
             {"Boaz is to move with 7 metres. Who wins?", "Who wins with 7 if Boaz starts?",
              "Si empieza Boaz con 7 metros, ¿quién gana?", "Boaz's turn with 5 left: who wins?",
              "Turno de Boaz con 5: ¿quién gana?", "轮到Boaz，剩5米，谁赢", "Boaz先手，5米，谁赢",
              "Ada leaves 5. Who wins?"}) {
            QVERIFY2(failure(QString("Name\t%1\nAna\tBoaz").arg(heading))
                         .contains("has the other player to move"),
                     heading);
        }
        QVERIFY(
            failure("Name\tWho wins with 7 in misère play?\nAna\tAda").contains("which is off"));
    }

    void untidyAnswersAreMarkedOrReported() {
        const ClassReport report = marked("Name\tWho wins with 7?\tWho wins with 3?\n"
                                          "Ana\tB) Boaz\tAda because she cuts 1\n"
                                          "Bo\tboaz (I think)\tBoaz I think so\n"
                                          "Cy\tN/A\tAda by cutting 1\n"
                                          "Di\tBoaz (not really)\tn/a");
        QCOMPARE(scores(report), "Ana 2/2; Bo 1/2; Cy 1/1; Di 0/0");
        QCOMPARE(report.reading.unreadable.count, 1U);
        QCOMPARE(marked("Name\tWhich player wins with 7?\nAna\t2\nBo\t2").reading.unreadable.count,
                 2U);
    }

    void aHeadingThatIsNotKnownAsAWholeIsAskedAbout() {
        for (const auto& [game, heading] :
             {std::pair{"squares", "Who wins with 7? And with 8?"},
              {"squares", "After 3 moves n = 12, so who wins?"},
              {"squares", "Is 7 hopeless?"},
              {"squares", "Is g(7) = 0?"},
              {"squares", "From 9 to 5?"},
              {"squares", "-5"},
              {"growing", "Who wins with 5 chips on a later turn?"},
              {"subtract:1,3,4", "Moves [1, 2, 4]. Who wins with 7?"}}) {
            const MarkedClass result =
                attempted(QString("Name\t1\t%1\nAna\tW\tW").arg(heading), game);
            QVERIFY2(!result.report && result.questions.size() == 1 &&
                         result.questions[0].cell.column == 2,
                     heading);
        }
    }

    void eachChoiceShowsWhatARowWouldThenSay() {
        const QString sheet = "Name,Is 7 hopeless?\nAna,yes\nBo,no";
        const std::vector<ReadingChoice> choices = attempted(sheet).questions.at(0).choices;
        QCOMPARE(choices.at(0).example, "Line 2 says that 7 metres is a win for Ada.");
        QCOMPARE(choices.at(1).example, "Line 2 says that 7 metres is a loss for Ada.");
        QCOMPARE(scores(marked(sheet, "squares", choices[0].settings)), "Ana 0/1; Bo 1/1");
        QCOMPARE(scores(marked(sheet, "squares", choices[1].settings)), "Ana 1/1; Bo 0/1");
        QCOMPARE(scores(marked("Name,Q1,Q2\nAna,W,16", "squares",
                               {{"column", "Q1=outcome:[1, 4]"}, {"column", "C=move:47"}})),
                 "Ana 1/2");
        QCOMPARE(scores(marked("Name,Q1\nAna,John", "growing", {{"column", "B=outcome:6 turn 2"}})),
                 "Ana 1/1");
        QCOMPARE(scores(marked("Name,5,6\nAna,Bob,Alice\nBo,Bob,Bob", "squares",
                               {{"key", "Alice=first"}, {"key", "Bob=second"}})),
                 "Ana 2/2; Bo 1/2");
        QVERIFY(!attempted("Name,5,6\nAna,Bob,Alice\nBo,Bob,Bob").questions.empty());
    }

    void aMoveIsHowMuchItTakesUnlessItsHeadingSaysOtherwise() {
        for (const char* heading :
             {"Move from 11 to", "From 11 what do you leave?", "From 11 move to?"}) {
            QVERIFY2(scores(marked(QString("Name,%1\nAna,10\nBo,9").arg(heading))) ==
                         "Ana 1/1; Bo 0/1",
                     heading);
        }
        QCOMPARE(
            scores(marked(
                "Name,Winning move from 6,Winning move from 11\nAl,1,9\nBo,4,no winning move")),
            "Al 2/2; Bo 1/1");
    }

    void aCellMayListTheLossesInARange() {
        QCOMPARE(scores(marked("Name\tList all losing positions from 1 to 7\nAna\t2, 5, 7\n"
                               "Ben\t2 4 7\nCy\t0, 2, 5, 7\nDi\t1 0 1 1 0 1 0\nEd\t")),
                 "Ana 7/7; Ben 5/7; Cy 8/8; Di 0/0; Ed 0/0");
        QCOMPARE(scores(marked("Name\tBoaz wins for n up to 7\nAna\t2, 5, 7\nBen\t1, 3, 4, 6")),
                 "Ana 7/7; Ben 0/7");
        QVERIFY(!attempted("Name\tNumber of losing positions from 1 to 7\nAna\t3\nBen\t2").report);
    }

    void anyWordMayBeAName() {
        QCOMPARE(scores(marked("n,answer,Max,Will,Ada\n5,L,W,L,L\n6,W,L,W,L")),
                 "Max 0/2; Will 2/2; Ada 1/2");
    }

    void aChineseFormIsRead() {
        QCOMPARE(
            scores(marked(
                "序号,提交答卷时间,1、请填写您的姓名,2、线缆长7米时谁赢？,第3题：10是必败态吗？,"
                "4、8是必胜态吗？\n"
                "1,2026/3/2 9:01,王小明,Boaz获胜,是,是\n"
                "2,2026/3/2 9:02,李胜,先手必胜,否,是")),
            "王小明 3/3; 李胜 1/3");
    }

    void aSpanishFormIsRead() {
        QCOMPARE(scores(marked("Marca temporal;Puntuación;Apellidos;Nombre;"
                               "Pregunta 1. ¿Quién gana con 7 metros?;"
                               "Puntos: ¿Quién gana con 7 metros?;¿Es 8 una derrota?\n"
                               "2/3/2026 9:01;2;Ibáñez;Inés;derrota;1;falso")),
                 "Inés Ibáñez 2/2");
    }
};

const Suite<ClassMarkingTest> suite;

} // namespace class_marking_test

#include "class_marking_test.moc"
