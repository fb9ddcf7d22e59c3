#pragma once

#include "ui/model/check/proposals/titles.h"

namespace lastmove::check::reader {

/// Gathers one position, and the cells that answer it, from the cells of a row.
class Record {
public:
    Record(Mapping& mapping, const Context& context) : mapping_(mapping), context_(context) {}

    bool hasPosition() const { return !heapCells_.empty(); }
    bool isAnswered() const { return !answers_.empty(); }
    /// Its first answer in words, if any.
    const Saying* saying() const;
    /// What the position's own words ask, as in "g(7)".
    const std::optional<Ask>& ask() const { return ask_; }

    // Each closes the record first where the cell belongs to the next.
    void addHeap(CellRef cell, bool isHeaded);
    void addTurn(CellRef cell);
    void addAnswer(CellRef cell, Ask ask);
    void close(int row);

    /// Asks about the columns of numbers that were joined to positions with no heading to say so.
    void askAboutJoinedNumbers();

private:
    bool hasFilledAnswer() const;
    void noteJoined();
    void addToMapping(int row);

    Mapping& mapping_;
    const Context& context_;
    Written position_;
    /// The g(0) of "g(0) = g(1) = 0".
    std::vector<Written> chained_;
    std::vector<CellRef> heapCells_;
    std::vector<std::pair<CellRef, Ask>> answers_;
    std::optional<Ask> ask_;
    std::optional<CellRef> unheaded_;
    bool isUnread_ = false;

    int records_ = 0;
    struct Joined {
        int records = 0;
        std::vector<CellRef> firstCells;
        CellRef firstUnheaded;
        int lastColumn = 0;
        /// Some were more than bare numbers, or had no answer in words to end them.
        bool isInDoubt = false;
        bool sameWidth = true;
        bool firstCountsRows = true;
        bool firstCountsHeaps = true;
        Count nextNumber = 0;
    } joined_;
};

/// Whether a cell is a whole question, such as "Who wins with 7?".
bool holdsQuestion(const Cells& cells, CellRef cell);

} // namespace lastmove::check::reader
