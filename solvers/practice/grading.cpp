#include "solvers/practice/grading.h"

#include <algorithm>

namespace lastmove {

bool fitsExercise(const Exercise& exercise, const ExerciseAnswer& answer) {
    if (exercise.kind == ExerciseKind::WinningMove) {
        return answer.size() == 1 && answer[0] < exercise.moves.size();
    }
    if (exercise.kind == ExerciseKind::WrongCell) {
        return answer.size() == 1 && answer[0] < exercise.cells.size();
    }
    const auto blanks =
        std::ranges::count(exercise.cells, ExerciseCell::Role::Blank, &ExerciseCell::role);
    const auto isValue = [&](Count value) {
        return exercise.values == check::AnswerKind::Grundy || value <= 1;
    };
    return std::ssize(answer) == (exercise.cells.empty() ? 1 : blanks) &&
           std::ranges::all_of(answer, isValue);
}

ExerciseGrade gradeExercise(const Game& game, const Exercise& exercise,
                            const ExerciseAnswer& answer) {
    const auto index = static_cast<std::size_t>(answer.at(0));
    ExerciseGrade grade;
    switch (exercise.kind) {
    case ExerciseKind::WrongCell:
        return {exercise.cells.at(index).position == exercise.position};
    case ExerciseKind::WhoWins:
        grade.claims.push_back({exercise.position, answer[0]});
        break;
    case ExerciseKind::WinningMove:
        grade.claims.push_back({after(exercise.position, exercise.moves.at(index)), 0});
        break;
    case ExerciseKind::FillTable:
    case ExerciseKind::Mex:
        for (const ExerciseCell& cell : exercise.cells) {
            if (cell.role == ExerciseCell::Role::Blank) {
                grade.claims.push_back({cell.position, answer.at(grade.claims.size())});
            }
        }
        break;
    }
    grade.marking = mark(game, exercise.values, grade.claims, {});
    grade.right = grade.marking.wrong.empty();
    return grade;
}

std::vector<Move> winningMovesOf(const Game& game, const Exercise& exercise) {
    std::vector<Move> winning = exercise.moves;
    std::erase_if(winning, [&](const Move& move) {
        return game.solver->outcome(after(exercise.position, move), {}) == Outcome::Win;
    });
    return winning;
}

} // namespace lastmove
