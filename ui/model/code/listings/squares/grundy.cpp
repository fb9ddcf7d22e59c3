#include <vector>

bool winnerSquareGame(int n) {
    std::vector<int> grundy(n + 1, 0);
    std::vector<int> seenAt(n + 1, 0);
    for (int metres = 1; metres <= n; ++metres) {
        for (int k = 1; k * k <= metres; ++k) {
            seenAt[grundy[metres - k * k]] = metres;
        }
        while (seenAt[grundy[metres]] == metres) {
            ++grundy[metres];
        }
    }
    return grundy[n] != 0;
}
