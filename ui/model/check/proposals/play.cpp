// A line of play: positions with arrows between them, and moves in words or as sums.

#include "ui/model/check/proposals/forms.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;

struct RowShape {
    int steps = 0;
    bool answersPosition = false;
    /// For "7 → 2" or "7, cut 4" and nothing else: where it starts and ends.
    std::optional<std::pair<Count, Count>> onlyStep;
};

RowShape shapeOf(const Cells& cells, int row) {
    RowShape shape;
    const std::vector<CellRef> filled = cells.filledIn(row);
    bool afterPosition = false;
    for (const CellRef cell : filled) {
        const Item& item = cells.at(cell);
        const CellRef next{row, cell.column + 1};
        const bool leadsToAnswer = cells.at(next).mayBeAnswer() || cells.sheet.view(next) == u'?';
        shape.steps += (item.is(Kind::Arrow) && !leadsToAnswer) || item.is(Kind::Move) ? 1 : 0;
        shape.answersPosition |= afterPosition && item.is(Kind::Answer, Kind::Value);
        afterPosition |= item.is(Kind::Position);
    }
    if (filled.size() == 3 && cells.at(filled[1]).is(Kind::Arrow) &&
        cells.at(filled[2]).isNumber()) {
        shape.onlyStep = {cells.numberAt(filled[0]), cells.numberAt(filled[2])};
    }
    if (filled.size() == 2 && cells.at(filled[0]).is(Kind::Position) &&
        cells.at(filled[1]).is(Kind::Move)) {
        const Count from = cells.numberAt(filled[0]);
        const WrittenMove move =
            moveIn(cells.sheet.view(filled[1]), cells.lexicon).value_or(WrittenMove{});
        shape.onlyStep = {from, move.takes.empty() ? cells.numberAt(filled[1])
                                                   : from - move.takes.front()};
    }
    return shape;
}

/// A table may have arrows too: "5 → L", or "4 → 2" for a Grundy value.
bool isPlay(const Mapping& mapping) {
    int steps = 0;
    int answeredRows = 0;
    int joinsLessBreaks = 0;
    // What the row above left, where that row is a single step.
    Count leftAbove = unlimited;
    for (int row = mapping.nextRow(-1); row < mapping.cells.sheet.rowCount();
         row = mapping.nextRow(row)) {
        const RowShape shape = shapeOf(mapping.cells, row);
        steps += shape.steps;
        // One long row may end by naming the winner.
        if (shape.answersPosition && (shape.steps < 2 || ++answeredRows > 1)) {
            return false;
        }
        if (shape.onlyStep && leftAbove != unlimited) {
            joinsLessBreaks += leftAbove == shape.onlyStep->first ? 1 : -1;
        }
        leftAbove = shape.onlyStep ? shape.onlyStep->second : unlimited;
    }
    return steps > 0 && joinsLessBreaks >= 0;
}

class PlayReader {
public:
    explicit PlayReader(Mapping& mapping) : mapping_(mapping), cells_(mapping.cells) {}

    void readRow(int row) {
        bool started = false;
        for (const CellRef cell : cells_.filledIn(row)) {
            const Item& item = cells_.at(cell);
            const bool numbersRow =
                !started && item.ending == u':' &&
                cells_.at({row, cell.column + 1}).is(Kind::Position, Kind::Move);
            const auto move = item.is(Kind::Move, Kind::Text)
                                  ? moveIn(cells_.sheet.view(cell), cells_.lexicon)
                                  : std::nullopt;
            mapping_.give(cell, started && !item.is(Kind::Arrow) ? CellRole::NotMarked
                                                                 : CellRole::Heading);
            if (move) {
                addMove(cell, *move);
            } else if (item.is(Kind::Position) && !numbersRow) {
                addPosition(cell);
            } else if (item.is(Kind::Arrow)) {
                afterArrow_ = true;
            } else if (item.is(Kind::BadNumber) ||
                       (item.is(Kind::Text) && (!item.isWord || (started && afterArrow_)))) {
                fail(cell);
            }
            started = started || mapping_.roleOf(cell) != CellRole::Heading || item.is(Kind::Arrow);
        }
    }

private:
    [[noreturn]] void fail(CellRef cell) const {
        throw AnswerError(AnswerError::Cause::BrokenLine).at(cells_.sheet, cell);
    }

