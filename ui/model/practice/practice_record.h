#pragma once

#include "solvers/practice/grading.h"
#include "solvers/practice/round.h"
#include "ui/model/practice/scratch_sheet.h"

#include <QString>

#include <map>

namespace lastmove {

struct PracticeScore {
    Count right = 0;
    Count asked = 0;

    bool operator==(const PracticeScore&) const = default;
};

/// The answer that a question is scored by.
struct FirstTry {
    bool right = false;
    /// Empty where the student asked to be shown.
    std::optional<ExerciseAnswer> answer;

    bool operator==(const FirstTry&) const = default;
};

struct LevelRecord {
    /// The place in the series of the next question, from 0.
    Count next = 0;
    Count streak = 0;
    std::array<PracticeScore, exerciseKindCount> scores;
    /// The answers in this round, which end just before `next`. They stay until the student leaves
    /// the summary. A round that began in version 1 of the file lacks its earlier ones.
    std::vector<FirstTry> tries;
    /// What stands in this round's scratch table.
    ScratchNotes scratch;

    void add(ExerciseKind kind, bool right, std::optional<ExerciseAnswer> answer = {});
    /// The place in the series of the first of `tries`.
    Count firstTried() const { return next - tries.size(); }
    PracticeScore total() const;

    bool operator==(const LevelRecord&) const = default;
};

struct SeriesRecord {
    Count seed = 1;
    std::array<LevelRecord, exerciseLevelCount> levels;

    /// Another seed starts from its first question, and keeps the scores.
    void setSeed(Count wanted);

    bool operator==(const SeriesRecord&) const = default;
};

/// How far practice on one game has got.
struct PracticeRecord {
    ExerciseLevel level = ExerciseLevel::Easy;
    SeriesNumber chosen = SeriesNumber::Two;
    std::array<SeriesRecord, seriesCount> bySeries;

    SeriesRecord& of(SeriesNumber number) { return bySeries.at(static_cast<std::size_t>(number)); }
    const SeriesRecord& of(SeriesNumber number) const {
        return bySeries.at(static_cast<std::size_t>(number));
    }
    ExerciseSeries series(SeriesNumber number) const { return {level, of(number).seed, number}; }

    // These are about the chosen series and level.

    ExerciseSeries series() const { return series(chosen); }
    LevelRecord& current() { return of(chosen).levels.at(static_cast<std::size_t>(level)); }
    const LevelRecord& current() const {
        return of(chosen).levels.at(static_cast<std::size_t>(level));
    }
    /// The round that is under way, or whose summary is due, from 0.
    Count round() const { return current().firstTried() / series().roundLength(); }
    /// How many of its questions lie behind.
    Count answered() const { return current().next - round() * series().roundLength(); }
    bool isRoundOver() const { return answered() == series().roundLength(); }
    /// Empty for a question that is still to come, or whose answer was not kept.
    std::optional<FirstTry> tryAt(Count question) const;
    void startRound(Count wanted);

    /// The same choices, with no answers.
    PracticeRecord cleared() const;

    bool operator==(const PracticeRecord&) const = default;
};

/// By game id.
using PracticeRecords = std::map<QString, PracticeRecord>;

} // namespace lastmove
