#pragma once

#include "ui/model/check/ask.h"
#include "ui/model/check/cells.h"
#include "ui/model/check/reading.h"
#include "ui/model/check/slot.h"

namespace lastmove::check::reader {

/// A line that is passed over, unless it may change what the sheet's answers mean.
struct Title {
    int row = 0;
    Ask ask;
    /// It speaks of another game, or may be a key.
    bool doubtsAll = false;
    /// Nothing in it is known to be harmless. That matters to a yes or no under no heading.
    bool isStrange = false;
};

/// The role of every cell, and the position of every answer: all that a proposal may say. Marks
/// come only from applying it.
class Mapping {
public:
    Mapping(const Cells& source, const Game& rules, const ReadingOptions& chosen);

    /// Finds the columns that the options name, among the headings in these rows. Throws
    /// AnswerError.
    void findChosenColumns(int firstRow, int lastRow);
    /// Null where the user has not chosen one.
    const ColumnRole* chosenFor(int column) const;
    CellRole chosenRoleOf(int column) const;
    bool isIgnored(int row) const;
    /// The next row that holds something and is not ignored, or the number of rows.
    int nextRow(int row) const;

    /// Those of the titles, and those that are ignored.
    std::vector<int> unmarkedRows() const;

    CellRole roleOf(CellRef cell) const;
    void give(CellRef cell, CellRole role);
    void giveRow(int row, CellRole role);

    const Ask& askOf(const Slot& slot) const { return asks[static_cast<std::size_t>(slot.ask)]; }
    /// Equal asks share an index.
    int indexOf(const Ask& ask);
    /// Returns its index. The turn is as written.
    quint32 addPosition(Written position, int ask);
    /// Both throw AnswerError past the limit of answers.
    void addSlot(const Slot& slot);
    void addAnswer(CellRef cell, int ask, Written position, int student = 0) {
        addSlot({cell, addPosition(std::move(position), ask), ask, student});
    }
    /// A sheet has the form of its first answer.
    void startWith(SheetForm first) { form = places.empty() ? first : form; }
    /// Whether the game's usual position has any number of heaps.
    bool hasManyHeaps() const { return game.domain.shape == Domain::Shape::SetsOfHeaps; }

    /// Only the first about each column, or of each other sort, is kept.
    void ask(ReadingQuestion question);
    /// Offers those of the roles that the game has.
    void askAboutColumn(ReadingQuestion::About about, CellRef cell, const QString& heading,
                        std::initializer_list<CellRole> offered);
    void askAboutOrder(CellRef cell);
    void askAboutGroup(CellRef cell, const QString& text);
    Setting ignoring(int row) const;
    ReadingChoice choiceOf(int column, CellRole role) const;
    /// For a row that may hold an answer, but fits no form.
    void cannotRead(int row) { unreadRows.insert(row); }

    const Cells& cells;
    const Game& game;
    const ReadingOptions& options;

    SheetForm form = SheetForm::Rows;
    bool rowsAreTurns = false;
    /// As in ReadingOptions, for the last such grid.
    QString rowName;
    /// Whether two numbers were taken for chips and then turn only because that is usual.
    bool assumesOrder = false;
    /// The positions of the places, with `noTurn` where none is written. Their values are unset.
    std::vector<Given> answers;
    std::vector<Slot> places;
    std::vector<Ask> asks{Ask{}};
    std::vector<Title> titles;
    Keys keys;
    /// The moves of a line of play.
    std::vector<ClaimedMove> play;
    std::vector<CellRole> roles;
    std::vector<ReadingQuestion> questions;
    std::set<int> unreadRows;

    static constexpr Count noTurn = unlimited;

private:
    std::map<int, ColumnRole> chosen_;
};

} // namespace lastmove::check::reader
