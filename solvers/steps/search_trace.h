#pragma once

#include "solvers/steps/run.h"

#include <unordered_map>

namespace lastmove::steps {

/// The run of a recursive search, in which a cell is a call. Each position is solved once, and
/// keeps the size of its subtree, so any call is found by walking down from the root. That costs
/// the same for the billionth call as for the first, with or without the memo.
class SearchTrace final : public Run {
public:
    /// One call, and so one node of the tree.
    struct Call {
        std::uint32_t node = 0;
        /// How many calls were made before it.
        Count number = 0;
        /// Answered from the memo, without trying any move.
        bool recalled = false;
    };

    struct Moment {
        StepKind kind = StepKind::Call;
        /// From the root to the call that the step is about.
        std::vector<Call> stack;
    };

    struct Remembered {
        const Position& position;
        Worth worth;
    };

    SearchTrace(const Game& game, const Walkthrough& walkthrough, Position position,
                const Control& control);

    Worth worth() const override { return worthOf({}); }
    const Line& line() const override { return line_; }
    Count cellCount() const override { return callsIn({}); }
    Cursor conclusionOf(Count cell) const override;
    StepKind kindAt(Cursor cursor) const override { return momentAt(cursor).kind; }

    /// A call's first step enters it. Any others return from it, and from the calls that it ends.
    Moment momentAt(Cursor cursor) const;
    /// The calls that a call makes, in order.
    std::vector<Call> callsFrom(const Call& call) const;
    /// The move that leads to a call's child with this index.
    Move moveFrom(const Call& call, Count index) const;
    const Position& positionOf(const Call& call) const { return nodes_[call.node].position; }
    Worth worthOf(const Call& call) const { return nodes_[call.node].worth; }
    Outcome outcomeOf(const Call& call) const { return worthOf(call).outcome; }
    /// Itself and all that it leads to.
    Count callsIn(const Call& call) const;
    /// Whether an earlier call has solved the same position.
    bool repeats(const Call& call) const { return call.number > nodes_[call.node].firstCall; }

    /// The index of the move by which `caller` makes `call`.
    Count indexOf(const Call& caller, const Call& call) const;
    /// Whether a call of this moment's stack has still to return.
    static bool isOpen(const Moment& moment, std::size_t depth) {
        return depth + 1 < moment.stack.size() || moment.kind == StepKind::Call;
    }

    /// How many positions are solved after a step. The memo holds these, in the order of solved().
    Count solvedAt(Cursor cursor) const;
    Remembered solved(Count order) const;
    Count positionCount() const { return nodes_.size(); }
    /// Whether the size of one heap names every position that it meets.
    bool isOneHeap() const { return isOneHeap_; }
    /// A position's place in that order; empty if the search never meets it.
    std::optional<Count> orderOf(const Position& key) const;

    const Search& search() const { return search_; }
    bool isMisere() const { return rules().misere; }
    bool usesMemo() const { return search_.useMemo; }
    /// Stops at `unlimited`.
    Count totalCalls(bool withMemo) const {
        return withMemo ? nodes_[0].callsWithMemo : nodes_[0].callsWithout;
    }

private:
    struct Node {
        Position position;
        /// The positions that it tries, up to the first loss. With a score, it tries them all.
        std::vector<std::uint32_t> tried;
        Worth worth;
        std::uint32_t solvedOrder = 0;
        Count firstCall = 0;
        Count callsWithMemo = 1;
        Count callsWithout = 1;
    };

    void solve(const Control& control);
    /// Takes in what a call has returned to its caller, after a move with this gain.
    void absorb(Node& caller, std::uint32_t child, Score gain, Count callsWithMemo);
    /// The winning move at which the first call stops. Empty with a score.
    std::optional<Move> moveFound() const;
    std::optional<Move> moveWithIndex(const Position& position, Count index) const;
    std::vector<Call> stackAt(Count number) const;
    /// How many calls return after the stack's last has been entered.
    Count returnsAfter(const std::vector<Call>& stack) const;
    Call childAt(std::uint32_t node, Count number) const;

    Search search_;
    /// In the order of their first calls.
    std::vector<Node> nodes_;
    std::unordered_map<Position, std::uint32_t, PositionHash> known_;
    std::vector<std::uint32_t> solved_;
    bool isOneHeap_ = false;
    Line line_;
};

} // namespace lastmove::steps
