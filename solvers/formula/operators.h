// What each operator of a formula makes of its operands. A fault throws FormulaError, with the
// place of the operator's node.

#pragma once

#include "solvers/core/arithmetic.h"
#include "solvers/formula/formula.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace lastmove::operators {

using Cause = FormulaError::Cause;
using Node = Formula::Node;
using Number = Formula::Number;

/// Values stay within ±largest, so that negating and dividing can never overflow.
inline constexpr Number largest = std::numeric_limits<Number>::max();

inline void require(bool condition, Cause cause, const Node& node) {
    if (!condition) {
        throw FormulaError(cause, node.offset, node.length);
    }
}

inline Number add(Number a, Number b, const Node& node) {
    require(b >= 0 ? a <= largest - b : a >= -largest - b, Cause::Overflow, node);
    return a + b;
}

inline Number multiply(Number a, Number b, const Node& node) {
    // Small factors spare the division.
    const bool small = (std::abs(a) | std::abs(b)) < Number{1} << 31;
    require(small || b == 0 || std::abs(a) <= largest / std::abs(b), Cause::Overflow, node);
    return a * b;
}

struct Division {
    Number quotient;
    Number remainder;
};

/// Rounds down, so that the remainder has the sign of the divisor, as in Python.
inline Division divide(Number a, Number b, const Node& node) {
    require(b != 0, Cause::DivisionByZero, node);
    const Number rest = a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? Division{a / b - 1, rest + b}
                                              : Division{a / b, rest};
}

inline Number power(Number base, Number exponent, const Node& node) {
    require(exponent >= 0, Cause::NegativePower, node);
    // Only 0, 1 and −1 can take a large exponent.
    if (std::abs(base) <= 1 && exponent > 0) {
        return exponent % 2 == 1 ? base : base * base;
    }
    Number result = 1;
    for (; exponent > 0; exponent /= 2) {
        result = exponent % 2 == 1 ? multiply(result, base, node) : result;
        base = exponent > 1 ? multiply(base, base, node) : base;
    }
    return result;
}

inline Number exclusiveOr(Number a, Number b, const Node& node) {
    require((a ^ b) >= -largest, Cause::Overflow, node);
    return a ^ b;
}

inline Number bitwiseAnd(Number a, Number b, const Node& node) {
    require((a & b) >= -largest, Cause::Overflow, node);
    return a & b;
}

inline bool isInRange(Number value, Number start, Number stop, Number step, const Node& node) {
    require(step != 0, Cause::ZeroStep, node);
    if (step > 0 && (value < start || value >= stop)) {
        return false;
    }
    if (step < 0 && (value > start || value <= stop)) {
        return false;
    }
    // The distance from the start could overflow, so the remainders are compared instead.
    return divide(value, step, node).remainder == divide(start, step, node).remainder;
}

[[noreturn]] inline void refuseIndex(Number index, const Node& node) {
    FormulaError error(Cause::IndexOutside, node.offset, node.length);
    error.index = index;
    throw FormulaError(error);
}

inline Number itemOf(const GivenList& list, Number index, const Node& node) {
    if (static_cast<std::size_t>(index) >= list.items.size()) {
        refuseIndex(index, node);
    }
    return list.items[static_cast<std::size_t>(index)];
}

/// As in Python, a slice stops at the end of the list. Unlike there, it never counts back from it.
inline Number sliceSum(const GivenList& list, Number from, Number to, const Node& node) {
    if (from < 0 || to < 0) {
        refuseIndex(std::min(from, to), node);
    }
    const std::size_t end = std::min(static_cast<std::size_t>(to), list.items.size());
    return list.sums[end] - list.sums[std::min(static_cast<std::size_t>(from), end)];
}

/// For Negate, Not, Abs and Isqrt.
inline Number transform(Number value, const Node& node) {
    switch (node.operation) {
        using enum Formula::Operation;
    case Negate:
        return -value;
    case Not:
        return value == 0 ? 1 : 0;
    case Abs:
        return std::abs(value);
    default:
        require(value >= 0, Cause::NegativeRoot, node);
        return static_cast<Number>(isqrt(static_cast<Count>(value)));
    }
}

/// Calls `use` with the node's operator as a function of two numbers, so that a loop within `use`
/// does not choose it again for every pair.
template <typename Use>
auto withBinary(const Node& node, const Use& use) {
    switch (node.operation) {
        using enum Formula::Operation;
    case Add:
        return use([&](Number a, Number b) { return add(a, b, node); });
    case Subtract:
        return use([&](Number a, Number b) { return add(a, -b, node); });
    case Multiply:
        return use([&](Number a, Number b) { return multiply(a, b, node); });
    case Divide:
        return use([&](Number a, Number b) { return divide(a, b, node).quotient; });
    case Remainder:
        return use([&](Number a, Number b) { return divide(a, b, node).remainder; });
    case Power:
        return use([&](Number a, Number b) { return power(a, b, node); });
    case Min:
        return use([](Number a, Number b) { return std::min(a, b); });
    case Max:
        return use([](Number a, Number b) { return std::max(a, b); });
    case BitAnd:
        return use([&](Number a, Number b) { return bitwiseAnd(a, b, node); });
    case BitOr:
        return use([](Number a, Number b) { return a | b; });
    default:
        return use([&](Number a, Number b) { return exclusiveOr(a, b, node); });
    }
}

inline bool compare(Number a, Number b, Formula::Operation comparison) {
    switch (comparison) {
        using enum Formula::Operation;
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

} // namespace lastmove::operators
