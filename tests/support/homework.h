#pragma once

#include <QString>

#include <array>

namespace lastmove {

/// The files of tests/fixtures/answers, with words that their reports must hold.
struct Homework {
    const char* file;
    int exitCode;
    std::array<const char*, 3> says;

    QString path() const { return QStringLiteral(LASTMOVE_ROOT "/tests/fixtures/answers/") + file; }
    QString game() const { return QString(file).section(u'-', 0, 0); }
};

inline constexpr std::array slipAtSeven{
    "10 of 12 right.", "You marked 7 metres a win, but that is a loss. The only moves leave 6, 3",
    "built on your wrong answer for 7 metres"};

inline constexpr auto homeworks = std::to_array<Homework>({
    {"squares-columns.csv", 1, slipAtSeven},
    {"squares-spreadsheet.csv", 1, slipAtSeven},
    {"squares-whiteboard.txt", 1, slipAtSeven},
    {"squares-letters.txt", 1, slipAtSeven},
    {"squares-python.txt", 1, slipAtSeven},
    {"squares-losses.txt",
     1,
     {"26 of 28 right.", "You marked 27 metres a loss",
      "Consistent with: the losses are 0 or 2 mod 5"}},
    {"squares-grundy.md",
     1,
     {"8 of 9 right.", "You gave 8 metres the value 2, but it is 1.", "are {0, 2}"}},
    {"squares-play.txt",
     1,
     {"Every move is legal.", "30 → 29 throws away the win", "29 → 20 takes the win"}},
    {"growing-names.txt",
     1,
     {"5 of 6 right.", "You marked 2 chips on turn 1 a win", "names the winner"}},
    {"growing-grid.tsv",
     1,
     {"14 of 15 right.", "You marked 3 chips on turn 2 a win", "a column for each turn"}},
    {"logs-cases.txt",
     1,
     {"3 of 5 right.", "[3, 4] a loss", "Consistent with: count the logs longer than 1"}},
    {"squares-unclear.txt",
     2,
     {"Line 2: “N” could mean", "N: the next player wins", "N: no, a loss"}},
});

} // namespace lastmove
