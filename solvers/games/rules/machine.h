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

    // Two guards, under the names of operations that have no instruction.
    static Instruction stopAtZero(Register tested) {
        return {Formula::Operation::And, 0, tested, tested, nullptr};
    }
    static Instruction stopAtNegative(Register first, Register second) {
        return {Formula::Operation::Or, 0, first, second, nullptr};
    }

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

    /// For code without a lane. All three throw FormulaError.
    Number run(const Code& code) {
        if (!code.once.empty()) {
            passes(code.once);
        }
        return registers_[code.result];
    }

    /// Runs the instructions, and returns whether no guard stopped them.
    bool passes(const std::vector<Instruction>& instructions);

    Column runBlock(const Code& code, std::size_t count) {
        run(code);
        for (const Instruction& each : code.each) {
            runInLanes(each, code, count);
        }
        return columnOf(code.result, code);
    }

    /// It stays good until more is compiled.
    Column columnOf(Register index, const Code& code) const {
        return varies(index, code) ? Column{blocks_[index].data(), blockSize - 1}
                                   : Column{&registers_[index], 0};
    }

private:
    template <typename Use>
    void withOperation(const Instruction& instruction, const Use& use) const;
    Number resultOf(const Instruction& instruction) const;
    Number walk(const Formula::Node& node) const;
    Register newRegister(Number value);
    Register translate(const Formula::Node& node, Code& code);
    Register translate(Instruction instruction, bool inLanes, Code& code);
    void runInLanes(const Instruction& instruction, const Code& code, std::size_t count);

    bool varies(Register index, const Code& code) const {
        return index < variableCount ? code.lane == index : !blocks_[index].empty();
    }

    const GivenList& list_;
    std::vector<Number> registers_;
    /// By register. Empty for one that is the same throughout every block.
    std::vector<std::vector<Number>> blocks_;
};

} // namespace lastmove
