#include "solvers/steps/search_trace.h"

#include "solvers/core/arithmetic.h"

#include <algorithm>
#include <unordered_map>

namespace lastmove::steps {

namespace {

// A game of heaps has limits that are known beforehand. These bound a search in any other.
constexpr Count mostPositionsSearched = 50'000;
constexpr Count mostMovesSearched = 1'000'000;
constexpr Count mostCallsShown = 1'000'000'000'000'000'000;

void refuseIfTooLarge(Count positions, Count moves) {
    if (positions > mostPositionsSearched) {
        throw TooLargeToShow(TooLargeToShow::What::Positions, mostPositionsSearched);
    }
    if (moves > mostMovesSearched) {
        throw TooLargeToShow(TooLargeToShow::What::Moves, mostMovesSearched);
    }
}

} // namespace

SearchTrace::SearchTrace(const Game& game, const Walkthrough& walkthrough, Position position,
                         const Control& control)
    : Run(game.rules, walkthrough.method, std::move(position)), search_(*walkthrough.search) {
    // Written rules may have a loop, which the solver names and this search would not see.
    if (game.written) {
        game.solver->worth(Run::position(), control);
    }
    solve(control);
    if (!usesMemo() && totalCalls(false) > mostCallsShown) {
        throw TooLargeToShow(TooLargeToShow::What::Calls, mostCallsShown);
    }
    isOneHeap_ = rules().heaps && !game.turnMatters && game.limits.smallestHeap == 0 &&
                 std::ranges::all_of(
                     nodes_, [](const Node& node) { return node.position.heaps.size() == 1; });
    line_ = lineFrom(game, moveFound(), control);
}

std::optional<Move> SearchTrace::moveFound() const {
    const Node& root = nodes_.front();
    if (root.worth != Worth{Outcome::Win} || root.tried.empty()) {
        return std::nullopt;
    }
    // The search has sorted the heaps, so the move's own may stand elsewhere in the position.
    Move move = moveFrom({}, root.tried.size() - 1);
    const std::vector<Position> parts = rules().partsOf(position());
    const Position moved = rules().partsOf(root.position)[move.heap];
    move.heap = static_cast<std::size_t>(std::ranges::find(parts, moved.heaps, &Position::heaps) -
                                         parts.begin());
    return move;
}

std::optional<Move> SearchTrace::moveWithIndex(const Position& position, Count index) const {
    if (!rules().heaps) {
        const std::vector<Move> moves = rules().moves(position, index + 1);
        return index < moves.size() ? std::optional(moves.back()) : std::nullopt;
    }
    for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
        const Count count = rules().heaps->moveCount(position.heaps[heap], position.turn);
        if (index < count) {
            return rules().heaps->moveOn(position, heap,
                                         search_.largestFirst ? count - 1 - index : index);
        }
        index -= count;
    }
    return std::nullopt;
}

void SearchTrace::absorb(Node& caller, std::uint32_t child, Score gain, Count callsWithMemo) {
    const Worth left = nodes_[child].worth;
    if (!left.score) {
        caller.worth = {winIf(left.outcome == Outcome::Loss)};
    } else if (caller.tried.empty() || gain - *left.score > caller.worth.score) {
        caller.worth = Worth::ofScore(gain - *left.score);
    }
    caller.tried.push_back(child);
    caller.callsWithMemo += callsWithMemo;
    caller.callsWithout = cappedSum(caller.callsWithout, nodes_[child].callsWithout);
}

// With a stack of its own, as a worker thread's may be small.
void SearchTrace::solve(const Control& control) {
    struct Frame {
        std::uint32_t node;
        /// Heaps can have too many moves to list, and give them one at a time.
        std::vector<Move> listed;
        Score gain = 0;
    };
    std::vector<Frame> stack;
    Count movesListed = 0;
    const auto enter = [&](const Position& key, Count firstCall) {
        stack.push_back({static_cast<std::uint32_t>(nodes_.size())});
        nodes_.push_back({.position = key, .firstCall = firstCall});
        if (rules().heaps) {
            return;
        }
        stack.back().listed = rules().moves(key, unlimited);
        movesListed += stack.back().listed.size();
        refuseIfTooLarge(nodes_.size(), movesListed);
    };
    const auto nextMove = [&](const Frame& frame) -> std::optional<Move> {
        const Node& node = nodes_[frame.node];
        const std::size_t index = node.tried.size();
        if (node.worth == Worth{Outcome::Win}) {
            return std::nullopt;
        }
        if (rules().heaps) {
            return moveWithIndex(node.position, index);
        }
        return index < frame.listed.size() ? std::optional(frame.listed[index]) : std::nullopt;
    };
    const Worth withNoMove = rules().scores ? Worth::ofScore(0) : Worth{winIf(rules().misere)};
    enter(known_.emplace(search_.keyOf(position()), 0).first->first, 0);
    while (!stack.empty()) {
        control.throwIfStopped();
        const std::uint32_t current = stack.back().node;
        Node& node = nodes_[current];
        if (const std::optional<Move> move = nextMove(stack.back())) {
            stack.back().gain = gainOf(*move);
            const auto [next, isNew] =
                known_.try_emplace(search_.keyOf(rules().after(node.position, *move)),
                                   static_cast<std::uint32_t>(nodes_.size()));
            if (isNew) {
                enter(next->first, cappedSum(node.firstCall,
                                             usesMemo() ? node.callsWithMemo : node.callsWithout));
            } else {
                absorb(node, next->second, gainOf(*move), 1);
            }
            continue;
        }
        node.worth = node.tried.empty() ? withNoMove : node.worth;
        node.solvedOrder = static_cast<std::uint32_t>(solved_.size());
        solved_.push_back(current);
        stack.pop_back();
        if (!stack.empty()) {
            absorb(nodes_[stack.back().node], current, stack.back().gain, node.callsWithMemo);
        }
    }
}

