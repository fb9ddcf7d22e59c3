#pragma once

#include "solvers/formula/operators.h"

#include <array>
#include <optional>

namespace lastmove {

/// Works out the formulas of some rules quickly. Each is compiled to a list of instructions, which
/// run on one value of a loop's variable or on a block of them. It is for one thread at a time.
class Machine {
public:
    using Number = Formula::Number;
    using Register = std::uint32_t;

    static constexpr std::size_t blockSize = 128;
    /// The first registers are the variables.
    static constexpr Register variableCount = 5;

    /// An operation that has no instruction of its own is left to evaluate(), as `Variable`.
    struct Instruction {
        Formula::Operation operation;
        Register to;
        Register left;
        Register right;
        const Formula::Node* node;
    };

    struct Code {
        /// Those that are the same throughout a block, and those that are not.
        std::vector<Instruction> once;
        std::vector<Instruction> each;
        Register result = 0;
        /// The variable that differs within a block, if there is one.
        std::optional<Register> lane;
        /// Roughly how many simple operations it takes.
        Count cost = 0;
    };

    /// A number for each value of a block, which may be the same one.
    struct Column {
        const Number* data = nullptr;
        std::size_t mask = 0;

        Number operator[](std::size_t index) const { return data[index & mask]; }
    };

    /// The list and the formulas must outlive the machine.
    explicit Machine(const GivenList& list)
        : list_(list), registers_(variableCount), blocks_(variableCount) {}

    Code compile(const Formula::Node& formula, std::optional<Register> lane);

    Number& variable(Register index) { return registers_[index]; }
    /// Where the values of a loop's variable go for runBlock().
    Number* block(Register index) { return blocks_[index].data(); }

    /// For code without a lane. Both throw FormulaError.
    const Number& run(const Code& code) {
        Number* const registers = registers_.data();
        for (const Instruction& each : code.once) {
            if (each.operation == Formula::Operation::Variable) {
                registers[each.to] = walk(*each.node);
            } else {
                withOperation(each, [&](auto apply) {
                    registers[each.to] = apply(registers[each.left], registers[each.right]);
                });
            }
        }
        return registers[code.result];
    }

    Column runBlock(const Code& code, std::size_t count);

private:
    template <typename Use>
    void withOperation(const Instruction& instruction, const Use& use) const {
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

    Number walk(const Formula::Node& node) const;
    Register newRegister(Number value);
    Register translate(const Formula::Node& node, Code& code);
    Register translate(Instruction instruction, bool inLanes, Code& code);
    bool varies(Register index, const Code& code) const;
    Column columnOf(Register index, const Code& code) const;

    const GivenList& list_;
    std::vector<Number> registers_;
    /// By register. Empty for one that is the same throughout every block.
    std::vector<std::vector<Number>> blocks_;
};

} // namespace lastmove
