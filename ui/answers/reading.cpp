#include "ui/answers/reading.h"

#include "solvers/check/positions.h"
#include "ui/answers/letters.h"
#include "ui/answers/notes.h"

#include <algorithm>
#include <numeric>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Form = Layout::Form;
using Kind = Item::Kind;

class Reader {
public:
    Reader(const Cells& cells, Layout layout)
        : cells_(cells), game_(cells.game), limits_(game_.limits), layout_(std::move(layout)) {}

    Reading read() {
        if (layout_.places.size() > mostAnswers) {
            throw AnswerError(Cause::TooManyAnswers);
        }
        describeLayout();
        settleTurns();
        if (layout_.form == Form::Play) {
            readPlay();
        } else {
            reading_.kind = cells_.options.kind.value_or(usualKind());
            limits_ = limitsFor(game_, reading_.kind);
            refuseLosingName();
            readValues();
            sortAndDropRepeats();
            addImplied();
        }
        if (reading_.answers.size() < (layout_.form == Form::Play ? 2U : 1U)) {
            throw AnswerError(Cause::NoAnswers);
        }
        return std::move(reading_);
    }

private:
    CellRef answerCell(std::size_t slot) const {
        return layout_.form == Form::Listed ? layout_.labels[slot] : layout_.places[slot].cell;
    }

    void describeLayout() {
        reading_.form = layout_.form;
        reading_.rowsAreTurns = layout_.rowsAreTurns;
        for (const qsizetype row : layout_.skippedRows) {
            reading_.skippedLines.push_back(cells_.sheet.lineOf(row));
        }
        if (layout_.firstIgnored) {
            reading_.firstIgnoredLine = cells_.sheet.lineOf(layout_.firstIgnored->row);
            reading_.firstIgnored = cells_.sheet.at(*layout_.firstIgnored);
        }
    }

    // There is no turn 0, so a sheet that has one counts from it.
    void settleTurns() {
        bool hasZero = false;
        std::optional<Count> blockTurn;
        qsizetype row = 0;
        for (Slot& slot : layout_.places) {
            for (; game_.turnMatters && row < slot.cell.row; ++row) {
                blockTurn = cells_.turnHeadedBy(row) ? cells_.turnHeadedBy(row) : blockTurn;
            }
            if (game_.turnMatters && !slot.turn && slot.heaps.size() == 2 &&
                layout_.form != Form::Play) {
                const bool turnFirst = cells_.options.rowsAreTurns == true;
                slot.turn = slot.heaps[turnFirst ? 0 : 1];
                slot.heaps = {slot.heaps[turnFirst ? 1 : 0]};
                reading_.rowsAreTurns = turnFirst;
            }
            slot.turn = slot.turn ? slot.turn : blockTurn;
            reading_.hasTurns = reading_.hasTurns || slot.turn;
            hasZero = hasZero || slot.turn == 0U;
        }
        reading_.turnsFromZero =
            reading_.hasTurns && cells_.options.turnsFromZero.value_or(hasZero);
    }

    AnswerKind usualKind() const {
        bool large = false;
        bool onlyOnesAndTwos = true;
        bool rising = layout_.form == Form::Unnumbered && layout_.places.size() > 2;
        std::optional<Count> last;
        for (std::size_t slot = 0; slot < layout_.places.size(); ++slot) {
            const Item& item = cells_.at(answerCell(slot));
            if (item.is(Kind::Answer)) {
                return AnswerKind::Outcomes;
            }
            if (item.is(Kind::Number)) {
                large = large || item.numbers[0] > 1;
                onlyOnesAndTwos = onlyOnesAndTwos && (item.numbers[0] == 1 || item.numbers[0] == 2);
                rising = rising && last < item.numbers[0];
                last = item.numbers[0];
            }
        }
        if (rising && large && !layout_.grundyNamed) {
            cells_.fail(Cause::AmbiguousList, layout_.places.front().cell);
        }
        // Under "winner", 1 and 2 are more likely the players than Grundy values.
        if (layout_.winnerNamed && onlyOnesAndTwos) {
            return AnswerKind::Outcomes;
        }
        if (layout_.grundyNamed && game_.rules.misere) {
            throw AnswerError(Cause::NoGrundyValues);
        }
        return game_.grundyOfHeap && (large || layout_.grundyNamed) ? AnswerKind::Grundy
                                                                    : AnswerKind::Outcomes;
    }

