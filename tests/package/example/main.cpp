#include <lastmove/solve.h>

#include <iostream>

int main() {
    const auto result = lastmove::solve("squares", {.heaps = {83}});
    const auto* solution = std::get_if<lastmove::Solution>(&result);
    if (solution == nullptr) {
        return 1;
    }
    std::cout << (solution->outcome == lastmove::Outcome::Win ? "win:" : "loss:");
    for (const lastmove::Move& move : solution->moves) {
        std::cout << ' ' << move.take;
    }
    std::cout << '\n';
}
