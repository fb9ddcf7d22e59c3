#pragma once

#include "ui/model/check/proposals/titles.h"

#include <QSet>

namespace lastmove::check::reader {

// The forms of one student's answers. Each looks at the rows from `row` on. Where they have its
// form, it maps them and returns the last one that it took.

/// A row of positions with answers below it, or a grid.
std::optional<int> proposeAcross(Mapping& mapping, int row, const Context& context);

/// Values after a label: a list of positions, or answers that have none.
struct Run {
    /// It may stand alone on the row above the values.
    std::optional<CellRef> label;
    Heading heading;
    /// Whether the label is "losses", "Ada" or the like.
    bool namesOutcome = false;
    /// The 10 of "10: L W L".
    std::optional<Count> start;
    bool ofNumbers = false;
    /// With the blanks between them.
    std::vector<CellRef> values;
    int firstRow = 0;
    int lastRow = 0;
};

std::optional<Run> runAt(const Mapping& mapping, int row);

/// Maps the runs of a sheet.
class Sequences {
public:
    explicit Sequences(Mapping& mapping) : mapping_(mapping) {}

    std::optional<int> propose(int row, const Context& context);
    /// Adds what a list implies, for the positions that nothing else answers.
    void finish();

private:
    struct List {
        int ask;
        Context context;
        std::vector<Count> heaps;
    };

    /// Heaps with their turns.
    using Answered = QSet<std::pair<Count, Count>>;

    bool isList(const Run& run) const;
    bool goesOnFromStart(const Run& run) const;
    bool isTable(const Run& run) const;
    bool headsOtherRows(const Run& run) const;
    bool mayListAnswers(const Run& run) const;
    bool isBesideP(const Run& run) const;
    bool mayBeOnePosition(const Run& run, const List& list) const;
    std::optional<Saying> sayingOf(const Run& run);
    void addList(const Run& run, const Context& context);
    void askAboutStart(const Run& run, Count usual, Count hinted);
    void addAnswers(const Run& run, const Context& context);
    void addImplied(const List& list, const Answered& answered);

    Mapping& mapping_;
    std::vector<List> lists_;
    std::size_t listedSlots_ = 0;
    /// Where the last run of answers ended, and its ask and turn.
    std::optional<Count> next_;
    std::pair<int, std::optional<Count>> lastSubject_{-1, {}};
    /// A run of answers with nothing to say where it starts.
    std::optional<int> unanchoredRow_;
    std::size_t runSlots_ = 0;
};

/// The whole sheet as a line of play, if it is one.
bool proposePlay(Mapping& mapping);

/// Tries each form on each row.
void proposeStudent(Mapping& mapping, const Control& control);

} // namespace lastmove::check::reader
