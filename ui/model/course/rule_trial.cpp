#include "solvers/check/guess.h"
#include "solvers/core/arithmetic.h"
#include "ui/model/check/guess_text.h"
#include "ui/model/course/trial.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

namespace lastmove::course {
namespace {

bool hasSeveralHeaps(const RuleGoal& goal) {
    return goal.samples.back().heaps.size() > 1;
}

QRectF boxOfSample(const RuleGoal& goal, std::size_t index) {
    const double pitch = hasSeveralHeaps(goal) ? 1.6 : 1;
    const std::size_t samplesInALine = (goal.samples.size() + 1) / 2;
    const std::size_t line = index / samplesInALine;
    return unitAt(pitch * real(index % samplesInALine), 2.3 * real(line));
}

void markSamples(Diagram& diagram, const Problem& problem, const RuleGoal& goal,
                 const check::Guess& guess) {
    for (std::size_t index = 0; const Position& sample : goal.samples) {
        const bool isRight = guess.isRightAt(sample, problem.game.solver->worth(sample, {}));
        const QRectF box = boxOfSample(goal, index);
        diagram.notes.push_back({{box.left(), box.top() - 0.6, 1, 0.6},
                                 isRight ? "✓" : "✗",
                                 isRight ? Diagram::Ink::First : Diagram::Ink::Error});
        diagram.pieces[index++].outlined = !isRight;
    }
}

/// The solver's own reason could give the rule away, so only the verdict is told.
QString faultAt(const Problem& problem, const Position& position) {
    return (problem.game.solver->outcome(position, {}) == Outcome::Win
                ? Tr::tr("Your rule first fails at %1: it says a loss, but that is a win.")
                : Tr::tr("Your rule first fails at %1: it says a win, but that is a loss."))
        .arg(problem.words->describe(position));
}

QString noteOnBrackets(const QString& rule) {
    static const QRegularExpression sumBeforeRemainder(R"([-+]\s*\w+\s*%)");
    return rule.contains(sumBeforeRemainder)
               ? Tr::tr("% is worked out before + and -, so a sum needs brackets.")
               : QString();
}

} // namespace

Diagram samplesOf(const Problem& problem, const RuleGoal& goal) {
    Diagram diagram;
    for (std::size_t index = 0; const Position& sample : goal.samples) {
        const QRectF box = boxOfSample(goal, index++);
        diagram.addCell(box, problem.game.solver->outcome(sample, {}));
        diagram.addLabelBelow(box,
                              hasSeveralHeaps(goal) ? bracketed(sample.heaps) : heapsLabel(sample));
        diagram.bounds |= box.adjusted(-0.3, -0.6, 0.3, 0.6);
    }
    return diagram;
}

TrialResult tryRule(const Problem& problem, const RuleGoal& goal, const QString& text,
                    const Control& control) {
    const std::u16string formula = narrowed(text).toStdU16String();
    TrialResult trial{.diagram = samplesOf(problem, goal)};
    if (text.contains(u'^')) {
        trial.remark = Tr::tr("Here ^ is a power. In a program it is XOR, so write ** or * there.");
    }
    try {
        const check::Guess guess(problem.game, formula, goal.meaning);
        const check::GuessResult result = check::test(problem.game, guess, goal.size, control);
        if (result.failure) {
            trial.fault = check::describe(*result.failure, text, problem, result.stoppedAt);
            return trial;
        }
        if (result.stoppedAt) {
            const check::Guess reversed(problem.game, formula, winIf(goal.meaning != Outcome::Win));
            const bool isReversed =
                !check::test(problem.game, reversed, goal.size, control).stoppedAt;
            trial.fault =
                isReversed
                    ? Tr::tr("Your rule is true just where it should be false. Turn it "
                             "round.")
                    : joinSentences({faultAt(problem, *result.stoppedAt),
                                     check::noteOn(result, problem.game), noteOnBrackets(text)});
        }
        markSamples(*trial.diagram, problem, goal, guess);
    } catch (const FormulaError& error) {
        if (trial.fault.isEmpty()) {
            trial.fault = check::describe(error, text, problem);
        }
    }
    return trial;
}

} // namespace lastmove::course
