#include <vector>

bool winnerSquareGame(int n) {
    std::vector<bool> win(n + 1, false);
    for (int metres = 0; metres <= n; ++metres) {
        if (win[metres]) {
            continue;
        }
        for (int k = 1; metres + k * k <= n; ++k) {
            win[metres + k * k] = true;
        }
    }
    return win[n];
}
