#include "solvers/core/arithmetic.h"
#include "solvers/formula/formula.h"

#include <algorithm>
#include <limits>

namespace lastmove {
namespace {

using Cause = FormulaError::Cause;
using Node = Formula::Node;
using Number = Formula::Number;
using enum Formula::Operation;

// Values stay within ±largest, so that negating and dividing can never overflow.
constexpr Number largest = std::numeric_limits<Number>::max();

void require(bool condition, Cause cause, const Node& node) {
    if (!condition) {
        throw FormulaError(cause, node.offset, node.length);
    }
}

Number add(Number a, Number b, const Node& node) {
    require(b >= 0 ? a <= largest - b : a >= -largest - b, Cause::Overflow, node);
    return a + b;
}

Number multiply(Number a, Number b, const Node& node) {
    require(b == 0 || std::abs(a) <= largest / std::abs(b), Cause::Overflow, node);
    return a * b;
}

/// With the sign of the divisor, as in Python.
Number remainder(Number a, Number b, const Node& node) {
    require(b != 0, Cause::DivisionByZero, node);
    const Number rest = a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

Number power(Number base, Number exponent, const Node& node) {
    require(exponent >= 0, Cause::NegativePower, node);
    Number result = 1;
    for (; exponent > 0; exponent /= 2) {
        result = exponent % 2 == 1 ? multiply(result, base, node) : result;
        base = exponent > 1 ? multiply(base, base, node) : base;
    }
    return result;
}

Number combine(Number a, Number b, const Node& node) {
    switch (node.operation) {
    case Add:
        return add(a, b, node);
    case Subtract:
        return add(a, -b, node);
    case Multiply:
        return multiply(a, b, node);
    case Remainder:
        return remainder(a, b, node);
    case Divide: {
        const Number rest = remainder(a, b, node);
        return a / b - (rest != a % b ? 1 : 0);
    }
    case Power:
        return power(a, b, node);
    case Min:
        return std::min(a, b);
    case Max:
        return std::max(a, b);
    default:
        require((a ^ b) >= -largest, Cause::Overflow, node);
        return a ^ b;
    }
}

bool compare(Number a, Number b, Formula::Operation comparison) {
    switch (comparison) {
    case Less:
        return a < b;
    case LessOrEqual:
        return a <= b;
    case Greater:
        return a > b;
    case GreaterOrEqual:
        return a >= b;
    case Equal:
        return a == b;
    default:
        return a != b;
    }
}

Number valueOf(const Node& node, std::span<const Number> values) {
    if (node.operands.empty()) {
        return node.operation == Constant ? node.value
                                          : values[static_cast<std::size_t>(node.value)];
    }
    Number value = valueOf(node.operands.front(), values);
    const std::span<const Node> rest = std::span(node.operands).subspan(1);
    switch (node.operation) {
    case Negate:
        return -value;
    case Not:
        return value == 0 ? 1 : 0;
    case Abs:
        return std::abs(value);
    case Isqrt:
        require(value >= 0, Cause::NegativeRoot, node);
        return static_cast<Number>(isqrt(static_cast<Count>(value)));
    case And:
        return value == 0 ? 0 : valueOf(rest.front(), values);
    case Or:
        return value != 0 ? value : valueOf(rest.front(), values);
    case Chain:
        for (const Node& link : rest) {
            const Number right = valueOf(link.operands.front(), values);
            if (!compare(value, right, link.operation)) {
                return 0;
            }
            value = right;
        }
        return 1;
    default:
        for (const Node& operand : rest) {
            value = combine(value, valueOf(operand, values), node);
        }
        return value;
    }
}

bool mentions(const Node& node, Number variable) {
    return (node.operation == Variable && node.value == variable) ||
           std::ranges::any_of(node.operands,
                               [&](const Node& each) { return mentions(each, variable); });
}

} // namespace

bool Formula::uses(std::size_t variable) const {
    return mentions(root_, static_cast<Number>(variable));
}

Number Formula::evaluate(std::span<const Number> values) const {
    return valueOf(root_, values);
}

} // namespace lastmove
