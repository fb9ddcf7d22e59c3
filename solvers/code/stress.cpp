#include "solvers/code/stress.h"

#include <set>

namespace lastmove {
namespace {

/// Makes a failing input smaller for as long as it keeps failing in the same way.
class Shrinker {
public:
    Shrinker(const Game& game, const Trial& trial, const std::function<bool()>& mayGoOn,
             StressResult& result)
        : game_(game), trial_(trial), mayGoOn_(mayGoOn), result_(result) {}

    // Failures need not be contiguous, so a bisection only finds a small one. What lies below it
    // is then tried one by one: from the top, and then from the bottom where that is not too far.
    void shrinkNumber(std::set<Count> passed) {
        const auto fails = [&](Count size) {
            return size < number() && passed.insert(size).second && adopt({{{size}}});
        };
        for (Count low = passed.empty() ? number() : *passed.rbegin(); low + 1 < number();) {
            const Count middle = low + (number() - low) / 2;
            low = fails(middle) || fails(nextChangeAfter(middle)) ? low : middle;
        }
        const Count least = game_.contest.limits.smallestHeap;
        for (Count size = number(); size > least && size + 20 > number();) {
            fails(--size);
        }
        for (Count size = least; size < number() && number() <= 1'000; ++size) {
            fails(size);
        }
    }

    void shrinkLists() {
        for (Cases before; before != result_.input;) {
            before = result_.input;
            dropFrom([](Cases& cases) -> Cases& { return cases; });
            for (std::size_t index = 0; index < result_.input.size(); ++index) {
                dropFrom(
                    [index](Cases& cases) -> std::vector<Count>& { return cases[index].heaps; });
                for (std::size_t heap = 0; heap < result_.input[index].heaps.size(); ++heap) {
                    lower(index, heap);
                }
            }
        }
    }

private:
    Count number() const { return result_.input.front().heaps.front(); }

    // It need not come at all: in Nim, every heap above 0 wins.
    Count nextChangeAfter(Count size) const {
        const Outcome here = game_.solver->outcome({{size}}, {});
        while (size < number() && game_.solver->outcome({{size}}, {}) == here) {
            ++size;
        }
        return size;
    }

    bool adopt(const Cases& smaller) {
        if (!mayGoOn_()) {
            return false;
        }
        ++result_.runs;
        if (trial_(smaller) != result_.verdict) {
            return false;
        }
        result_.input = smaller;
        return true;
    }

    /// Removes stretches of a list within the input: halves first, single items last.
    template <typename ListOf>
    void dropFrom(ListOf listOf) {
        const auto size = [&] { return std::ssize(listOf(result_.input)); };
        for (auto stretch = (size() + 1) / 2; stretch > 0; stretch /= 2) {
            for (std::ptrdiff_t start = 0; start + stretch <= size() && stretch < size();) {
                Cases smaller = result_.input;
                auto& list = listOf(smaller);
                list.erase(list.begin() + start, list.begin() + start + stretch);
                start += adopt(smaller) ? 0 : stretch;
            }
        }
    }

    // Steps of 2 matter: a step of 1 swaps the winner, and may hide the fault.
    void lower(std::size_t index, std::size_t heap) {
        for (const Count step : {32U, 16U, 8U, 4U, 2U, 1U}) {
            for (Cases smaller = result_.input;
                 smaller[index].heaps[heap] >= game_.contest.limits.smallestHeap + step;) {
                smaller[index].heaps[heap] -= step;
                if (!adopt(smaller)) {
                    break;
                }
            }
        }
    }

    const Game& game_;
    const Trial& trial_;
    const std::function<bool()>& mayGoOn_;
    StressResult& result_;
};

} // namespace

StressResult stress(const Game& game, const Trial& trial, const std::function<bool()>& mayGoOn,
                    const Control& control) {
    const std::vector<Cases> inputs = stressInputs(game, control);
    StressResult result;
    std::set<Count> passed;
    for (const Cases& input : inputs) {
        control.report(static_cast<double>(result.runs++) / static_cast<double>(inputs.size()));
        result.verdict = trial(input);
        if (result.verdict == TrialVerdict::Passed) {
            passed.insert(input.front().heaps.front());
            continue;
        }
        result.input = input;
        Shrinker shrinker(game, trial, mayGoOn, result);
        if (game.contest.layout == Contest::Layout::CountedLists) {
            shrinker.shrinkLists();
        } else if (result.verdict != TrialVerdict::Timeout) {
            // A timeout has no sharp edge, and the last size that passed is close by.
            shrinker.shrinkNumber(std::move(passed));
        }
        break;
    }
    return result;
}

} // namespace lastmove