    Position positionOf(Slot& slot) const {
        if (slot.heaps.empty()) {
            cells_.fail(Cause::NoPosition, slot.cell);
        }
        const Count shift = reading_.turnsFromZero && slot.turn < unlimited ? 1 : 0;
        Position position{std::move(slot.heaps),
                          slot.turn ? *slot.turn + shift : cells_.options.turn};
        if (const std::optional<Refusal> refusal = limits_.refusal(position)) {
            const bool second = refusal->cause == Refusal::Cause::TooManyHeaps;
            InputError error(
                InputError::Cause::PastLimit, {},
                refusal->found == unlimited
                    ? cells_.sheet.at(slot.origin)
                    : QString::number(second ? position.heaps.back() : refusal->found));
            error.refusal = *refusal;
            throw AnswerError(error).at(cells_.sheet, slot.origin);
        }
        return position;
    }

    void readPlay() {
        for (Count turn = cells_.options.turn; Slot & slot : layout_.places) {
            reading_.answers.push_back({positionOf(slot)});
            reading_.answers.back().position.turn = turn++;
            reading_.cells.emplace_back(slot.cell);
        }
    }

    bool winsBy(CellRef cell, const Position& position, const Letters& letters) {
        const Item& item = cells_.at(cell);
        if (item.is(Kind::Number) && item.numbers[0] > 1) {
            cells_.fail(Cause::NotAnOutcome, cell);
        }
        if (layout_.form == Form::Pairs && noteMayReverse(cells_, cell, position.turn)) {
            cells_.fail(Cause::ReversingNote, cell);
        }
        Agreement parts;
        if (item.saidTwice) {
            for (const QString& part : twoPartsOf(cells_.sheet.at(cell))) {
                parts.add(letters.wins(cells_.vocabulary.classify(part), position.turn));
            }
        } else {
            parts.add(letters.wins(item, position.turn));
        }
        if (parts.broken) {
            cells_.fail(Cause::NotAnAnswer, cell);
        }
        const std::optional<bool> wins = parts.wins;
        if (!wins) {
            cells_.fail(Cause::AmbiguousN, cell);
        }
        if (item.namesPlayer()) {
            return *wins;
        }
        QStringList& spellings = *wins ? reading_.winWords : reading_.lossWords;
        if (const QString text = cells_.sheet.at(cell);
            spellings.size() < 3 && !spellings.contains(text, Qt::CaseInsensitive)) {
            spellings << text;
        }
        return *wins;
    }

    // A program prints every line alike, so the first speaks for all.
    void refuseLosingName() const {
        if (layout_.form == Form::Pairs && !layout_.places.empty() &&
            nameReverses(cells_, layout_.places.front())) {
            cells_.fail(Cause::LosingHeading, layout_.places.front().origin);
        }
    }

    void readValues() {
        reading_.answers.reserve(layout_.places.size());
        reading_.cells.reserve(layout_.places.size());
        Letters letters(cells_.options.letters);
        for (std::size_t slot = 0; slot < layout_.places.size(); ++slot) {
            letters.notice(cells_.at(answerCell(slot)));
        }
        for (std::size_t slot = 0; slot < layout_.places.size(); ++slot) {
            const CellRef cell = answerCell(slot);
            const Item& item = cells_.at(cell);
            if (item.is(Kind::Blank)) {
                ++reading_.unanswered;
                continue;
            }
            const bool grundy = reading_.kind == AnswerKind::Grundy;
            if (!item.is(Kind::Number) && (grundy || !item.is(Kind::Answer))) {
                cells_.fail(grundy ? Cause::NotAGrundyValue : Cause::NotAnAnswer, cell);
            }
            if (grundy && item.numbers[0] > largestGrundyHeap) {
                cells_.fail(Cause::NotAGrundyValue, cell);
            }
            Position position = positionOf(layout_.places[slot]);
            const Count value = grundy ? item.numbers[0] : Count{winsBy(cell, position, letters)};
            reading_.answers.push_back({std::move(position), value});
            reading_.cells.emplace_back(layout_.places[slot].cell);
        }
    }

