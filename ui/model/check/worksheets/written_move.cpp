#include "ui/model/check/worksheets/written_move.h"

#include "ui/model/check/grammar/item.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Heaps = std::vector<Count>;

struct SaidMove : WrittenMove {
    /// What is left is the whole position, and cannot be just the pieces of one heap.
    bool leavesWhole = false;
    /// What is left may take in the other heaps, even though the size before is that of one.
    bool mayLeaveWhole = false;
};

Heaps risingWithoutEmpty(Heaps heaps) {
    std::erase(heaps, 0);
    std::ranges::sort(heaps);
    return heaps;
}

/// "[3, 5, 7] → [3, 5, 6]", as a move from this position.
std::optional<SaidMove> betweenPositions(Cursor at, const Position& position) {
    const std::optional<Written> from = takePosition(at, false, Reach::Spaces);
    if (!from || !at.takeSign(u"→>")) {
        return std::nullopt;
    }
    const std::optional<Written> to = takePosition(at, false, Reach::Spaces);
    if (!to || to->shape == Written::Shape::Range || !at.isDone()) {
        return std::nullopt;
    }
    if (from->heaps.size() == 1) {
        return SaidMove{{.from = from->heaps[0], .left = to->heaps}};
    }
    if (risingWithoutEmpty(from->heaps) != risingWithoutEmpty(position.heaps)) {
        return std::nullopt;
    }
    return SaidMove{{.left = to->heaps}, true};
}

/// "take 2 from 5", "5 to 3" or "从5取2"
std::optional<WrittenMove> withItsHeap(Cursor at) {
    at.skip(Sense::Filler);
    std::optional<Count> from = at.takeNumber();
    at.skip(Sense::Unit);
    at.takeSign(u":,");
    // The Spanish "5 a 3" has a word that is also a letter.
    if (from && at->is(Sense::To) && at.peek(1).is(Sense::Number) && at.rest().size() == 2) {
        return WrittenMove{.from = from, .left = {at.peek(1).value}};
    }
    std::optional<WrittenMove> move = takeMove(at);
    if (move && !from && at->is(Sense::Filler)) {
        at.skip(Sense::Filler);
        from = at.takeNumber();
        at.skip(Sense::Unit);
        // "take 1 from 9, leaving 2 + 6"
        at.takeSign(u",");
        if (const std::optional<WrittenMove> rest = at.isDone() ? std::nullopt : takeMove(at)) {
            if (!rest->takes.empty() || !move->left.empty()) {
                return std::nullopt;
            }
            move->left = rest->left;
        }
    }
    if (!move || !from || move->from || !at.isDone()) {
        return std::nullopt;
    }
    move->from = from;
    return move;
}

std::optional<SaidMove> moveWrittenIn(const QString& cell, const Position& position,
                                      const Lexicon& lexicon) {
    const std::vector<Lexeme> lexemes = lexicon.scan(cell);
    Cursor at(lexemes);
    if (auto move = betweenPositions(at, position)) {
        return move;
    }
    if (const auto move = withItsHeap(at)) {
        return SaidMove{*move};
    }
    if (const auto move = moveIn(cell, lexicon)) {
        return SaidMove{*move};
    }
    const bool hasArrow = at.takeSign(u"→>");
    const std::optional<Written> numbers = takePosition(at, false, Reach::Spaces);
    if (!numbers || !at.isDone() || numbers->shape == Written::Shape::Range) {
        return std::nullopt;
    }
    const bool isWholePosition = position.heaps.size() > 2 &&
                                 numbers->heaps.size() == position.heaps.size() &&
                                 numbers->shape == Written::Shape::Group;
    if (hasArrow || isWholePosition || cell.contains(u'[') || cell.contains(u'+')) {
        return SaidMove{{.left = numbers->heaps}, isWholePosition};
    }
    // "5, 2" could be a heap and what it loses, or two heaps that are left.
    if (numbers->heaps.size() != 1) {
        return std::nullopt;
    }
    return SaidMove{{.takes = numbers->heaps}};
}

bool describesMove(const SaidMove& written, const Position& position, const Move& move) {
    if (written.from && *written.from != position.heaps[move.heap]) {
        return false;
    }
    if (!written.takes.empty() && written.takes[0] != move.take) {
        return false;
    }
    const Heaps left = risingWithoutEmpty(written.left);
    if (written.left.empty() || (!written.leavesWhole && left == move.leaves)) {
        return true;
    }
    // From [3, 4], "4 → 3" is about that heap, and does not take all of it to leave the 3.
    const bool mayBeWhole = !written.from || !written.takes.empty() || written.mayLeaveWhole;
    return mayBeWhole && left == risingWithoutEmpty(after(position, move).heaps);
}

/// The legal moves that some words fit, by whether they win.
struct FittingMoves {
    std::optional<Count> winning;
    std::optional<Count> losing;
};

FittingMoves movesFitting(const SaidMove& written, const Exercise& question, const Game& game) {
    FittingMoves fitting;
    for (Count index = 0; index < question.moves.size(); ++index) {
        const Move& move = question.moves[index];
        if (describesMove(written, question.position, move)) {
            const Outcome left = game.solver->outcome(after(question.position, move), {});
            (left == Outcome::Loss ? fitting.winning : fitting.losing) = index;
        }
    }
    return fitting;
}

} // namespace

WrittenAnswer readWrittenMove(const QString& cell, const Exercise& question, const Game& game,
                              const Lexicon& lexicon) {
    std::optional<SaidMove> written = moveWrittenIn(cell, question.position, lexicon);
    if (!written || written->takes.size() > 1) {
        return Unreadable::Cause::NotBeforeAndAfter;
    }
    // It is more likely the answer to another version's question than a slip.
    if (written->from && std::ranges::count(question.position.heaps, *written->from) == 0) {
        return Unreadable::Cause::MoveFromElsewhere;
    }
    // A list may be of every heap, where a sum is of one heap's pieces. And no move is called
    // illegal while it can be read as one that is legal.
    written->mayLeaveWhole = written->left.size() > 1 && !cell.contains(u'+');
    FittingMoves fitting = movesFitting(*written, question, game);
    if (!fitting.winning && !fitting.losing) {
        written->mayLeaveWhole = true;
        fitting = movesFitting(*written, question, game);
    }
    if (fitting.winning && fitting.losing) {
        return Unreadable::Cause::UnclearMove;
    }
    if (fitting.winning || fitting.losing) {
        return Entries{fitting.winning ? fitting.winning : fitting.losing};
    }
    // A bare number is what the move takes. Where no move takes that, it may be what one leaves.
    const bool isBare = classify(cell, lexicon).is(Item::Kind::Position) && written->left.empty();
    if (isBare && movesFitting({{.left = written->takes}}, question, game).winning) {
        return Unreadable::Cause::TakenOrLeft;
    }
    const bool claimsNone = isBare && written->takes == Heaps{0};
    return claimsNone ? Entries{claimOfNoMove} : Entries{std::nullopt};
}

} // namespace lastmove::check::reader
