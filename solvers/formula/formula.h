#pragma once

#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <vector>

namespace lastmove {

/// Why a formula cannot be read or worked out, and where in its text.
struct FormulaError : std::exception {
    enum class Cause {
        Empty,
        TooLong,
        TooDeep,
        Unexpected,
        EndsEarly,
        Unclosed,
        SingleEquals,
        NotWhole,
        UnknownName,
        WrongArguments,
        NoCollection,
        Overflow,
        DivisionByZero,
        NegativePower,
        NegativeRoot,
        ZeroStep,
        IndexOutside,
        ListMisused,
    };

    FormulaError(Cause why, std::size_t at, std::size_t size)
        : cause(why), offset(at), length(size) {}

    const char* what() const noexcept override;

    Cause cause;
    std::size_t offset;
    std::size_t length;
    /// IndexOutside: the index.
    std::int64_t index = 0;
};

/// An exact whole-number expression with Python's operators. docs/checking.md has the grammar.
class Formula {
public:
    using Number = std::int64_t;

    static constexpr std::size_t longestText = 1'000;
    static constexpr int deepestNesting = 50;

    enum class Operation {
        Constant,
        Variable,
        Negate,
        Not,
        Abs,
        Isqrt,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Power,
        Min,
        Max,
        Xor,
        BitAnd,
        BitOr,
        And,
        Or,
        Chain,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        /// These two can only end a chain. Their one operand is a List or a Range.
        In,
        NotIn,
        List,
        /// Always has three operands: start, stop and step.
        Range,
        /// These three read the given list: a[i], len(a), and sum(a[i:j]) with both of its bounds.
        Item,
        Length,
        SliceSum,
    };

    struct Node {
        Operation operation = Operation::Constant;
        /// A constant, or the index of a variable.
        Number value = 0;
        /// A chain of comparisons holds its first operand, then a node for each comparison.
        std::vector<Node> operands;
        /// The operator's place in the text. For a chain, the place of its first operand.
        std::size_t offset = 0;
        std::size_t length = 0;
    };

    /// The names are in lower case. Throws FormulaError.
    Formula(std::u16string_view text, const std::vector<std::string>& variables,
            const std::string& list = {});

    const Node& root() const { return root_; }
    bool uses(std::size_t variable) const;
    /// Given the variables' values in order. Throws FormulaError.
    Number evaluate(std::span<const Number> values) const;

private:
    Node root_;
};

/// The list that a game is given. The sizes of its items must not add up to more than a Number
/// holds.
struct GivenList {
    GivenList() = default;
    explicit GivenList(std::vector<Formula::Number> numbers);

    std::vector<Formula::Number> items;
    /// sums[i] is the total of the first i items.
    std::vector<Formula::Number> sums{0};
};

/// Works out a formula, or a part of one. Throws FormulaError.
Formula::Number evaluate(const Formula::Node& node, std::span<const Formula::Number> values,
                         const GivenList& list);
bool mentions(const Formula::Node& node, std::size_t variable);

} // namespace lastmove
