#include "solvers/practice/worksheet_draft.h"

#include "solvers/check/positions.h"
#include "solvers/practice/descendants.h"

#include <numeric>

namespace lastmove {
namespace {

/// The positions of a table's blanks, as one list of numbers.
std::vector<Count> blanksOf(const Exercise& table) {
    std::vector<Count> numbers{table.position.turn};
    for (const ExerciseCell& cell : table.cells) {
        if (cell.role == ExerciseCell::Role::Blank) {
            numbers.push_back(cell.position.heaps.size());
            numbers.insert(numbers.end(), cell.position.heaps.begin(), cell.position.heaps.end());
        }
    }
    return numbers;
}

} // namespace

Position plainFormOf(const Game& game, const Position& position) {
    if (game.turnMatters) {
        return check::canonical(game, position);
    }
    return withoutDeadHeaps(game, {position.heaps});
}

void WorksheetDraft::add(Exercise question) {
    asked_.insert(plainFormOf(*game_, question.position));
    for (const ExerciseCell& cell : question.cells) {
        const Position plain = plainFormOf(*game_, cell.position);
        if (cell.role == ExerciseCell::Role::Blank) {
            asked_.insert(plain);
            continue;
        }
        printed_.insert(plain);
        if (cell.role == ExerciseCell::Role::Suspect) {
            suspects_.insert(plain);
        } else if (isSuspect(plain)) {
            ++suspectsCleared_;
        }
    }
    questions_.push_back(std::move(question));
}

Count EarlierVersions::repeatsOf(const Exercise& question) const {
    if (question.kind != ExerciseKind::FillTable) {
        return repeatsOf(question.kind, plainFormOf(*game_, question.position));
    }
    const auto found = byBlanks_.find(blanksOf(question));
    return found == byBlanks_.end() ? 0 : found->second;
}

Count EarlierVersions::repeatsOf(ExerciseKind kind, const Position& plain) const {
    const auto found = byKind_.find(plain);
    return found == byKind_.end() ? 0 : found->second.at(static_cast<std::size_t>(kind));
}

Count EarlierVersions::usesOf(const Position& plain) const {
    const auto found = byKind_.find(plain);
    return found == byKind_.end() ? 0 : std::reduce(found->second.begin(), found->second.end());
}

void EarlierVersions::add(const Exercise& question) {
    ++byKind_[plainFormOf(*game_, question.position)].at(static_cast<std::size_t>(question.kind));
    if (question.kind == ExerciseKind::FillTable) {
        ++byBlanks_[blanksOf(question)];
    }
}

} // namespace lastmove
