#pragma once

#include "solvers/check/marking.h"
#include "ui/model/check/sheet.h"

#include <QMap>

#include <set>

namespace lastmove::check {

/// How far down the headings of the columns may be.
inline constexpr int mostRowsOfHeadings = 50;

/// What a cell is for. None is a cell that the reader does not understand.
enum class CellRole : char {
    None,
    Heap,
    Turn,
    Outcome,
    /// Outcomes, where a yes is a loss for the player to move.
    Losing,
    Grundy,
    Scores,
    /// How much a winning move takes.
    Move,
    /// What a winning move leaves.
    Left,
    Name,
    Id,
    Email,
    /// Also a title, a key or the label of a row.
    Heading,
    NotMarked,
};

inline bool holdsAnswers(CellRole role) {
    return role >= CellRole::Outcome && role <= CellRole::Left;
}

/// Outcome, Grundy or Scores.
inline CellRole roleOfKind(AnswerKind kind) {
    if (kind == AnswerKind::Outcomes) {
        return CellRole::Outcome;
    }
    return kind == AnswerKind::Grundy ? CellRole::Grundy : CellRole::Scores;
}

struct ColumnRole {
    CellRole role = CellRole::None;
    /// For a class's column: the position that it asks about. Its turn is 0 where none is named.
    std::optional<Position> asked;

    bool operator==(const ColumnRole&) const = default;
};

/// "heap", or "outcome:6 turn 2".
QString idOf(const ColumnRole& column);

/// One option of `check` or `mark`, such as {"column", "A=ignore"}.
struct Setting {
    QString option;
    QString value;

    bool operator==(const Setting&) const = default;
};

/// Gives a role to a column, which is named so that no heading of the sheet is taken for it.
Setting settingFor(const Sheet& sheet, int column, const ColumnRole& role);

/// Ways to overrule the reading, and the answers to its questions. What is empty is worked out from
/// the sheet.
struct ReadingOptions {
    enum class Letters { NextPrevious, YesNo };
    enum class Meaning { Win, Loss, First, Second, Open };

    std::optional<AnswerKind> kind;
    std::optional<Letters> letters;
    /// The position of the first of unnumbered answers.
    std::optional<Count> from;
    std::optional<bool> rowsAreTurns;
    std::optional<bool> turnsFromZero;
    /// For answers that name no turn.
    Count turn = 1;

    /// By heading or letter. A later one overrules an earlier.
    QList<std::pair<QString, ColumnRole>> columns;
    QMap<QString, Meaning> keys;
    std::set<int> ignoredLines;
    /// Whether "3,4,5 W" is three positions.
    std::optional<bool> groupsEach;
    /// What a list with no known label is of.
    std::optional<Outcome> listOf;
    bool folded = false;
    /// In a grid of two named numbers, the name of the one that runs down.
    QString rowName;

    /// Returns false, and changes nothing, for a value that the option does not take.
    bool apply(const Setting& setting);
    ReadingOptions with(const QList<Setting>& settings) const;
    /// Those that give `columns` and all after it.
    QList<Setting> answers() const;

    bool operator==(const ReadingOptions&) const = default;
};

} // namespace lastmove::check
