// Recursive descent, with a function for each of Python's levels of precedence.

#include "solvers/formula/parser.h"

#include <algorithm>
#include <map>
#include <optional>

namespace lastmove {
namespace {

using Cause = FormulaError::Cause;
using Kind = FormulaToken::Kind;
using Node = Formula::Node;
using Operators = std::map<std::string, Formula::Operation>;
using enum Formula::Operation;

class Parser {
public:
    Parser(std::span<const FormulaToken> tokens, std::size_t& at, const FormulaNames& names)
        : tokens_(tokens), at_(at), names_(names) {}

    Node leading() { return disjunction(); }

    Node whole() {
        if (next().kind == Kind::End) {
            throw next().error(Cause::Empty);
        }
        Node root = disjunction();
        if (next().kind != Kind::End) {
            throw next().error(Cause::Unexpected);
        }
        return root;
    }

private:
    using Level = Node (Parser::*)();

    const FormulaToken& next() const { return tokens_[at_]; }

    /// Takes the next token if it is one of these, as a node without operands.
    std::optional<Node> take(const Operators& operators) {
        const auto found =
            next().kind == Kind::Symbol ? operators.find(next().text) : operators.end();
        if (found == operators.end()) {
            return std::nullopt;
        }
        const FormulaToken& token = tokens_[at_++];
        return Node{found->second, 0, {}, token.offset, token.length};
    }

    bool skip(const std::string& symbol) { return take({{symbol, Constant}}).has_value(); }

    Node nested(Level level) {
        if (++depth_ > Formula::deepestNesting) {
            throw tokens_[at_ - 1].error(Cause::TooDeep);
        }
        Node node = (this->*level)();
        --depth_;
        return node;
    }

    Node leftToRight(const Operators& operators, Level operand) {
        Node left = (this->*operand)();
        while (std::optional<Node> node = take(operators)) {
            node->operands.push_back(std::move(left));
            node->operands.push_back((this->*operand)());
            left = std::move(*node);
        }
        return left;
    }

    Node disjunction() { return leftToRight({{"or", Or}}, &Parser::conjunction); }
    Node conjunction() { return leftToRight({{"and", And}}, &Parser::negation); }

    Node negation() {
        std::optional<Node> node = take({{"not", Not}});
        if (!node) {
            return comparison();
        }
        node->operands.push_back(nested(&Parser::negation));
        return std::move(*node);
    }

    Node comparison() {
        Node chain{Chain, 0, {}, next().offset};
        chain.operands.push_back(bitwiseOr());
        chain.length = next().offset - chain.offset;
        while (std::optional<Node> node = take({{"<", Less},
                                                {"<=", LessOrEqual},
                                                {">", Greater},
                                                {">=", GreaterOrEqual},
                                                {"==", Equal},
                                                {"!=", NotEqual}})) {
            node->operands.push_back(bitwiseOr());
            chain.operands.push_back(std::move(*node));
        }
        // A collection is no number, so no comparison can follow it.
        if (std::optional<Node> node = takeMembership()) {
            node->operands.push_back(collection(tokens_[at_ - 1]));
            chain.operands.push_back(std::move(*node));
        }
        return chain.operands.size() > 1 ? std::move(chain) : std::move(chain.operands.front());
    }

    std::optional<Node> takeMembership() {
        if (next().text == "not" && tokens_[at_ + 1].text == "in") {
            ++at_;
            return take({{"in", NotIn}});
        }
        return take({{"in", In}});
    }

    /// What follows the word `in`.
    Node collection(const FormulaToken& in) {
        const FormulaToken& first = next();
        if (first.text == "range") {
            ++at_;
            return range(first);
        }
        const std::map<std::string, std::string> brackets{{"(", ")"}, {"[", "]"}, {"{", "}"}};
        if (!brackets.contains(first.text)) {
            throw in.error(Cause::NoCollection);
        }
        ++at_;
        return {List, 0, membersUpTo(brackets.at(first.text), first)};
    }

    Node range(const FormulaToken& name) {
        const FormulaToken& opening = next();
        if (!skip("(")) {
            throw name.error(Cause::NoCollection);
        }
        Node node{Range, 0, membersUpTo(")", opening), name.offset, name.length};
        if (node.operands.empty() || node.operands.size() > 3) {
            throw name.error(Cause::NoCollection);
        }
        if (node.operands.size() == 1) {
            node.operands.insert(node.operands.begin(), Node{Constant, 0});
        }
        if (node.operands.size() == 2) {
            node.operands.push_back({Constant, 1});
        }
        return node;
    }

    /// Values with commas between them, and perhaps one after the last. Takes the closing bracket.
    std::vector<Node> membersUpTo(const std::string& closing, const FormulaToken& opening) {
        std::vector<Node> members;
        while (next().text != closing && next().kind != Kind::End) {
            members.push_back(nested(&Parser::disjunction));
            if (!skip(",")) {
                break;
            }
        }
        close(opening, closing);
        return members;
    }

