// The sieve of sieve.cpp, rearranged for speed. Losses with a crowded remainder mod 65 mark in bulk
// (class_rows.h); the few others mark one spool at a time. Each thread takes the next slice of
// spools, and applies the large squares, which reach back to what is solved already. That is most
// of the work. It then waits for its turn to apply the small ones and list the losses.

#include "solvers/games/squares/fast_sieve.h"

#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/class_rows.h"

namespace lastmove::squares {
namespace {

constexpr Count leafSize = ClassRows::leafSize;
constexpr Count leafWords = leafSize / 64;

class Bits {
public:
    void reset(Count words) { words_.assign(words, 0); }
    void set(Count bit) { words_[bit / 64] |= std::uint64_t{1} << (bit % 64); }
    bool has(Count bit) const { return (words_[bit / 64] >> (bit % 64) & 1U) != 0; }
    std::uint64_t word(Count index) const { return words_[index]; }

private:
    std::vector<std::uint64_t> words_;
};

/// What the threads share. Only the one whose turn it is may change it.
struct Stage {
    Stage(std::vector<std::uint32_t>& known, Count firstLeaf, Count endLeaf, bool wideVectors)
        : losses(known), rows(known, endLeaf * leafSize, wideVectors), leavesSolved(firstLeaf) {
        for (const std::uint32_t loss : losses) {
            if (!rows.add(loss)) {
                rare.push_back(loss);
            }
        }
    }

    std::vector<std::uint32_t>& losses;
    ClassRows rows;
    std::vector<std::uint32_t> rare;
    std::atomic<Count> leavesSolved;
};

/// One thread's work.
class SliceSolver {
public:
    SliceSolver(Stage& stage, std::vector<std::uint32_t> rare)
        : stage_(stage), rare_(std::move(rare)) {}

    void solve(Count firstLeaf, Count endLeaf, const std::stop_token& stop) {
        firstLeaf_ = firstLeaf;
        leaves_.assign(endLeaf - firstLeaf, {});
        wins_.reset(leaves_.size() * leafWords);
        // The extra leaf is for the word that is loaded after each tile.
        const Count nearChunks =
            ClassRows::chunksBelow((endLeaf + 1 - stage_.leavesSolved) * leafSize);
        // The largest squares reach back to where losses are densest, and so fill tiles soonest.
        for (Count chunk = ClassRows::chunksBelow(endLeaf * leafSize);
             chunk-- > nearChunks && !stop.stop_requested();) {
            stage_.rows.mark(leaves_, firstLeaf, chunk);
        }
        markAboveRare(0, stop);
        if (!awaitTurn(stage_.leavesSolved, firstLeaf, stop)) {
            return;
        }
        const std::size_t marked = rare_.size();
        rare_ = stage_.rare;
        markAboveRare(marked, {});
        for (Count leaf = 0; leaf < leaves_.size(); ++leaf) {
            for (Count chunk = std::min(nearChunks, ClassRows::chunksBelow(startOf(leaf + 1)));
                 chunk-- > 0;) {
                stage_.rows.mark({&leaves_[leaf], 1}, firstLeaf + leaf, chunk);
            }
            findLosses(leaf);
        }
        stage_.leavesSolved = endLeaf;
    }

private:
    Count startOf(Count leaf) const { return (firstLeaf_ + leaf) * leafSize; }

    // Marks the spools from `first` to below `end` that are one cut above a loss.
    void markAbove(Count loss, Count first, Count end) {
        const Count start = startOf(0);
        Count k = first > loss ? isqrt(first - loss - 1) + 1 : 1;
        for (Count n = loss + k * k; n < end; n += 2 * k++ + 1) {
            wins_.set(n - start);
        }
    }

    void markAboveRare(std::size_t from, const std::stop_token& stop) {
        constexpr Count leavesInCache = 32;
        for (Count leaf = 0; leaf < leaves_.size() && !stop.stop_requested();
             leaf += leavesInCache) {
            const Count end = startOf(std::min<Count>(leaf + leavesInCache, leaves_.size()));
            for (const Count loss : std::span(rare_).subspan(from)) {
                markAbove(loss, startOf(leaf), end);
            }
        }
    }

    void findLosses(Count leaf) {
        unmarked_.reset(leafWords);
        for (Count remainder = 0; remainder < ClassRows::modulus; ++remainder) {
            leaves_[leaf][remainder].eachClearBit(
                [&](Count bit) { unmarked_.set(bit * ClassRows::modulus + remainder); });
        }
        for (Count word = 0; word < leafWords; ++word) {
            for (std::uint64_t open = unmarked_.word(word) & ~wins_.word(leaf * leafWords + word);
                 open != 0; open &= open - 1) {
                const Count offset = 64 * word + static_cast<Count>(std::countr_zero(open));
                if (!wins_.has(leaf * leafSize + offset)) {
                    addLoss(startOf(leaf) + offset, leaf);
                }
            }
        }
    }

    void addLoss(Count loss, Count leaf) {
        stage_.losses.push_back(static_cast<std::uint32_t>(loss));
        const bool inRow = stage_.rows.add(loss);
        if (!inRow) {
            stage_.rare.push_back(stage_.losses.back());
        }
        // A row serves the later leaves.
        markAbove(loss, loss, startOf(inRow ? leaf + 1 : leaves_.size()));
    }

    Stage& stage_;
    /// A copy of the stage's, which can be read out of turn.
    std::vector<std::uint32_t> rare_;
    Count firstLeaf_ = 0;
    std::vector<ClassRows::Leaf> leaves_;
    /// The slice's spools in their own order, marked one at a time.
    Bits wins_;
    Bits unmarked_;
};

} // namespace

void sieveQuickly(std::vector<std::uint32_t>& losses, Count first, Count end,
                  const Control& control, const Hardware& hardware) {
    // The crowded remainders change as the spools grow, so each stage chooses them again.
    for (Count firstLeaf = first / leafSize; firstLeaf < end / leafSize;) {
        const Count endLeaf = std::min(end / leafSize, 4 * firstLeaf + 1);
        const Count sliceLeaves = std::clamp<Count>(endLeaf / 100, 2, 96);
        Stage stage(losses, firstLeaf, endLeaf, hardware.wideVectors);
        const std::vector<std::uint32_t> rare = stage.rare;
        std::atomic<Count> nextLeaf = firstLeaf;
        const Count threads = std::min(hardware.threads, (endLeaf - firstLeaf) / 8 + 1);
        onThreads(threads, control, [&](bool isCaller, const std::stop_token& stop) {
            SliceSolver slices(stage, rare);
            for (Count leaf = nextLeaf.fetch_add(sliceLeaves);
                 leaf < endLeaf && !stop.stop_requested(); leaf = nextLeaf.fetch_add(sliceLeaves)) {
                slices.solve(leaf, std::min(leaf + sliceLeaves, endLeaf), stop);
                if (isCaller && control.progress) {
                    control.progress(static_cast<double>(leaf * leafSize - first) /
                                     static_cast<double>(end - first));
                }
            }
        });
        firstLeaf = endLeaf;
    }
}

} // namespace lastmove::squares
