#include "ui/model/check/interpreter.h"

#include "ui/model/check/answer_kinds.h"
#include "ui/model/check/grammar/parts.h"
#include "ui/model/check/keys.h"
#include "ui/model/check/meaning.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;
using Cause = Unreadable::Cause;

/// Restates "take 2 from the heap of 3" as all that it leaves.
WrittenMove amongHeaps(const WrittenMove& move, std::vector<Count> heaps) {
    const auto heap = std::ranges::find(heaps, move.from);
    if (heap == heaps.end() || move.takes.size() != 1 || move.takes[0] > *heap ||
        !move.left.empty()) {
        return move;
    }
    *heap -= move.takes[0];
    return {.takes = move.takes, .left = std::move(heaps)};
}

class Interpreter {
public:
    Interpreter(Mapping& mapping, SheetOf whose)
        : mapping_(mapping), cells_(mapping.cells), whose_(whose) {}

    Interpretation run() {
        survey();
        for (std::size_t index = 0; index < mapping_.places.size(); ++index) {
            cells_.control.tick(index, mapping_.places.size());
            Slot& slot = mapping_.places[index];
            const Count unreadableBefore = found_.unreadable.count;
            read(slot);
            slot.isUnreadable = found_.unreadable.count > unreadableBefore;
        }
        for (const Title& title : mapping_.titles) {
            if (isDoubted(title)) {
                found_.doubtedTitles.push_back(title.row);
            }
        }
        return std::move(found_);
    }

private:
    const Ask& askOf(const Slot& slot) const { return mapping_.askOf(slot); }

    /// Learns what must be known of the whole sheet before any one answer can be read.
    void survey() {
        for (const Slot& slot : mapping_.places) {
            const Saying& saying =
                askOf(slot).listed ? *askOf(slot).listed : cells_.at(slot.cell).saying;
            if (saying.letter != 0 || saying.agrees) {
                letters_.notice(saying);
                lettersOf_[slot.student].notice(saying);
            }
        }
        numberTurns();
    }

    void numberTurns() {
        const auto turnOf = [](const Given& each) { return each.position.turn; };
        // There is no turn 0, so a sheet that has one counts from it.
        const bool fromZero = mapping_.options.turnsFromZero.value_or(
            std::ranges::count(mapping_.answers, Count{0}, turnOf) > 0);
        for (Given& each : mapping_.answers) {
            Count& turn = each.position.turn;
            const bool isWritten = turn != Mapping::noTurn;
            hasOwnTurn_.push_back(isWritten);
            found_.hasTurns |= isWritten;
            lacksTurn_ |= !isWritten;
            turn = isWritten ? turn + (fromZero ? 1 : 0) : mapping_.options.turn;
        }
        found_.turnsFromZero = found_.hasTurns && fromZero;
    }

    const Position& positionOf(const Slot& slot) const {
        return mapping_.answers[slot.position].position;
    }

    void reject(Cause cause, const Slot& slot, const Refusal& refusal = {}) {
        ++found_.unreadableOf[slot.student];
        found_.unreadable.add({cause, slot.cell, cells_.sheet.at(slot.cell), refusal});
    }

    bool isWithinGame(const Slot& slot, const Position& position, bool isValue) {
        const bool isAnswered = askOf(slot).listed || !cells_.at(slot.cell).is(Kind::Blank);
        const bool lacksValues = isValue && !mapping_.game.hasGrundyValues();
        const auto refusal =
            (isValue ? valueLimits_ : mapping_.game.limits).refusal(position, cells_.control);
        if (isAnswered && lacksValues) {
            reject(Cause::NoGrundyValues, slot);
        } else if (isAnswered && refusal) {
            reject(Cause::PastLimit, slot, *refusal);
        }
        return !lacksValues && !refusal;
    }

    void read(Slot& slot) {
        const Position& position = positionOf(slot);
        const bool mayHaveOtherTurn =
            mapping_.game.turnMatters && !hasOwnTurn_[slot.position] && askOf(slot).hintsAtTurn;
        const CellRole kind = kinds_.of(slot);
        const bool isMove = kind == CellRole::Move || kind == CellRole::Left;
        const bool isValue = kind == CellRole::Grundy;
        const bool isListed = askOf(slot).listed.has_value();
        const bool isBlank = !isListed && cells_.at(slot.cell).is(Kind::Blank);
        if (!isListed) {
            const bool isLosing = kind == CellRole::Outcome && askOf(slot).about == Outcome::Loss;
            mapping_.give(slot.cell, isLosing ? CellRole::Losing : kind);
        }
        if (kind == CellRole::NotMarked || !isWithinGame(slot, position, isValue)) {
            return;
        }
        slot.asked = isMove ? CellRole::Move : kind;
        if (isBlank) {
            found_.unanswered += isMove ? 0 : 1;
        } else if (mayHaveOtherTurn || isOtherGame(askOf(slot), mapping_.game, position.turn)) {
            reject(Cause::OtherGame, slot);
        } else if (isMove) {
            readMove(slot, position, kind);
        } else if (isValue) {
            readValue(slot);
        } else if (kind == CellRole::Scores) {
            readScore(slot);
        } else if (mapping_.game.rules.scores) {
            readResult(slot);
        } else {
            readOutcome(slot);
        }
    }

