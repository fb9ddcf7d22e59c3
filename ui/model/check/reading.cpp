#include "ui/model/check/reading.h"

#include "solvers/check/positions.h"
#include "ui/model/check/interpreter.h"
#include "ui/model/check/keys.h"
#include "ui/model/check/proposals/forms.h"
#include "ui/model/check/proposals/parts.h"
#include "ui/model/games/problem.h"

#include <algorithm>
#include <numeric>

namespace lastmove::check {
namespace {

using namespace reader;

AnswerError limitError(const Refusal& refusal, const Sheet& sheet, CellRef cell) {
    InputError error(InputError::Cause::PastLimit, {}, QString::number(refusal.found));
    error.refusal = refusal;
    return cell == nowhere ? AnswerError(error) : AnswerError(error).at(sheet, cell);
}

void throwIfUnmarkable(const Interpretation& found, const Mapping& mapping) {
    const Sheet& sheet = mapping.cells.sheet;
    for (const Unreadable& each : found.unreadable.first) {
        if (each.cause == Unreadable::Cause::PastLimit) {
            throw limitError(each.refusal, sheet, each.cell);
        }
        if (each.cause == Unreadable::Cause::NoGrundyValues) {
            throw AnswerError(mapping.game.rules.scores ? AnswerError::Cause::OnlyScores
                                                        : AnswerError::Cause::NoGrundyValues)
                .at(sheet, each.cell);
        }
    }
    for (const ClaimedMove& each : mapping.play) {
        // A game that starts on the last turn may go on past it.
        for (const Position& position : {each.claim.from, positionAfter(each.claim)}) {
            const Count turn = &each == &mapping.play.front() ? each.claim.from.turn : 1;
            if (const auto refusal =
                    mapping.game.limits.refusal({position.heaps, turn}, mapping.cells.control)) {
                throw limitError(*refusal, sheet, each.cell);
            }
        }
    }
}

/// Moves the answers out of the mapping, where each slot has its own. Those of the commoner kind
/// stay in their vector.
void collect(Mapping& mapping, Reading& reading) {
    const auto isValue = [](const Slot& slot) {
        return slot.kind == CellRole::Grundy || slot.kind == CellRole::Scores;
    };
    const bool mostlyValues =
        2 * std::ranges::count_if(mapping.places, isValue) > std::ssize(mapping.places);
    Answers& most = mostlyValues ? reading.values : reading.outcomes;
    Answers& others = mostlyValues ? reading.outcomes : reading.values;
    most.given = std::move(mapping.answers);
    most.cells.reserve(mapping.places.size());
    for (std::size_t index = 0; index < mapping.places.size(); ++index) {
        const Slot& slot = mapping.places[index];
        if (slot.kind == CellRole::None) {
            continue;
        }
        most.given[index].value = slot.value;
        if (slot.cell == nowhere) {
            reading.implied = winIf(slot.value != 0);
        }
        if (isValue(slot) != mostlyValues) {
            others.given.push_back(std::move(most.given[index]));
            others.cells.push_back(slot.cell);
        } else {
            std::swap(most.given[most.cells.size()], most.given[index]);
            most.cells.push_back(slot.cell);
        }
    }
    most.given.resize(most.cells.size());
}

/// Keeps the first answer for each position, and returns how many others agreed with it.
Count dropRepeats(Answers& answers, const Game& game, const Sheet& sheet) {
    std::vector<Given>& given = answers.given;
    const auto doesNotRise = [](const Given& a, const Given& b) {
        return a.position.heaps.size() > 1 || b.position.heaps.size() > 1 ||
               a.position.heaps[0] >= b.position.heaps[0];
    };
    if (std::ranges::adjacent_find(given, doesNotRise) == given.end()) {
        return 0;
    }
    const auto keyOf = [&](std::size_t index) { return canonical(game, given[index].position); };
    const auto comesFirst = [&](std::size_t a, std::size_t b) {
        const Position& one = given[a].position;
        const Position& other = given[b].position;
        if (one.heaps.size() == 1 && other.heaps.size() == 1) {
            return std::pair(one.heaps[0], game.turnMatters ? one.turn : 1) <
                   std::pair(other.heaps[0], game.turnMatters ? other.turn : 1);
        }
        const Position first = keyOf(a);
        const Position second = keyOf(b);
        return std::tie(first.heaps, first.turn) < std::tie(second.heaps, second.turn);
    };
    std::vector<std::size_t> order(given.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, comesFirst);
    std::vector<bool> repeats(given.size());
    for (std::size_t rank = 1; rank < order.size(); ++rank) {
        const std::size_t earlier = order[rank - 1];
        const std::size_t later = order[rank];
        repeats[later] = !comesFirst(earlier, later);
        if (repeats[later] && given[earlier].value != given[later].value) {
            AnswerError error(AnswerError::Cause::Contradiction);
            error.position = given[earlier].position;
            error.otherLine = sheet.lineOf(answers.cells[earlier].row);
            throw error.at(sheet, answers.cells[later]);
        }
    }
    std::size_t kept = 0;
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (!repeats[index]) {
            std::swap(given[kept], given[index]);
            answers.cells[kept++] = answers.cells[index];
        }
    }
    given.resize(kept);
    answers.cells.resize(kept);
    return repeats.size() - kept;
}

void noteWhatIsNotMarked(const Mapping& mapping, const Interpretation& found, Reading& reading) {
    const Cells& cells = mapping.cells;
    reading.unmarkedRows = mapping.unmarkedRows();
    for (CellRef cell; cell.row < cells.sheet.rowCount(); ++cell.row) {
        for (cell.column = 0; cell.column < cells.sheet.widthOf(cell.row); ++cell.column) {
            const Item& item = cells.at(cell);
            const bool isNote = mapping.roleOf(cell) == CellRole::NotMarked &&
                                !item.is(Item::Kind::Blank, Item::Kind::Ellipsis);
            if (!reading.firstNote &&
                (isNote || (item.hasNote && holdsAnswers(mapping.roleOf(cell))))) {
                reading.firstNote = cell;
            }
            reading.hasGroups |= !hasOwnForms(mapping.game) && item.shape == Written::Shape::Group;
        }
    }
    for (const Unreadable& each : found.unreadable.first) {
        if (each.cause == Unreadable::Cause::NotAMove) {
            reading.unreadMoves.push_back(each.cell);
        }
    }
}

/// Where no answer was found, one may be in any text with a number or a word of the game, and in
/// any at all whose encoding was a guess.
void doubtWhatWasPassedOver(Mapping& mapping) {
    const Cells& cells = mapping.cells;
    for (const Title& title : mapping.titles) {
        const QString text = cells.textOf(title.row);
        const Heading heading = readHeading(text, cells.lexicon);
        const bool hasDigit = std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
        if (heading.has(Sense::Win, Sense::Loss) || heading.players() != 0 ||
            (hasDigit && !heading.isNumbered) || !cells.sheet.origin.encoding.isEmpty()) {
            mapping.cannotRead(title.row);
        }
    }
    const auto isPassedOver = [&](CellRef cell) {
        return mapping.roleOf(cell) == CellRole::NotMarked ||
               mapping.roleOf(cell) == CellRole::Move;
    };
    for (int row = mapping.nextRow(-1); row < cells.sheet.rowCount(); row = mapping.nextRow(row)) {
        if (std::ranges::any_of(cells.filledIn(row), isPassedOver)) {
            mapping.cannotRead(row);
        }
    }
}

AnswerError::Cause causeOfNothing(const Mapping& mapping) {
    if (hasOwnForms(mapping.game)) {
        return AnswerError::Cause::NoPartAnswers;
    }
    return mapping.form == SheetForm::Play ? AnswerError::Cause::NoMoves
                                           : AnswerError::Cause::NoAnswers;
}

void readStudent(Mapping& mapping, ReadSheet& result, const Control& control) {
    const Sheet& sheet = mapping.cells.sheet;
    // Growing by doubling would need twice the room for a moment.
    const auto expected =
        std::min<std::size_t>(static_cast<std::size_t>(sheet.cellCount()), mostAnswers);
    mapping.answers.reserve(expected);
    mapping.places.reserve(expected);
    proposeStudent(mapping, control);
    if (!mapping.options.columns.isEmpty() && mapping.questions.empty() && mapping.places.empty() &&
        std::ranges::count(mapping.roles, CellRole::Outcome) > 0 &&
        std::ranges::count(mapping.roles, CellRole::Heap) == 0) {
        throw AnswerError(AnswerError::Cause::NoPositionColumn);
    }
    if (mapping.form != SheetForm::Listed) {
        result.answerCells.reserve(mapping.places.size());
        std::ranges::transform(mapping.places, std::back_inserter(result.answerCells), &Slot::cell);
    }
    Interpretation found = interpret(mapping, SheetOf::Student);
    askAboutSpellings(mapping, found);
    const auto isOpen = [](const Slot& slot) { return slot.kind == CellRole::None; };
    const auto isNoMove = [](const Unreadable& each) {
        return each.cause == Unreadable::Cause::NotAMove;
    };
    if (std::ranges::all_of(mapping.places, isOpen) && found.moves.empty() &&
        mapping.unreadRows.empty() && mapping.form != SheetForm::Play &&
        std::ranges::all_of(found.unreadable.first, isNoMove)) {
        doubtWhatWasPassedOver(mapping);
    }
    askAboutLines(mapping);
    if (mapping.questions.empty()) {
        askAboutTitles(mapping, found);
    }
    Reading reading{.form = mapping.form,
                    .valueKind = valueKindOf(mapping.game),
                    .moves =
                        mapping.form == SheetForm::Play ? mapping.play : std::move(found.moves),
                    .unanswered = found.unanswered,
                    .spellings = found.spellings,
                    .hasTurns = found.hasTurns,
                    .rowsAreTurns = mapping.rowsAreTurns,
                    .turnsFromZero = found.turnsFromZero,
                    .rowName = mapping.rowName};
    noteWhatIsNotMarked(mapping, found, reading);
    collect(mapping, reading);
    if (mapping.questions.empty()) {
        throwIfUnmarkable(found, mapping);
        reading.repeated = dropRepeats(reading.outcomes, mapping.game, sheet) +
                           dropRepeats(reading.values, mapping.game, sheet);
        if (reading.outcomes.given.empty() && reading.values.given.empty() &&
            reading.moves.empty()) {
            throw AnswerError(causeOfNothing(mapping));
        }
    }
    result.reading = std::move(reading);
}

} // namespace

Limits limitsFor(const Game& game, AnswerKind kind) {
    if (kind != AnswerKind::Grundy || game.written) {
        return game.limits;
    }
    Limits limits = game.grundyLimits();
    limits.largestHeap = std::min(limits.largestHeap, largestGrundyHeap);
    return limits;
}

ReadSheet readSheet(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                    const Control& control) {
    const Cells cells(sheet, lexiconFor(problem, options), control);
    Mapping mapping(cells, problem.game, options);
    ReadSheet result;
    try {
        readStudent(mapping, result, control);
    } catch (const AnswerError& error) {
        result.error = error;
        mapping.questions.clear();
    }
    result.form = mapping.form;
    result.questions = std::move(mapping.questions);
    result.roles = std::move(mapping.roles);
    return result;
}

} // namespace lastmove::check
