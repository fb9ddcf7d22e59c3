#include "solvers/periods/octal.h"

#include "solvers/periods/split_search.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace lastmove {
namespace {

/// The amounts that may be taken, in rising order, by what they leave.
struct Takes {
    std::vector<Count> leavingNothing;
    std::vector<Count> leavingOne;
    std::vector<Count> leavingTwo;
    bool allowsEqualParts = true;
};

Takes takesOf(const OctalCode& code) {
    const auto withBit = [&](int bit) {
        std::vector<Count> takes;
        for (Count take = 0; take < code.digits.size(); ++take) {
            if ((code.digits[take] & bit) != 0) {
                takes.push_back(take);
            }
        }
        return takes;
    };
    return {withBit(1), withBit(2), withBit(4)};
}

/// Appends values under one choice of sparse space, and one bound on their size.
class Stretch {
public:
    Stretch(const Takes& takes, GrundyValues& values)
        : takes_(takes),
          values_(values),
          valueBound_(std::bit_ceil(std::size_t{std::ranges::max(values)} + 1)),
          search_(values, valueBound_, takes.leavingTwo, takes.allowsEqualParts),
          recent_(takes.leavingTwo.empty() ? 0 : std::bit_ceil(takes.leavingTwo.back() + 1)),
          nextTotal_(values.size() - std::min(values.size(), recent_.size())) {}

    /// False once the values have outgrown the bound, which ends the stretch.
    bool appendValue() {
        const Count heap = values_.size();
        gatherSplits(heap);
        gatherOptions(heap);
        std::size_t mex = 0;
        while (mex < valueBound_ && (options_[mex] != 0 || someSplitHas(mex))) {
            ++mex;
        }
        if (mex > std::numeric_limits<std::uint16_t>::max()) {
            throw std::overflow_error("a Grundy value needs more than 16 bits");
        }
        values_.push_back(static_cast<std::uint16_t>(mex));
        if (mex == valueBound_) {
            return false;
        }
        search_.noteHeap(heap);
        return true;
    }

    Count work() const { return search_.work() + flagsRead_; }

private:
    Splits& splitsOf(Count total) { return recent_[total & (recent_.size() - 1)]; }

    void gatherSplits(Count heap) {
        open_.clear();
        for (const Count take : takes_.leavingTwo) {
            if (take > heap) {
                break;
            }
            for (; nextTotal_ <= heap - take; ++nextTotal_) {
                search_.begin(splitsOf(nextTotal_), nextTotal_);
            }
            open_.push_back(&splitsOf(heap - take));
        }
    }

    /// The values that `heap` is known to reach, without any search.
    void gatherOptions(Count heap) {
        options_.assign(valueBound_, 0);
        flagsRead_ += (1 + open_.size()) * valueBound_;
        for (const Splits* splits : open_) {
            std::ranges::transform(
                options_, splits->seen, options_.begin(),
                [](std::uint8_t a, std::uint8_t b) -> std::uint8_t { return a | b; });
        }
        for (const Count take : takes_.leavingOne) {
            if (take < heap) {
                options_[values_[heap - take]] = 1;
            }
        }
        if (std::ranges::binary_search(takes_.leavingNothing, heap)) {
            options_[0] = 1;
        }
    }

    bool someSplitHas(std::size_t value) {
        return std::ranges::any_of(open_, [&](Splits* each) { return search_.has(*each, value); });
    }

    const Takes& takes_;
    GrundyValues& values_;
    std::size_t valueBound_;
    SplitSearch search_;
    /// A ring by total. Neighbouring heaps split the same totals, and so share the work.
    std::vector<Splits> recent_;
    Count nextTotal_;
    /// The splits that the current heap can move to.
    std::vector<Splits*> open_;
    ValueFlags options_;
    Count flagsRead_ = 0;
};

Count extend(const Takes& takes, GrundyValues& values, Count last, const Control& control) {
    if (values.empty()) {
        values.push_back(0);
    }
    Count work = 0;
    while (values.size() <= last) {
        // The best space changes as a game settles, and choosing it costs a pass over the values.
        const Count end = std::min<Count>(last, values.size() + values.size() / 4 + 64);
        Stretch stretch(takes, values);
        do {
            // A single heap may cost a pass over the values, so ticks alone are too far apart.
            control.throwIfStopped();
            control.tick(values.size(), last);
        } while (stretch.appendValue() && values.size() <= end);
        work += stretch.work();
    }
    return work;
}

} // namespace

Count extendOctal(const OctalCode& code, GrundyValues& values, Count last, const Control& control) {
    return extend(takesOf(code), values, last, control);
}

void extendGrundysGame(GrundyValues& values, Count last, const Control& control) {
    extend({.leavingTwo = {0}, .allowsEqualParts = false}, values, last, control);
}

} // namespace lastmove
