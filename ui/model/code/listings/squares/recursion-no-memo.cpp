#include <cmath>

bool winnerSquareGame(int n) {
    for (int k = static_cast<int>(std::sqrt(n)); k >= 1; --k) {
        if (!winnerSquareGame(n - k * k)) {
            return true;
        }
    }
    return false;
}
