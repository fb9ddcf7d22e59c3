#include "solvers/games/rules/taken_items.h"

#include "solvers/core/limits.h"

namespace lastmove {
namespace {

void addItemsRead(const Formula::Node& node, std::span<const Score> variables,
                  const GivenList& list, std::vector<ItemRun>& runs) {
    using enum Formula::Operation;
    const auto indexAt = [&](std::size_t operand) {
        return std::min(static_cast<std::size_t>(evaluate(node.operands[operand], variables, list)),
                        list.items.size());
    };
    if (node.operation == Item) {
        runs.push_back({indexAt(0), indexAt(0) + 1});
    } else if (node.operation == SliceSum && indexAt(0) < indexAt(1)) {
        runs.push_back({indexAt(0), indexAt(1)});
    } else if (node.operation == Add) {
        for (const Formula::Node& operand : node.operands) {
            addItemsRead(operand, variables, list, runs);
        }
    }
}

/// Those in the terms of the gain, for the first move from a part that is this one.
std::vector<ItemRun> itemsReadBy(const GivenRules& given, Part from, const Move& move) {
    const Control control;
    MoveMaker maker(given);
    maker.allow(unlimited, control);
    MoveMaker::Bookmark mark;
    const Part to = given.partsIn(move.leaves).front();
    const bool isMissing = maker.each(from, mark, false, [&](const MoveMaker::Batch& batch) {
        std::size_t index = 0;
        while (index < batch.count &&
               (batch.part(index, 0) != to || batch.gains[index] != gainOf(move))) {
            ++index;
        }
        return index;
    });
    std::vector<ItemRun> runs;
    if (!isMissing && given.rules.moves[mark.line].gain) {
        const std::array variables{from.x, from.y, mark.loops[0], mark.loops[1], mark.loops[2]};
        addItemsRead(*given.rules.moves[mark.line].gain, variables, given.list, runs);
    }
    return runs;
}

} // namespace

std::vector<ItemRun> itemsTakenBy(const RulesSolver& solver, const Position& from,
                                  const Move& move) {
    constexpr std::size_t mostRepliesRead = 8;
    const GivenRules& given = solver.given();
    std::vector<ItemRun> runs = itemsReadBy(given, given.partsIn(from.heaps)[move.heap], move);
    // It may wrap round, as the gain would not have.
    Count total = 0;
    for (const ItemRun run : runs) {
        total += static_cast<Count>(given.list.sums[run.end] - given.list.sums[run.first]);
    }
    if (runs.empty() || total != move.take) {
        return {};
    }
    for (const Move& reply : solver.moves({move.leaves}, mostRepliesRead)) {
        for (const ItemRun again : itemsReadBy(given, given.partsIn(move.leaves).front(), reply)) {
            if (std::ranges::any_of(runs, [&](ItemRun run) {
                    return run.first < again.end && again.first < run.end;
                })) {
                return {};
            }
        }
    }
    return runs;
}

} // namespace lastmove
