#pragma once

// A game search written from the statements alone. It shares no code with the solvers, and
// searches whole positions: it knows nothing of XOR, bands or parity.

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace brute {

using Number = std::uint64_t;
using Heaps = std::vector<Number>;
/// Heap, take and leaves.
using Play = std::tuple<std::size_t, Number, Heaps>;

struct Value {
    bool wins = false;
    Number grundy = 0;
    Number remoteness = 0;
};

class Search {
public:
    explicit Search(std::string game) : game_(std::move(game)) {}

    std::vector<Play> plays(const Heaps& heaps, Number turn) const {
        std::vector<Play> all;
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            const Number size = heaps[heap];
            for (Number k = 1; k <= size; ++k) {
                const Number take = game_ == "squares" ? k * k : k;
                if (game_ == "logs") {
                    if (k <= size - k) {
                        all.emplace_back(heap, 0, Heaps{k, size - k});
                    }
                } else if (take > size || (game_ == "growing" && take > turn)) {
                    break;
                } else {
                    all.emplace_back(heap, take, take == size ? Heaps{} : Heaps{size - take});
                }
            }
        }
        return all;
    }

    static Heaps played(Heaps heaps, const Play& play) {
        const auto& [heap, take, leaves] = play;
        heaps.erase(heaps.begin() + static_cast<std::ptrdiff_t>(heap));
        heaps.insert(heaps.end(), leaves.begin(), leaves.end());
        return heaps;
    }

    Value value(Heaps heaps, Number turn = 1) {
        std::ranges::sort(heaps);
        const std::pair key{heaps, game_ == "growing" ? turn : 0};
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        Value result;
        std::set<Number> values;
        std::set<Number> winsIn;
        for (const Play& play : plays(heaps, turn)) {
            const Value next = value(played(heaps, play), turn + 1);
            values.insert(next.grundy);
            result.remoteness = std::max(result.remoteness, next.remoteness + 1);
            if (!next.wins) {
                winsIn.insert(next.remoteness + 1);
            }
        }
        result.wins = !winsIn.empty();
        result.remoteness = result.wins ? *winsIn.begin() : result.remoteness;
        while (values.contains(result.grundy)) {
            ++result.grundy;
        }
        return known_[key] = result;
    }

    std::vector<Play> winningPlays(const Heaps& heaps, Number turn) {
        std::vector<Play> winning = plays(heaps, turn);
        std::erase_if(winning,
                      [&](const Play& play) { return value(played(heaps, play), turn + 1).wins; });
        return winning;
    }

private:
    std::string game_;
    std::map<std::pair<Heaps, Number>, Value> known_;
};

/// Every sorted list of 1 to `most` numbers from `least` to `largest`.
inline std::vector<Heaps> multisets(std::size_t most, Number least, Number largest) {
    std::vector<Heaps> all{{}};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Heaps start = all[index];
        for (Number next = start.empty() ? least : start.back();
             start.size() < most && next <= largest; ++next) {
            all.push_back(start);
            all.back().push_back(next);
        }
    }
    return {all.begin() + 1, all.end()};
}

} // namespace brute
