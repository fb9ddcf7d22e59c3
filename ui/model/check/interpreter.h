#pragma once

#include "ui/model/check/mapping.h"
#include "ui/model/check/unreadable.h"

namespace lastmove::check::reader {

/// What the answers in a mapping say. Their values are written into its own slots, since there
/// can be millions.
struct Interpretation {
    std::vector<ClaimedMove> moves;
    UnreadableCells unreadable;
    /// By student.
    std::map<int, Count> unreadableOf;
    /// The rows of the titles that may change what some answer means.
    std::vector<int> doubtedTitles;
    Spellings spellings;
    Count unanswered = 0;
    bool hasTurns = false;
    bool turnsFromZero = false;
    /// Whether a yes was taken for a loss.
    bool turnedRound = false;
};

/// The one place where a cell gets its meaning, for a student's sheet and for a class's.
Interpretation interpret(Mapping& mapping, SheetOf whose);

/// Asks what the cells that could not be read mean, and whether the doubted titles matter.
void askAboutSpellings(Mapping& mapping, const Interpretation& found);
void askAboutTitles(Mapping& mapping, const Interpretation& found);
/// Asks about every row with a cell that still has no role.
void askAboutLines(Mapping& mapping);

} // namespace lastmove::check::reader
