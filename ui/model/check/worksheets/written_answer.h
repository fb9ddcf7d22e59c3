#pragma once

#include "solvers/core/limits.h"
#include "solvers/practice/exercise.h"
#include "ui/model/check/meaning.h"
#include "ui/model/check/unreadable.h"

#include <variant>

namespace lastmove::check::reader {

/// As an ExerciseAnswer, and empty for a blank cell. An entry is missing where a table's cell was
/// left open, or where a move is illegal.
using Entries = std::vector<std::optional<Count>>;
/// The entry of a student who says that no move wins.
constexpr Count claimOfNoMove = unlimited;
/// What a cell of an answer sheet says, or why it has no one meaning.
using WrittenAnswer = std::variant<Entries, Unreadable::Cause>;

/// `letters` are those that the same student uses.
WrittenAnswer readWrittenAnswer(const QString& cell, const Exercise& question, const Game& game,
                                const Lexicon& lexicon, const Letters& letters);

} // namespace lastmove::check::reader
