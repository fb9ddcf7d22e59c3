#pragma once

// All that the solvers know of particular compilers and processors.

#include <cstdint>

#if defined(__x86_64__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace lastmove {

/// Lanes are words that `|`, `<<` and `>>` treat at once. Every 64-bit processor has two.
struct UsualWidth {
#if defined(__x86_64__) || defined(_M_X64)
    // Visual C++ has no operators on vectors. Every compiler takes this form, so the tests run it.
    struct Lanes {
        Lanes& operator|=(Lanes other) {
            words = _mm_or_si128(words, other.words);
            return *this;
        }
        Lanes operator<<(unsigned bits) const { return {_mm_sll_epi64(words, countOf(bits))}; }
        Lanes operator>>(unsigned bits) const { return {_mm_srl_epi64(words, countOf(bits))}; }
        static __m128i countOf(unsigned bits) { return _mm_cvtsi32_si128(static_cast<int>(bits)); }

        __m128i words;
    };
#elif defined(__GNUC__)
    using Lanes [[gnu::vector_size(16)]] = std::uint64_t;
#else
    using Lanes = std::uint64_t;
#endif
};

// Not on Windows, where GCC keeps 32-byte values on a stack that is aligned to 16 (GCC bug 54412).
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define LASTMOVE_AVX2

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
#ifdef LASTMOVE_AVX2
    if (allowWide && __builtin_cpu_supports("avx2")) {
        withAvx2(work);
        return;
    }
#endif
    work(UsualWidth());
}

} // namespace lastmove
