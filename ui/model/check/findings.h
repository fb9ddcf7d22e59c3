#pragma once

#include "ui/model/check/finding.h"
#include "ui/model/check/report.h"

namespace lastmove::check {

/// A part of a report that is worth a word. There can be a million, so its words come on demand.
struct Judged {
    enum class Grade { Right, Slip, Carried };

    Grade grade = Grade::Right;
    /// Outcome, Grundy, Scores or Move, and an index into the reading's list of those.
    CellRole kind = CellRole::Outcome;
    std::size_t index = 0;
    /// `nowhere` for an answer that a list implies.
    CellRef cell;
    const Wrong* wrong = nullptr;
    bool isFirstSlip = false;
};

/// The wrong answers, the first slip first, and then the bad moves. For a line of play it is every
/// move, and for one position every part of its answer. It refers to the report.
std::vector<Judged> judgedIn(const Report& report, std::size_t most);
std::size_t countJudgedIn(const Report& report);

Finding findingOf(const Judged& judged, const Report& report, const Problem& problem);
Finding findingOn(const MoveClaim& claim, const MarkedMove& move, const Problem& problem,
                  bool followsBlunder = false);
/// Names a finding's place without giving its answer away.
QString placeOf(const Finding& finding, const Problem& problem);

/// The lesson for the mistake that the answers single out, if they do.
std::optional<Finding> lessonOf(const Report& report, const Problem& problem);
Finding lessonOn(const std::string& mistakeId, const Problem& problem);

} // namespace lastmove::check
