#include "tests/support/exercise_checks.h"
#include "tests/support/filled_answer_sheets.h"
#include "tests/support/suite.h"
#include "tests/ui/model/check/zip_file.h"
#include "ui/model/check/class_csv.h"
#include "ui/model/check/class_text.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/report.h"
#include "ui/model/check/student_feedback.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace answer_sheet_test {

using namespace lastmove;
using namespace lastmove::check;

namespace {

MarkedClass markText(const Problem& problem, const QString& text,
                     const ReadingOptions& options = {}) {
    return markClass(problem, sheetFromText(text, problem, SheetOf::Class), options, {});
}

/// The CSV of the marks, or why there are none.
QString resultOf(const Problem& problem, const QString& text, const ReadingOptions& options = {}) {
    const MarkedClass marked = markText(problem, text, options);
    return marked.report ? QString(classCsv(*marked.report)) : failureOf(marked, *problem.words);
}

QString allOf(const StudentFeedback& feedback) {
    QStringList texts{feedback.name, feedback.details, feedback.score};
    for (const std::optional<Finding>& each : {feedback.firstSlip, feedback.lesson}) {
        texts << (each ? each->title + u'\n' + each->reason : QString());
    }
    for (const StudentFeedback::Line& line : feedback.lines) {
        texts << QStringList{signOf(line.mark), line.question, line.given, line.correct,
                             line.reason}
                     .join(u'|');
    }
    return (texts << feedback.leftOut).join(u'\n').replace(QChar::Nbsp, u' ');
}

QString feedbackIn(const Problem& problem, const QString& text, std::size_t mostLines = 50) {
    const ClassReport report = markText(problem, text).report.value();
    return allOf(FeedbackWriter(report, problem).feedbackFor(report.students.at(0), mostLines));
}

/// A student for each answer that a search can judge, who leaves the other questions blank.
void checkAgainstSearch(const Worksheet& worksheet, brute::Search& search) {
    QString text = blankAnswerSheet(worksheet);
    std::vector<bool> expected;
    for (int version = 1; const std::vector<Exercise>& questions : worksheet.versions) {
        for (int place = 0; const Exercise& question : questions) {
            for (const auto& [answer, right] : answersTo(question, oracleOf(search))) {
                text += csvRow(QStringList{"Ana", QString::number(version)} +
                               QStringList(place, {}) + QStringList{typedAnswer(question, answer)});
                expected.push_back(right);
            }
            ++place;
        }
        ++version;
    }
    const ClassReport report = markText(worksheet.problem, text).report.value();
    QCOMPARE(report.students.size(), expected.size());
    FeedbackWriter writer(report, worksheet.problem);
    for (std::size_t index = 0; const StudentMarks& student : report.students) {
        const bool right = expected[index++];
        const QByteArray row = report.sheet.row(student.row).join(u',').toUtf8();
        QVERIFY2(student.checked == 1 && student.asked == 8 && student.right == Count{right}, row);
        const StudentFeedback feedback = writer.feedbackFor(student, 50);
        QVERIFY2(feedback.firstSlip.has_value() != right && !allOf(feedback).contains(u'%'), row);
    }
}

} // namespace

class AnswerSheetTest : public QObject {
    Q_OBJECT

    Worksheet deal(const QString& game, const WorksheetOrder& order) {
        return prepareWorksheet(*catalogue_.named(game), order, {});
    }
    Worksheet usual() {
        return deal("subtract:1,3,4", seriesTwoOrder(ExerciseLevel::Medium, largestSeed - 1, 3));
    }
    const Problem& squares() { return *catalogue_.named("squares"); }

    Language language_;
    Catalogue catalogue_;

private slots:
    void init() { language_.use("en"); }

    void marksAgreeWithASearchInBothSeriesAndEveryLanguage() {
        for (Count seed = 0; const QString& code : Language::available()) {
            language_.use(code);
            for (const char* game : {"squares", "growing", "logs"}) {
                brute::Search search(game);
                // Larger sets of logs are too slow to search.
                const auto level = static_cast<ExerciseLevel>(game[0] == 'l' ? 0 : seed % 3);
                checkAgainstSearch(deal(game, {{level, seed}, 3}), search);
                checkAgainstSearch(deal(game, seriesTwoOrder(level, seed, 3)), search);
            }
            ++seed;
        }
    }

