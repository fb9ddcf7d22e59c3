#include "tests/support/suite.h"
#include "ui/model/check/worksheets/written_answer.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/words.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/language.h"

#include <QTest>

namespace written_answers_test {

using namespace lastmove;
using namespace lastmove::check;

namespace {

using Role = ExerciseCell::Role;
/// What is read, and the spellings that must be read so.
using Readings = std::vector<std::pair<QString, QStringList>>;

/// Lone heaps from `first` on: a digit is printed, and _ is a blank.
Exercise tableOf(ExerciseKind kind, AnswerKind values, Count first, const QString& cells) {
    Exercise table{kind, {}, values};
    for (const QChar each : cells) {
        table.position = {{first + table.cells.size()}};
        const auto shown = static_cast<Count>(std::max(0, each.digitValue()));
        const Role printed = kind == ExerciseKind::WrongCell ? Role::Suspect : Role::Given;
        table.cells.push_back({table.position, shown, shown, each == u'_' ? Role::Blank : printed});
    }
    return table;
}

} // namespace

class WrittenAnswersTest : public QObject {
    Q_OBJECT

    /// "blank", "unread", or the entries, with a move or a cell spelled out.
    static QString read(const QString& cell, const Exercise& question, const Problem& problem) {
        const reader::WrittenAnswer answer =
            readWrittenAnswer(cell, question, problem.game, reader::Lexicon(problem), {});
        const auto* entries = std::get_if<reader::Entries>(&answer);
        if (entries == nullptr || entries->empty()) {
            return entries == nullptr ? "unread" : "blank";
        }
        if (question.kind == ExerciseKind::WinningMove) {
            const std::optional<Count> move = entries->front();
            if (move == reader::claimOfNoMove) {
                return "no move";
            }
            return move ? choiceText(question.position, question.moves.at(*move)) : "illegal";
        }
        if (question.kind == ExerciseKind::WrongCell) {
            return heapsLabel(question.cells.at(entries->front().value()).position);
        }
        QStringList values;
        for (const std::optional<Count>& entry : *entries) {
            values << (entry ? QString::number(*entry) : "?");
        }
        return values.join(u' ');
    }

    void expect(const QString& game, Exercise question, const Readings& readings) {
        const SharedProblem problem = catalogue_.named(game);
        if (question.kind == ExerciseKind::WinningMove) {
            question.moves = problem->game.rules.moves(question.position, 100);
        }
        QStringList misread;
        for (const auto& [meaning, spellings] : readings) {
            for (const QString& cell : spellings) {
                if (const QString found = read(cell, question, *problem); found != meaning) {
                    misread << QString("“%1” is %2, not %3").arg(cell, found, meaning);
                }
            }
        }
        QVERIFY2(misread.isEmpty(), qPrintable(misread.join(u'\n')));
    }

    Language language_;
    Catalogue catalogue_;

private slots:
    void initTestCase() { language_.use("en"); }

    void whoWins() {
        expect(
            "squares", {ExerciseKind::WhoWins, {{14}}},
            {{"1",
              {"W", "w", "win", "a win", "Ada", "Ada wins", "win for Ada", "G", "gana Ada", "胜",
               "必胜态", "Ｗ", "1", "W (cut 4)", "Boaz loses"}},
             {"0", {"L", "loss", "Lose", "Boaz", "loss for Ada", "P", "pierde", "负", "必败", "0"}},
             {"blank", {"", "?", "-", "n/a"}},
             {"unread",
              {"yes", "no", "N", "T", "✓", "W/L", "WL", "maybe", "2", "W or L", "W, no L"}}});
        // On an even turn it is John's move.
        expect("growing", {ExerciseKind::WhoWins, {{6}, 2}},
               {{"1", {"W", "John"}}, {"0", {"L", "Jane wins"}}, {"unread", {"second player"}}});
    }

    void aMoveOnOneHeap() {
        expect("squares", {ExerciseKind::WinningMove, {{14}}},
               {{"14 → 10", {"14 → 10",  "14->10",   "14 => 10",    "14 > 10",
                             "14 to 10", "14 a 10",  "4",           "-4",
                             "cut 4",    "take 4",   "to 10",       "→ 10",
                             "> 10",     "leave 10", "14 - 4 = 10", "cut 4, leaving 10",
                             "cortar 4", "剪4",      "１４→１０",   "take 4 from 14",
                             "'-4"}},
                {"14 → 13", {"1", "14 → 13"}},
                {"illegal", {"3", "take 10", "14 → 11", "cut 4, leaving 9", "13"}},
                {"no move", {"0", "none", "No move", "no winning move", "ninguna", "无"}},
                {"blank", {"-", "n/a"}},
                // Nobody can cut 10, but to leave 10 would win.
                {"unread",
                 {"10", "15 → 11", "W", "cut 1 or 4", "14-10", "14-Oct", "4, 9", "14 → 10 → 9"}}});
    }

