#include "solvers/formula/formula.h"
#include "solvers/formula/operators.h"

#include <algorithm>
#include <utility>

namespace lastmove {
namespace {

using Node = Formula::Node;
using Number = Formula::Number;
using enum Formula::Operation;

struct Values {
    std::span<const Number> variables;
    const GivenList& list;
};

Number valueOf(const Node& node, const Values& values);

bool isIn(Number value, const Node& collection, const Values& values) {
    if (collection.operation == Range) {
        const Number start = valueOf(collection.operands[0], values);
        const Number stop = valueOf(collection.operands[1], values);
        const Number step = valueOf(collection.operands[2], values);
        return operators::isInRange(value, start, stop, step, collection);
    }
    // Python works out every member first, so a fault after a match is still a fault.
    bool found = false;
    for (const Node& member : collection.operands) {
        if (valueOf(member, values) == value) {
            found = true;
        }
    }
    return found;
}

bool chainHolds(Number left, std::span<const Node> links, const Values& values) {
    for (const Node& link : links) {
        if (link.operation == In || link.operation == NotIn) {
            return isIn(left, link.operands.front(), values) == (link.operation == In);
        }
        const Number right = valueOf(link.operands.front(), values);
        if (!operators::compare(left, right, link.operation)) {
            return false;
        }
        left = right;
    }
    return true;
}

Number valueOf(const Node& node, const Values& values) {
    if (node.operation == Length) {
        return std::ssize(values.list.items);
    }
    if (node.operands.empty()) {
        return node.operation == Constant ? node.value
                                          : values.variables[static_cast<std::size_t>(node.value)];
    }
    Number value = valueOf(node.operands.front(), values);
    const std::span<const Node> rest = std::span(node.operands).subspan(1);
    if (rest.empty()) {
        return node.operation == Item ? operators::itemOf(values.list, value, node)
                                      : operators::transform(value, node);
    }
    switch (node.operation) {
    case And:
        return value == 0 ? 0 : valueOf(rest.front(), values);
    case Or:
        return value != 0 ? value : valueOf(rest.front(), values);
    case SliceSum:
        return operators::sliceSum(values.list, value, valueOf(rest.front(), values), node);
    case Chain:
        return static_cast<Number>(chainHolds(value, rest, values));
    default:
        for (const Node& operand : rest) {
            const Number right = valueOf(operand, values);
            value = operators::withBinary(node, [&](auto apply) { return apply(value, right); });
        }
        return value;
    }
}

} // namespace

GivenList::GivenList(std::vector<Number> numbers) : items(std::move(numbers)) {
    for (const Number item : items) {
        sums.push_back(sums.back() + item);
    }
}

Number evaluate(const Node& node, std::span<const Number> values, const GivenList& list) {
    return valueOf(node, {values, list});
}

bool mentions(const Node& node, std::size_t variable) {
    return (node.operation == Variable && std::cmp_equal(node.value, variable)) ||
           std::ranges::any_of(node.operands,
                               [&](const Node& each) { return mentions(each, variable); });
}

bool Formula::uses(std::size_t variable) const {
    return mentions(root_, variable);
}

Number Formula::evaluate(std::span<const Number> values) const {
    static const GivenList none;
    return valueOf(root_, {values, none});
}

} // namespace lastmove