    void theKeyIsAllRightInOtherGames() {
        for (const char* game : {"nim", "kayles", "dawson", "misere:nim", "growing:2*turn"}) {
            for (const ExerciseLevel level : {ExerciseLevel::Easy, ExerciseLevel::Hard}) {
                const Worksheet worksheet = deal(game, seriesTwoOrder(level, 5, 2));
                const QString marks = resultOf(worksheet.problem, filledAnswerSheet(worksheet, 2));
                QVERIFY2(marks.contains("\nStudent 1,8,8,,,0,0,3,8,,\nStudent 2,6,8,"),
                         qPrintable(game + marks));
            }
        }
    }

    // Every later release must mark it the same.
    void aStoredSheetIsStillMarked() {
        const SharedProblem problem = catalogue_.named("subtract:1,3,4");
        const Sheet sheet = sheetFromFile(LASTMOVE_ROOT "/tests/fixtures/classes/answer-sheet.csv",
                                          *problem, SheetOf::Class);
        QStringList scores;
        for (const ClassReport report = markClass(*problem, sheet, {}, {}).report.value();
             const StudentMarks& student : report.students) {
            scores << scoreOf(student);
        }
        QCOMPARE(scores,
                 QStringList({"8 / 8", "5 / 8", "2 / 8, 5 blank, 1 unread", "0 / 8, 8 blank"}));
    }

    void sortingWithTheHeadingsLosesNoStudent() {
        const Worksheet worksheet = usual();
        const QStringList rows = filledAnswerSheet(worksheet, 4).trimmed().split(u'\n');
        for (const QList<int>& order :
             {QList{0, 2, 3, 1, 4, 5}, QList{2, 0, 3, 4, 5, 1}, QList{2, 1, 3, 0, 4, 5}}) {
            QString text;
            for (const int row : order) {
                text += rows[row] + u'\n';
            }
            const ClassReport report = markText(worksheet.problem, text).report.value();
            QCOMPARE(report.students.size(), 4U);
            QCOMPARE(scoreOf(report.students.front()), "8 / 8");
        }
    }

    void aMistypedVersionIsPointedOut() {
        const Worksheet worksheet = usual();
        const QString text =
            filledAnswerSheet(worksheet, 4).replace(R"("Student 1","1")", R"("Student 1","3")");
        const ClassReport report = markText(worksheet.problem, text).report.value();
        QCOMPARE(likelyMistakeOf(report.students.front()), "Is this version 1?");
        QVERIFY(
            readingOf(report, worksheet.problem).join(u' ').contains("Student 1 fit version 1"));
        QVERIFY(feedbackIn(worksheet.problem, text).contains("fit version 1 far better"));
        QCOMPARE(std::ranges::count(report.students, std::optional<Count>(),
                                    &StudentMarks::likelierVersion),
                 3);
    }

    void itSurvivesASpreadsheet() {
        const Worksheet worksheet = usual();
        const QString text = filledAnswerSheet(worksheet, 4);
        const QString marks = resultOf(worksheet.problem, text);
        const Sheet sheet = sheetFromText(text, worksheet.problem, SheetOf::Class);
        for (const QString delimiter : {";", "\t"}) {
            QString saved;
            for (int row = 0; row < sheet.rowCount(); ++row) {
                QStringList cells = sheet.row(row);
                cells.resize(14);
                saved += cells.join(delimiter) + u'\n';
            }
            QCOMPARE(resultOf(worksheet.problem, saved + delimiter.repeated(13)), marks);
        }
        // Semicolons within the tables must not pass for those between the cells.
        static const QRegularExpression gap("(?<=[WL]) (?=[WL])");
        QString bare = QString(text).replace(gap, ";");
        const qsizetype rows = bare.indexOf("name,");
        bare = bare.left(rows) + bare.mid(rows).remove(u'"');
        QCOMPARE(resultOf(worksheet.problem, bare), marks);
        QCOMPARE(resultOf(worksheet.problem, QString(text).replace("Last Move answer sheet", "7B")),
                 marks);
    }

