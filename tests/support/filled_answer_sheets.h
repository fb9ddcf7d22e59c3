#pragma once

#include "solvers/practice/grading.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/games/words.h"
#include "ui/model/practice/exercise_text.h"

// Answer sheets as a teacher fills them in.
namespace lastmove {

/// With the usual kinds.
inline WorksheetOrder seriesTwoOrder(ExerciseLevel level, Count seed, Count versions,
                                     Count questions = 8) {
    return {{level, seed, SeriesNumber::Two}, versions, {usualKinds(level), questions}};
}

/// In the form that the key has.
inline QString typedAnswer(const Exercise& exercise, const ExerciseAnswer& answer) {
    if (exercise.kind == ExerciseKind::WinningMove) {
        return choiceText(exercise.position, exercise.moves.at(answer.at(0)));
    }
    if (exercise.kind == ExerciseKind::WrongCell) {
        return heapsLabel(exercise.cells.at(answer.at(0)).position);
    }
    QStringList entries;
    for (const Count value : answer) {
        entries << cellText(exercise.values, value);
    }
    return entries.join(u' ');
}

/// By the game's own solver, so it is for tests of what is done with the marks.
inline ExerciseAnswer someAnswerTo(const Game& game, const Exercise& exercise, bool right) {
    ExerciseAnswer answer;
    for (const ExerciseCell& cell : exercise.cells) {
        if (cell.role == ExerciseCell::Role::Blank) {
            answer.push_back(right ? cell.truth : cell.truth ^ 1U);
        }
    }
    for (Count choice = 0; answer.empty(); ++choice) {
        if (gradeExercise(game, exercise, {choice}).right == right) {
            answer = {choice};
        }
    }
    return answer;
}

inline QString csvRow(const QStringList& cells) {
    return u'"' + cells.join(R"(",")") + "\"\n";
}

/// "Student 1" is all right, and each later one gets some questions wrong. They take the versions
/// in turn.
inline QString filledAnswerSheet(const Worksheet& worksheet, Count students) {
    QString text = check::blankAnswerSheet(worksheet);
    for (Count student = 0; student < students; ++student) {
        const Count version = student % worksheet.versions.size();
        QStringList cells{QString("Student %1").arg(student + 1), QString::number(version + 1)};
        for (Count place = 0; const Exercise& exercise : worksheet.versions[version]) {
            const bool right = student == 0 || (student + place++) % 3 != 0;
            cells << typedAnswer(exercise, someAnswerTo(worksheet.problem.game, exercise, right));
        }
        text += csvRow(cells);
    }
    return text;
}

} // namespace lastmove
