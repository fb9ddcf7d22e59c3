#pragma once

#include "solvers/steps/trace.h"
#include "ui/model/games/words.h"

#include <map>
#include <span>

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

/// Words the steps of one kind of table.
class TableNarrator {
public:
    virtual ~TableNarrator() = default;

    virtual std::vector<CodeLine> code(const Trace& trace) const = 0;
    /// For any step but the answer.
    virtual Narration narrate(const Trace& trace, const Step& step, const Words& words) const = 0;
};

using SharedTableNarrator = std::shared_ptr<const TableNarrator>;

/// Puts a game's runs into words. Searches and the answer read the same in every game; each method
/// that fills a table has the narrator of that kind of table. All of it is plain text.
class Narrator {
public:
    using Recurrence = std::function<QString(std::string_view method)>;
    /// By the id of the method.
    using Tables = std::map<std::string, SharedTableNarrator>;

    Narrator(Recurrence recurrence, Tables tables)
        : recurrence_(std::move(recurrence)), tables_(std::move(tables)) {}

    QString recurrence(std::string_view method) const { return recurrence_(method); }
    /// The rule that a step follows, which for the heaps of a sum is not the table's.
    QString ruleAt(const Run& run, Cursor cursor) const;
    std::vector<CodeLine> pseudocode(const Run& run) const;
    Narration narrate(const Run& run, Cursor cursor, const Words& words) const;

private:
    const TableNarrator& narratorOf(const Trace& trace) const;

    Recurrence recurrence_;
    Tables tables_;
};

/// A question that a beginner asks of the tables, answered by the last cells of two small ones.
struct Aside {
    struct Example {
        Position position;
        QString caption;
    };

    QString question;
    std::array<Example, 2> examples;
    QString moral;
};

/// What stands in the brackets of "g(3, 5)" or "g(7)" for a cell.
QString argumentsOf(const Table& table, Cell cell);
/// "g(1) ⊕ g(3)"
QString grundyLabel(const Table& table, std::span<const Cell> cells);
/// The cells of the parts that a move leaves.
std::vector<Cell> cellsLeftBy(const Table& table, const Move& move);

/// The running total or XOR before a Fold step.
Count totalBefore(const Step& step);

} // namespace lastmove::steps
