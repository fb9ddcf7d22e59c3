#pragma once

#include "solvers/practice/round.h"
#include "ui/model/text/stored_file.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <variant>

namespace lastmove {

struct PracticeScore {
    Count right = 0;
    Count asked = 0;

    bool operator==(const PracticeScore&) const = default;
};

struct LevelRecord {
    /// The place in the series of the next question, from 0.
    Count next = 0;
    Count streak = 0;
    std::array<PracticeScore, exerciseKindCount> scores;

    void add(ExerciseKind kind, bool right);
    PracticeScore total() const;

    bool operator==(const LevelRecord&) const = default;
};

/// How far practice on one game has got.
struct PracticeRecord {
    ExerciseSeries series;
    std::array<LevelRecord, exerciseLevelCount> levels;

    LevelRecord& current() { return levels.at(static_cast<std::size_t>(series.level)); }
    const LevelRecord& current() const { return levels.at(static_cast<std::size_t>(series.level)); }
    /// Another seed starts from its first question, and keeps the scores.
    void setSeed(Count seed);

    bool operator==(const PracticeRecord&) const = default;
};

/// By game id.
using PracticeRecords = std::map<QString, PracticeRecord>;

QByteArray storedPractice(const PracticeRecords& records);
std::variant<PracticeRecords, StoreFault> readPractice(const QByteArray& bytes);

} // namespace lastmove
