#pragma once

#include "solvers/games/rules/ruleset.h"
#include "ui/model/games/rules/formula_text.h"

namespace lastmove::written {

/// The recurrence of some rules: each `to` line is one case under “any”, mex or max.
struct Recurrence {
    struct Case {
        /// "win(a − k, b)"
        QString term;
        /// "1 ≤ k ≤ a"; empty where there is none.
        QString condition;
    };

    QString opening;
    std::vector<Case> cases;
    QString closing;

    /// The cases run together after the opening.
    QString inOneLine() const;
};

/// That of the score or the outcome; with `ofGrundyValues`, or where the rules split, that of the
/// mex.
Recurrence recurrenceOf(const Ruleset& rules, bool misere, bool ofGrundyValues,
                        FormulaWriter::Style style);

} // namespace lastmove::written
