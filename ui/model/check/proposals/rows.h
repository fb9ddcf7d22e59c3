#pragma once

#include "ui/model/check/proposals/columns.h"
#include "ui/model/check/proposals/record.h"

namespace lastmove::check::reader {

/// Rows that each have a position and its answers, or several side by side. A cell takes its role
/// from the user, from its heading, or from what it is and where it stands.
class Rows {
public:
    Rows(Mapping& mapping, const Context& context)
        : mapping_(mapping), cells_(mapping.cells), context_(context), record_(mapping, context) {}

    void headWith(int row);
    void dropHeadings() { columns_.clear(); }
    /// Whether the row has a position where the headings above it have theirs.
    bool isUnderHeadings(int row) const;
    bool startsWithPosition(int row) const;
    void propose(int row);
    void finish() { record_.askAboutJoinedNumbers(); }

private:
    const Column& columnOf(CellRef cell) const;
    const Item& nextAfter(CellRef cell) const;
    CellRole givenRoleOf(CellRef cell) const;
    CellRole shownRoleOf(CellRef cell);
    CellRole roleOfHeadedNumber(CellRef cell);
    CellRole roleOfNumber(CellRef cell);
    CellRole roleOfAnswer(CellRef cell);
    CellRole roleOfText(CellRef cell);
    Ask askAt(CellRef cell, CellRole role) const;
    /// Returns None, which the cell's role stays until the question is answered.
    CellRole askAbout(CellRef cell, std::initializer_list<CellRole> roles);

    Mapping& mapping_;
    const Cells& cells_;
    const Context& context_;
    std::vector<Column> columns_;
    Record record_;
};

} // namespace lastmove::check::reader