    void readValue(Slot& slot) {
        const Item& item = cells_.at(slot.cell);
        if (!(item.isNumber() || item.is(Kind::Value)) ||
            cells_.numberAt(slot.cell) > largestGrundyHeap) {
            reject(Cause::NotAGrundyValue, slot);
            return;
        }
        const bool isBare =
            askOf(slot).kind == CellRole::None && !mapping_.options.kind && !item.is(Kind::Value);
        if (isBare && askOf(slot).doubtsValues) {
            reject(Cause::DependsOnQuestion, slot);
            return;
        }
        hasBareValues_ |= isBare;
        slot.value = cells_.numberAt(slot.cell);
        slot.kind = CellRole::Grundy;
    }

    void readScore(Slot& slot) {
        const std::optional<lastmove::Score> score = signedNumberIn(cells_.sheet.view(slot.cell));
        if (!score || !mapping_.game.rules.scores || keys_.explainsDigits()) {
            reject(Cause::NotAGrundyValue, slot);
            return;
        }
        hasBareValues_ = true;
        slot.value = static_cast<Count>(*score);
        slot.kind = CellRole::Scores;
    }

    /// An outcome in a game that can be drawn, where "no" or "not a win" does not say which it is.
    void readResult(Slot& slot) {
        const Item& item = cells_.at(slot.cell);
        const QStringView text = cells_.sheet.view(slot.cell);
        const bool isKeyed = keys_.entryFor(slot).has_value();
        const bool isD = item.saying.letter == u'd' && !letters_.has(u'v');
        const bool isDraw = namesDraw(text) ||
                            (isD && text.size() == 1 && (letters_.has(u'w') || letters_.has(u'l')));
        if (isDraw && !isKeyed) {
            slot.value = drawnGame;
            slot.kind = CellRole::Outcome;
            found_.spellings.allNamePlayers = false;
            return;
        }
        const std::optional<Saying> plain = spelledOut(item.saying, slot.student);
        const bool isUnclear = item.isNumber() || isD || (plain && plain->agrees) ||
                               cells_.headingAt(slot.cell).has(Sense::Not);
        if (isUnclear && !isKeyed && !askOf(slot).listed) {
            reject(Cause::NotAGrundyValue, slot);
        } else {
            readOutcome(slot);
        }
    }

    void addMoves(const Slot& slot, const Position& from, const WrittenMove& move) {
        // The outcome of the same position comes just before, where the sheet gives one.
        const bool isAnswered = lastOutcome_ != nullptr && positionOf(*lastOutcome_) == from &&
                                lastOutcome_->student == slot.student;
        const bool claimsWin = !isAnswered || lastOutcome_->value != 0;
        for (const Count take : move.takes) {
            if (take != 0) {
                found_.moves.push_back(
                    {{from, take, move.left, claimsWin}, slot.cell, slot.student});
            }
        }
        if (move.takes.empty()) {
            found_.moves.push_back(
                {{from, std::nullopt, move.left, claimsWin}, slot.cell, slot.student});
        }
    }

    void readMove(const Slot& slot, const Position& from, CellRole kind) {
        if (!mapping_.game.rules.heaps) {
            reject(Cause::NotAMove, slot);
            return;
        }
        const Item& item = cells_.at(slot.cell);
        std::optional<WrittenMove> move = moveIn(cells_.sheet.view(slot.cell), cells_.lexicon);
        if (!move && item.is(Kind::Position)) {
            const std::vector<Count> numbers = cells_.positionAt(slot.cell).heaps;
            const bool isLeft = kind == CellRole::Left ||
                                cells_.sheet.view(slot.cell).contains(u'[') ||
                                cells_.sheet.view(slot.cell).contains(u'+');
            move = isLeft ? WrittenMove{.left = numbers} : WrittenMove{.takes = numbers};
        }
        if (move && from.heaps.size() > 1) {
            move = amongHeaps(*move, from.heaps);
        }
        const bool isOfThisHeap = move && (!move->from || from.heaps == std::vector{*move->from});
        if (isOfThisHeap && (move->left.empty() || !mapping_.game.limits.refusal(
                                                       {move->left, from.turn}, cells_.control))) {
            addMoves(slot, from, *move);
        } else {
            reject(Cause::NotAMove, slot);
        }
    }

    std::optional<Saying> spelledOut(const Saying& saying, int student) {
        if (saying.letter == 0) {
            return saying;
        }
        std::optional<Saying> spelled;
        if (saying.letter == u'n' && mapping_.options.letters) {
            spelled = mapping_.options.letters == ReadingOptions::Letters::YesNo
                          ? Saying{.agrees = false}
                          : Saying{.outcome = Outcome::Win};
        } else {
            spelled = lettersOf_[student].spelledOut(saying.letter);
        }
        return spelled ? spelled : letters_.spelledOut(saying.letter);
    }