    void addPosition(CellRef cell) {
        const Written written = cells_.positionAt(cell);
        const bool goesOn = cells_.at(cell).isNumber() &&
                            mapping_.roleOf({cell.row, cell.column - 1}) == CellRole::Heap;
        if (written.shape == Written::Shape::Range) {
            fail(cell);
        }
        if (goesOn) {
            // "3 → 1 2"
            now_->heaps.push_back(written.heaps.front());
            if (!mapping_.play.empty()) {
                mapping_.play.back().claim.left = now_->heaps;
            }
        } else if (!now_) {
            now_ = Position{written.heaps, written.turn.value_or(mapping_.options.turn)};
        } else if (std::ranges::is_permutation(written.heaps, now_->heaps) &&
                   (!afterArrow_ || afterAmount_)) {
            // A row may start by repeating where the last one ended.
        } else if (afterArrow_) {
            addMove(cell, {.left = written.heaps});
        } else {
            fail(cell);
        }
        afterArrow_ = false;
        afterAmount_ = false;
        mapping_.give(cell, CellRole::Heap);
    }

    /// The comma of "Ada cuts 1, leaving 12" may have parted two cells.
    bool finishesLastMove(CellRef cell, const WrittenMove& move) const {
        if (!afterAmount_ || !move.takes.empty() || move.from) {
            return false;
        }
        const bool isBeside = mapping_.play.back().cell.row == cell.row && !afterArrow_ &&
                              cells_.headingAt(cell).firstWord.is(Sense::Leaves, Sense::To);
        return isBeside || move.left == now_->heaps;
    }

    void addMove(CellRef cell, const WrittenMove& move) {
        if (!now_ && move.from) {
            now_ = Position{{*move.from}, mapping_.options.turn};
        }
        if (!now_ || (move.from && now_->heaps != std::vector{*move.from}) ||
            move.takes.size() > 1 || (move.left.empty() && now_->heaps.size() > 1)) {
            fail(cell);
        }
        MoveClaim claim{*now_, std::nullopt, move.left, false};
        if (finishesLastMove(cell, move)) {
            claim = mapping_.play.back().claim;
            claim.left = move.left;
            mapping_.play.pop_back();
        }
        if (!move.takes.empty()) {
            claim.take = move.takes.front();
        }
        now_ = positionAfter(claim);
        mapping_.play.push_back({std::move(claim), cell});
        mapping_.give(cell, CellRole::Move);
        afterArrow_ = false;
        afterAmount_ = move.left.empty();
    }

    Mapping& mapping_;
    const Cells& cells_;
    std::optional<Position> now_;
    bool afterArrow_ = false;
    /// After "cut 25", what it leaves may still be written.
    bool afterAmount_ = false;
};

} // namespace

bool proposePlay(Mapping& mapping) {
    const Cells& cells = mapping.cells;
    if (mapping.options.kind || !mapping.options.columns.isEmpty() || !isPlay(mapping)) {
        return false;
    }
    if (!mapping.game.rules.heaps) {
        throw AnswerError(AnswerError::Cause::NoPlay);
    }
    mapping.form = SheetForm::Play;
    PlayReader reader(mapping);
    Context context;
    for (int row = mapping.nextRow(-1); row < cells.sheet.rowCount(); row = mapping.nextRow(row)) {
        if (cells.count(row, Kind::Arrow) + cells.count(row, Kind::Move) +
                cells.count(row, Kind::Position) >
            0) {
            reader.readRow(row);
        } else {
            readTitle(mapping, row, context);
        }
    }
    return true;
}

} // namespace lastmove::check::reader
