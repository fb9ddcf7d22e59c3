#pragma once

#include "ui/model/check/finding.h"
#include "ui/model/code/program_run.h"
#include "ui/model/games/problem.h"

namespace lastmove {

/// A program's answer on a small input, beside the true one.
struct AnswerCell {
    QString label;
    Outcome given = Outcome::Win;
    Outcome truth = Outcome::Win;
    bool isFirstSlip = false;
};

std::vector<AnswerCell> answerCellsOf(const ProgramReport& report, const Problem& problem);

/// The verdict. Its reason is the hint where there is one, and only otherwise about the game.
check::Finding findingOf(const ProgramReport& report, const Problem& problem);
/// What its answers on the small inputs show: each known mistake that gives them all.
std::vector<check::Finding> mistakesIn(const ProgramReport& report);
/// "It is wrong on 5 of the 64 smallest inputs." Empty if they were not asked about.
QString smallAnswersSummary(const ProgramReport& report);
/// The compiler's messages, or the failing run's input and outputs, each under a title.
std::vector<std::pair<QString, QString>> transcriptOf(const ProgramReport& report);

} // namespace lastmove
