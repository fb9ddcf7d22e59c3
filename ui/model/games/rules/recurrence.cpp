#include "ui/model/games/rules/recurrence.h"

#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::written {
namespace {

FormulaWriter writerFor(const Ruleset& rules, const MoveRule& rule, FormulaWriter::Style style) {
    FormulaWriter writer{style, {}, QString::fromStdString(rules.list)};
    std::ranges::transform(rule.names, std::back_inserter(writer.names), &QString::fromStdString);
    return writer;
}

QString conditionOf(const MoveRule& rule, const FormulaWriter& writer) {
    QStringList conditions;
    qsizetype variable = MoveRule::firstLoop;
    for (const MoveRule::Clause& clause : rule.clauses) {
        if (clause.last) {
            conditions << writer.term(clause.first) + " ≤ " +
                              writer.name(writer.names[variable++]) + " ≤ " +
                              writer.term(*clause.last);
        } else {
            conditions << writer.text(clause.first);
        }
    }
    return conditions.join(", ");
}

QString termOf(const MoveRule& rule, const Ruleset& rules, const QString& function, bool adds,
               const FormulaWriter& writer) {
    const std::size_t width = rules.numbers.size();
    QStringList parts;
    for (std::size_t first = 0; first < rule.targets.size(); first += width) {
        parts << writer.each(std::span(rule.targets).subspan(first, width));
    }
    if (!adds && parts.size() > 1) {
        return function + "((" + parts.join(") + (") + "))";
    }
    QString values = function + u'(' + parts.join(") ⊕ " + function + u'(') + u')';
    if (!rules.scores()) {
        return values;
    }
    return (rule.gain ? writer.term(*rule.gain) + " − " : QStringLiteral("−")) + values;
}

} // namespace

QString Recurrence::inOneLine() const {
    QStringList parts;
    for (const Case& each : cases) {
        parts << (each.condition.isEmpty() ? each.term
                                           : Tr::tr("%1 for %2").arg(each.term, each.condition));
    }
    return joinSentences({opening, parts.join("; ")});
}

Recurrence recurrenceOf(const Ruleset& rules, bool misere, bool ofGrundyValues,
                        FormulaWriter::Style style) {
    const bool adds = ofGrundyValues || (rules.splits() && !misere);
    const FormulaWriter plain{style};
    QString function = adds ? plain.name("g") : Tr::tr("win(%1)").section(u'(', 0, 0);
    if (rules.scores()) {
        function = plain.name("v");
    }
    QStringList numbers;
    for (const std::string& name : rules.numbers) {
        numbers << plain.name(QString::fromStdString(name));
    }
    const QString here = function + u'(' + numbers.join(", ") + u')';

    Recurrence recurrence;
    if (rules.scores()) {
        recurrence.opening =
            Tr::tr("%1, the mover’s lead from here on, is the largest of:").arg(here);
        recurrence.closing = Tr::tr("With no move, it is 0.");
    } else if (adds) {
        recurrence.opening = Tr::tr("%1 is the smallest number that is none of:").arg(here);
        recurrence.closing = Tr::tr("A value of 0 is a loss.");
    } else {
        recurrence.opening = Tr::tr("%1 is true if any of these is false:").arg(here);
        recurrence.closing =
            misere ? Tr::tr("With no move, it is true.") : Tr::tr("With no move, it is false.");
    }
    for (const MoveRule& rule : rules.moves) {
        const FormulaWriter writer = writerFor(rules, rule, style);
        recurrence.cases.push_back(
            {termOf(rule, rules, function, adds, writer), conditionOf(rule, writer)});
    }
    return recurrence;
}

} // namespace lastmove::written
