// The walk of evaluate.cpp, with a column of values in place of each value.

#include "solvers/formula/sequence.h"

#include "solvers/formula/operators.h"

#include <functional>
#include <numeric>

namespace lastmove {
namespace {

using Node = Formula::Node;
using Number = Formula::Number;
using Column = std::vector<Number>;
using enum Formula::Operation;

/// Few enough terms for several columns to stay in the fastest cache.
constexpr std::size_t termsInBlock = 500;

Column valuesOf(const Node& node, const Column& terms);

/// Works out `node` only in the rows that are still open, as it may fail in the others, and calls
/// settle(row, value) on each.
template <typename IsOpen, typename Settle>
void inOpenRows(const Node& node, const Column& terms, IsOpen isOpen, Settle settle) {
    Column open(terms.size());
    std::size_t count = 0;
    for (std::size_t row = 0; row < terms.size(); ++row) {
        if (isOpen(row)) {
            open[count++] = terms[row];
        }
    }
    open.resize(count);
    const Column values = valuesOf(node, open);
    for (std::size_t row = 0, used = 0; used < count; ++row) {
        if (isOpen(row)) {
            settle(row, values[used++]);
        }
    }
}

/// 1 in each open row whose value is in the collection, and 0 in every other row.
Column foundIn(const Node& collection, const Column& values, const Column& open,
               const Column& terms) {
    const auto isOpen = [&](std::size_t row) { return open[row] != 0; };
    Column found(terms.size());
    if (collection.operation == List) {
        for (const Node& member : collection.operands) {
            inOpenRows(member, terms, isOpen, [&](std::size_t row, Number value) {
                found[row] |= static_cast<Number>(value == values[row]);
            });
        }
        return found;
    }
    Column starts(terms.size());
    Column stops(terms.size());
    inOpenRows(collection.operands[0], terms, isOpen,
               [&](std::size_t row, Number start) { starts[row] = start; });
    inOpenRows(collection.operands[1], terms, isOpen,
               [&](std::size_t row, Number stop) { stops[row] = stop; });
    inOpenRows(collection.operands[2], terms, isOpen, [&](std::size_t row, Number step) {
        found[row] = static_cast<Number>(
            operators::isInRange(values[row], starts[row], stops[row], step, collection));
    });
    return found;
}

Column chainFrom(Column left, std::span<const Node> links, const Column& terms) {
    Column holds(terms.size(), 1);
    for (const Node& link : links) {
        if (link.operation == In) {
            return foundIn(link.operands.front(), left, holds, terms);
        }
        if (link.operation == NotIn) {
            // A row that still holds is 1, and falls to 0 where its value is found.
            const Column found = foundIn(link.operands.front(), left, holds, terms);
            std::ranges::transform(holds, found, holds.begin(), std::minus());
            return holds;
        }
        inOpenRows(
            link.operands.front(), terms, [&](std::size_t row) { return holds[row] != 0; },
            [&](std::size_t row, Number right) {
                holds[row] = operators::compare(left[row], right, link.operation) ? 1 : 0;
                left[row] = right;
            });
    }
    return holds;
}

/// Whether all values lie within ±2⁶¹, so that no sum of two can overflow.
bool isModest(const Column& values) {
    std::uint64_t bits = 0;
    for (const Number value : values) {
        bits |= static_cast<std::uint64_t>(value) + (std::uint64_t{1} << 61);
    }
    return bits >> 62 == 0;
}

void combine(Column& left, const Column& right, const Node& node) {
    const auto inEachRow = [&](auto apply) {
        std::transform(left.begin(), left.end(), right.begin(), left.begin(), apply);
    };
    // Without a check in each row, the compiler can add several rows at once.
    if (node.operation == Add && isModest(left) && isModest(right)) {
        inEachRow(std::plus());
    } else if (node.operation == Subtract && isModest(left) && isModest(right)) {
        inEachRow(std::minus());
    } else {
        operators::withBinary(node, inEachRow);
    }
}

Column valuesOf(const Node& node, const Column& terms) {
    if (node.operands.empty()) {
        return node.operation == Constant ? Column(terms.size(), node.value) : terms;
    }
    Column values = valuesOf(node.operands.front(), terms);
    const std::span<const Node> rest = std::span(node.operands).subspan(1);
    if (rest.empty()) {
        for (Number& value : values) {
            value = operators::transform(value, node);
        }
    } else if (node.operation == And || node.operation == Or) {
        inOpenRows(
            rest.front(), terms,
            [&](std::size_t row) { return (values[row] != 0) == (node.operation == And); },
            [&](std::size_t row, Number right) { values[row] = right; });
    } else if (node.operation == Chain) {
        values = chainFrom(std::move(values), rest, terms);
    } else {
        for (const Node& operand : rest) {
            combine(values, valuesOf(operand, terms), node);
        }
    }
    return values;
}

std::optional<Column> blockFrom(const Node& root, Number first) {
    Column terms(termsInBlock);
    std::iota(terms.begin(), terms.end(), first);
    try {
        return valuesOf(root, terms);
    } catch (const FormulaError&) {
        return std::nullopt;
    }
}

} // namespace

Number FormulaSequence::next() {
    const std::size_t row = taken_++ % termsInBlock;
    const auto term = static_cast<Number>(taken_);
    if (row == 0) {
        block_ = blockFrom(formula_.root(), term);
    }
    // The terms before a fault are still wanted, so its block goes one term at a time.
    return block_ ? (*block_)[row] : formula_.evaluate(Column(nameCount_, term));
}

} // namespace lastmove
