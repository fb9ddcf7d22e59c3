#include "solvers/games/variants/variant_mistakes.h"

#include "solvers/core/limits.h"

namespace lastmove {
namespace {

/// `wins` is given what the mistake has made of the heaps one move away, smallest move first.
Mistake tabulated(std::string id, const Rules& rules,
                  bool (*wins)(Count heap, const std::vector<bool>& left)) {
    std::vector<bool> table;
    for (Count heap = 0; heap <= largestMistaken; ++heap) {
        std::vector<bool> left;
        for (const Move& move : rules.moves({{heap}}, unlimited)) {
            left.push_back(table[heap - move.take]);
        }
        table.push_back(wins(heap, left));
    }
    return {std::move(id),
            [table](const Position& position, const Truth& /*truth*/) -> std::optional<bool> {
                if (position.heaps.size() != 1 || position.heaps[0] >= table.size()) {
                    return std::nullopt;
                }
                return table[position.heaps[0]];
            }};
}

bool emptyWins(Count heap, const std::vector<bool>& left) {
    return heap == 0 || std::ranges::count(left, false) > 0;
}

bool largestOnly(Count /*heap*/, const std::vector<bool>& left) {
    return !left.empty() && !left.back();
}

bool everyMove(Count /*heap*/, const std::vector<bool>& left) {
    return !left.empty() && std::ranges::count(left, true) == 0;
}

} // namespace

std::vector<Mistake> mistakesOf(const Variant& variant, const Rules& rules) {
    if (variant.misere) {
        return {};
    }
    if (variant.family == Variant::Family::Growing) {
        return {swapped(), wrongBaseCase()};
    }
    if (variant.splitsHeaps()) {
        return {swapped()};
    }
    return {swapped(), tabulated("base-case", rules, emptyWins),
            tabulated("greedy", rules, largestOnly), tabulated("all-moves", rules, everyMove)};
}

} // namespace lastmove
