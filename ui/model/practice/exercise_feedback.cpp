#include "ui/model/practice/exercise_feedback.h"

#include "ui/model/games/reasons.h"
#include "ui/model/practice/working.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

QString firstSlip(const Problem& problem, check::AnswerKind values, const ExerciseGrade& grade) {
    const check::Wrong& wrong = grade.marking.wrong.front();
    const check::Given& claim = grade.claims[wrong.answer];
    const QString place = problem.words->describe(claim.position);
    const QString why = whyValue(problem, values, claim.position);
    if (values == check::AnswerKind::Grundy) {
        return joinSentences({Tr::tr("You gave %1 the value %2, but it is %3.")
                                  .arg(place, number(claim.value), number(wrong.correct)),
                              why});
    }
    const QString slip = claim.value != 0 ? Tr::tr("You marked %1 a win, but that is a loss.")
                                          : Tr::tr("You marked %1 a loss, but that is a win.");
    return joinSentences({slip.arg(place), why});
}

QStringList laterErrors(const ExerciseGrade& grade) {
    std::vector<Count> slips;
    std::vector<Count> carried;
    for (std::size_t index = 1; index < grade.marking.wrong.size(); ++index) {
        const check::Wrong& wrong = grade.marking.wrong[index];
        (wrong.carriedFrom ? carried : slips)
            .push_back(grade.claims[wrong.answer].position.heaps[0]);
    }
    QStringList lines;
    if (!carried.empty()) {
        lines << Tr::tr("Wrong only because of an earlier cell: %1.").arg(typedHeaps(carried));
    }
    if (!slips.empty()) {
        lines << Tr::tr("Other slips: %1.").arg(typedHeaps(slips));
    }
    return lines;
}

QString likelyIdeas(const ExerciseGrade& grade) {
    std::vector<std::string> matches = grade.marking.matches;
    if (grade.claims.size() == 1) {
        // It fits any one wrong answer, and so says nothing.
        std::erase(matches, "swapped");
    }
    if (matches.empty()) {
        return {};
    }
    QStringList ideas;
    for (const std::string& id : matches) {
        ideas << Tr::tr("“%1”").arg(misconceptionOf(id).idea);
    }
    if (matches.size() > 1) {
        return Tr::tr("Each of these wrong ideas gives your answer: %1.").arg(ideas.join("; "));
    }
    return joinSentences({Tr::tr("This wrong idea gives your answer: %1.").arg(ideas.front()),
                          misconceptionOf(matches.front()).correction});
}

QString whyNot(const Problem& problem, const Exercise& exercise, const ExerciseAnswer& answer,
               const ExerciseGrade& grade) {
    if (exercise.kind == ExerciseKind::WrongCell) {
        const Position& picked = exercise.cells[static_cast<std::size_t>(answer[0])].position;
        return joinSentences(
            {Tr::tr("The cell for %1 is right.").arg(problem.words->describe(picked)),
             whyValue(problem, exercise.values, picked)});
    }
    if (exercise.kind == ExerciseKind::WinningMove) {
        const Position& left = grade.claims.front().position;
        return joinSentences(
            {Tr::tr("Your move leaves %1, a win for %2.")
                 .arg(problem.words->describe(left), problem.words->mover(left.turn)),
             whyValue(problem, check::AnswerKind::Outcomes, left)});
    }
    return {};
}

} // namespace

steps::Feedback feedbackOn(const Problem& problem, const Exercise& exercise,
                           const std::optional<ExerciseAnswer>& answer) {
    const Working working = workingOf(problem, exercise);
    QStringList lines = QStringList(working.answer) + working.steps;
    if (!answer) {
        // A few cells show how a table goes on, and all of them would not fit the window.
        constexpr qsizetype mostLines = 5;
        if (exercise.kind == ExerciseKind::FillTable && lines.size() > mostLines) {
            lines = lines.first(mostLines - 1) << Tr::tr("The other cells follow in the same way.");
        }
        return {std::nullopt, lines.join(u'\n')};
    }
    const ExerciseGrade grade = gradeExercise(problem.game, exercise, *answer);
    if (exercise.kind == ExerciseKind::FillTable) {
        lines = grade.right
                    ? QStringList(working.answer)
                    : QStringList(firstSlip(problem, exercise.values, grade)) + laterErrors(grade);
    } else if (exercise.kind == ExerciseKind::WinningMove && grade.right) {
        // The last step names one winning move, which need not be the student's.
        const Position& left = grade.claims.front().position;
        lines.back() = Tr::tr("Your move leaves %1, a loss for %2.")
                           .arg(problem.words->describe(left), problem.words->mover(left.turn));
    } else if (!grade.right) {
        lines.prepend(whyNot(problem, exercise, *answer, grade));
    }
    lines << likelyIdeas(grade);
    lines.removeAll(QString());
    return {grade.right, lines.join(u'\n')};
}

} // namespace lastmove
