#include "solvers/games/rules/part_values.h"

#include "solvers/core/limits.h"

namespace lastmove {
namespace {

/// Marks a part that is on the stack.
constexpr Score waiting = PartStore::unknown + 1;
constexpr Score largestScore = 9'000'000'000'000'000'000;
constexpr std::size_t mostPositionsNamed = 8;

} // namespace

PartValues::PartValues(const GivenRules& given, Kind kind, RulesBudget budget)
    : given_(given),
      kind_(kind),
      budget_(budget),
      maker_(given),
      again_(given),
      store_(given.width()) {}

void PartValues::begin(const Control& control) {
    control_ = &control;
    maker_.allow(budget_.moves, control);
    again_.allow(unlimited, control);
}

Score PartValues::solve(Part part) {
    if (const Score known = store_.at(part); known != PartStore::unknown) {
        return known;
    }
    if (kind_ == Kind::Scores) {
        descend<Kind::Scores>(part);
    } else {
        descend<Kind::Grundy>(part);
    }
    return store_.at(part);
}

template <PartValues::Kind kind>
void PartValues::descend(Part root) {
    Frame frame{root, PartStore::unknown, 0};
    MoveMaker::Bookmark mark;
    Part missing;
    const auto take = [&](const MoveMaker::Batch& batch) {
        if constexpr (kind == Kind::Scores) {
            return takeScores(batch, frame.part, frame.best, missing);
        } else {
            return takeValues(batch, missing);
        }
    };
    try {
        open(root);
        for (bool resumes = false;;) {
            ++stamp_;
            if (!maker_.each(frame.part, mark, resumes, take)) {
                push(frame, mark);
                frame = {missing, PartStore::unknown, 0};
                open(missing);
                resumes = false;
                continue;
            }
            if constexpr (kind == Kind::Scores) {
                store_.place(frame.part) = frame.best == PartStore::unknown ? 0 : frame.best;
            } else {
                // The values seen before it had to wait are lost, as a stack of them could be huge.
                if (resumes) {
                    again_.each(frame.part, mark, false, take);
                }
                store_.place(frame.part) = valueFromSeen();
            }
            if (stack_.empty()) {
                return;
            }
            frame = pop(mark);
            resumes = true;
        }
    } catch (...) {
        stack_.push_back(frame);
        for (const Frame& each : std::exchange(stack_, {})) {
            if (store_.at(each.part) == waiting) {
                store_.place(each.part) = PartStore::unknown;
                --positionCount_;
            }
        }
        loops_.clear();
        throw;
    }
}

std::size_t PartValues::takeScores(const MoveMaker::Batch& batch, Part from, Score& best,
                                   Part& missing) const {
    for (std::size_t move = 0; move < batch.count; ++move) {
        const Score left = store_.at(batch.part(move, 0));
        if (left <= waiting) {
            missing = batch.part(move, 0);
            return move;
        }
        const Score gain = batch.gains[move];
        if (left >= 0 ? gain < left - largestScore || gain - left > largestScore
                      : gain > left + largestScore || gain - left < -largestScore) {
            throw given_.errorAt(RulesError::Cause::ScoreOverflow,
                                 given_.rules.moves[batch.line].place, {&from, 1});
        }
        best = std::max(best, gain - left);
    }
    return batch.count;
}

std::size_t PartValues::takeValues(const MoveMaker::Batch& batch, Part& missing) {
    Count* const seen = seen_.data();
    const Count stamp = stamp_;
    for (std::size_t move = 0; move < batch.count; ++move) {
        Score total = 0;
        for (std::size_t index = 0; index < batch.parts; ++index) {
            const Score value = store_.at(batch.part(move, index));
            if (value < 0) {
                missing = batch.part(move, index);
                return move;
            }
            total ^= value;
        }
        seen[total] = stamp;
    }
    return batch.count;
}

Score PartValues::valueFromSeen() {
    if (kind_ == Kind::Misere) {
        return seen_[0] == stamp_ || seen_[1] != stamp_ ? 1 : 0;
    }
    const auto mex =
        std::ranges::find_if(seen_, [&](Count each) { return each != stamp_; }) - seen_.begin();
    if (mex == std::ssize(seen_)) {
        seen_.resize(2 * seen_.size());
    }
    return mex;
}

void PartValues::open(Part part) {
    Score& value = store_.place(part);
    if (value == waiting) {
        refuseLoop(part);
    }
    if (positionCount_ >= budget_.positions) {
        refuseSize(part);
    }
    value = waiting;
    if (++positionCount_ % 1'024 == 0) {
        const Count bytes =
            store_.bytes() + stack_.size() * sizeof(Frame) + loops_.size() * sizeof(Score);
        if (bytes > budget_.bytes) {
            refuseSize(part);
        }
        // Nothing tells how much is left to do, so this is the share of the limit that is spent.
        control_->report(std::max(real(positionCount_) / real(budget_.positions),
                                  real(maker_.tried()) / real(budget_.moves)));
    }
}

void PartValues::push(const Frame& frame, const MoveMaker::Bookmark& mark) {
    stack_.push_back({frame.part, frame.best, mark.line});
    for (std::size_t loop = 0; loop < maker_.loopsIn(mark.line); ++loop) {
        loops_.push_back(mark.loops[loop]);
    }
}

PartValues::Frame PartValues::pop(MoveMaker::Bookmark& mark) {
    const Frame frame = stack_.back();
    stack_.pop_back();
    mark.line = frame.line;
    for (std::size_t loop = maker_.loopsIn(mark.line); loop-- > 0; loops_.pop_back()) {
        mark.loops[loop] = loops_.back();
    }
    return frame;
}

void PartValues::refuseLoop(Part part) const {
    const auto first = std::ranges::find(stack_, part, &Frame::part);
    std::vector<Part> loop;
    for (auto each = first; each != stack_.end() && loop.size() < mostPositionsNamed; ++each) {
        loop.push_back(each->part);
    }
    RulesError error =
        given_.errorAt(RulesError::Cause::Loop, given_.rules.moves[stack_.back().line].place, loop);
    error.limit = static_cast<Count>(stack_.end() - first);
    throw RulesError(error);
}

void PartValues::refuseSize(Part part) const {
    using enum RulesError::Cause;
    // A line of play that is this long, and has led away from 0, is the likely cause.
    const bool runsAway = stack_.size() > positionCount_ / 4 && !stack_.empty() &&
                          (part.x > stack_.front().part.x || part.y > stack_.front().part.y);
    if (!runsAway) {
        const bool isFull = positionCount_ >= budget_.positions;
        const Part root = stack_.empty() ? part : stack_.front().part;
        RulesError error =
            given_.errorAt(isFull ? TooManyPositions : TooMuchMemory, {}, {&root, 1});
        error.limit = isFull ? budget_.positions : budget_.bytes;
        throw RulesError(error);
    }
    std::vector<Part> line;
    for (std::size_t index = 0; index < std::min<std::size_t>(stack_.size(), 4); ++index) {
        line.push_back(stack_[index].part);
    }
    RulesError error = given_.errorAt(Endless, given_.rules.moves[stack_.back().line].place, line);
    error.limit = stack_.size();
    throw RulesError(error);
}

} // namespace lastmove
