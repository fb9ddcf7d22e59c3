#include "ui/model/code/python_moves.h"

#include "ui/model/games/rules/formula_text.h"

#include <algorithm>

namespace lastmove::python {
namespace {

using Expression = Formula::Node;
using written::FormulaWriter;

/// The user's names stand only in functions that call nothing but what the notation reserves, so
/// only Python's keywords can clash with them.
FormulaWriter writerFor(const Ruleset& rules, const std::vector<std::string>& variables) {
    static const QStringList keywords =
        QStringLiteral("None __debug__ as assert async await break class continue def del elif "
                       "else except finally from global import is lambda nonlocal pass raise "
                       "return try while with yield")
            .split(u' ');
    QStringList taken{QString::fromStdString(rules.list)};
    for (const MoveRule& rule : rules.moves) {
        for (const std::string& name : rule.names) {
            taken << QString::fromStdString(name);
        }
    }
    const auto safe = [&](const std::string& spelled) {
        QString name = QString::fromStdString(spelled);
        if (keywords.contains(name)) {
            while (taken.contains(name)) {
                name += u'_';
            }
        }
        return name;
    };
    FormulaWriter writer{FormulaWriter::Style::Python, {}, safe(rules.list)};
    for (const std::string& name : variables) {
        writer.names << safe(name);
    }
    return writer;
}

QString tupleOf(const FormulaWriter& writer, std::span<const Expression> numbers) {
    return numbers.size() == 1 ? writer.each(numbers) : QString(u'(' + writer.each(numbers) + u')');
}

/// Writes one `to` line.
class MoveBlock {
public:
    MoveBlock(const Ruleset& rules, const MoveRule& rule)
        : rules_(rules), rule_(rule), writer_(writerFor(rules, rule.names)) {}

    QString text(bool inParts) {
        for (const MoveRule::Clause& clause : rule_.clauses) {
            if (clause.last) {
                addLoop(clause);
            } else {
                const QString condition = writer_.text(clause.first);
                conditions_ << (clause.first.operation == Formula::Operation::Or
                                    ? QString(u'(' + condition + u')')
                                    : condition);
            }
        }
        for (const Expression& target : rule_.targets) {
            if (!isNeverNegative(target)) {
                conditions_ << writer_.term(target) + " >= 0";
            }
        }
        addConditions();
        addLine("yield " + yielded(inParts));
        return lines_;
    }

private:
    void addLine(const QString& line) { lines_ += QString(4 * ++depth_, u' ') + line + u'\n'; }

    void addConditions() {
        if (!conditions_.isEmpty()) {
            addLine("if " + conditions_.join(" and ") + u':');
            conditions_.clear();
        }
    }

    void addLoop(const MoveRule::Clause& loop) {
        addConditions();
        addLine(QStringLiteral("for %1 in range(%2, %3):")
                    .arg(writer_.names.at(std::ssize(loops_) + qsizetype{MoveRule::firstLoop}),
                         writer_.text(loop.first), oneMoreThan(*loop.last)));
        loops_.push_back(&loop);
    }

    QString oneMoreThan(const Expression& last) const {
        if (last.operation == Formula::Operation::Subtract &&
            writer_.text(last.operands[1]) == u"1") {
            return writer_.text(last.operands[0]);
        }
        return writer_.term(last) + " + 1";
    }

    QString yielded(bool inParts) const {
        QStringList parts;
        const std::size_t width = rules_.numbers.size();
        for (std::size_t first = 0; first < rule_.targets.size(); first += width) {
            parts << tupleOf(writer_, std::span(rule_.targets).subspan(first, width));
        }
        if (rules_.scores()) {
            return parts.front() + ", " + writer_.text(rule_.gain.value_or(Expression{}));
        }
        return inParts ? QString(u'[' + parts.join(", ") + u']') : parts.front();
    }

    /// Null for anything but a loop's variable.
    const MoveRule::Clause* loopOf(const Expression& node) const {
        const auto index = static_cast<std::size_t>(node.value);
        return node.operation == Formula::Operation::Variable && index >= MoveRule::firstLoop
                   ? loops_.at(index - MoveRule::firstLoop)
                   : nullptr;
    }

    /// Only the plain cases, which spare the usual rules a test that they cannot fail.
    bool isNeverNegative(const Expression& node) const {
        switch (node.operation) {
            using enum Formula::Operation;
        case Constant:
        case Length:
            return true;
        case Variable:
            return loopOf(node) == nullptr || isNeverNegative(loopOf(node)->first);
        case Add:
        case Multiply:
        case Min:
        case Max:
            return std::ranges::all_of(
                node.operands, [&](const Expression& each) { return isNeverNegative(each); });
        case Subtract: {
            const MoveRule::Clause* loop = loopOf(node.operands[1]);
            return loop != nullptr && loop->last && isAtMost(*loop->last, node.operands[0]);
        }
        default:
            return false;
        }
    }

    bool isAtMost(const Expression& node, const Expression& bound) const {
        const auto isBound = [&](const Expression& each) {
            return writer_.text(each) == writer_.text(bound);
        };
        return isBound(node) || (node.operation == Formula::Operation::Min &&
                                 std::ranges::any_of(node.operands, isBound));
    }

    const Ruleset& rules_;
    const MoveRule& rule_;
    FormulaWriter writer_;
    std::vector<const MoveRule::Clause*> loops_;
    /// Those since the last loop.
    QStringList conditions_;
    QString lines_;
    qsizetype depth_ = 0;
};

} // namespace

QString movesFunction(const Ruleset& rules, bool inParts) {
    const FormulaWriter writer = writerFor(rules, rules.numbers);
    QStringList parameters = writer.names;
    if (!rules.list.empty()) {
        parameters.prepend(writer.list);
    }
    QString text = "def moves(" + parameters.join(", ") + "):\n";
    for (const MoveRule& rule : rules.moves) {
        text += MoveBlock(rules, rule).text(inParts);
    }
    return text;
}

QString startFunction(const Ruleset& rules) {
    const FormulaWriter writer = writerFor(rules, {});
    return "def start(" + writer.list + "):\n    return " + tupleOf(writer, rules.start) + u'\n';
}

QString numberNames(const Ruleset& rules) {
    return writerFor(rules, rules.numbers).names.join(", ");
}

} // namespace lastmove::python