    std::variant<bool, Cause> winsBy(const Saying& saying, const Slot& slot, Count turn) {
        const std::optional<Saying> plain = spelledOut(saying, slot.student);
        if (!plain) {
            return saying.letter == u'n' ? Cause::AmbiguousN : Cause::NotAnAnswer;
        }
        const Ask& ask = askOf(slot);
        const std::optional<bool> wins = moverWins(*plain, ask, turn, whose_ == SheetOf::Student);
        if (!wins) {
            return Cause::DependsOnQuestion;
        }
        used_.insert(
            {*plain, 2 - turn % 2, plain->agrees && ask.isNeutral() && ask.kind == CellRole::None});
        found_.turnedRound |= plain->agrees && plain->agrees != wins;
        return *wins != saying.denied;
    }

    /// Where an answer is said twice, a part that is in doubt leaves it to the other.
    std::variant<bool, Cause> winsByCell(const Slot& slot, Count turn) {
        const Item& item = cells_.at(slot.cell);
        if (askOf(slot).listed) {
            return winsBy(*askOf(slot).listed, slot, turn);
        }
        if (item.isNumber() && cells_.numberAt(slot.cell) <= 1) {
            return winsBy({.agrees = cells_.numberAt(slot.cell) == 1}, slot, turn);
        }
        if (!item.is(Kind::Answer)) {
            return Cause::NotAnAnswer;
        }
        const std::variant<bool, Cause> first = winsBy(item.saying, slot, turn);
        if (!item.second) {
            return first;
        }
        const std::variant<bool, Cause> second = winsBy(*item.second, slot, turn);
        if (std::holds_alternative<Cause>(first) || std::holds_alternative<Cause>(second)) {
            return std::holds_alternative<Cause>(first) ? second : first;
        }
        return first == second ? first : Cause::NotAnAnswer;
    }

    void readOutcome(Slot& slot) {
        const std::optional<KeyBook::Entry> key = keys_.entryFor(slot);
        if (key && key->saying == Saying{}) {
            ++found_.unanswered;
            return;
        }
        const Count turn = positionOf(slot).turn;
        const std::variant<bool, Cause> wins =
            key ? winsBy(key->saying, slot, turn) : winsByCell(slot, turn);
        if (const auto* cause = std::get_if<Cause>(&wins)) {
            reject(*cause, slot);
            return;
        }
        const bool isOpposite = askOf(slot).isOpposite != (key && key->isOpposite);
        slot.value = std::get<bool>(wins) != isOpposite ? 1 : 0;
        slot.kind = CellRole::Outcome;
        lastOutcome_ = &slot;
        const Item& item = cells_.at(slot.cell);
        if (item.hasMove && slot.value != 0 && whose_ == SheetOf::Student) {
            readMove(slot, positionOf(slot), CellRole::Move);
        }
        found_.spellings.allNamePlayers &= item.saying.isBareName();
        QStringList& spellings = slot.value != 0 ? found_.spellings.wins : found_.spellings.losses;
        const QStringView text = cells_.sheet.view(slot.cell);
        if (spellings.size() < 3 && !askOf(slot).listed && item.saying.players == 0 &&
            !item.hasNote && !item.hasMove && !spellings.contains(text, Qt::CaseInsensitive)) {
            spellings << text.toString();
        }
    }

    bool isDoubted(const Title& title) const {
        const auto mayChange = [&](const Use& use) {
            return mayTurnRound(title.ask, use.saying, use.turn) || (title.isStrange && use.isBare);
        };
        return title.doubtsAll ||
               (mapping_.game.turnMatters && title.ask.hintsAtTurn && lacksTurn_) ||
               (hasBareValues_ && (title.isStrange || title.ask.doubtsValues)) ||
               std::ranges::any_of(used_, mayChange);
    }

    /// A sort of answer that the sheet has, on an odd or an even turn.
    struct Use {
        Saying saying;
        Count turn;
        /// A yes or a no under no heading.
        bool isBare;

        auto operator<=>(const Use&) const = default;
    };

    Mapping& mapping_;
    const Cells& cells_;
    SheetOf whose_;
    Limits valueLimits_ =
        mapping_.game.hasGrundyValues() ? limitsFor(mapping_.game, AnswerKind::Grundy) : Limits{};
    KeyBook keys_{mapping_};
    AnswerKinds kinds_{mapping_, keys_.explainsDigits()};
    Letters letters_;
    std::map<int, Letters> lettersOf_;
    /// By position.
    std::vector<bool> hasOwnTurn_;
    bool lacksTurn_ = false;
    bool hasBareValues_ = false;
    std::set<Use> used_;
    const Slot* lastOutcome_ = nullptr;
    Interpretation found_;
};

} // namespace

Interpretation interpret(Mapping& mapping, SheetOf whose) {
    return Interpreter(mapping, whose).run();
}

} // namespace lastmove::check::reader
