#include "ui/model/games/plain_words.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/games/rules/recurrence.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

namespace lastmove::written {
namespace {

QString titleIn(const Heading& heading) {
    constexpr qsizetype longest = 80;
    if (heading.title.isEmpty()) {
        return Tr::tr("Your game");
    }
    const QList<uint> letters = heading.title.toUcs4();
    if (letters.size() <= longest) {
        return heading.title;
    }
    return QString::fromStdU32String({letters.begin(), letters.begin() + longest}) + u'…';
}

QString endingOf(const RulesSolver& solver) {
    if (solver.rules().scores()) {
        return Tr::tr("Each player keeps what they gain, and the higher total wins.");
    }
    return solver.isMisere() ? Tr::tr("The last move loses: a player with no move has won.")
                             : Tr::tr("Whoever cannot move loses.");
}

Guide guideToScores() {
    return {
        .idea = {Tr::tr("One number says how good a position is: what the player about to move "
                        "will collect from there on, less what the other player will."),
                 Tr::tr("After a move the roles change, so the value that it leaves belongs to the "
                        "other player. A move is worth its gain less that value. Choose the move "
                        "that is worth most.")},
        .proof = {Tr::tr("Suppose that every position one move away has its true value. The best "
                         "move then earns at least its worth, whatever the other player does. And "
                         "after any move the other player can hold you to that move’s worth, which "
                         "is no more. Every game ends, so induction settles every position.")},
        .wrongRules = {Tr::tr("<b>Take the largest gain.</b> It may uncover a still larger one for "
                              "the other player. Count what a move leaves too."),
                       Tr::tr("<b>Add the value that a move leaves.</b> That value is the other "
                              "player’s lead, so it must be subtracted.")}};
}

} // namespace

std::optional<Statement> headingOf(const QString& id) {
    try {
        const QString text = rulesTextOf(id);
        return Statement{.title = titleIn(headingIn(text, rulesIn(text)))};
    } catch (const RulesError&) {
        return std::nullopt;
    }
}

Statement statementOf(const QString& id, const RulesSolver& solver) {
    const QString text = rulesTextOf(id);
    const Ruleset rules = rulesIn(text);
    const Heading heading = headingIn(text, rules);
    const RulesBudget budget;
    Statement statement{.title = solver.isMisere() ? Tr::tr("%1, misère").arg(titleIn(heading))
                                                   : titleIn(heading),
                        .rules = joinSentences({heading.statement, endingOf(solver)}),
                        .question = rules.scores() ? Tr::tr("Who wins, and by how much?")
                                                   : Tr::tr("Who can force a win?"),
                        .limits = Tr::tr("Up to %1 positions, and %2 moves tried")
                                      .arg(number(budget.positions), number(budget.moves))};
    if (heading.statement.isEmpty()) {
        static const QRegularExpression comment("#.*");
        static const QRegularExpression lineBreak(R"(\s*[;\n][\s;]*)");
        statement.notation = QString::fromStdU16String(rules.text)
                                 .remove(comment)
                                 .replace(lineBreak, "\n")
                                 .trimmed();
    }
    return statement;
}

Guide guideOf(const RulesSolver& solver) {
    const Ruleset& rules = solver.rules();
    Guide guide = rules.scores() ? guideToScores() : guideToOutcomes(solver.isMisere());
    const Recurrence recurrence =
        recurrenceOf(rules, solver.isMisere(), false, FormulaWriter::Style::Mathematics);
    guide.formulas = {recurrence.inOneLine()};
    guide.recurrence = {recurrence.closing.toHtmlEscaped()};
    if (!rules.scores() && !solver.isMisere()) {
        guide.recurrence << Tr::tr(
            "For several parts side by side, give each its <a href=\"term:grundy\">Grundy "
            "value</a>, and combine them by <a href=\"term:xor\">XOR</a>.");
    }
    guide.cost = {
        Tr::tr("A table costs its cells times the moves from each. A search with a memo costs no "
               "more, but one without solves the same positions again and again.")};
    return guide;
}

} // namespace lastmove::written