    void aMoveAmongHeaps() {
        expect("nim", {ExerciseKind::WinningMove, {{2, 3, 7}}},
               {{"7 → 1",
                 {"7 → 1", "[2, 3, 1]", "[1,2,3]", "2 3 1", "[2,3,7] -> [2,3,1]", "2,3,7 → 2,3,1",
                  "take 6 from 7", "take 6", "6", "从7取6", "quitar 6 de 7"}},
                {"3 → 0", {"3 → 0", "[2, 7]", "[2, 0, 7]"}},
                {"illegal", {"2 → 5", "[1, 1, 1]", "take 8"}},
                {"unread", {"5 → 1", "to 1", "7, 6", "[2,3,8] → [2,3,1]"}}});
        expect("nim", {ExerciseKind::WinningMove, {{3, 4}}},
               {{"4 → 3", {"4 → 3", "[3, 3]"}},
                {"4 → 0", {"4 → 0", "[3, 4] → [3]"}},
                {"3 → 0", {"3 → 0", "3 → 4"}},
                {"illegal", {"[3, 4] → [1]", "3 → 5"}}});
        expect("kayles", {ExerciseKind::WinningMove, {{7}}},
               {{"7 → 3 + 3",
                 {"7 → 3 + 3", "take 1 from 7, leaving 3 + 3", "7->3+3", "7 > 3 + 3", "3+3",
                  "[3, 3]", "7 → 3, 3"}},
                {"7 → 1 + 5", {"7 → 5 + 1"}},
                {"unread", {"take 1", "1"}}});
        // What is left may be every heap.
        expect("kayles", {ExerciseKind::WinningMove, {{1, 2}}}, {{"2 → 1", {"2 → 1, 1", "2 → 1"}}});
        expect("kayles", {ExerciseKind::WinningMove, {{1, 1, 3}}},
               {{"3 → 1 + 1", {"3 → 1, 1, 1, 1"}}});
        expect("kayles", {ExerciseKind::WinningMove, {{1, 9}}}, {{"9 → 8", {"9 → 1, 8"}}});
    }

    void aTable() {
        expect("squares", tableOf(ExerciseKind::FillTable, AnswerKind::Outcomes, 0, "01_1___"),
               {{"0 1 0 1",
                 {"L W L W", "LWLW", "l,w,l,w", "L; W; L; W", "L-W-L-W", "L/W/L/W", "LW LW", "PGPG",
                  "负胜负胜", "负、胜、负、胜", "loss win loss win", "0 1 0 1", "LWLWWLW",
                  "[L, W, L, W]", "2=L 4=W 5=L 6=W", "2: L, 4: W, 5: L, 6: W"}},
                {"1 1 0 0", {"WW LL", "WW L L"}},
                {"0 ? 0 1", {"L ? L W", "L_LW"}},
                {"blank", {"? ? ? ?"}},
                {"unread",
                 {"4=W 2=L 5=L 6=W", "LWL", "LWLWW", "WWLWWLW", "L W X W", "101", "L - L W",
                  "2 1 0 1"}}});
        expect("nim", tableOf(ExerciseKind::FillTable, AnswerKind::Grundy, 8, "8___"),
               {{"9 10 11", {"9 10 11", "9,10,11", "8 9 10 11"}},
                {"1 0 2", {"102", "1，0，2", "1.0.2"}},
                {"unread",
                 {"91011", "10 2", "1/2/2003", "2003-01-02", "01.02.03", "1.02E+02", "W L W"}}});
        // A spreadsheet makes 1201 of the whole row 01201.
        expect("nim", tableOf(ExerciseKind::FillTable, AnswerKind::Grundy, 0, "_1___"),
               {{"0 2 0 1", {"01201", "0201"}}, {"unread", {"1201"}}});
    }

    void aMex() {
        expect("squares", tableOf(ExerciseKind::Mex, AnswerKind::Grundy, 0, "0101_"),
               {{"2", {"2", "2.0", "g = 2", "g(4) = 2", "mex{0, 1} = 2", "２"}},
                {"0", {"0"}},
                {"unread", {"g(3) = 2", "W", "2 or 3", "-1", "2.5", "0 1"}}});
    }

    void aWrongCell() {
        expect("squares", tableOf(ExerciseKind::WrongCell, AnswerKind::Outcomes, 7, "01101"),
               {{"9",
                 {"9", "n = 9", "9 metres", "cell 9", "casilla 9", "9米", "9 should be W", "9 (L)",
                  "9应为胜"}},
                // The cells are not counted from 1.
                {"unread", {"3", "12", "8 and 9", "8-9", "W"}}});
        Exercise turns{ExerciseKind::WrongCell, {{4}, 1}};
        turns.cells = {{{{2}, 4}, 1, 1, Role::Suspect}, {{{4}, 2}, 1, 1, Role::Suspect}};
        expect("growing", turns, {{"4", {"4, 2", "4 turn 2", "turn 2, 4 chips"}}});
        Exercise sums{ExerciseKind::WrongCell, {{1, 2}}};
        for (const Position& each : {Position{{2}}, {{1, 2}}, {{3}}}) {
            sums.cells.push_back({each, 1, 1, Role::Suspect});
        }
        expect("nim", sums, {{"[1, 2]", {"[1, 2]", "2,1", "1 2", "(1, 2)", "1+2"}}, {"3", {"3"}}});
    }
};

const Suite<WrittenAnswersTest> suite;

} // namespace written_answers_test

#include "written_answers_test.moc"
