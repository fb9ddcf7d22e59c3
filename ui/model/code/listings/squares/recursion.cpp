#include <cmath>
#include <optional>
#include <vector>

bool wins(int metres, std::vector<std::optional<bool>>& memo) {
    if (!memo[metres].has_value()) {
        bool win = false;
        for (int k = static_cast<int>(std::sqrt(metres)); k >= 1 && !win; --k) {
            win = !wins(metres - k * k, memo);
        }
        memo[metres] = win;
    }
    return *memo[metres];
}

bool winnerSquareGame(int n) {
    std::vector<std::optional<bool>> memo(n + 1);
    return wins(n, memo);
}
