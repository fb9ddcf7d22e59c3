#include "solvers/games/rules/misere_search.h"

namespace lastmove {
namespace {

/// Positions can have many parts and many moves, so their number alone bounds neither the time nor
/// the memory.
constexpr Count mostPartsHandled = 30'000'000;
constexpr Count mostMovesKept = 3'000'000;

} // namespace

const std::vector<MisereSearch::Parts>& MisereSearch::movesOf(Part part) {
    if (const auto found = moves_.find(part); found != moves_.end()) {
        return found->second;
    }
    std::vector<Parts> moves;
    maker_.eachMove(part, [&](std::span<const Part> left, Score /*gain*/) {
        moves.emplace_back(left.begin(), left.end());
        return true;
    });
    return moves_[part] = std::move(moves);
}

MisereSearch::Parts MisereSearch::keyOf(Parts parts) {
    std::erase_if(parts, [&](Part part) { return movesOf(part).empty(); });
    std::ranges::sort(parts);
    return parts;
}

void MisereSearch::spend(Count parts, const Parts& root) {
    partsHandled_ += parts;
    if (known_.size() > mostPositions || partsHandled_ > partsAllowed_) {
        RulesError error = given_.errorAt(RulesError::Cause::MisereTooLarge, {}, {});
        error.positions = {given_.numbersOf(root)};
        error.limit = mostPositions;
        throw RulesError(error);
    }
}

void MisereSearch::begin(Count moves, const Control& control) {
    control_ = &control;
    maker_.allow(mostMovesKept, control);
    partsAllowed_ = std::min(mostPartsHandled, moves);
    partsHandled_ = 0;
}

bool MisereSearch::wins(const std::vector<Part>& parts) {
    struct Frame {
        Parts position;
        std::size_t part = 0;
        std::size_t move = 0;
    };
    const Parts root = keyOf(parts);
    known_.try_emplace({}, true);
    std::vector<Frame> stack{{root}};
    while (!known_.contains(root)) {
        control_->throwIfStopped();
        Frame& frame = stack.back();
        if (frame.part == frame.position.size()) {
            known_[frame.position] = false;
            stack.pop_back();
            continue;
        }
        const std::vector<Parts>& moves = movesOf(frame.position[frame.part]);
        Parts next = frame.position;
        next.erase(next.begin() + static_cast<std::ptrdiff_t>(frame.part));
        next.insert(next.end(), moves[frame.move].begin(), moves[frame.move].end());
        spend(next.size() + 2, parts);
        next = keyOf(std::move(next));
        const auto found = known_.find(next);
        if (found == known_.end()) {
            stack.push_back({std::move(next)});
        } else if (!found->second) {
            known_[frame.position] = true;
            stack.pop_back();
        } else if (++frame.move == moves.size()) {
            frame.move = 0;
            ++frame.part;
        }
    }
    return known_.at(root);
}

} // namespace lastmove