Count SearchTrace::callsIn(const Call& call) const {
    const Node& node = nodes_[call.node];
    if (!usesMemo()) {
        return node.callsWithout;
    }
    return call.recalled ? 1 : node.callsWithMemo;
}

SearchTrace::Call SearchTrace::childAt(std::uint32_t node, Count number) const {
    return {node, number, usesMemo() && number != nodes_[node].firstCall};
}

std::vector<SearchTrace::Call> SearchTrace::callsFrom(const Call& call) const {
    std::vector<Call> calls;
    if (call.recalled) {
        return calls;
    }
    calls.reserve(nodes_[call.node].tried.size());
    Count number = call.number + 1;
    for (const std::uint32_t node : nodes_[call.node].tried) {
        calls.push_back(childAt(node, number));
        number += callsIn(calls.back());
    }
    return calls;
}

Move SearchTrace::moveFrom(const Call& call, Count index) const {
    return moveWithIndex(positionOf(call), index).value();
}

std::vector<SearchTrace::Call> SearchTrace::stackAt(Count number) const {
    std::vector<Call> stack(1);
    while (stack.back().number != number) {
        const std::vector<Call> calls = callsFrom(stack.back());
        stack.push_back(*std::prev(std::ranges::upper_bound(calls, number, {}, &Call::number)));
    }
    return stack;
}

// A call that tries no move returns in the step that enters it.
Count SearchTrace::returnsAfter(const std::vector<Call>& stack) const {
    const Count end = stack.back().number + 1;
    return static_cast<Count>(std::count_if(stack.begin(), stack.end() - 1, [&](const Call& call) {
        return call.number + callsIn(call) == end;
    }));
}

Cursor SearchTrace::conclusionOf(Count cell) const {
    return {cell, returnsAfter(stackAt(cell))};
}

SearchTrace::Moment SearchTrace::momentAt(Cursor cursor) const {
    std::vector<Call> stack = stackAt(cursor.cell);
    if (cursor.step > returnsAfter(stack)) {
        return {StepKind::Answer, {stack.front()}};
    }
    stack.resize(stack.size() - cursor.step);
    const Call& call = stack.back();
    StepKind kind = callsIn(call) > 1 ? StepKind::Call : StepKind::NoMove;
    if (cursor.step > 0 && rules().scores) {
        kind = StepKind::Best;
    } else if (cursor.step > 0) {
        kind = outcomeOf(call) == Outcome::Win ? StepKind::Win : StepKind::Loss;
    } else if (call.recalled) {
        kind = StepKind::Recall;
    }
    return {kind, std::move(stack)};
}

Count SearchTrace::indexOf(const Call& caller, const Call& call) const {
    const std::vector<Call> calls = callsFrom(caller);
    return static_cast<Count>(std::ranges::find(calls, call.number, &Call::number) - calls.begin());
}

Count SearchTrace::solvedAt(Cursor cursor) const {
    const Moment moment = momentAt(cursor);
    auto met = static_cast<Count>(
        std::ranges::upper_bound(nodes_, cursor.cell, {}, &Node::firstCall) - nodes_.begin());
    for (std::size_t depth = 0; depth < moment.stack.size(); ++depth) {
        if (isOpen(moment, depth) && !repeats(moment.stack[depth])) {
            --met;
        }
    }
    return met;
}

SearchTrace::Remembered SearchTrace::solved(Count order) const {
    const Node& node = nodes_[solved_[order]];
    return {node.position, node.worth};
}

std::optional<Count> SearchTrace::orderOf(const Position& key) const {
    const auto found = known_.find(key);
    if (found == known_.end()) {
        return std::nullopt;
    }
    return nodes_[found->second].solvedOrder;
}

} // namespace lastmove::steps
