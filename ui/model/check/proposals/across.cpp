// A row of positions with rows of answers below it. It is a grid where those rows have numbers too.

#include "ui/model/check/proposals/forms.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Kind = Item::Kind;

class Across {
public:
    Across(Mapping& mapping, int row, const Context& context)
        : mapping_(mapping), cells_(mapping.cells), context_(context), row_(row) {}

    std::optional<int> propose() {
        if (!findPositions()) {
            return std::nullopt;
        }
        for (int row = mapping_.nextRow(row_); isBody(row); row = mapping_.nextRow(row)) {
            body_.push_back(row);
        }
        const bool isGrid = !body_.empty() &&
                            (turnsAcross_ || cells_.at(labelOf(body_.front())).is(Kind::Position));
        const auto isList = [&](int column) {
            return cells_.positionAt({row_, column}).heaps.size() > 1;
        };
        if (body_.empty() || (isGrid && !turnsAcross_ && std::ranges::any_of(columns_, isList))) {
            return std::nullopt;
        }
        // Rows that all end in its first column are no grid's: the numbers were a remark.
        const auto goesOn = [&](int row) {
            return cells_.filledIn(row).back().column > columns_.front();
        };
        if (isGrid && !turnsAcross_ && !namesPositions_ && std::ranges::none_of(body_, goesOn)) {
            return std::nullopt;
        }
        // Under "Question", the numbers may be no positions at all.
        const CellRef label = labelOf(row_);
        if (label_.has(Index) && !namesPositions_ && !hasHeapsDown()) {
            mapping_.ask({ReadingQuestion::About::Numbers,
                          label,
                          {cells_.sheet.at(label)},
                          {mapping_.choiceOf(label.column, CellRole::Heap)}});
        }
        mapping_.giveRow(row_, CellRole::Heading);
        if (isGrid) {
            addGrid();
        } else {
            addRows();
        }
        return body_.back();
    }

private:
    CellRef labelOf(int row) const { return {row, columns_.front() - 1}; }
    bool hasHeapsDown() const {
        return mapping_.chosenRoleOf(columns_.front() - 1) == CellRole::Heap;
    }

    bool findPositions() {
        int labels = 0;
        for (const CellRef cell : cells_.filledIn(row_)) {
            const Item& item = cells_.at(cell);
            if (item.is(Kind::Position, Kind::Turn) && item.ending == 0 && !item.asks) {
                turnsAcross_ = item.is(Kind::Turn);
                columns_.push_back(cell.column);
            } else if (!item.is(Kind::Ellipsis) && (!columns_.empty() || ++labels > 1)) {
                return false;
            }
        }
        if (columns_.empty()) {
            return false;
        }
        label_ = cells_.headingAt(labelOf(row_));
        if (!label_.positions.empty() || label_.lastWord.is(Score)) {
            return false;
        }
        const bool namesAnswers = label_.has(Win, Loss, Grundy, Result) || label_.players() != 0;
        namesPositions_ = label_.has(Variable, Unit, Heap, Turn) && !namesAnswers;
        return namesPositions_ || (columns_.size() >= 2 && (!namesAnswers || turnsAcross_));
    }

    /// Whether the positions count up by one, as a row of values does not.
    bool countsUp() const {
        return std::ranges::adjacent_find(columns_, [&](int left, int right) {
                   return cells_.numberAt({row_, right}) != cells_.numberAt({row_, left}) + 1;
               }) == columns_.end();
    }

