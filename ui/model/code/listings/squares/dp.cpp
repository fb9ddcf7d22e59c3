#include <vector>

bool winnerSquareGame(int n) {
    std::vector<bool> win(n + 1, false);
    for (int metres = 1; metres <= n; ++metres) {
        for (int k = 1; k * k <= metres; ++k) {
            if (!win[metres - k * k]) {
                win[metres] = true;
                break;
            }
        }
    }
    return win[n];
}
