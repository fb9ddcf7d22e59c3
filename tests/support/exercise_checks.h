#pragma once

#include "tests/support/brute_force.h"
#include "ui/model/practice/exercise_feedback.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"

#include <QTest>

// What the tests of both series of questions share.

namespace lastmove {

inline QString spelledOut(const std::vector<Exercise>& exercises) {
    QString text;
    for (const Exercise& exercise : exercises) {
        text += QString("%1 %2 turn %3")
                    .arg(exerciseKindIds().at(static_cast<int>(exercise.kind)),
                         typedHeaps(exercise.position.heaps))
                    .arg(exercise.position.turn);
        text += exercise.values == check::AnswerKind::Grundy ? " grundy" : "";
        for (const ExerciseCell& cell : exercise.cells) {
            text += QString(" %1:%2")
                        .arg(typedHeaps(cell.position.heaps).remove(u' '))
                        .arg(cell.role == ExerciseCell::Role::Blank ? "_"
                                                                    : QString::number(cell.shown));
        }
        text += u'\n';
    }
    return text;
}

using Oracle = std::function<Count(check::AnswerKind, const Position&)>;

inline Oracle oracleOf(brute::Search& search) {
    return [&search](check::AnswerKind kind, const Position& position) {
        const brute::Value value = search.value(position.heaps, position.turn);
        return kind == check::AnswerKind::Grundy ? value.grundy : Count{value.wins};
    };
}

/// Answers, each with whether it is right: all of them, or for a table one slip in each blank.
inline std::map<ExerciseAnswer, bool> answersTo(const Exercise& exercise, const Oracle& truth) {
    std::map<ExerciseAnswer, bool> answers;
    if (exercise.kind == ExerciseKind::WhoWins) {
        const Count outcome = truth(exercise.values, exercise.position);
        return {{{outcome}, true}, {{1 - outcome}, false}};
    }
    for (Count index = 0; const Move& move : exercise.moves) {
        answers[{index++}] = truth(exercise.values, after(exercise.position, move)) == 0;
    }
    ExerciseAnswer blanks;
    for (Count index = 0; const ExerciseCell& cell : exercise.cells) {
        const Count value = truth(exercise.values, cell.position);
        if (cell.role == ExerciseCell::Role::Blank) {
            blanks.push_back(value);
        } else if (cell.role == ExerciseCell::Role::Suspect || cell.shown != value) {
            answers[{index}] = cell.shown != value;
        }
        ++index;
    }
    for (std::size_t index = 0; index < blanks.size(); ++index) {
        ExerciseAnswer slipped = blanks;
        slipped[index] ^= 1U;
        answers[slipped] = false;
        answers[blanks] = true;
    }
    return answers;
}

inline void checkGrades(const Problem& problem, ExerciseLevel level, const Exercise& exercise,
                        const Oracle& truth) {
    const QByteArray name = (problem.id() + u' ' + spelledOut({exercise})).toUtf8();
    QVERIFY2(!problem.game.limits.refusal(exercise.position), name);
    std::size_t rightOnes = 0;
    const auto answers = answersTo(exercise, truth);
    for (const auto& [answer, right] : answers) {
        QVERIFY2(fitsExercise(exercise, answer), name);
        const ExerciseFeedback feedback = feedbackOn(problem, level, exercise, answer);
        QVERIFY2(feedback.right == right, name);
        QVERIFY2(!feedback.sentence.isEmpty() && !feedback.sentence.contains(u'%'), name);
        rightOnes += right ? 1U : 0U;
    }
    QVERIFY2(rightOnes >= 1 && rightOnes < answers.size(), name);
    QVERIFY2(rightOnes == 1 || exercise.kind == ExerciseKind::WinningMove, name);
}

} // namespace lastmove
