#include "solvers/games/rules/machine.h"

#include <algorithm>
#include <numeric>

namespace lastmove {
namespace {

Count sizeOfTree(const Formula::Node& node) {
    Count size = 1;
    for (const Formula::Node& each : node.operands) {
        size += sizeOfTree(each);
    }
    return size;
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

bool Machine::varies(Register index, const Code& code) const {
    return index < variableCount ? code.lane == index : !blocks_[index].empty();
}

Machine::Register Machine::translate(Instruction instruction, bool inLanes, Code& code) {
    instruction.to = newRegister(0);
    blocks_.back().resize(inLanes ? blockSize : 0);
    (inLanes ? code.each : code.once).push_back(instruction);
    ++code.cost;
    return instruction.to;
}

Machine::Register Machine::translate(const Formula::Node& node, Code& code) {
    using enum Formula::Operation;
    const auto binary = [&](Formula::Operation operation, Register left, Register right) {
        return translate({operation, 0, left, right, &node},
                         varies(left, code) || varies(right, code), code);
    };
    const auto whole = [&] {
        code.cost += 3 * sizeOfTree(node);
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

Machine::Column Machine::columnOf(Register index, const Code& code) const {
    return varies(index, code) ? Column{blocks_[index].data(), blockSize - 1}
                               : Column{&registers_[index], 0};
}

Machine::Column Machine::runBlock(const Code& code, std::size_t count) {
    run(code);
    for (const Instruction& each : code.each) {
        Number* const to = blocks_[each.to].data();
        if (each.operation == Formula::Operation::Variable) {
            for (std::size_t index = 0; index < count; ++index) {
                registers_[*code.lane] = blocks_[*code.lane][index];
                to[index] = walk(*each.node);
            }
            continue;
        }
        withOperation(each, [to, count, left = columnOf(each.left, code),
                             right = columnOf(each.right, code)](auto apply) {
            for (std::size_t index = 0; index < count; ++index) {
                to[index] = apply(left[index], right[index]);
            }
        });
    }
    return columnOf(code.result, code);
}

} // namespace lastmove
