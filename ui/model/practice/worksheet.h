#pragma once

#include "solvers/practice/worksheet_dealing.h"
#include "ui/model/games/problem.h"

#include <QStringList>

namespace lastmove {

inline constexpr Count mostWorksheetVersions = 500;
inline constexpr int longestWorksheetHeading = 120;

/// With a game, all that it takes to deal the same worksheets again.
struct WorksheetOrder {
    ExerciseSeries series;
    Count versions = 1;
    /// Series 1 has no use for it.
    WorksheetPlan plan;

    bool isPlanned() const { return series.number == SeriesNumber::Two; }
    bool operator==(const WorksheetOrder&) const = default;
};

struct Worksheet : DealtVersions {
    Problem problem;
    WorksheetOrder order;
    /// The teacher's own title. It may be empty.
    QString heading;

    /// How many questions each version has.
    Count length() const { return versions.front().size(); }
};

/// Asking for more versions leaves the earlier ones as they are.
Worksheet prepareWorksheet(const Problem& problem, const WorksheetOrder& order,
                           const Control& control);

/// How to type a student's answers into the answer sheet.
QString adviceOnTyping();

/// Where the game has too few questions for the order, sentences that say so.
QStringList shortfallsOf(const Worksheet& worksheet);

/// "who-wins mex", with the separator between the ids.
QString idsOf(const ExerciseKinds& kinds, const QString& separator);
/// The reverse, with commas or spaces between the ids. Nothing unless all are known.
std::optional<ExerciseKinds> kindsNamed(const QString& ids);
/// “Who wins?”, “Work out the mex”
QString namesOf(const ExerciseKinds& kinds);

} // namespace lastmove