    /// Whether the answers are for single heaps that only grow, as those of a range do.
    bool isRising() const {
        const std::vector<Given>& answers = reading_.answers;
        return std::ranges::adjacent_find(answers, [](const Given& a, const Given& b) {
                   return a.position.heaps.size() > 1 || b.position.heaps.size() > 1 ||
                          a.position.heaps[0] >= b.position.heaps[0];
               }) == answers.end();
    }

    void sortAndDropRepeats() {
        if (isRising()) {
            return;
        }
        std::vector<Position> keys;
        keys.reserve(reading_.answers.size());
        for (const Given& answer : reading_.answers) {
            keys.push_back(canonical(game_, answer.position));
        }
        std::vector<std::size_t> order(keys.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
            return std::tie(keys[a].heaps, keys[a].turn) < std::tie(keys[b].heaps, keys[b].turn);
        });
        std::vector<Given> answers;
        std::vector<std::optional<CellRef>> places;
        for (std::size_t rank = 0; rank < order.size(); ++rank) {
            const std::size_t index = order[rank];
            if (rank == 0 || keys[index] != keys[order[rank - 1]]) {
                answers.push_back(std::move(reading_.answers[index]));
                places.push_back(reading_.cells[index]);
            } else if (reading_.answers[index].value == answers.back().value) {
                ++reading_.repeated;
            } else {
                AnswerError error(Cause::Contradiction);
                error.position = answers.back().position;
                error.otherLine = cells_.sheet.lineOf(places.back()->row);
                throw error.at(cells_.sheet, *reading_.cells[index]);
            }
        }
        reading_.answers = std::move(answers);
        reading_.cells = std::move(places);
    }

    // A list of the losses says that all else, up to the last of them, wins.
    void addImplied() {
        const std::vector<Given>& listed = reading_.answers;
        if (layout_.form != Form::Listed || listed.empty() ||
            std::ranges::any_of(listed, [&](const Given& each) {
                return each.value != listed.front().value || each.position.heaps.size() > 1 ||
                       each.position.turn != listed.front().position.turn;
            })) {
            return;
        }
        const Count value = 1 - listed.front().value;
        const Count first = cells_.options.from.value_or(game_.limits.smallestHeap);
        const Count count = listed.size();
        const Count turn = listed.front().position.turn;
        const Count last = std::max(listed.back().position.heaps[0], layout_.upTo.value_or(0));
        if (last > game_.limits.largestHeap || (last > first && last - first >= mostAnswers)) {
            throw AnswerError(Cause::TooManyAnswers);
        }
        reading_.implied = winIf(value != 0);
        for (Count heap = first, next = 0; heap <= last; ++heap) {
            while (next + 1 < count && listed[next].position.heaps[0] < heap) {
                ++next;
            }
            if (listed[next].position.heaps[0] != heap) {
                reading_.answers.push_back({{{heap}, turn}, value});
                reading_.cells.emplace_back();
            }
        }
    }

    const Cells& cells_;
    const Game& game_;
    Limits limits_;
    Layout layout_;
    Reading reading_;
};

} // namespace

Limits limitsFor(const Game& game, AnswerKind kind) {
    if (kind != AnswerKind::Grundy) {
        return game.limits;
    }
    Limits limits = game.grundyLimits();
    limits.largestHeap = std::min(limits.largestHeap, largestGrundyHeap);
    return limits;
}

Reading readAnswers(const Cells& cells, Layout layout) {
    return Reader(cells, std::move(layout)).read();
}

} // namespace lastmove
