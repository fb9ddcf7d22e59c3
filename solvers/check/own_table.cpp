#include "solvers/check/own_table.h"

#include "solvers/check/positions.h"
#include "solvers/games/rules/rules_solver.h"

#include <set>

namespace lastmove::check {
namespace {

/// Nothing where it overflows, as it can with a student's own values.
std::optional<Score> gainLess(Score gain, Score left) {
    constexpr Score most = std::numeric_limits<Score>::max();
    if (left >= 0 ? gain < left - most : gain > most + left) {
        return std::nullopt;
    }
    return gain - left;
}

} // namespace

void OwnTable::add(const Position& position, Count given, std::size_t answer) {
    wrong_.emplace(position, Entry{given, answer});
}

OwnTable::Entry OwnTable::at(const Position& position) const {
    const auto found = wrong_.find(position);
    return found == wrong_.end() ? Entry{trueValue(game_, kind_, position, control_)}
                                 : found->second;
}

OwnTable::Entry OwnTable::xorOver(const Position& position) const {
    Entry total;
    for (const Position& part : game_.rules.partsOf(position)) {
        const Entry entry = at(part);
        total = {total.value ^ entry.value, total.source ? total.source : entry.source};
    }
    return total;
}

OwnTable::Entry OwnTable::outcomeOver(const Position& position,
                                      const std::vector<Move>& moves) const {
    Entry loss;
    for (const Move& move : moves) {
        const Entry left = at(canonical(game_, game_.rules.after(position, move)));
        if (left.value == 0) {
            return {1, left.source};
        }
        loss.source = loss.source ? loss.source : left.source;
    }
    return loss;
}

OwnTable::Entry OwnTable::mexOver(const std::vector<Move>& moves) const {
    Entry mex;
    std::set<Count> seen;
    for (const Move& move : moves) {
        const Entry left = xorOver({move.leaves});
        seen.insert(left.value);
        mex.source = mex.source ? mex.source : left.source;
    }
    while (seen.contains(mex.value)) {
        ++mex.value;
    }
    return mex;
}

// A best score that is wrong was either raised by a wrong value, or lost the true best move to one.
OwnTable::Entry OwnTable::bestOver(const Position& position, const std::vector<Move>& moves) const {
    std::optional<Score> best;
    std::optional<std::size_t> source;
    for (const Move& move : moves) {
        const Entry left = at({move.leaves});
        const std::optional<Score> score = gainLess(gainOf(move), scoreIn(left.value));
        if (!score) {
            return {};
        }
        if (score > best) {
            best = score;
            source = left.source;
        }
    }
    if (best && !source) {
        source = at({game_.solver->bestMove(position, control_).value().leaves}).source;
    }
    return {static_cast<Count>(best.value_or(0)), source};
}

std::optional<std::size_t> OwnTable::sourceOf(const Position& position, Count given) const {
    // With scores, who wins does not follow from who wins after each move.
    if (wrong_.empty() || (kind_ == AnswerKind::Outcomes && game_.rules.scores)) {
        return std::nullopt;
    }
    control_.throwIfStopped();
    Entry own;
    if (kind_ == AnswerKind::Grundy && game_.rules.isSum(position)) {
        own = xorOver(position);
    } else if (const std::vector<Move> moves =
                   game_.rules.moves(position, RulesSolver::longestListOfMoves);
               moves.size() == RulesSolver::longestListOfMoves) {
        // Nobody has worked through so many moves.
        return std::nullopt;
    } else if (kind_ == AnswerKind::Outcomes) {
        own = outcomeOver(position, moves);
    } else {
        own = kind_ == AnswerKind::Grundy ? mexOver(moves) : bestOver(position, moves);
    }
    return own.value == given ? own.source : std::nullopt;
}

} // namespace lastmove::check