    Node bitwiseOr() { return leftToRight({{"|", BitOr}}, &Parser::bitwiseAnd); }
    Node bitwiseAnd() { return leftToRight({{"&", BitAnd}}, &Parser::sum); }
    Node sum() { return leftToRight({{"+", Add}, {"-", Subtract}}, &Parser::product); }
    Node product() {
        return leftToRight({{"*", Multiply}, {"/", Divide}, {"%", Remainder}},
                           &Parser::signedPower);
    }

    Node signedPower() {
        if (skip("+")) {
            return nested(&Parser::signedPower);
        }
        std::optional<Node> node = take({{"-", Negate}});
        if (!node) {
            Node base = atom();
            node = take({{"^", Power}});
            if (!node) {
                return base;
            }
            node->operands.push_back(std::move(base));
        }
        node->operands.push_back(nested(&Parser::signedPower));
        return std::move(*node);
    }

    Node atom() {
        const FormulaToken& token = next();
        if (skip("(")) {
            Node inside = nested(&Parser::disjunction);
            close(token, ")");
            return inside;
        }
        if (token.kind == Kind::End || token.kind == Kind::Symbol) {
            throw token.error(token.kind == Kind::End ? Cause::EndsEarly : Cause::Unexpected);
        }
        ++at_;
        if (token.kind == Kind::Number) {
            return {Constant, token.value, {}, token.offset, token.length};
        }
        if (token.text == names_.list) {
            return item(token);
        }
        if (!names_.list.empty() && (token.text == "len" || token.text == "sum")) {
            return ofList(token);
        }
        const auto variable = std::ranges::find(names_.variables, token.text);
        if (variable == names_.variables.end()) {
            return call(token);
        }
        return {Variable, variable - names_.variables.begin(), {}, token.offset, token.length};
    }

    /// How far the text reaches from a token to the last one taken.
    std::size_t lengthFrom(const FormulaToken& first) const {
        return tokens_[at_ - 1].offset + tokens_[at_ - 1].length - first.offset;
    }

    Node item(const FormulaToken& name) {
        const FormulaToken& opening = next();
        if (!skip("[")) {
            throw name.error(Cause::ListMisused);
        }
        Node index = nested(&Parser::disjunction);
        if (next().text == ":") {
            throw name.error(Cause::ListMisused);
        }
        close(opening, "]");
        return {Item, 0, {std::move(index)}, name.offset, lengthFrom(name)};
    }

    /// len(a), sum(a), or sum(a[i:j]) with either bound left out.
    Node ofList(const FormulaToken& name) {
        const FormulaToken& opening = next();
        if (!skip("(") || next().text != names_.list) {
            throw name.error(Cause::ListMisused);
        }
        ++at_;
        Node node{Length, 0, {}, name.offset};
        if (name.text == "sum") {
            node = {SliceSum, 0, {{Constant, 0}, {Length}}, name.offset};
            takeSlice(node, name);
        }
        close(opening, ")");
        node.length = lengthFrom(name);
        return node;
    }

    void takeSlice(Node& sum, const FormulaToken& name) {
        const FormulaToken& opening = next();
        if (!skip("[")) {
            return;
        }
        if (next().text != ":") {
            sum.operands[0] = nested(&Parser::disjunction);
        }
        if (!skip(":")) {
            throw name.error(Cause::ListMisused);
        }
        if (next().text != "]") {
            sum.operands[1] = nested(&Parser::disjunction);
        }
        close(opening, "]");
    }

    Node call(const FormulaToken& name) {
        const Operators functions{
            {"isqrt", Isqrt}, {"abs", Abs}, {"min", Min}, {"max", Max}, {"xor", Xor}};
        const auto function = functions.find(name.text);
        if (function == functions.end()) {
            throw name.error(Cause::UnknownName);
        }
        const FormulaToken& opening = next();
        if (!skip("(")) {
            throw name.error(Cause::WrongArguments);
        }
        Node node{function->second, 0, {}, name.offset, name.length};
        do {
            node.operands.push_back(nested(&Parser::disjunction));
        } while (skip(","));
        close(opening, ")");
        if ((node.operation == Isqrt || node.operation == Abs) != (node.operands.size() == 1)) {
            throw name.error(Cause::WrongArguments);
        }
        return node;
    }

    void close(const FormulaToken& opening, const std::string& closing) {
        if (!skip(closing)) {
            throw next().kind == Kind::End ? opening.error(Cause::Unclosed)
                                           : next().error(Cause::Unexpected);
        }
    }

    std::span<const FormulaToken> tokens_;
    std::size_t& at_;
    const FormulaNames& names_;
    int depth_ = 0;
};

} // namespace

Formula::Formula(std::u16string_view text, const std::vector<std::string>& variables,
                 const std::string& list) {
    if (text.size() > longestText) {
        throw FormulaError(Cause::TooLong, longestText, 1);
    }
    std::size_t at = 0;
    root_ = Parser(tokensOf(text), at, {variables, list}).whole();
}

Node readFormula(std::span<const FormulaToken> tokens, std::size_t& at, const FormulaNames& names) {
    return Parser(tokens, at, names).leading();
}

} // namespace lastmove
