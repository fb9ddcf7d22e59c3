#pragma once

#include <algorithm>
#include <iostream>
#include <utility>

namespace lastmove {

/// Prints whether each named check passed, and returns the program's exit code.
inline int report(std::initializer_list<std::pair<const char*, bool>> results) {
    for (const auto& [name, passed] : results) {
        std::cout << (passed ? "PASS " : "FAIL ") << name << '\n';
    }
    return std::ranges::all_of(results, [](const auto& each) { return each.second; }) ? 0 : 1;
}

} // namespace lastmove
