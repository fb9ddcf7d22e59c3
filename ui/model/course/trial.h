#pragma once

// Tries what a student has typed against the game.

#include "ui/model/course/course.h"
#include "ui/model/figures/diagram.h"
#include "ui/model/text/input_error.h"

namespace lastmove::course {

struct TrialResult {
    /// Empty if the text is right.
    QString fault;
    std::optional<Diagram> diagram;
    /// Where in the text the fault lies, if it has a place.
    std::optional<Place> place;
    /// Worth knowing about a text that is right.
    QString remark;
};

/// The goal's samples with their true outcomes.
Diagram samplesOf(const Problem& problem, const RuleGoal& goal);
/// A formula for who wins. Its diagram marks each sample.
TrialResult tryRule(const Problem& problem, const RuleGoal& goal, const QString& text,
                    const Control& control);

/// Rules for the divisor game, Fibonacci Nim or coins in a row. A fault names the smallest position
/// at which they differ from the game's, and its diagram shows the moves of both.
TrialResult tryRules(const QString& game, const QString& text, const Control& control);

} // namespace lastmove::course
