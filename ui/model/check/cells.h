#pragma once

#include "solvers/core/control.h"
#include "ui/model/check/grammar/heading.h"
#include "ui/model/check/grammar/item.h"
#include "ui/model/check/sheet.h"

namespace lastmove::check::reader {

/// A sheet with each cell classified. The sheet must outlive it.
class Cells {
public:
    Cells(const Sheet& source, Lexicon words, Control job);

    /// Blank outside the sheet.
    const Item& at(CellRef cell) const {
        const int index = sheet.indexOf(cell);
        return items_[index < 0
                          ? 0
                          : static_cast<std::size_t>(itemOfCell_[static_cast<std::size_t>(index)])];
    }
    /// Whether two rows have cells of the same kinds.
    bool areAlike(int row, int other) const;
    /// The cells of a row that are not blank.
    std::vector<CellRef> filledIn(int row) const;
    /// The first with any text: a "?" is blank, but stands for an answer.
    CellRef firstIn(int row) const;
    int count(int row, Item::Kind kind) const;
    bool isEmptyRow(int row) const {
        return at({row, 0}).is(Item::Kind::Blank) &&
               count(row, Item::Kind::Blank) == sheet.widthOf(row);
    }

    Written positionAt(CellRef cell) const { return positionIn(sheet.view(cell), lexicon); }
    Count numberAt(CellRef cell) const { return numberIn(sheet.view(cell), lexicon); }
    Heading headingAt(CellRef cell) const { return readHeading(sheet.view(cell), lexicon); }
    /// A row's cells as one text.
    QString textOf(int row) const;

    const Sheet& sheet;
    const Lexicon lexicon;
    /// Of the job that reads them.
    const Control control;

private:
    /// Each different item once, and for each cell an index into them.
    std::vector<Item> items_;
    std::vector<int> itemOfCell_;
};

} // namespace lastmove::check::reader
