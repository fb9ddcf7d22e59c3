#include "solvers/games/rules/machine.h"

#include <algorithm>
#include <functional>

namespace lastmove {
namespace {

Count sizeOfTree(const Formula::Node& node) {
    Count size = 1;
    for (const Formula::Node& each : node.operands) {
        size += sizeOfTree(each);
    }
    return size;
}

/// Adds or subtracts without a check in each lane, so that the compiler can do several at once.
/// Returns whether every operand lay within ±2⁶¹; if not, the results mean nothing.
template <typename Apply>
bool combineModest(Machine::Column left, Machine::Column right, std::size_t count,
                   Machine::Number* to, Apply apply) {
    constexpr Count bound = Count{1} << 61;
    Count bits = 0;
    const auto inEachLane = [&](auto leftAt, auto rightAt) {
        for (std::size_t index = 0; index < count; ++index) {
            const auto a = static_cast<Count>(leftAt(index));
            const auto b = static_cast<Count>(rightAt(index));
            bits |= (a + bound) | (b + bound);
            to[index] = static_cast<Machine::Number>(apply(a, b));
        }
    };
    const auto lanes = [](Machine::Column column) {
        return [column](std::size_t index) { return column.data[index]; };
    };
    const auto same = [](Machine::Column column) {
        return [value = column[0]](std::size_t /*index*/) { return value; };
    };
    if (left.mask == 0) {
        inEachLane(same(left), lanes(right));
    } else if (right.mask == 0) {
        inEachLane(lanes(left), same(right));
    } else {
        inEachLane(lanes(left), lanes(right));
    }
    return bits < 2 * bound;
}

Count costOf(Formula::Operation operation) {
    using enum Formula::Operation;
    return operation == Divide || operation == Remainder || operation == Power ? 6 : 1;
}

} // namespace

Machine::Code Machine::compile(const Formula::Node& formula, std::optional<Register> lane) {
    Code code{.lane = lane};
    if (lane) {
        blocks_[*lane].resize(blockSize);
    }
    code.result = translate(formula, code);
    return code;
}

Machine::Register Machine::newRegister(Number value) {
    registers_.push_back(value);
    blocks_.emplace_back();
    return static_cast<Register>(registers_.size() - 1);
}

Machine::Register Machine::translate(Instruction instruction, bool inLanes, Code& code) {
    instruction.to = newRegister(0);
    blocks_.back().resize(inLanes ? blockSize : 0);
    (inLanes ? code.each : code.once).push_back(instruction);
    code.cost += costOf(instruction.operation);
    return instruction.to;
}

Machine::Register Machine::translate(const Formula::Node& node, Code& code) {
    using enum Formula::Operation;
    const auto binary = [&](Formula::Operation operation, Register left, Register right) {
        return translate({operation, 0, left, right, &node},
                         varies(left, code) || varies(right, code), code);
    };
    const auto whole = [&] {
        code.cost += 6 * sizeOfTree(node);
        return translate({Variable, 0, 0, 0, &node}, code.lane && mentions(node, *code.lane), code);
    };
    switch (node.operation) {
    case Constant:
        return newRegister(node.value);
    case Variable:
        return static_cast<Register>(node.value);
    case Length:
        return newRegister(std::ssize(list_.items));
    case Item:
        return binary(Item, translate(node.operands[0], code), newRegister(0));
    case Negate:
        return binary(Subtract, newRegister(0), translate(node.operands[0], code));
    case Not:
        return binary(Equal, translate(node.operands[0], code), newRegister(0));
    case Abs:
    case Isqrt:
    case And:
    case Or:
        // The last two may not work out their right side at all.
        return whole();
    case Chain:
        break;
    default: {
        Register value = translate(node.operands[0], code);
        for (const Formula::Node& operand : std::span(node.operands).subspan(1)) {
            value = binary(node.operation, value, translate(operand, code));
        }
        return value;
    }
    }
    const Formula::Node& link = node.operands[1];
    if (node.operands.size() > 2 || link.operation == In || link.operation == NotIn) {
        return whole();
    }
    const Register first = translate(node.operands[0], code);
    const Register second = translate(link.operands[0], code);
    if (link.operation == Greater || link.operation == GreaterOrEqual) {
        return binary(link.operation == Greater ? Less : LessOrEqual, second, first);
    }
    return binary(link.operation, first, second);
}

Machine::Number Machine::walk(const Formula::Node& node) const {
    return evaluate(node, registers_, list_);
}

template <typename Use>
void Machine::withOperation(const Instruction& instruction, const Use& use) const {
    using namespace operators;
    const Node& node = *instruction.node;
    switch (instruction.operation) {
        using enum Formula::Operation;
    case Add:
        return use([&](Number a, Number b) { return add(a, b, node); });
    case Subtract:
        return use([&](Number a, Number b) { return add(a, -b, node); });
    case Less:
        return use([](Number a, Number b) { return Number{a < b}; });
    case LessOrEqual:
        return use([](Number a, Number b) { return Number{a <= b}; });
    case Equal:
        return use([](Number a, Number b) { return Number{a == b}; });
    case NotEqual:
        return use([](Number a, Number b) { return Number{a != b}; });
    case Item:
        return use([&](Number a, Number /*b*/) { return itemOf(list_, a, node); });
    case SliceSum:
        return use([&](Number a, Number b) { return sliceSum(list_, a, b, node); });
    default:
        return withBinary(node, use);
    }
}

Machine::Number Machine::resultOf(const Instruction& instruction) const {
    if (instruction.operation == Formula::Operation::Variable) {
        return walk(*instruction.node);
    }
    Number result = 0;
    withOperation(instruction, [&](auto apply) {
        result = apply(registers_[instruction.left], registers_[instruction.right]);
    });
    return result;
}

bool Machine::passes(const std::vector<Instruction>& instructions) {
    Number* const registers = registers_.data();
    for (const Instruction& each : instructions) {
        const Number left = registers[each.left];
        const Number right = registers[each.right];
        switch (each.operation) {
            using enum Formula::Operation;
        case And:
            if (left == 0) {
                return false;
            }
            break;
        case Or:
            if ((left | right) < 0) {
                return false;
            }
            break;
        // The commonest operations are worth a case of their own.
        case Add:
            registers[each.to] = operators::add(left, right, *each.node);
            break;
        case Subtract:
            registers[each.to] = operators::add(left, -right, *each.node);
            break;
        case Less:
            registers[each.to] = left < right ? 1 : 0;
            break;
        case Item:
            registers[each.to] = operators::itemOf(list_, left, *each.node);
            break;
        default:
            registers[each.to] = resultOf(each);
        }
    }
    return true;
}

void Machine::runInLanes(const Instruction& instruction, const Code& code, std::size_t count) {
    using enum Formula::Operation;
    Number* const to = blocks_[instruction.to].data();
    if (instruction.operation == Variable) {
        for (std::size_t index = 0; index < count; ++index) {
            registers_[*code.lane] = blocks_[*code.lane][index];
            to[index] = walk(*instruction.node);
        }
        return;
    }
    const Column left = columnOf(instruction.left, code);
    const Column right = columnOf(instruction.right, code);
    if ((instruction.operation == Add && combineModest(left, right, count, to, std::plus())) ||
        (instruction.operation == Subtract &&
         combineModest(left, right, count, to, std::minus()))) {
        return;
    }
    withOperation(instruction, [=](auto apply) {
        for (std::size_t index = 0; index < count; ++index) {
            to[index] = apply(left[index], right[index]);
        }
    });
}

} // namespace lastmove