    bool isBody(int row) const {
        const auto count = [&](auto matches) {
            return std::ranges::count_if(
                columns_, [&](int column) { return matches(cells_.at({row, column})); });
        };
        const auto numbers = count([](const Item& item) { return item.is(Kind::Position); });
        const auto words = count([](const Item& item) { return item.mayBeAnswer(); });
        const Item& label = cells_.at(labelOf(row));
        // A row of a grid whose label cannot be read stays in it, to be asked about.
        const bool isGrid = turnsAcross_ || (!body_.empty() &&
                                             cells_.at(labelOf(body_.front())).is(Kind::Position));
        // Working below it shows that the first row was a title, such as "Subtraction 1, 3, 4".
        if (body_.empty() && !namesPositions_ &&
            count([](const Item& item) { return item.is(Kind::Note, Kind::Move); }) > 0) {
            return false;
        }
        if (label.is(Kind::Position) || isGrid) {
            return label.is(Kind::Position) || (label.is(Kind::Text) && numbers + words > 0 &&
                                                !cells_.headingAt(labelOf(row)).positions.empty());
        }
        if (label.is(Kind::Blank)) {
            const bool headsNumbers = namesPositions_ || (columns_.size() > 2 && countsUp());
            return body_.empty() &&
                   (numbers > 0 ? headsNumbers : words > 1 || cells_.count(row, Kind::Answer) > 0);
        }
        const Heading heading = cells_.headingAt(labelOf(row));
        const bool namesAnswers =
            heading.has(Win, Loss, Either, Grundy, Result, Move, Note) || heading.turn;
        if (numbers + words == 0) {
            return namesAnswers && (namesPositions_ || !body_.empty()) &&
                   cells_.sheet.widthOf(row) > 1;
        }
        const bool isNextBlock =
            heading.has(Variable, Unit, Heap, Index) && !namesAnswers && words == 0;
        // "N: 1 3 4" and "P: 0 2 5" are two lists.
        const bool isList = label.saying.letter == u'p' && numbers > 0;
        return !isNextBlock && !isList;
    }

    void addAnswer(CellRef cell, Ask ask, Written position) {
        const CellRole chosen = mapping_.chosenRoleOf(cell.column);
        if (chosen == CellRole::NotMarked || cells_.at(cell).is(Kind::Ellipsis)) {
            mapping_.give(cell, CellRole::NotMarked);
            return;
        }
        if (holdsAnswers(chosen)) {
            ask = withRole(ask, chosen);
        }
        if (!position.turn && !ask.turn && position.heaps.size() == 1) {
            position.turn = label_.turn ? label_.turn : context_.turn;
        }
        mapping_.addAnswer(cell, mapping_.indexOf(ask), std::move(position));
    }

    void giveMargins(int row, CellRole label) {
        mapping_.give(labelOf(row), label);
        for (const CellRef cell : cells_.filledIn(row)) {
            if (mapping_.roleOf(cell) == CellRole::None &&
                cells_.at(cell).is(Kind::Note, Kind::Ellipsis)) {
                mapping_.give(cell, CellRole::NotMarked);
            }
        }
    }

    bool holdsOnlyTicks(int row) const {
        return std::ranges::all_of(columns_, [&](int column) {
            const Item& item = cells_.at({row, column});
            return item.saying.isTick || item.is(Kind::Blank);
        });
    }

    /// In “turn 2 · John” the name only says whose turn it is, as it does above a column.
    Ask askOfRow(int row) const {
        const Ask ask = askOf(cells_.headingAt(labelOf(row)));
        const bool onlyNamesTurn = cells_.at(labelOf(row)).is(Kind::Turn) && ask.turn &&
                                   namesMover(ask.players, *ask.turn, false) == true;
        return onlyNamesTurn ? Ask{.turn = ask.turn} : ask;
    }

    void addRows() {
        mapping_.startWith(SheetForm::Across);
        std::optional<int> turnsRow;
        bool answered = false;
        for (const int row : body_) {
            const Heading label = cells_.headingAt(labelOf(row));
            const Ask ask = under(context_.ask, askOfRow(row));
            if (mapping_.game.turnMatters && label.has(Turn) && ask.kind == CellRole::None &&
                !answered) {
                turnsRow = row;
                mapping_.giveRow(row, CellRole::Turn);
            } else if (isWorking(label) ||
                       (answered && ask.isNeutral() && !label.turn && holdsOnlyTicks(row))) {
                mapping_.giveRow(row, CellRole::NotMarked);
            } else if (label.positions.empty() && (label.isKnown() || !answered)) {
                // A second row under an unknown label could be another student's, so is left
                // unread.
                answered = true;
                addRow(row, ask, turnsRow);
            }
        }
    }

    void addRow(int row, const Ask& ask, std::optional<int> turnsRow) {
        for (const int column : columns_) {
            Written position = cells_.positionAt({row_, column});
            if (turnsRow) {
                position.turn = cells_.numberAt({*turnsRow, column});
            }
            mapping_.give({row_, column}, CellRole::Heap);
            addAnswer({row, column}, ask, std::move(position));
        }
        giveMargins(row, CellRole::Heading);
    }

