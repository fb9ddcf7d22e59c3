#pragma once

// All that the solvers know of particular compilers and processors.

#include <cstdint>

namespace lastmove {

/// Lanes are words that `|`, `<<` and `>>` treat at once. Every 64-bit processor has two.
struct UsualWidth {
#ifdef __GNUC__
    using Lanes [[gnu::vector_size(16)]] = std::uint64_t;
#else
    using Lanes = std::uint64_t;
#endif
};

#if defined(__GNUC__) && defined(__x86_64__)
struct Avx2Width {
    using Lanes [[gnu::vector_size(32)]] = std::uint64_t;
};

template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] void withAvx2(const Work& work) {
    work(Avx2Width());
}
#endif

/// Calls work(width), where decltype(width)::Lanes are the widest that this processor has.
template <typename Work>
void withWidestLanes([[maybe_unused]] bool allowWide, const Work& work) {
#if defined(__GNUC__) && defined(__x86_64__)
    if (allowWide && __builtin_cpu_supports("avx2")) {
        withAvx2(work);
        return;
    }
#endif
    work(UsualWidth());
}

} // namespace lastmove