    void itSurvivesAsAWorkbook() {
        const Worksheet worksheet = usual();
        const QString text = filledAnswerSheet(worksheet, 4);
        const Sheet typed = sheetFromText(text, worksheet.problem, SheetOf::Class);
        QString cells;
        for (int row = 0; row < typed.rowCount(); ++row) {
            cells += "<row>";
            for (const QString& cell : typed.row(row)) {
                const bool isNumber = cell.toInt() > 0;
                cells +=
                    QString(isNumber ? "<c><v>%1</v></c>" : "<c><is><t>%1</t></is></c>").arg(cell);
            }
            cells += "</row>";
        }
        const QTemporaryDir folder;
        const QString path = folder.filePath("answers.xlsx");
        writeZip(path,
                 {{"_rels/.rels", R"(<R><r Id="w" Type="x/officeDocument" Target="/b.xml"/></R>)"},
                  {"b.xml", R"(<w xmlns:r="r"><sheet name="7B" r:id="a"/></w>)"},
                  {"_rels/b.xml.rels", R"(<R><r Id="a" Target="cells.xml"/></R>)"},
                  {"cells.xml", "<s>" + cells.toUtf8() + "</s>"}});
        const Sheet saved = sheetFromFile(path, worksheet.problem, SheetOf::Class);
        QCOMPARE(classCsv(markClass(worksheet.problem, saved, {}, {}).report.value()),
                 resultOf(worksheet.problem, text).toUtf8());
    }

    void idsAndEmailsAreKept() {
        const Worksheet worksheet = usual();
        const QStringList lines = filledAnswerSheet(worksheet, 1).split(u'\n');
        const QString text = lines[0] + "\nStudent ID," + lines[1] + ",Email,Comment\n007," +
                             lines[2] + ",=a@school.example,late";
        QVERIFY(resultOf(worksheet.problem, text)
                    .endsWith("\nStudent 1,8,8,,,0,0,3,8,007,'=a@school.example\n"));
        QVERIFY(resultOf(worksheet.problem, text, ReadingOptions().with({{"column", "A=ignore"}}))
                    .contains(",8,,'=a@"));
        QVERIFY(resultOf(worksheet.problem, text, ReadingOptions().with({{"column", "Q1=ignore"}}))
                    .contains("says what its questions are"));
    }

    void aDamagedSheetIsRefusedWithItsCause() {
        const Worksheet worksheet = usual();
        const QString text = filledAnswerSheet(worksheet, 3);
        for (const auto& [from, to, says] : std::vector<std::array<QString, 3>>{
                 {"series=2", "series=3", "Line 1: This answer sheet is for series 3"},
                 {"series=2", "series=1", "has been changed"},
                 {"seed=9", "seed=8", "has been changed"},
                 {"seed=9", "seed=x", "“seed=”"},
                 {"check=", "", "“check=”"},
                 {"level=medium,", "", "“level=”"},
                 {"kinds=who-wins", "kinds=riddle", "“kinds=”"},
                 {",versions=3", "", "“versions=”"},
                 {"versions=3", "versions=2", "Line 5: There is no version “3”"},
                 {R"(2","2")", R"(2","B")", "Line 4: There is no version “B”"},
                 {R"(2","2")", R"(2","")", "Line 4: This student has answers but no version"},
                 {"name,version", "name,group", "Line 2: The heading “version”"},
                 {"Q3,", "Q2,", "The heading “Q2”"},
                 {",Q8", "", "The heading “Q8”"},
                 {",Q8", ",Q8,Q9", "The heading “Q9”"}}) {
            const QString result = resultOf(worksheet.problem, QString(text).replace(from, to));
            QVERIFY2(result.contains(says), qPrintable(to + ": " + result));
        }
        QVERIFY(resultOf(squares(), text).contains("another game: “subtract:1,3,4”"));
        QVERIFY(resultOf(worksheet.problem, blankAnswerSheet(worksheet)).contains("still blank"));
        const QString headless = text.section(u'\n', 1);
        QVERIFY(!markText(worksheet.problem, headless).report);
        QVERIFY(adviceOnFirstRow(sheetFromText(headless, worksheet.problem, SheetOf::Class))
                    .contains("lost its first row"));
        QVERIFY(checkSheet(worksheet.problem,
                           sheetFromText(text, worksheet.problem, SheetOf::Student), {}, {})
                    .looksLikeClass);
    }

