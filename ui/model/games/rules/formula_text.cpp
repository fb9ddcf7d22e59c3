#include "ui/model/games/rules/formula_text.h"

#include <map>

namespace lastmove::written {
namespace {

using Node = Formula::Node;
using Style = FormulaWriter::Style;
using enum Formula::Operation;

/// Python's, from the loosest.
enum class Binding {
    Or,
    And,
    Not,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Sum,
    Product,
    Sign,
    Power,
    Atom
};

struct Spelling {
    Binding binding;
    const char* mathematics;
    const char* python;
};

const Spelling* operatorOf(Formula::Operation operation) {
    static const std::map<Formula::Operation, Spelling> spellings{
        {Or, {Binding::Or, " ∨ ", " or "}},
        {And, {Binding::And, " ∧ ", " and "}},
        {Not, {Binding::Not, "¬", "not "}},
        {Chain, {Binding::Comparison, "", ""}},
        {Less, {Binding::Comparison, " < ", " < "}},
        {LessOrEqual, {Binding::Comparison, " ≤ ", " <= "}},
        {Greater, {Binding::Comparison, " > ", " > "}},
        {GreaterOrEqual, {Binding::Comparison, " ≥ ", " >= "}},
        {Equal, {Binding::Comparison, " = ", " == "}},
        {NotEqual, {Binding::Comparison, " ≠ ", " != "}},
        {In, {Binding::Comparison, " ∈ ", " in "}},
        {NotIn, {Binding::Comparison, " ∉ ", " not in "}},
        {BitOr, {Binding::BitOr, " | ", " | "}},
        {Xor, {Binding::BitXor, " ⊕ ", " ^ "}},
        {BitAnd, {Binding::BitAnd, " & ", " & "}},
        {Add, {Binding::Sum, " + ", " + "}},
        {Subtract, {Binding::Sum, " − ", " - "}},
        {Multiply, {Binding::Product, "·", " * "}},
        {Divide, {Binding::Product, "/", " // "}},
        {Remainder, {Binding::Product, " mod ", " % "}},
        {Negate, {Binding::Sign, "−", "-"}},
        {Power, {Binding::Power, "^", " ** "}}};
    const auto found = spellings.find(operation);
    return found == spellings.end() ? nullptr : &found->second;
}

class NodeWriter {
public:
    explicit NodeWriter(const FormulaWriter& writer)
        : writer_(writer), isPython_(writer.style == Style::Python) {}

    QString within(const Node& node, Binding least) const {
        const Spelling* spelling = operatorOf(node.operation);
        // The brackets of a floor are brackets enough.
        const bool isBare = spelling == nullptr || spelling->binding >= least ||
                            (node.operation == Divide && !isPython_);
        // “n mod 3·2” would read as n mod 6.
        const bool isLooseMod = node.operation == Remainder && !isPython_ && least >= Binding::Sum;
        return isBare && !isLooseMod ? text(node) : u'(' + text(node) + u')';
    }

    QString text(const Node& node) const {
        const Spelling* spelling = operatorOf(node.operation);
        if (spelling == nullptr) {
            return atom(node);
        }
        const Node& first = node.operands.front();
        if (node.operands.size() == 1) {
            // “¬a < b” would read as a comparison of ¬a.
            return sign(node) + within(first, node.operation == Not && !isPython_
                                                  ? Binding::Atom
                                                  : spelling->binding);
        }
        const auto tighter = static_cast<Binding>(static_cast<int>(spelling->binding) + 1);
        const bool groupsLeft = node.operation != Power && node.operation != Chain;
        QString written = within(first, groupsLeft ? spelling->binding : tighter);
        for (const Node& operand : std::span(node.operands).subspan(1)) {
            written += node.operation == Chain
                           ? sign(operand) + within(operand.operands.front(), tighter)
                           : rightSide(node, operand, tighter);
        }
        return node.operation == Divide && !isPython_ ? u'⌊' + written + u'⌋' : written;
    }

private:
    QString sign(const Node& node) const {
        const Spelling& spelling = *operatorOf(node.operation);
        const QString plain = QString::fromUtf8(isPython_ ? spelling.python : spelling.mathematics);
        return writer_.style == Style::Typeset ? plain.toHtmlEscaped() : plain;
    }

    QString rightSide(const Node& node, const Node& operand, Binding least) const {
        if (node.operation == Power && writer_.style == Style::Typeset) {
            return "<sup>" + text(operand) + "</sup>";
        }
        const bool isCoefficient = node.operation == Multiply &&
                                   node.operands.front().operation == Constant &&
                                   operand.operation == Variable;
        return (isCoefficient && !isPython_ ? QString() : sign(node)) + within(operand, least);
    }

    QString slice(const Node& node) const {
        const Node& from = node.operands[0];
        const Node& to = node.operands[1];
        const bool isOpenLeft = from.operation == Constant && from.length == 0;
        const bool isOpenRight = to.operation == Length && to.length == 0;
        if (isOpenLeft && isOpenRight) {
            return {};
        }
        return u'[' + (isOpenLeft ? QString() : text(from)) + u':' +
               (isOpenRight ? QString() : text(to)) + u']';
    }

    QString atom(const Node& node) const {
        const QString list = writer_.name(writer_.list);
        switch (node.operation) {
        case Constant:
            return QString::number(node.value);
        case Variable:
            return writer_.name(writer_.names.at(node.value));
        case Item:
            return list + u'[' + text(node.operands[0]) + u']';
        case Length:
            return "len(" + list + u')';
        case SliceSum:
            return isPython_ ? QString(list + ".sum(" + writer_.each(node.operands) + u')')
                             : QString("sum(" + list + slice(node) + u')');
        case List:
            return (isPython_ ? QStringLiteral("[%1]") : QStringLiteral("{%1}"))
                .arg(writer_.each(node.operands));
        case Isqrt:
            return isPython_ ? "isqrt(" + text(node.operands[0]) + u')'
                             : QString("⌊√" + within(node.operands[0], Binding::Atom) + u'⌋');
        default:
            break;
        }
        const std::map<Formula::Operation, QString> functions{
            {Abs, "abs"}, {Min, "min"}, {Max, "max"}, {Range, "range"}};
        return functions.at(node.operation) + u'(' + writer_.each(node.operands) + u')';
    }

    const FormulaWriter& writer_;
    bool isPython_;
};

} // namespace

QString FormulaWriter::text(const Node& node) const {
    return NodeWriter(*this).text(node);
}

QString FormulaWriter::term(const Node& node) const {
    return NodeWriter(*this).within(node, Binding::Sum);
}

QString FormulaWriter::name(const QString& spelled) const {
    return style == Style::Typeset ? "<i>" + spelled + "</i>" : spelled;
}

QString FormulaWriter::each(std::span<const Node> nodes) const {
    QStringList texts;
    for (const Node& node : nodes) {
        texts << text(node);
    }
    return texts.join(", ");
}

} // namespace lastmove::written
