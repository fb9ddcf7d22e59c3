#pragma once

#include "solvers/practice/exercise.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace lastmove {

/// The one form of all the positions that a student would see to be the same.
Position plainFormOf(const Game& game, const Position& position);

/// One version of a worksheet while it is dealt. It knows which positions its questions ask about
/// and which they print, so that none is both. It takes positions in their plain form.
class WorksheetDraft {
public:
    explicit WorksheetDraft(const Game& game) : game_(&game) {}

    bool isAsked(const Position& plain) const { return asked_.contains(plain); }
    bool isPrinted(const Position& plain) const { return printed_.contains(plain); }
    bool isFree(const Position& plain) const { return !isAsked(plain) && !isPrinted(plain); }
    /// Whether it stands in a table with a wrong cell, where nothing may vouch for it.
    bool isSuspect(const Position& plain) const { return suspects_.contains(plain); }
    /// How many more suspects may be printed elsewhere, with three in four still left to check.
    std::size_t suspectsToSpare() const { return suspects_.size() / 4 - suspectsCleared_; }

    /// Keeps a position for a question that is still to be added.
    void reserve(const Position& plain) { asked_.insert(plain); }
    void add(Exercise question);
    const std::vector<Exercise>& questions() const { return questions_; }

private:
    using Positions = std::unordered_set<Position, PositionHash>;

    const Game* game_;
    std::vector<Exercise> questions_;
    Positions asked_;
    Positions printed_;
    Positions suspects_;
    std::size_t suspectsCleared_ = 0;
};

/// How often the earlier versions of a worksheet have asked each question.
class EarlierVersions {
public:
    explicit EarlierVersions(const Game& game) : game_(&game) {}

    /// Two tables to fill are the same question if they have the same blanks. Any other two are if
    /// they are of one kind and about one position.
    Count repeatsOf(const Exercise& question) const;
    Count repeatsOf(ExerciseKind kind, const Position& plain) const;
    /// By questions of any kind.
    Count usesOf(const Position& plain) const;

    void add(const Exercise& question);

private:
    const Game* game_;
    std::unordered_map<Position, std::array<Count, exerciseKindCount>, PositionHash> byKind_;
    std::map<std::vector<Count>, Count> byBlanks_;
};

} // namespace lastmove
