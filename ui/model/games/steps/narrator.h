#pragma once

#include "solvers/steps/trace.h"
#include "ui/model/games/words.h"

namespace lastmove::steps {

struct CodeLine {
    int depth = 0;
    QString text;
    /// The kinds of step that carry out this line.
    std::vector<StepKind> steps;
};

struct Narration {
    /// Names the cell.
    QString heading;
    /// The first says what happens in the step; any others explain it.
    QStringList sentences;
};

/// Puts a game's traces into its own words. All of it is plain text.
class Narrator {
public:
    virtual ~Narrator() = default;

    virtual QString recurrence(std::string_view method) const = 0;
    std::vector<CodeLine> pseudocode(const Run& run) const;
    Narration narrate(const Run& run, Cursor cursor, const Words& words) const;

private:
    // Searches, and the answer, read the same in all games.
    virtual std::vector<CodeLine> tableCode(const Trace& trace) const = 0;
    virtual Narration narrateCell(const Trace& trace, const Step& step,
                                  const Words& words) const = 0;
};

// Pieces that several games' narrators share.

/// "The least value missing is 2, so g(4) = 2.", and the values that it is missing from.
QStringList mexSentences(const Step& step);
/// "g(4) = 2, so the running XOR becomes 1 ⊕ 2 = 3."
QString xorSentence(const Step& step);
/// The total before a Fold step.
Count totalBefore(const Step& step);
/// The sizes that the tried moves leave.
QString sizesLeft(const Step& step);
/// The lines that follow a table of Grundy values.
void appendGrundyAnswer(std::vector<CodeLine>& code, const Trace& trace);

} // namespace lastmove::steps
