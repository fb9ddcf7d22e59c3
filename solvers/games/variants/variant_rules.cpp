#include "solvers/games/variants/variant_rules.h"

namespace lastmove {
namespace {

HeapRules octalRules(const OctalCode& code) {
    return {[code](Count heap, Count /*turn*/) {
                Count count = 0;
                for (Count take = 0; take < code.digits.size(); ++take) {
                    count += OctalTake(code, heap, take).count();
                }
                return count;
            },
            [code](Count heap, Count index) {
                Count take = 0;
                for (; index >= OctalTake(code, heap, take).count(); ++take) {
                    index -= OctalTake(code, heap, take).count();
                }
                return index < OctalTake(code, heap, take).splits
                           ? Move{0, take, {index + 1, heap - take - index - 1}}
                           : taking(take, heap);
            }};
}

HeapRules normalRules(const Variant& variant) {
    const auto takeAny = [](Count heap, Count index) { return taking(index + 1, heap); };
    switch (variant.family) {
        using enum Variant::Family;
    case Subtraction:
        return {[amounts = variant.numbers](Count heap, Count /*turn*/) {
                    return static_cast<Count>(std::ranges::upper_bound(*amounts, heap) -
                                              amounts->begin());
                },
                [amounts = variant.numbers](Count heap, Count index) {
                    return taking((*amounts)[index], heap);
                }};
    case Octal:
        return octalRules(variant.code);
    case Growing:
        return {
            [variant](Count chips, Count turn) { return std::min(chips, variant.limitOn(turn)); },
            takeAny};
    case UnequalSplits:
        return {
            [](Count heap, Count /*turn*/) { return heap == 0 ? 0 : (heap - 1) / 2; },
            [](Count heap, Count index) { return Move{.leaves = {index + 1, heap - index - 1}}; }};
    case Nim:
        break;
    }
    return {[](Count heap, Count /*turn*/) { return heap; }, takeAny};
}

} // namespace

OctalTake::OctalTake(const OctalCode& code, Count heap, Count take) {
    if (take <= heap) {
        const unsigned digit = code.digits[take];
        splits = (digit & 4U) != 0 ? (heap - take) / 2 : 0;
        leavesOnePiece = (digit & (take == heap ? 1U : 2U)) != 0;
    }
}

Rules rulesOf(const Variant& variant) {
    Rules rules(normalRules(variant));
    rules.misere = variant.misere;
    return rules;
}

} // namespace lastmove