    void aRowThatHasShiftedIsNotMarked() {
        const Worksheet worksheet = usual();
        const QStringList lines = filledAnswerSheet(worksheet, 1).split(u'\n');
        static const QRegularExpression gap("(?<=[WL]) (?=[WL])");
        const QString row = QString(lines[2]).remove(u'"').replace(gap, ",");
        const ClassReport report =
            markText(worksheet.problem, blankAnswerSheet(worksheet) + row).report.value();
        QCOMPARE(scoreOf(report.students.at(0)), "0 / 8, 8 unread");
        QVERIFY(unreadableOf(report, 1).at(0).startsWith(
            "Row 3, column C (Student 1, Q1): This row has more"));
    }

    void feedbackSaysWhatTheStudentDid() {
        // A table from 0, a wrong cell, a move from 13, and who wins at 24.
        const Worksheet worksheet = deal("squares", seriesTwoOrder(ExerciseLevel::Easy, 7, 1, 4));
        for (const auto& [answers, says] : std::vector<std::array<QString, 2>>{
                 {"W L W,7,none,W", "3 of 4 right.\nFirst slip: Q3 · Winning move from 13 "
                                    "metres\nThere is a winning move."},
                 {"W ? W,7,1,W", "Your table has no entry for 5 metres."},
                 {"? W W,7,1,W", "Your table has no entry for 4 metres."},
                 {"W W ?,7,1,W", "Your table first goes wrong at 5 metres."}}) {
            const QString said =
                feedbackIn(squares(), blankAnswerSheet(worksheet) + "Ana,1," + answers);
            QVERIFY2(said.contains(says), qPrintable(said));
        }
    }

    void theFirstSlipIsTheFirstOnTheSheet() {
        // Its mex comes before questions on smaller positions.
        const Worksheet worksheet =
            deal("subtract:1,3,4", seriesTwoOrder(ExerciseLevel::Medium, 1, 1, 10));
        QStringList cells{"Ana", "1"};
        for (const Exercise& question : worksheet.versions[0]) {
            cells << typedAnswer(question,
                                 someAnswerTo(worksheet.problem.game, question, cells.size() < 4));
        }
        const QString said =
            feedbackIn(worksheet.problem, blankAnswerSheet(worksheet) + csvRow(cells));
        QVERIFY2(said.contains("First slip: Q3 · Grundy value of 45") &&
                     said.contains("Q4 · 23 counters"),
                 qPrintable(said));
    }

    void feedbackOnAFormIsInWords() {
        const QString said = feedbackIn(
            squares(), "Name,ID,Is 5 a losing position?,7,8,g(4),Winning move from 14,10,12\n"
                       "Ana,17,yes,Ada,L,1,cut 1,,hm\nBob,18,no,L,W,2,4,L,L");
        for (const char* part :
             {"Ana\nSquare Cut Cable Duel · 17\n1 of 7 right.", "1 question had no answer.",
              "1 answer could not be read",
              "First slip: Grundy value of 4 metres\nThe values one move away are {0, 1}",
              "✓|5 metres|L (Boaz wins)||", "✗|7 metres|W (Ada wins)|L (Boaz wins)|The",
              "built on an earlier slip", "–|10 metres|no answer|L (Boaz wins)", "?|12 metres|hm|",
              "|cut 1|14 → ", "14 → 13 throws away the win"}) {
            QVERIFY2(said.contains(part), qPrintable(part + (u'\n' + said)));
        }
        QVERIFY(!said.contains("Bob") && !said.contains("18"));
    }

    void aMistakeIsNamedAndALongFormIsCutShort() {
        QString headings = "Name";
        QString answers = "\nAna";
        brute::Search search("squares");
        for (Count metres = 0; metres < 40; ++metres) {
            headings += u',' + QString::number(metres);
            answers += search.value({metres}).wins ? ",L" : ",W";
        }
        const QString said = feedbackIn(squares(), headings + answers, 30);
        QVERIFY2(said.contains("Consistent with: win and loss are swapped"), qPrintable(said));
        QVERIFY(said.endsWith("are listed: 15 of 40."));
    }
};

const Suite<AnswerSheetTest> suite;

} // namespace answer_sheet_test

#include "answer_sheet_test.moc"
