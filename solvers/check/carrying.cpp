#include "solvers/check/carrying.h"

#include "solvers/check/positions.h"

#include <algorithm>
#include <set>

namespace lastmove::check {

void Carrying::add(const Position& position, Count given, std::size_t answer) {
    const Entry& entry = *wrong_.emplace(position, Earlier{given, answer}).first;
    if (kind_ == AnswerKind::Outcomes && given == 0) {
        falseLosses_[layerOf(entry.first)].push_back(&entry);
    }
}

Count Carrying::layerOf(const Position& position) const {
    return game_.layerOf ? game_.layerOf(position) : 0;
}

const Carrying::Earlier* Carrying::find(const Position& position) const {
    const auto found = wrong_.find(position);
    return found == wrong_.end() ? nullptr : &found->second;
}

const Carrying::Earlier* Carrying::findAfter(const Position& position, const Move& move) const {
    // Going through one position spares making another for each move.
    after_ = position;
    after_ = canonical(game_, after(std::move(after_), move));
    return find(after_);
}

std::optional<std::size_t> Carrying::sourceOf(const Position& position, Count given) const {
    if (wrong_.empty()) {
        return std::nullopt;
    }
    if (kind_ == AnswerKind::Grundy) {
        return sourceOfValue(position, given);
    }
    return given != 0 ? sourceOfWin(position) : sourceOfLoss(position);
}

// A true loss looks like a win if some move leads to a win that was marked as a loss.
std::optional<std::size_t> Carrying::sourceOfWin(const Position& position) const {
    const Earlier* source = falseLossAfter(position);
    return source != nullptr ? std::optional(source->answer) : std::nullopt;
}

// A true win looks like a loss if every winning move leads to a loss that was marked as a win,
// and no other move leads to a marked loss.
std::optional<std::size_t> Carrying::sourceOfLoss(const Position& position) const {
    if (falseLossAfter(position) != nullptr) {
        return std::nullopt;
    }
    // In a misère game a win may have no move at all.
    const std::optional<Move> best = game_.solver->bestMove(position, control_);
    const Earlier* source = best ? findAfter(position, *best) : nullptr;
    if (source == nullptr) {
        return std::nullopt;
    }
    const auto overlooked = [&](const Move& move) {
        return findAfter(position, move) == nullptr &&
               game_.solver->outcome(after(position, move), control_) == Outcome::Loss;
    };
    // Where there are too many moves to try, the thousand winning ones listed have to do.
    if (game_.rules.movesIn(position) > 50'000) {
        const Verdict verdict = game_.solver->verdict(position, control_);
        return verdict.moreMoves || std::ranges::any_of(verdict.moves, overlooked)
                   ? std::nullopt
                   : std::optional(source->answer);
    }
    return game_.rules.anyMove(position, overlooked) ? std::nullopt : std::optional(source->answer);
}

// Looks through the moves or through the false losses, whichever are fewer.
const Carrying::Earlier* Carrying::falseLossAfter(const Position& position) const {
    const std::vector<Move> firstMove = game_.rules.moves(position, 1);
    const auto layer = firstMove.empty()
                           ? falseLosses_.end()
                           : falseLosses_.find(layerOf(after(position, firstMove[0])));
    if (layer == falseLosses_.end()) {
        return nullptr;
    }
    const Earlier* source = nullptr;
    if (game_.rules.movesIn(position) <= 8 * layer->second.size()) {
        game_.rules.anyMove(position, [&](const Move& move) {
            const Earlier* there = findAfter(position, move);
            source = there != nullptr && there->given == 0 ? there : nullptr;
            return source != nullptr;
        });
        return source;
    }
    const auto found = std::ranges::find_if(layer->second, [&](const Entry* entry) {
        return moveBetween(game_, position, entry->first).has_value();
    });
    return found == layer->second.end() ? nullptr : &(*found)->second;
}

// Several heaps take the XOR of their values, and one heap the mex over its moves.
std::optional<std::size_t> Carrying::sourceOfValue(const Position& position, Count given) const {
    std::optional<std::size_t> source;
    Position single{{0}};
    const auto xorOver = [&](const std::vector<Count>& heaps) {
        Count total = 0;
        for (const Count heap : heaps) {
            single.heaps[0] = heap;
            const Earlier* earlier = find(single);
            total ^= earlier != nullptr ? earlier->given : game_.grundyOfHeap(heap, control_);
            source = earlier != nullptr && !source ? earlier->answer : source;
        }
        return total;
    };
    if (position.heaps.size() > 1) {
        return xorOver(position.heaps) == given ? source : std::nullopt;
    }
    if (given > game_.rules.movesIn(position)) {
        return std::nullopt;
    }
    control_.throwIfStopped();
    std::set<Count> below;
    const bool taken = game_.rules.anyMove(position, [&](const Move& move) {
        const Count value = xorOver(move.leaves.empty() ? std::vector<Count>{0} : move.leaves);
        if (value < given) {
            below.insert(value);
        }
        return value == given;
    });
    return !taken && below.size() == given ? source : std::nullopt;
}

} // namespace lastmove::check
