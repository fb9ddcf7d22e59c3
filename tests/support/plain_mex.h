#pragma once

#include "solvers/periods/octal.h"

#include <algorithm>
#include <span>
#include <string_view>

/// The textbook loops, which look at every move of every heap.
namespace lastmove::plain {

/// From a code written in full, such as "0.137".
inline OctalCode codeOf(std::string_view text) {
    OctalCode code;
    for (const char digit : text) {
        if (digit != '.') {
            code.digits.push_back(static_cast<std::uint8_t>(digit - '0'));
        }
    }
    return code;
}

/// `markOptions(heap, values, seen)` flags the values one move away.
template <typename MarkOptions>
GrundyValues valuesByMex(Count last, const MarkOptions& markOptions) {
    GrundyValues values;
    std::vector<std::uint8_t> seen(2);
    for (Count heap = 0; heap <= last; ++heap) {
        markOptions(heap, std::span(values), std::span(seen));
        values.push_back(static_cast<std::uint16_t>(std::ranges::find(seen, 0) - seen.begin()));
        // Room for any XOR of two values, and for a mex above them all.
        seen.assign(std::max<std::size_t>(seen.size(), 2U * values.back() + 2U), 0);
    }
    return values;
}

inline GrundyValues octal(const OctalCode& code, Count last) {
    return valuesByMex(last, [&](Count heap, auto values, auto seen) {
        for (Count take = 0; take < code.digits.size() && take <= heap; ++take) {
            const std::uint8_t digit = code.digits[take];
            const Count rest = heap - take;
            if ((digit & (rest == 0 ? 1 : 2)) != 0) {
                seen[rest == 0 ? 0 : values[rest]] = 1;
            }
            for (Count part = 1; (digit & 4) != 0 && part <= rest / 2; ++part) {
                seen[values[part] ^ values[rest - part]] = 1;
            }
        }
    });
}

inline GrundyValues grundysGame(Count last) {
    return valuesByMex(last, [](Count heap, auto values, auto seen) {
        for (Count part = 1; 2 * part < heap; ++part) {
            seen[values[part] ^ values[heap - part]] = 1;
        }
    });
}

inline GrundyValues subtraction(std::span<const Count> amounts, Count last) {
    return valuesByMex(last, [&](Count heap, auto values, auto seen) {
        for (const Count amount : amounts) {
            if (amount > heap) {
                break;
            }
            seen[values[heap - amount]] = 1;
        }
    });
}

inline std::vector<Count> primesTo(Count last) {
    std::vector<Count> primes;
    std::vector<bool> composite(last + 1);
    for (Count number = 2; number <= last; ++number) {
        if (!composite[number]) {
            primes.push_back(number);
            for (Count multiple = number * number; multiple <= last; multiple += number) {
                composite[multiple] = true;
            }
        }
    }
    return primes;
}

} // namespace lastmove::plain
