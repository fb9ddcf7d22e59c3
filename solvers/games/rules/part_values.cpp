#include "solvers/games/rules/part_values.h"

#include "solvers/core/limits.h"

namespace lastmove {
namespace {

/// Marks a part that is on the stack.
constexpr Score waiting = PartStore::unknown + 1;
constexpr Score largestScore = 9'000'000'000'000'000'000;
constexpr std::size_t mostPositionsNamed = 8;
/// What it takes to read a part that lies outside the tiles, in moves.
constexpr Count costOfHashing = 24;

/// The loop in which most games spend their time, so it calls nothing. For moves that leave one
/// part, it marks the values up to the first that is not in a tile, and returns how many it took.
template <bool isPlane>
std::size_t markKnown(const MoveMaker::Batch& batch, PartStore::Tiles<isPlane> tiles, Count* seen,
                      Count stamp) {
    const std::size_t count = batch.count;
    const auto markEach = [&](auto partAt) {
        for (std::size_t move = 0; move < count; ++move) {
            const Score* value = tiles.find(partAt(move));
            if (value == nullptr || *value < 0) {
                return move;
            }
            seen[*value] = stamp;
        }
        return count;
    };
    const Score* const xs = batch.targets[0].data;
    const Score* const ys = batch.targets[1].data;
    if (batch.targets[0].mask == 0) {
        return markEach([x = *xs, column = batch.targets[1]](std::size_t move) {
            return Part{x, column[move]};
        });
    }
    if (batch.targets[1].mask == 0) {
        return markEach([xs, y = *ys](std::size_t move) { return Part{xs[move], y}; });
    }
    return markEach([xs, ys](std::size_t move) { return Part{xs[move], ys[move]}; });
}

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
    const bool isPlane = given_.width() == 2;
    if (kind_ == Kind::Scores) {
        isPlane ? descend<true, true>(part) : descend<true, false>(part);
    } else {
        isPlane ? descend<false, true>(part) : descend<false, false>(part);
    }
    return store_.at(part);
}

template <bool scores, bool isPlane>
void PartValues::descend(Part root) {
    constexpr Score atFirst = scores ? PartStore::unknown : 0;
    Frame frame{root, atFirst, 0};
    MoveMaker::Bookmark mark;
    Part missing;
    const auto take = [&](const MoveMaker::Batch& batch) {
        if constexpr (scores) {
            return takeScores<isPlane>(batch, frame, missing);
        } else {
            const std::size_t taken = takeValues<isPlane>(batch, missing);
            frame.soFar += static_cast<Score>(taken);
            return taken;
        }
    };
    try {
        open(root);
        for (bool resumes = false;;) {
            ++stamp_;
            const Score before = frame.soFar;
            if (!maker_.each(frame.part, mark, resumes, take)) {
                push(frame, mark);
                frame = {missing, atFirst, 0};
                open(missing);
                resumes = false;
                continue;
            }
            if constexpr (scores) {
                store_.place(frame.part) = frame.soFar == atFirst ? 0 : frame.soFar;
            } else {
                seeAgain<isPlane>(frame.part, before);
                store_.place(frame.part) = valueFromSeen();
            }
            if (stack_.empty()) {
                return;
            }
            frame = pop(mark);
            resumes = true;
        }
    } catch (...) {
        abandon(frame.part);
        throw;
    }
}

template <bool isPlane>
void PartValues::seeAgain(Part part, Score moves) {
    if (moves == 0) {
        return;
    }
    MoveMaker::Bookmark mark;
    again_.each(part, mark, false, [&](const MoveMaker::Batch& batch) {
        Part missing;
        moves -= static_cast<Score>(takeValues<isPlane>(batch, missing));
        return moves > 0 ? batch.count : 0;
    });
}

void PartValues::abandon(Part opened) {
    const auto forget = [&](Part part) {
        if (store_.at(part) == waiting) {
            store_.place(part) = PartStore::unknown;
            --positionCount_;
        }
    };
    forget(opened);
    for (; !stack_.empty(); stack_.pop_back()) {
        forget(stack_.back().part);
    }
    loops_.clear();
}

template <bool isPlane>
inline Score PartValues::read(Part part, std::size_t line) {
    if (const Score* value = store_.tiles<isPlane>().find(part)) [[likely]] {
        return *value;
    }
    maker_.charge(costOfHashing, line);
    return store_.at(part);
}

template <bool isPlane>
inline std::size_t PartValues::takeScores(const MoveMaker::Batch& batch, Frame& frame,
                                          Part& missing) {
    for (std::size_t move = 0; move < batch.count; ++move) {
        const Part part = batch.part(move, 0);
        const Score left = read<isPlane>(part, batch.line);
        if (left <= waiting) {
            missing = part;
            return move;
        }
        const Score gain = batch.gains[move];
        if (left >= 0 ? gain < left - largestScore || gain - left > largestScore
                      : gain > left + largestScore || gain - left < -largestScore) {
            refuseScore(frame.part, batch.line);
        }
        frame.soFar = std::max(frame.soFar, gain - left);
    }
    return batch.count;
}

template <bool isPlane>
inline std::size_t PartValues::takeValues(const MoveMaker::Batch& batch, Part& missing) {
    const std::size_t quick = batch.count > 1 && batch.parts == 1
                                  ? markKnown(batch, store_.tiles<isPlane>(), seen_.data(), stamp_)
                                  : 0;
    for (std::size_t move = quick; move < batch.count; ++move) {
        Score total = 0;
        for (std::size_t index = 0; index < batch.parts; ++index) {
            const Score value = read<isPlane>(batch.part(move, index), batch.line);
            if (value < 0) {
                missing = batch.part(move, index);
                return move;
            }
            total ^= value;
        }
        seen_[static_cast<std::size_t>(total)] = stamp_;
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

inline void PartValues::open(Part part) {
    Score& value = store_.place(part);
    if (value == waiting) {
        refuseLoop(part);
    }
    if (positionCount_ >= budget_.positions) {
        refuseSize(part);
    }
    value = waiting;
    if (++positionCount_ % 1'024 == 0) {
        checkProgress(part);
    }
}

void PartValues::checkProgress(Part part) const {
    const Count bytes =
        store_.bytes() + stack_.size() * sizeof(Frame) + loops_.size() * sizeof(Score);
    if (bytes > budget_.bytes) {
        refuseSize(part);
    }
    // Nothing tells how much is left to do, so this is the share of the limit that is spent.
    control_->report(std::max(real(positionCount_) / real(budget_.positions),
                              real(maker_.spent()) / real(budget_.moves)));
}

inline void PartValues::push(const Frame& frame, const MoveMaker::Bookmark& mark) {
    stack_.push_back({frame.part, frame.soFar, mark.line});
    for (std::size_t loop = 0; loop < maker_.loopsIn(mark.line); ++loop) {
        loops_.push_back(mark.loops[loop]);
    }
}

inline PartValues::Frame PartValues::pop(MoveMaker::Bookmark& mark) {
    const Frame frame = stack_.back();
    stack_.pop_back();
    mark.line = frame.line;
    for (std::size_t loop = maker_.loopsIn(mark.line); loop-- > 0; loops_.pop_back()) {
        mark.loops[loop] = loops_.back();
    }
    return frame;
}

void PartValues::refuseScore(Part part, std::size_t line) const {
    throw given_.errorAt(RulesError::Cause::ScoreOverflow, given_.rules.moves[line].place,
                         {&part, 1});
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
