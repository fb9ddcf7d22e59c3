// Maps runs of values: lists of wins or of losses, and answers with no positions.

#include "ui/model/check/meaning.h"
#include "ui/model/check/proposals/forms.h"

#include <algorithm>

namespace lastmove::check::reader {

using Kind = Item::Kind;

/// Whether its numbers are positions. No Grundy value is above the size of its heap.
bool Sequences::isList(const Run& run) const {
    if (!run.ofNumbers || run.start || run.heading.has(Sense::Grundy)) {
        return false;
    }
    const Cells& cells = mapping_.cells;
    Count bound = mapping_.options.from.value_or(run.heading.first.value_or(1));
    std::optional<Count> last;
    bool rises = true;
    bool outgrows = false;
    bool isLarge = false;
    for (const CellRef cell : run.values) {
        if (!cells.at(cell).is(Kind::Blank)) {
            const Count number = cells.numberAt(cell);
            outgrows = outgrows || number > bound || !cells.at(cell).isNumber();
            isLarge = isLarge || number > 1 || cells.at(cell).is(Kind::Date);
            rises = rises && std::exchange(last, number) < number;
        }
        ++bound;
    }
    if (run.namesOutcome || mapping_.options.listOf) {
        return rises || isLarge;
    }
    return mapping_.options.kind != AnswerKind::Grundy &&
           (outgrows || (rises && run.values.size() > 2));
}

/// "10: L W L" is a run only beside another that it leads to or from, or on its own.
bool Sequences::goesOnFromStart(const Run& run) const {
    const Cells& cells = mapping_.cells;
    const CellRef next = cells.firstIn(mapping_.nextRow(run.lastRow));
    const bool leadsOn =
        cells.at(next).is(Kind::Position) && cells.numberAt(next) == *run.start + run.values.size();
    const bool isOnly =
        run.values.size() > 2 && next.row == cells.sheet.rowCount() && mapping_.places.empty();
    const bool isGridRow = mapping_.game.turnMatters && mapping_.options.rowsAreTurns;
    return next_ == run.start ||
           (run.values.size() > 1 && (isGridRow || isOnly || (leadsOn && run.values.size() > 2)));
}

/// Whether rows of numbers are better read one by one, as positions with their answers.
bool Sequences::isTable(const Run& run) const {
    const Cells& cells = mapping_.cells;
    if (!run.ofNumbers || run.label || mapping_.options.listOf) {
        return false;
    }
    const std::vector<CellRef> top = cells.filledIn(run.firstRow);
    if (top.size() == 1) {
        // Among rows with answers, a lone number is a position left open.
        return run.lastRow == run.firstRow || !mapping_.places.empty() ||
               cells.count(mapping_.nextRow(run.lastRow), Kind::Answer) > 0 ||
               cells.sheet.widthOf(run.firstRow) > top.front().column + 1;
    }
    if (top.size() == 2 || !mapping_.options.columns.isEmpty() ||
        !cells.at(top.front()).isNumber()) {
        return true;
    }
    bool firstRises = true;
    bool endsInOutcome = true;
    bool startsLarge = false;
    std::optional<Count> above;
    for (int row = run.firstRow; row <= run.lastRow; row = mapping_.nextRow(row)) {
        const std::vector<CellRef> filled = cells.filledIn(row);
        const Count first = cells.numberAt(filled.front());
        firstRises =
            firstRises && filled.size() == top.size() && std::exchange(above, first) < first;
        endsInOutcome = endsInOutcome && cells.numberAt(filled.back()) <= 1;
        startsLarge = startsLarge || first > 1;
    }
    return run.lastRow > run.firstRow &&
           (firstRises || (startsLarge && (endsInOutcome || top.size() == 3)));
}

/// Whether its first row is more likely positions, with answers below, than wrapped onto the next.
bool Sequences::headsOtherRows(const Run& run) const {
    if (!run.ofNumbers || run.start || run.values.front().row == run.lastRow) {
        return false;
    }
    std::vector<Count> numbers;
    std::ptrdiff_t inFirstRow = 0;
    for (const CellRef cell : run.values) {
        if (mapping_.cells.at(cell).isNumber()) {
            numbers.push_back(mapping_.cells.numberAt(cell));
            inFirstRow += cell.row == run.values.front().row ? 1 : 0;
        }
    }
    const auto lastRising = std::ranges::adjacent_find(numbers, std::greater_equal());
    if (lastRising == numbers.end()) {
        return false;
    }
    const bool firstRowRises = inFirstRow > 2 && lastRising - numbers.begin() >= inFirstRow - 1;
    if (firstRowRises || !run.label || !isList(run)) {
        return firstRowRises;
    }
    // A list names no position twice.
    std::ranges::sort(numbers);
    return std::ranges::adjacent_find(numbers) != numbers.end();
}

std::optional<int> Sequences::propose(int row, const Context& context) {
    const std::optional<Run> run = runAt(mapping_, row);
    if (!run || isTable(*run) || headsOtherRows(*run) || (run->start && !goesOnFromStart(*run))) {
        return std::nullopt;
    }
    // "Total: 4" is a remark, and "Answer for 7: L" a row.
    const bool isShort = run->values.size() < 3 && !run->namesOutcome && !run->heading.turn;
    const bool isTitle =
        run->heading.has(Sense::Homework) && !run->namesOutcome && run->ofNumbers && isList(*run);
    const bool isLone = !run->ofNumbers && run->values.size() < 2;
    if (!run->start &&
        (isLone || (run->label && (isShort || isTitle || !run->heading.positions.empty())))) {
        return std::nullopt;
    }
    for (; row <= run->lastRow; row = mapping_.nextRow(row)) {
        mapping_.giveRow(row, CellRole::NotMarked);
    }
    // Ticks below other answers mark them.
    if (!run->label && mapping_.cells.at(run->values.front()).saying.isTick && next_) {
        return run->lastRow;
    }
    if (run->label) {
        mapping_.give(*run->label, run->start ? CellRole::Heap : CellRole::Heading);
    }
    if (!run->heading.isKnown()) {
        mapping_.give(*run->label, CellRole::NotMarked);
    }
    Context own = context.with(run->heading);
    const CellRef after{run->lastRow, run->values.back().column + 1};
    if (const Heading note = mapping_.cells.headingAt(after); note.first) {
        own.hintedFirst = note.first;
    }
    if (isList(*run)) {
        addList(*run, own);
    } else {
        addAnswers(*run, own);
    }
    return run->lastRow;
}

/// Whether there is a list under "P" too, as there is beside one under "N".
bool Sequences::isBesideP(const Run& run) const {
    const Cells& cells = mapping_.cells;
    const auto isP = [&](int row) { return cells.at(cells.firstIn(row)).saying.letter == u'p'; };
    return isP(run.firstRow - 1) || isP(mapping_.nextRow(run.lastRow));
}

/// "Ada wins with spools 3 and 4" may be one position, and so may each of many such lines.
bool Sequences::mayBeOnePosition(const Run& run, const List& list) const {
    const auto isAlike = [&](const List& earlier) {
        return earlier.ask == list.ask && earlier.context.turn == list.context.turn;
    };
    const bool namesHeaps =
        run.heading.has(Sense::Heap) && run.heading.players() != 0 && run.values.size() < 7;
    return !mapping_.game.turnMatters && mapping_.cells.count(run.lastRow, Kind::Position) > 1 &&
           mapping_.cells.at(run.values.back()).isNumber() &&
           (namesHeaps || std::ranges::any_of(lists_, isAlike));
}

/// "win = [(4, 1), (5, 0)]" may pair each position with its answer.
bool Sequences::mayListAnswers(const Run& run) const {
    return !mapping_.game.turnMatters && std::ranges::all_of(run.values, [&](CellRef cell) {
        const Written written = mapping_.cells.positionAt(cell);
        return written.heaps.size() == 2 && written.shape != Written::Shape::Range &&
               written.heaps[1] <= 1;
    });
}

/// What a list's label says of its positions. Where that is not known, it asks.
std::optional<Saying> Sequences::sayingOf(const Run& run) {
    using enum Sense;
    if (mayListAnswers(run)) {
        mapping_.cannotRead(run.firstRow);
        return std::nullopt;
    }
    const Heading& heading = run.heading;
    const Item label = run.label ? mapping_.cells.at(*run.label) : Item{};
    // "Ada: 25" may be her move, and "S = 1, 3, 4" the rules.
    const bool isMove = label.saying.isBareName() && run.values.size() == 1;
    const bool isVariable = label.saying.letter != 0 && !heading.mentionsLetter && !isBesideP(run);
    if (label.is(Kind::Answer) && !label.hasNote && !label.hasMove && !label.saying.agrees &&
        !isMove && !isVariable) {
        return label.saying;
    }
    if (heading.isKnown() && heading.about() && !heading.has(Not, Move, Leaves, Note) &&
        heading.starter == 0) {
        return Saying{heading.players(), heading.about()};
    }
    if (label.is(Kind::Answer) || !lists_.empty()) {
        mapping_.cannotRead(run.firstRow);
        return std::nullopt;
    }
    if (mapping_.options.listOf) {
        return Saying{Lexeme::bitsOf(Mover), mapping_.options.listOf};
    }
    ReadingQuestion question{ReadingQuestion::About::List,
                             run.values.front(),
                             {},
                             {{{{"list", "losses"}}}, {{{"list", "wins"}}}}};
    if (mapping_.game.hasGrundyValues()) {
        question.choices.push_back({{{"kind", "grundy"}}});
    }
    question.choices.push_back({{mapping_.ignoring(run.firstRow)}});
    mapping_.ask(std::move(question));
    return std::nullopt;
}

void Sequences::addList(const Run& run, const Context& context) {
    const Cells& cells = mapping_.cells;
    Ask ask = context.ask;
    const Ask own = askOf(run.heading);
    ask.hintsAtTurn = own.hintsAtTurn;
    ask.isMisere = own.isMisere;
    ask.kind = CellRole::Outcome;
    ask.listed = sayingOf(run);
    if (!ask.listed) {
        return;
    }
    mapping_.startWith(SheetForm::Listed);
    List list{mapping_.indexOf(ask), context};
    if (!mapping_.options.groupsEach && mayBeOnePosition(run, list)) {
        mapping_.askAboutGroup(run.values.front(), cells.textOf(run.lastRow));
    }
    if (mapping_.options.groupsEach == false) {
        Written group;
        for (const CellRef cell : run.values) {
            if (cells.at(cell).is(Kind::Position)) {
                std::ranges::copy(cells.positionAt(cell).heaps, std::back_inserter(group.heaps));
                mapping_.give(cell, CellRole::Heap);
            }
        }
        mapping_.addAnswer(run.values.front(), list.ask, std::move(group));
        return;
    }
    bool impliesOthers = true;
    for (const CellRef cell : run.values) {
        if (cells.at(cell).is(Kind::Date)) {
            throw AnswerError(AnswerError::Cause::TurnedIntoDate).at(cells.sheet, cell);
        }
        if (cells.at(cell).is(Kind::Blank)) {
            continue;
        }
        for (Written& each : spread(cells.positionAt(cell), !mapping_.hasManyHeaps())) {
            impliesOthers = impliesOthers && each.heaps.size() == 1 && !each.turn;
            list.heaps.push_back(each.heaps.front());
            each.turn = each.turn ? each.turn : context.turn;
            mapping_.addAnswer(cell, list.ask, std::move(each));
            ++listedSlots_;
        }
        mapping_.give(cell, CellRole::Heap);
    }
    if (!impliesOthers) {
        list.heaps.clear();
    }
    lists_.push_back(std::move(list));
}

void Sequences::askAboutStart(const Run& run, Count usual, Count hinted) {
    const auto from = [](Count first) { return ReadingChoice{{{"from", QString::number(first)}}}; };
    // "Even lengths only:"
    const bool picksPositions =
        !run.heading.isKnown() && run.heading.has(Sense::Variable, Sense::Unit);
    if (hinted != usual || picksPositions) {
        const auto [likelier, other] =
            hinted != usual ? std::pair{hinted, usual} : std::pair{usual, usual + 1};
        mapping_.ask(
            {ReadingQuestion::About::Start, run.values.front(), {}, {from(likelier), from(other)}});
    }
}

void Sequences::addAnswers(const Run& run, const Context& context) {
    const ReadingOptions& options = mapping_.options;
    const int ask = mapping_.indexOf(under(context.ask, askOf(run.heading)));
    // After a title, a second run may start the same positions again, or go on from them.
    if (std::exchange(lastSubject_, {ask, context.turn}) == lastSubject_ && !run.start &&
        !context.first) {
        mapping_.cannotRead(run.firstRow);
        return;
    }
    const bool isGrid = mapping_.game.turnMatters && options.rowsAreTurns && !context.turn;
    mapping_.startWith(isGrid ? SheetForm::Grid : SheetForm::Unnumbered);
    mapping_.rowsAreTurns = isGrid && *options.rowsAreTurns;
    const Count origin =
        options.from.value_or(context.first.value_or(mapping_.game.limits.smallestHeap));
    if (!run.start && !options.from && !context.first) {
        askAboutStart(run, origin, context.hintedFirst.value_or(origin));
    }
    Count heap = run.start.value_or(origin);
    Count down = 0;
    Count across = 0;
    for (int row = run.values.front().row; const CellRef cell : run.values) {
        if (std::exchange(row, cell.row) != cell.row) {
            ++down;
            across = 0;
        }
        Written position{{heap++}, context.turn};
        if (mapping_.rowsAreTurns) {
            position = {{origin + across}, run.start.value_or(down + 1)};
        } else if (isGrid) {
            position = {{run.start.value_or(origin + down)}, across + 1};
        }
        ++across;
        mapping_.addAnswer(cell, ask, std::move(position));
    }
    if (!run.label && !context.first && !context.turn && context.ask == Ask{}) {
        unanchoredRow_ = run.firstRow;
    }
    runSlots_ += run.values.size();
    next_ = heap;
}

// A list of the losses says that all else, up to the last of them, wins.
void Sequences::addImplied(const List& list, const Answered& answered) {
    Ask ask = mapping_.asks[static_cast<std::size_t>(list.ask)];
    // Many count from 1, so leaving 0 out of the losses does not call it a win.
    Saying listed = ask.listed.value_or(Saying{});
    if (listed.letter != 0) {
        listed = Letters().spelledOut(listed.letter).value_or(Saying{.outcome = Outcome::Win});
    }
    const bool listsLosses = moverWins(listed, ask, list.context.turn.value_or(1), true) == false;
    const Count smallest =
        std::max(mapping_.game.limits.smallestHeap, Count{listsLosses ? 1U : 0U});
    const Count first = mapping_.options.from.value_or(
        list.context.first.value_or(list.context.hintedFirst.value_or(smallest)));
    const Count last = std::max(std::ranges::max(list.heaps), list.context.last.value_or(0));
    if (last > first && last - first >= mostAnswers) {
        throw AnswerError(AnswerError::Cause::TooManyAnswers);
    }
    ask.isOpposite = true;
    const int index = mapping_.indexOf(ask);
    for (Count heap = first; heap <= last; ++heap) {
        if (!answered.contains({heap, list.context.turn.value_or(Mapping::noTurn)})) {
            mapping_.addAnswer(nowhere, index, {{heap}, list.context.turn});
        }
    }
}

void Sequences::finish() {
    // Beside numbered answers, one with no position has more likely lost it.
    if (unanchoredRow_ && mapping_.places.size() > runSlots_) {
        mapping_.cannotRead(*unanchoredRow_);
    }
    const bool hasOtherAnswers = mapping_.places.size() > listedSlots_;
    std::map<std::optional<Count>, int> listsOfTurn;
    for (const List& list : lists_) {
        ++listsOfTurn[list.context.turn];
    }
    Answered answered;
    for (const Slot& slot : mapping_.places) {
        const Position& position = mapping_.answers[slot.position].position;
        if (!lists_.empty() && position.heaps.size() == 1 &&
            mapping_.askOf(slot).kind != CellRole::Grundy) {
            answered.insert({position.heaps[0], position.turn});
        }
    }
    for (const List& list : lists_) {
        // "Ada wins with 7" says nothing of 6.
        const std::size_t fewest = list.context.last ? 1 : 2;
        if (listsOfTurn[list.context.turn] == 1 && list.heaps.size() >= fewest &&
            (list.context.last || !hasOtherAnswers)) {
            addImplied(list, answered);
        }
    }
}

} // namespace lastmove::check::reader
