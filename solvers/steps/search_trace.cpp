#include "solvers/steps/search_trace.h"

#include "solvers/core/arithmetic.h"

#include <algorithm>
#include <unordered_map>

namespace lastmove::steps {

SearchTrace::SearchTrace(const Game& game, const Walkthrough& walkthrough, Position position,
                         const Control& control)
    : Run(walkthrough.method, std::move(position)),
      rules_(game.rules),
      search_(*walkthrough.search) {
    solve(control);
    isOneHeap_ = !game.turnMatters && game.limits.smallestHeap == 0 &&
                 std::ranges::all_of(
                     nodes_, [](const Node& node) { return node.position.heaps.size() == 1; });
    line_ = lineFrom(game, moveFound(), control);
}

std::optional<Move> SearchTrace::moveFound() const {
    const Node& root = nodes_.front();
    if (!root.wins || root.tried.empty()) {
        return std::nullopt;
    }
    // The search has sorted the heaps, so the move's own may stand elsewhere in the position.
    Move move = moveFrom({}, root.tried.size() - 1);
    const std::vector<Count>& heaps = position().heaps;
    move.heap = static_cast<std::size_t>(std::ranges::find(heaps, root.position.heaps[move.heap]) -
                                         heaps.begin());
    return move;
}

std::optional<Move> SearchTrace::moveWithIndex(const Position& position, Count index) const {
    for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
        const Count count = rules_.moveCount(position.heaps[heap], position.turn);
        if (index < count) {
            return rules_.moveOn(position, heap, search_.largestFirst ? count - 1 - index : index);
        }
        index -= count;
    }
    return std::nullopt;
}

// With a stack of its own, as a worker thread's may be small.
void SearchTrace::solve(const Control& control) {
    nodes_.push_back({search_.keyOf(position())});
    known_.emplace(nodes_.front().position, 0);
    std::vector<std::uint32_t> stack{0};
    const auto absorb = [&](std::uint32_t child, Count callsWithMemo) {
        Node& parent = nodes_[stack.back()];
        parent.tried.push_back(child);
        parent.wins = !nodes_[child].wins;
        parent.callsWithMemo += callsWithMemo;
        parent.callsWithout = cappedSum(parent.callsWithout, nodes_[child].callsWithout);
    };
    while (true) {
        control.throwIfStopped();
        const std::uint32_t current = stack.back();
        const Node& node = nodes_[current];
        const auto move =
            node.wins ? std::nullopt : moveWithIndex(node.position, node.tried.size());
        if (!move) {
            nodes_[current].wins = node.tried.empty() ? rules_.misere : node.wins;
            nodes_[current].solvedOrder = static_cast<std::uint32_t>(solved_.size());
            solved_.push_back(current);
            stack.pop_back();
            if (stack.empty()) {
                return;
            }
            absorb(current, node.callsWithMemo);
            continue;
        }
        const auto [next, isNew] = known_.try_emplace(search_.keyOf(after(node.position, *move)),
                                                      static_cast<std::uint32_t>(nodes_.size()));
        if (isNew) {
            const Count number =
                cappedSum(node.firstCall, usesMemo() ? node.callsWithMemo : node.callsWithout);
            nodes_.push_back({.position = next->first, .firstCall = number});
            stack.push_back(next->second);
        } else {
            absorb(next->second, 1);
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
    if (cursor.step > 0) {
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
    return {node.position, winIf(node.wins)};
}

std::optional<Count> SearchTrace::orderOf(const Position& key) const {
    const auto found = known_.find(key);
    if (found == known_.end()) {
        return std::nullopt;
    }
    return nodes_[found->second].solvedOrder;
}

} // namespace lastmove::steps
