#pragma once

#include "solvers/core/game.h"

namespace lastmove {

/// The cases of one contest input.
using Cases = std::vector<Position>;

enum class TrialVerdict { Passed, WrongAnswer, Timeout, Crash };

/// Runs the program under test on one input.
using Trial = std::function<TrialVerdict(const Cases&)>;

struct StressResult {
    TrialVerdict verdict = TrialVerdict::Passed;
    /// The smallest failing input that was found.
    Cases input;
    Count runs = 0;
};

/// The smallest positions, in order: those that are tried first, each in an input of its own.
std::vector<Position> smallInputs(const Game& game, const Control& control);

/// Inputs from the smallest to the contest's largest. They are the same every time.
std::vector<Cases> stressInputs(const Game& game, const Control& control);

/// Tries those inputs in order, and shrinks the first that fails. Shrinking stops early once
/// `mayGoOn` is false.
StressResult stress(const Game& game, const Trial& trial, const std::function<bool()>& mayGoOn,
                    const Control& control);

} // namespace lastmove
