#include "solvers/formula/always_true.h"

namespace lastmove {
namespace {

using Node = Formula::Node;
using Number = Formula::Number;
using enum Formula::Operation;

/// The value of a number as it is typed, with or without a sign.
std::optional<Number> constantOf(const Node& node) {
    if (node.operation == Constant) {
        return node.value;
    }
    if (node.operation == Negate && node.operands.front().operation == Constant) {
        return -node.operands.front().value;
    }
    return std::nullopt;
}

/// Lists a, b and c for `a or b or c`, however it is bracketed.
void listAlternatives(const Node& node, std::vector<const Node*>& alternatives) {
    if (node.operation != Or) {
        alternatives.push_back(&node);
        return;
    }
    for (const Node& operand : node.operands) {
        listAlternatives(operand, alternatives);
    }
}

/// Starts a list of values from an alternative that ends in `subject == constant`, or in `!=`.
std::optional<AlwaysTrue::Meant> listStartedBy(const Node& node, std::u16string_view text) {
    if (node.operation == And) {
        return listStartedBy(node.operands.back(), text);
    }
    if (node.operation != Chain || node.operands.size() != 2) {
        return std::nullopt;
    }
    const Node& link = node.operands.back();
    const std::optional<Number> first = constantOf(link.operands.front());
    if (!first || (link.operation != Equal && link.operation != NotEqual)) {
        return std::nullopt;
    }
    return AlwaysTrue::Meant{std::u16string(text.substr(node.offset, node.length)),
                             link.operation == NotEqual,
                             {*first}};
}

std::optional<AlwaysTrue> amongAlternatives(const Node& disjunction, std::u16string_view text) {
    std::vector<const Node*> alternatives;
    listAlternatives(disjunction, alternatives);
    AlwaysTrue found;
    for (const Node* alternative : alternatives) {
        const std::optional<Number> constant = constantOf(*alternative);
        if (!constant) {
            if (found.constant != 0) {
                break;
            }
            found.meant = listStartedBy(*alternative, text);
            continue;
        }
        if (found.constant == 0) {
            found.constant = *constant;
        }
        if (found.meant) {
            found.meant->members.push_back(*constant);
        }
    }
    if (found.constant == 0) {
        return std::nullopt;
    }
    return found;
}

/// `isCondition` says that only the truth of the node matters, and not its value.
std::optional<AlwaysTrue> findWithin(const Node& node, bool isCondition, std::u16string_view text) {
    if (isCondition && node.operation == Or) {
        if (std::optional<AlwaysTrue> found = amongAlternatives(node, text)) {
            return found;
        }
    }
    const bool isLogical = node.operation == And || node.operation == Or;
    const bool hasConditions = node.operation == Not || (isLogical && isCondition);
    for (const Node& operand : node.operands) {
        if (std::optional<AlwaysTrue> found = findWithin(operand, hasConditions, text)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<AlwaysTrue> findAlwaysTrue(const Formula& rule, std::u16string_view text) {
    if (rule.root().operation == Or) {
        if (std::optional<AlwaysTrue> found = amongAlternatives(rule.root(), text)) {
            found->isWholeRule = true;
            return found;
        }
    }
    return findWithin(rule.root(), true, text);
}

} // namespace lastmove