    /// Whether the rows' numbers step by the width, as 0, 10, 20 do over 0 to 9.
    bool looksFolded() const {
        const auto stepsOtherwise = [&](int upper, int lower) {
            return cells_.numberAt(labelOf(lower)) !=
                   cells_.numberAt(labelOf(upper)) + columns_.size();
        };
        return body_.size() > 1 && columns_.size() > 1 && countsUp() &&
               cells_.numberAt({row_, columns_.front()}) <= 1 &&
               std::ranges::adjacent_find(body_, stepsOtherwise) == body_.end();
    }

    /// Whether a cell's heap is its row's number plus its column's. It asks where that is in doubt.
    bool isFolded() {
        const ReadingOptions& options = mapping_.options;
        if (options.folded || hasHeapsDown()) {
            return options.folded;
        }
        const bool folded = looksFolded();
        const bool namesTurns = turnsAcross_ || options.rowsAreTurns || label_.has(Turn, Limit);
        const bool inDoubt =
            mapping_.game.turnMatters ? folded && !namesTurns : !folded && !mapping_.hasManyHeaps();
        if (inDoubt) {
            mapping_.ask(
                {ReadingQuestion::About::Grid,
                 {body_.back(), columns_.front()},
                 {},
                 {{{{"folded", {}}}}, mapping_.choiceOf(columns_.front() - 1, CellRole::Heap)}});
        }
        return folded && !mapping_.game.turnMatters;
    }

    void addGrid() {
        const bool folded = isFolded();
        const bool hasTurns = mapping_.game.turnMatters && !folded;
        // The corner "turn \ chips"
        const bool turnsFirst = label_.firstWord.is(Turn, Limit) &&
                                label_.lastWord.is(Variable, Unit, Heap) &&
                                label_.firstWord.start != label_.lastWord.start && !turnsAcross_;
        mapping_.startWith(folded ? SheetForm::Folded : SheetForm::Grid);
        mapping_.rowsAreTurns = hasTurns && mapping_.options.rowsAreTurns.value_or(turnsFirst);
        const bool namesBoth = label_.has(Turn, Limit) && label_.has(Variable, Unit, Heap);
        mapping_.assumesOrder |= hasTurns && !turnsAcross_ && !namesBoth;
        // "Turn" in the corner may head its row or its column.
        if (hasTurns && !turnsAcross_ && !mapping_.options.rowsAreTurns &&
            (!label_.isKnown() || (label_.has(Turn) && !namesBoth))) {
            mapping_.askAboutOrder({body_.back(), columns_.front()});
        }
        const Ask ask = under(context_.ask,
                              label_.about() || label_.has(Grundy, Misere) ? askOf(label_) : Ask{});
        for (const int row : body_) {
            if (!cells_.at(labelOf(row)).is(Kind::Position)) {
                continue;
            }
            const Written down = cells_.positionAt(labelOf(row));
            for (const int column : columns_) {
                addAnswer({row, column}, ask,
                          positionAt(down, cells_.numberAt({row_, column}), folded));
                mapping_.give({row_, column},
                              hasTurns && !mapping_.rowsAreTurns ? CellRole::Turn : CellRole::Heap);
            }
            giveMargins(row, mapping_.rowsAreTurns ? CellRole::Turn : CellRole::Heap);
        }
    }

    Written positionAt(Written down, Count across, bool folded) const {
        if (folded && down.shape == Written::Shape::Range) {
            // Over 1 to 10, the row "11-20" starts at 11.
            return {{down.heaps[0] + across - cells_.numberAt({row_, columns_.front()})}};
        }
        if (folded) {
            return {{down.heaps[0] + across}};
        }
        if (mapping_.rowsAreTurns) {
            return {{across}, down.heaps[0]};
        }
        if (mapping_.game.turnMatters) {
            return {down.heaps, across};
        }
        down.heaps.push_back(across);
        return down;
    }

    Mapping& mapping_;
    const Cells& cells_;
    const Context& context_;
    int row_;
    /// Those of the positions.
    std::vector<int> columns_;
    std::vector<int> body_;
    Heading label_;
    bool namesPositions_ = false;
    bool turnsAcross_ = false;
};

} // namespace

std::optional<int> proposeAcross(Mapping& mapping, int row, const Context& context) {
    return Across(mapping, row, context).propose();
}

} // namespace lastmove::check::reader
