#include "solvers/practice/grading.h"

namespace lastmove {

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
